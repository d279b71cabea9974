"""A statistical model of meshes in correspondence: their mean, and their modes of variation."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Bools, Bytes, Floats, Ints, as_numbers
from nasion.errors import InputError
from nasion.models.completion import completed
from nasion.models.pca import PCA
from nasion.models.procrustes import aligned, rms
from nasion.models.quality import Quality
from nasion.models.shapes import (
    MAX_SIZE_RATIO,
    ShapeLike,
    common_template,
    observed_vertices,
    rms_radius,
    settled_unit,
    shape_name,
    unit_by_size,
)
from nasion.scan import Scan
from nasion.template_id import TemplateId

METRICS = ("euclidean", "mahalanobis")
# Of its size: a shape further than this from the mean at any scale is no face, and tells no unit.
_MAX_RELATIVE_DISTANCE = 0.5
_MAX_EXACT_RESIDUAL = 1e-3  # mm; a shape that leaves less is the model's own, in the model's pose

# The default limits of `recognize`, which has no labelled pairs to learn from.
_STRANGER_PAIRS = 10_000  # random pairs of faces: ten of them lie below the quantile
_STRANGER_MODES = 100  # later ones add little to their distances
_STRANGER_QUANTILE = 0.001
_SUBJECT_MARGIN = 2  # a known face is so many times nearer than that, to allow for a large gallery
_FACE_DEVIATIONS = 3  # how much worse than average an unseen face may be rebuilt
_FACE_MARGIN = 2  # and so many times that, for scans noisier than the model's own


@dataclass(frozen=True)
class Recognition:
    kind: Literal["known", "unknown", "not a face"]
    subject: str | None
    """Who it is, if known."""
    near_subject: bool
    """Whether it projects near someone's face. What is not a face may do so too."""
    distance: float
    """To the nearest subject, in face space."""
    distance_from_face_space: float


@dataclass(frozen=True, eq=False, repr=False)
class ShapeModel:
    """Coefficients are in standard deviations, and distances in millimetres, as the root mean
    square over the vertices. Shapes may come in any pose; only their observed vertices count."""

    shape: PCA
    """Of the rows x₀ y₀ z₀ x₁ ..."""
    triangles: Ints | None = None
    color: PCA | None = None
    """Of the rows r₀ g₀ b₀ r₁ ..., from 0 to 255."""
    quality: Quality | None = None
    observations: Ints | None = None
    """How many of the meshes observed each vertex; None if all were whole."""
    template_id: TemplateId | None = None
    """That of its meshes, if they recorded one. A mesh that records another is refused."""
    sources: tuple[Path, ...] = ()
    """The files that it was built from. A saved model takes their permissions, not their names."""

    @property
    def mean(self) -> Floats:
        return self.shape.mean.reshape(-1, 3)

    @property
    def modes(self) -> Floats:
        """(modes, vertices, 3): what one standard deviation of each adds to the mean."""
        scaled = self.shape.components * self.shape.deviations[:, None]
        return scaled.reshape(len(scaled), -1, 3)

    @property
    def variances(self) -> Floats:
        return self.shape.variances

    def project(self, shape: ShapeLike) -> Floats:
        """The coefficients of the model's closest shape."""
        return self._decompose(shape)[0]

    def reconstruct(self, coefficients: ArrayLike) -> Floats:
        """The vertices for these coefficients of the first modes; (..., vertices, 3)."""
        return _reconstruct(self.shape, coefficients)

    def project_colors(self, colors: ShapeLike) -> Floats:
        """The colour coefficients of a mesh, or of (vertices, 3) colours from 0 to 255."""
        color, name = self._color(), shape_name(colors, "the colours")
        common_template(colors, shape_name(colors, "the mesh"), self.template_id, "the model")
        values: Any = getattr(colors, "colors", colors)
        if values is None:
            raise InputError(f"{shape_name(colors, 'the mesh')} has no colour")
        values, observed = observed_vertices(values, name)
        if hasattr(colors, "colors"):
            observed &= observed_vertices(colors, name)[1]
        if not (observed := self._usable(observed, name)).all():
            values = completed(color, values, observed, align=False)
        return color.project(values.ravel()) / color.deviations

    def reconstruct_colors(self, coefficients: ArrayLike) -> Bytes:
        colors: Bytes = _reconstruct(self._color(), coefficients).round().clip(0, 255).astype("u1")
        return colors

    def sample(self, seed: int | np.random.Generator | None = None) -> Scan:
        """A random mesh, in colour if the model has it."""
        rng = np.random.default_rng(seed)
        points = self.reconstruct(rng.normal(size=len(self.variances)))
        colors = None
        if self.color is not None:
            colors = self.reconstruct_colors(rng.normal(size=len(self.color.variances)))
        return Scan(points, self.triangles, colors, template_id=self.template_id)

    def distance(self, first: ShapeLike, second: ShapeLike, metric: str = "euclidean") -> float:
        """Between two shapes' projections. "mahalanobis" is in standard deviations."""
        return self._length(self.project(first) - self.project(second), metric)

    def _length(self, coefficients: Floats, metric: str) -> float:
        scaled = coefficients * self.metric_scales(metric)
        weighted = self.shape.gram @ scaled if metric == "euclidean" else scaled
        return float(np.sqrt(np.abs(scaled @ weighted)))

    def metric_scales(self, metric: str) -> Floats:
        """What to multiply coefficients by, so that plain distances are this metric's.

        For the Euclidean metric, that takes orthogonal modes, as those of `build_model` are.
        """
        check_metric(metric)
        if metric == "mahalanobis":
            return np.ones(len(self.variances))
        scales: Floats = self.shape.deviations / np.sqrt(len(self.mean))
        return scales

    def distance_from_face_space(self, shape: ShapeLike) -> float:
        """From a shape to the model's closest."""
        return self._decompose(shape)[1]

    def recognize(
        self,
        shape: ShapeLike,
        gallery: Mapping[str, ShapeLike],
        subject_limit: float | None = None,
        face_limit: float | None = None,
    ) -> Recognition:
        """Whether a shape is someone in the gallery, a stranger, or not a face.

        subject_limit: the greatest Euclidean distance of a known face. By default, half of that
            within which one pair in 1,000 of the model's random faces lies.
        face_limit: the greatest distance from face space of any face. By default, twice what the
            model leaves of an unseen face that is three standard deviations worse than average.
        """
        if not gallery:
            raise InputError("the gallery is empty")
        own, outside = self._decompose(shape)
        distances = {
            subject: self._length(self.project(other) - own, "euclidean")
            for subject, other in gallery.items()
        }
        subject = min(distances, key=distances.__getitem__)
        distance = distances[subject]
        near = distance <= (self._subject_limit() if subject_limit is None else subject_limit)
        if not outside <= (self._face_limit() if face_limit is None else face_limit):
            return Recognition("not a face", None, near, distance, outside)
        if near:
            return Recognition("known", subject, near, distance, outside)
        return Recognition("unknown", None, near, distance, outside)

    def _subject_limit(self) -> float:
        scales = self.metric_scales("euclidean")[:_STRANGER_MODES]
        rng = np.random.default_rng(0)
        differences = rng.normal(0, np.sqrt(2) * scales, (_STRANGER_PAIRS, len(scales)))
        distances = np.linalg.norm(differences, axis=1)
        return float(np.quantile(distances, _STRANGER_QUANTILE)) / _SUBJECT_MARGIN

    def _face_limit(self) -> float:
        if self.quality is None:  # all that is known is how far faces lie from their mean
            return float(np.sqrt(self.shape.total_variance / len(self.mean)))
        unseen = self.quality.generalization
        deviation = unseen.errors[-1] * np.sqrt(self.quality.shape_count - 1)
        return _FACE_MARGIN * float(np.sqrt(unseen.values[-1] + _FACE_DEVIATIONS * deviation))

    def _decompose(self, shape: ShapeLike) -> tuple[Floats, float]:
        """A shape's coefficients, and the distance that they leave at its observed vertices."""
        name = shape_name(shape, "the shape")
        common_template(shape, name, self.template_id, "the model")
        points, observed = observed_vertices(shape, name)
        observed = self._usable(observed, name)
        unit = self._unit(shape, points[observed], self.mean[observed])
        points = np.where(observed[:, None], points, np.nan) * unit
        # An imported model's modes may hold some motion, which aligning its own shapes would lose.
        poses = [points, aligned(points, self.mean)] if observed.all() else []
        for posed in poses or [completed(self.shape, points, observed, align=True)]:
            weights = self.shape.project(posed.ravel())
            residual = rms((posed - self.shape.reconstruct(weights).reshape(-1, 3))[observed])
            if residual < _MAX_EXACT_RESIDUAL:
                break
        return weights / self.shape.deviations, residual

    def _usable(self, observed: Bools, name: str) -> Bools:
        """The vertices that both the shape and the model have seen."""
        if len(observed) != len(self.mean):
            raise InputError(
                f"the model has {len(self.mean):,} vertices, and {name} has {len(observed):,}: "
                "put it into correspondence with the model's template first"
            )
        if self.observations is not None:
            observed = observed & (self.observations > 0)
        if observed.sum() < 3:
            raise InputError(f"{name} shows nothing that the model's meshes showed")
        return observed

    @staticmethod
    def _unit(shape: ShapeLike, points: Floats, mean: Floats) -> float:
        """A settled unit is final. Any other is told by the size of the model's mean."""
        ratio, unit = rms_radius(points) / (rms_radius(mean) or 1), settled_unit(shape)
        if unit is not None and 1 / MAX_SIZE_RATIO < unit * ratio < MAX_SIZE_RATIO:
            return unit
        if unit is None and (likely := unit_by_size(shape, ratio)):
            return likely
        max_distance = _MAX_RELATIVE_DISTANCE * rms_radius(mean)
        if ratio and rms(aligned(points / ratio, mean) - mean) > max_distance:
            return unit or 1.0
        raise InputError(
            f"{shape_name(shape, 'the shape')} is {ratio * (unit or 1):.3g} times the size of the "
            "model's mean: give it in millimetres, or read it with the right scale"
        )

    def _color(self) -> PCA:
        if self.color is None:
            raise InputError("the model has no colour: not all of its meshes had any")
        return self.color

    @property
    def summary(self) -> str:
        share = self.variances.sum() / (self.shape.total_variance or 1)
        color = "" if self.color is None else f", {len(self.color.variances)} colour modes"
        modes = f"{len(self.variances)} modes with {share:.1%} of the variance"
        return f"{len(self.mean):,} vertices, {modes}{color}"

    def __repr__(self) -> str:
        return f"<ShapeModel: {self.summary}>"


def check_metric(metric: str) -> None:
    if metric not in METRICS:
        raise InputError(f"there is no metric {metric!r}; use one of {', '.join(METRICS)}")


def _reconstruct(pca: PCA, coefficients: ArrayLike) -> Floats:
    values = np.atleast_1d(as_numbers(coefficients, "coefficients"))
    if (count := values.shape[-1]) > len(pca.variances):
        raise InputError(f"there are {count} coefficients, and {len(pca.variances)} modes")
    rows = pca.reconstruct(values * pca.deviations[:count])
    return rows.reshape(*values.shape[:-1], len(pca.mean) // 3, 3)
