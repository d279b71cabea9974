"""The default matcher."""

import hashlib
from collections.abc import Sequence
from functools import cache

import numpy as np

from nasion.arrays import Floats
from nasion.errors import PoorScanError
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.face.levels import fine_level
from nasion.matchers.base import PairwiseMatcher
from nasion.matchers.default.score import PARTS, contributions, gather_evidence
from nasion.matchers.default.template import FaceTemplate, as_records, make_template
from nasion.models.parameters import load_parameters, parameters_path
from nasion.scan import Scan

_METHOD = 1  # raise it with any change of code that changes templates
_MIN_SEEN, _MIN_POINTS, _MAX_NOISE = 0.2, 400, 3.5
_TILE = 512  # templates of each side in memory at once


class DefaultMatcher(PairwiseMatcher[FaceTemplate]):
    """Identity weights, surface relief and colour, over what both scans saw. It needs no training.

    A score depends on its two faces alone. Its unit is the spread of strangers' scores.
    With `color=False` it uses shape alone, as it does anyway for scans without colour.
    """

    def __init__(self, color: bool = True) -> None:
        self.color = color

    def describe(self, scan: Scan | Face) -> FaceTemplate:
        """Raises `PoorScanError`, with the reason, for a face that is too poorly seen to judge."""
        face = as_face(scan)
        _refuse_if_poor(face)
        return make_template(face, load_parameters("matcher"))

    def compare(self, probes: Sequence[FaceTemplate], gallery: Sequence[FaceTemplate]) -> Floats:
        scores = np.empty((len(probes), len(gallery)))
        for top in range(0, len(probes), _TILE):
            for left in range(0, len(gallery), _TILE):
                rows, columns = slice(top, top + _TILE), slice(left, left + _TILE)
                scores[rows, columns] = self._parts(probes[rows], gallery[columns]).sum(2)
        return scores

    def explain(self, first: FaceTemplate, second: FaceTemplate) -> dict[str, float]:
        """What each part adds to their score."""
        parts = self._parts([first], [second])[0, 0].tolist()
        return dict(zip([*PARTS, "conditions"], parts, strict=True))

    def _parts(self, probes: Sequence[FaceTemplate], gallery: Sequence[FaceTemplate]) -> Floats:
        evidence = gather_evidence(as_records(probes), as_records(gallery))
        return contributions(evidence, load_parameters("matcher"), self.color)


@cache
def parameters_id() -> str:
    """Names what makes the templates. Templates under different names must not be compared."""
    digest = hashlib.sha256()
    for name in ("face_model", "matcher"):
        digest.update(parameters_path(name).read_bytes())
    return f"{_METHOD}-{digest.hexdigest()[:16]}"


def _refuse_if_poor(face: Face) -> None:
    areas = fine_level().areas
    seen = areas[face.observed].sum() / areas.sum()
    if seen < _MIN_SEEN:
        reason = f"it shows {seen:.0%} of the face, under {_MIN_SEEN:.0%}; uncover or turn it"
    elif len(face.skin) < _MIN_POINTS:
        reason = f"it has {len(face.skin)} points on the face, under {_MIN_POINTS}; scan closer"
    elif face.noise > _MAX_NOISE:
        reason = f"its noise is {face.noise:.1f} mm, over {_MAX_NOISE} mm; scan closer"
    else:
        return
    raise PoorScanError(f"{face.scan.name} is too poor to judge: {reason}")
