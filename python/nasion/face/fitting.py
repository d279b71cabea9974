"""Fitting the built-in model to a cloud, from coarse to fine, once the pose is roughly known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats, Ints, transformed
from nasion.face.levels import Level, coarse_level, fine_level, middle_level, upper_face_level
from nasion.models.face_model import builtin_model

Anchors: TypeAlias = Sequence[tuple[int, Floats]]
"""Vertices whose places in the cloud are known."""

# Around any face in the face frame, with room for an open jaw and an error in the pose.
_FACE_BOX = (-95.0, -135.0, -110.0), (95.0, 115.0, 25.0)
_VIEW_SAMPLE = 2500
_JAW_OPENINGS = (0.0, 0.45, 0.9, 1.35, 1.8)


@dataclass(frozen=True)
class Nearby:
    """The part of a cloud about a face, whole and thinned for each level of the model."""

    indices: Ints
    points: Floats
    fine: Floats
    middle: Floats
    coarse: Floats

    @classmethod
    def of(cls, cloud: Floats, face_from_cloud: Floats) -> "Nearby":
        indices = _native.inside(cloud, face_from_cloud, *_FACE_BOX)
        points = cloud.take(indices, axis=0)
        fine = _native.thin(points, 1.9)
        middle = _native.thin(fine, 3.2)
        return cls(indices, points, fine, middle, _native.thin(middle, 6.0))


@dataclass(frozen=True)
class Fit:
    nearby: Nearby
    face_from_cloud: Floats
    weights: Floats
    """All of the model's: identity, then expression."""
    view: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """The direction of the scanner, in the face frame; zero until it is known."""
    scatter: float = 0.0
    """The root mean square distance of the points on the face from it."""
    agreement: float = 0.0
    """How many points lie on the face, each counted by its closeness."""
    surprise: float = 0.0
    """Minus twice the log prior density of the weights."""

    def vertices(self, level: Level) -> Floats:
        return level.fitter.shape(self.weights[level.modes])

    def in_face_frame(self, points: Floats) -> Floats:
        return transformed(points, self.face_from_cloud)


def rough_fit(cloud: Floats, face_from_cloud: Floats, anchors: Anchors = ()) -> Fit:
    """A fit that is good enough to tell a face by."""
    model, nearby = builtin_model(), Nearby.of(cloud, face_from_cloud)
    start = Fit(nearby, face_from_cloud, np.zeros_like(model.mode_scales))
    upper = _improved(start, upper_face_level(), nearby.coarse, anchors, (12, 8, 6), doubt=4)
    upper = replace(upper, view=_view(upper))

    # A shut mouth can't find its way to an open one, or back, so several openings compete.
    identity, jaw = upper.weights[: model.identity_count], model.named_expressions["open_mouth"]
    fits = [replace(upper, weights=np.append(identity, jaw * share)) for share in _JAW_OPENINGS]
    for reaches, survivors in (((7,), 2), ((5, 3.5), 1)):
        fits = [
            _improved(f, coarse_level(), nearby.coarse, anchors, reaches, doubt=2) for f in fits
        ]
        fits = sorted(fits, key=lambda fit: fit.surprise / 2 - fit.agreement)[:survivors]
    return _improved(fits[0], middle_level(), nearby.middle, anchors, (4, 3.5, 3))


def close_fit(rough: Fit, anchors: Anchors = ()) -> Fit:
    """The whole model, from a rough fit."""
    return _improved(rough, fine_level(), rough.nearby.fine, anchors, (3, 2.5))


def _view(fit: Fit) -> tuple[float, float, float]:
    """A scanner puts points on a surface in proportion to how squarely it faces it."""
    level, points = coarse_level(), fit.nearby.points
    sample = fit.in_face_frame(points[:: len(points) // _VIEW_SAMPLE + 1])
    normals, under, _ = level.fitter.overlay(fit.vertices(level), sample, 10)
    counts = np.bincount(under[under >= 0], minlength=len(normals))
    density = level.fitter.smooth(counts / level.areas, 1)
    seen = np.minimum(density / (np.sort(density)[-len(density) // 7] + 1e-9), 0.5)
    spread = (normals.T * (level.areas * seen)) @ normals + np.eye(3)
    view = np.linalg.solve(spread, (counts * seen) @ normals)
    x, y, z = (view / (np.linalg.norm(view) + 1e-9)).tolist()
    return x, y, z


def _improved(
    fit: Fit,
    level: Level,
    points: Floats,
    anchors: Anchors,
    reaches: Sequence[float],
    doubt: float = 1,
) -> Fit:
    """One step for each reach. With more `doubt` in the points, the face stays nearer the mean."""
    start = fit.face_from_cloud, fit.weights[level.modes], fit.scatter
    known = [(vertex, point.tolist()) for vertex, point in anchors]
    pose, found, *measures = level.fitter.fit(points, known, *start, reaches, doubt, fit.view)
    weights = np.zeros(len(fit.weights), np.float32)
    weights[level.modes] = found
    return Fit(fit.nearby, pose, weights, fit.view, *measures)
