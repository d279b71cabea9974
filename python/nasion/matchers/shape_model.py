"""Papatheodorou and Rueckert's matcher: distances in a shape model of the enrolled faces."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Floats, Ints, transformed
from nasion.correspondence.methods import check_method, correspond
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.matchers.base import BaseMatcher, best_by_subject
from nasion.models.pca import DEFAULT_VARIANCE, fit_pca
from nasion.models.procrustes import align_to_mean, aligned
from nasion.models.shape_model import check_metric
from nasion.scan import Scan

_PROBES_AT_ONCE = 256  # bounds the memory: their rows take some 30 MB


@dataclass(eq=False, repr=False)
class ShapeModelMatcher(BaseMatcher[Floats]):
    """A score is minus a distance in face space, to which the probe's distance from it adds.

    That addition changes no ranking. It keeps a stranger, whom a small gallery's model can't
    describe, from landing on someone's face.

    method: that of `correspond`. With "model", the fitted expression is taken out of each mesh.
    metric: "euclidean", in millimetres, or "mahalanobis", in standard deviations.
    variance: the share that the model keeps.
    """

    method: str = "model"
    metric: str = "euclidean"
    variance: float = DEFAULT_VARIANCE

    def __post_init__(self) -> None:
        check_method(self.method)
        check_metric(self.metric)

    def describe(self, scan: Scan | Face) -> Floats:
        face = as_face(scan)
        points = transformed(correspond(face, self.method).points, face.face_from_scan)
        if self.method == "model":
            points -= np.tensordot(face.expression, face.model.expression, 1)
        return aligned(points, face.model.mean).astype(np.float32)

    def _fit(self, templates: list[Floats], columns: Ints) -> None:
        shapes = np.array(templates)
        align_to_mean(shapes, shapes.mean(axis=0))  # `describe` has put them in one pose
        rows = shapes.reshape(len(shapes), -1)
        self._pca, self._columns = fit_pca(rows, self.variance), columns
        self._gallery = self._pca.project(rows).astype(np.float64)

    def _scores(self, probes: list[Floats]) -> Floats:
        starts = range(0, len(probes), _PROBES_AT_ONCE)
        return np.vstack([self._score_some(probes[i : i + _PROBES_AT_ONCE]) for i in starts])

    def _score_some(self, probes: list[Floats]) -> Floats:
        pca, mean = self._pca, self._pca.mean.reshape(-1, 3)
        rows = np.array([aligned(probe, mean).ravel() for probe in probes], np.float64)
        weights = pca.project(rows)
        outside = np.square(rows - pca.reconstruct(weights)).sum(axis=1, keepdims=True)
        if self.metric == "mahalanobis" and len(pca.variances):
            # No direction outside the model varies more than its last mode.
            variances, outside_variance = pca.variances, pca.variances[-1]
        else:
            variances, outside_variance = np.full(len(pca.variances), len(mean)), len(mean)
        inside = squared_distances(weights / variances**0.5, self._gallery / variances**0.5)
        return best_by_subject(-np.sqrt(inside + outside / outside_variance), self._columns)


def squared_distances(first: Floats, second: Floats) -> Floats:
    """Between each row of the first and each of the second."""
    lengths = np.square(first).sum(axis=1)[:, None] + np.square(second).sum(axis=1)
    squared: Floats = np.maximum(lengths - 2 * first @ second.T, 0)
    return squared
