"""The sum of several matchers' scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.matchers.base import BaseMatcher, Matcher, check_positive
from nasion.models.face_model import FaceModel
from nasion.scan import Scan


@dataclass(eq=False, repr=False)
class FusedMatcher(BaseMatcher[tuple[Any, ...]]):
    """The mean of the matchers' scores, each in standard deviations above its impostors' mean.

    The impostors come from the training scans alone. Some people at a time are left out of a fit
    and then probed: a classifier is too sure of scans that it was trained on.
    """

    matchers: Sequence[Matcher]
    folds: int = 4
    """How many groups the people are left out in. Each costs a fit."""
    probes_per_fold: int = 32
    """The most that are scored; a mean and a deviation need no more."""

    def __post_init__(self) -> None:
        check_positive(self, "folds", "probes_per_fold")
        if len(self.matchers) < 2 or self.folds < 2:
            raise InputError("fusion needs at least two matchers, and two folds")

    @property
    def face_model(self) -> FaceModel | None:
        models = (getattr(matcher, "face_model", None) for matcher in self.matchers)
        return next(filter(None, models), None)

    def describe(self, scan: Scan | Face) -> tuple[Any, ...]:
        wants_face = [getattr(matcher, "takes_face", False) for matcher in self.matchers]
        face: Any = as_face(scan, self.face_model) if any(wants_face) else None
        raw = scan.scan if isinstance(scan, Face) else scan
        pairs = zip(self.matchers, wants_face, strict=True)
        return tuple(matcher.describe(face if wants else raw) for matcher, wants in pairs)

    def _fit(self, templates: list[tuple[Any, ...]], columns: Ints) -> None:
        if columns.max() < 2:
            raise InputError("fusion needs scans of at least three people to weigh its matchers")
        self._impostors = []
        for matcher, own in zip(self.matchers, zip(*templates, strict=True), strict=True):
            scores = self._impostor_scores(matcher, own, columns)
            self._impostors.append((scores.mean(), scores.std() or 1.0))
            matcher.fit(list(own), [str(column) for column in columns])

    def _scores(self, probes: list[tuple[Any, ...]]) -> Floats:
        total = np.zeros((len(probes), len(self.subjects_)))
        parts = zip(self.matchers, zip(*probes, strict=True), self._impostors, strict=True)
        for matcher, own, (mean, deviation) in parts:
            columns = [int(subject) for subject in matcher.subjects_]
            total[:, columns] += (np.asarray(matcher.scores(list(own))) - mean) / deviation
        return total / len(self.matchers)

    def _impostor_scores(self, matcher: Matcher, templates: Sequence[Any], columns: Ints) -> Floats:
        scores = []
        for fold in np.unique(columns % self.folds):
            left_out = columns % self.folds == fold
            kept, probes = np.flatnonzero(~left_out).tolist(), np.flatnonzero(left_out).tolist()
            matcher.fit([templates[i] for i in kept], [str(columns[i]) for i in kept])
            stride = -(-len(probes) // self.probes_per_fold)
            scores.append(np.ravel(matcher.scores([templates[i] for i in probes[::stride]])))
        joined = np.concatenate(scores)
        finite: Floats = joined[np.isfinite(joined)]
        return finite
