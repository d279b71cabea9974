"""The pairs of scans that the score's weights are fitted on, and how much each set counts."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from nasion.face import FaceDetector
from nasion.io import Entry, read, read_manifest
from nasion.matchers.default.feature_maps import FeatureMapper
from nasion.matchers.default.template import complete_record
from nasion.scan import Scan
from nasion.threads import get_threads
from tools.fit_matcher import Described, Parameters, describe
from tools.fit_weights import Pairs, PairSet

_FULL_WEIGHT_PEOPLE = 12  # a real set with fewer counts for less
_SIMULATED_WEIGHT = 0.3  # of clean scans and of noisy ones; they keep the weights general
_MIN_CLEANNESS = 0.7
# The real scans are also taken in grey, as children's, and through a wrong lens, at this weight.
_VARIANT_WEIGHT = 0.3
_CHILD_SIZE, _WRONG_LENS = 0.78, (0.85, 0.85, 1.0)
_LUMINANCE = np.array([[0.3], [0.59], [0.11]])


def simulated_sets(pairs: Pairs, alone: bool) -> dict[str, PairSet]:
    is_clean = pairs.evidence.cleanness > _MIN_CLEANNESS
    return {
        "simulated, clean": PairSet(pairs[is_clean], _SIMULATED_WEIGHT),
        "simulated, noisy": PairSet(pairs[~is_clean], _SIMULATED_WEIGHT, sets_threshold=alone),
    }


def real_sets(
    manifests: Sequence[Path], detector: FaceDetector, metric: Parameters
) -> dict[str, PairSet]:
    """A manifest lists scans from one depth camera, in its frame. Pairs are within a manifest."""
    mapper, sets = FeatureMapper(detector.model, metric["average"]), {}

    def pairs(entries: Sequence[Entry], change: Callable[[Scan], Scan]) -> Pairs:
        numbers = {name: n for n, name in enumerate(sorted({entry.subject for entry in entries}))}

        def one(entry: Entry) -> list[Described]:
            return describe(change(read(entry.path)), numbers[entry.subject], 0, detector, mapper)

        with ThreadPoolExecutor(get_threads()) as pool:
            scans = Described.joined(part for parts in pool.map(one, entries) for part in parts)
        complete_record(scans.records, scans.identity, metric)
        return Pairs.among(scans.records, scans.subjects)

    variants = {"grey": _in_grey, "small": _scaled(_CHILD_SIZE), "narrow": _scaled(_WRONG_LENS)}
    for manifest in manifests:
        entries, name = read_manifest(manifest), manifest.parent.name
        weight = min(len({entry.subject for entry in entries}) / _FULL_WEIGHT_PEOPLE, 1)
        plain = pairs(entries, lambda scan: scan)
        sets[name] = PairSet(plain, weight, sets_threshold=True)
        if weight == 1:
            for variant, change in variants.items():
                sets[f"{name}, {variant}"] = PairSet(pairs(entries, change), _VARIANT_WEIGHT)
    return sets


def _in_grey(scan: Scan) -> Scan:
    if scan.colors is None:
        return scan
    return Scan(scan.points, colors=np.repeat(scan.colors @ _LUMINANCE, 3, axis=1).astype(np.uint8))


def _scaled(factors: float | tuple[float, ...]) -> Callable[[Scan], Scan]:
    return lambda scan: Scan(scan.points * np.array(factors), colors=scan.colors)
