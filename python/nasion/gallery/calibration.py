"""Learning from labelled scans how high strangers score at the user's own scanner."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

import numpy as np

from nasion.errors import InputError
from nasion.gallery.encoder import EncodedFace, Encoder
from nasion.matchers.decisions import Calibration

_MIN_PEOPLE = 20  # many scans of fewer give many pairs, but say little about other people
_MAX_SCANS = 1000  # half a million pairs
_ROWS_AT_ONCE = 32  # few, so that little of the lower triangle is scored too


@dataclass(frozen=True)
class Calibrated:
    """A calibration, and what it rests on."""

    calibration: Calibration
    people: int
    stranger_pairs: int
    true_pairs: int
    true_accept_rate: float | None
    """The share of the true pairs that pass at the default rate; None if there are none."""

    def __str__(self) -> str:
        text = (
            f"threshold {self.calibration.threshold():.2f}, "
            f"from {self.stranger_pairs:,} pairs of strangers among {self.people:,} people"
        )
        if self.true_accept_rate is None:
            return text
        return f"{text}; it accepts {self.true_accept_rate:.1%} of {self.true_pairs:,} true pairs"


def calibration_sample(subjects: Sequence[str]) -> list[int]:
    """Which scans to calibrate on: everyone's first, then their second, until there are enough."""
    places = defaultdict(list)
    for place, subject in enumerate(subjects):
        places[subject].append(place)
    groups = list(places.values())
    people = [groups[i] for i in np.random.default_rng(0).permutation(len(groups))[:_MAX_SCANS]]
    in_turn = (place for place in chain(*zip_longest(*people)) if place is not None)
    return sorted(list(in_turn)[:_MAX_SCANS])


def calibrate(
    encoder: Encoder, templates: Sequence[EncodedFace], subjects: Sequence[str]
) -> Calibrated:
    names, people = np.unique(np.array(subjects, object), return_inverse=True)
    if len(names) < _MIN_PEOPLE:
        raise InputError(
            f"calibrating needs scans of {_MIN_PEOPLE} people or more, and has {len(names)}"
        )
    scores = np.zeros((len(templates),) * 2)
    for top in range(0, len(templates), _ROWS_AT_ONCE):
        rows = slice(top, top + _ROWS_AT_ONCE)
        scores[rows, top:] = encoder.compare(templates[rows], templates[top:])
    first, second = np.triu_indices(len(templates), 1)
    pairs, same = scores[first, second], people[first] == people[second]
    calibration = Calibration.from_strangers(pairs[~same])
    accepted = float((pairs[same] > calibration.threshold()).mean()) if same.any() else None
    return Calibrated(calibration, len(names), int((~same).sum()), int(same.sum()), accepted)
