"""Fitting the built-in model to a cloud, from coarse to fine, once the pose is roughly known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats, Ints
from nasion.face.levels import Level, coarse_level, fine_level, middle_level
from nasion.models.face_model import builtin_model

Anchors: TypeAlias = Sequence[tuple[int, Floats]]
"""Vertices whose places in the cloud are known."""

# Around any face in the face frame, with room for an open jaw and an error in the pose.
FACE_BOX = (-95.0, -135.0, -110.0), (95.0, 115.0, 25.0)
_VIEW_SAMPLE = 3000
_JAW_OPENINGS = (0.55, 1.2)  # tried too, since a shut mouth can't find its way to an open one
_WORTH_OF_A_POINT = 0.3  # in log likelihood, when choosing among those


@dataclass(frozen=True)
class Fit:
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


def near_face(cloud: Floats, face_from_cloud: Floats) -> tuple[Floats, Ints]:
    """The points about the face, in the face frame, and their indices."""
    return _native.crop(cloud, face_from_cloud, *FACE_BOX)


def rough_fit(cloud: Floats, face_from_cloud: Floats, anchors: Anchors = ()) -> Fit:
    """A fit that is good enough to tell a face by."""
    model = builtin_model()
    start = Fit(face_from_cloud, np.zeros_like(model.mode_scales))
    points = _thinned(cloud, start, 5.5)
    settled = _improved(coarse_level(), points, anchors, start, (12, 8, 6), 4)
    settled = replace(settled, view=_view(cloud, settled))
    starts = [settled]
    for opening in _JAW_OPENINGS:
        weights = np.zeros_like(settled.weights)
        weights[model.identity_count :] = opening * model.named_expressions["open_mouth"]
        starts.append(replace(settled, weights=weights))
    fits = [_improved(coarse_level(), points, anchors, fit, (7, 5, 4), 2) for fit in starts]
    best = max(fits, key=lambda fit: _WORTH_OF_A_POINT * fit.agreement - fit.surprise / 2)
    return _improved(middle_level(), _thinned(cloud, best, 3), anchors, best, (4, 3.5, 3), 1)


def close_fit(cloud: Floats, rough: Fit, anchors: Anchors = ()) -> Fit:
    """The whole model, from a rough fit."""
    return _improved(fine_level(), _thinned(cloud, rough, 1.8), anchors, rough, (3, 2.5), 1)


def _view(cloud: Floats, fit: Fit) -> tuple[float, float, float]:
    """A scanner puts points on a surface in proportion to how squarely it faces it."""
    level, points = coarse_level(), near_face(cloud, fit.face_from_cloud)[0]
    sample = points[:: len(points) // _VIEW_SAMPLE + 1]
    normals, under, _ = level.fitter.overlay(
        level.fitter.shape(fit.weights[level.modes]), sample, 10
    )
    counts = np.bincount(under[under >= 0], minlength=len(normals))
    density = level.fitter.smooth(counts / level.areas, 1)
    seen = np.minimum(density / (np.sort(density)[-len(density) // 7] + 1e-9), 0.5)
    spread = (normals.T * (level.areas * seen)) @ normals + np.eye(3)
    view = np.linalg.solve(spread, (counts * seen) @ normals)
    x, y, z = (view / (np.linalg.norm(view) + 1e-9)).tolist()
    return x, y, z


def _thinned(cloud: Floats, fit: Fit, spacing: float) -> Floats:
    inside = near_face(cloud, fit.face_from_cloud)[1]
    return _native.thin(cloud.take(inside, axis=0), spacing)


def _improved(
    level: Level, points: Floats, anchors: Anchors, fit: Fit, reaches: Sequence[float], doubt: float
) -> Fit:
    """One step for each reach. With more `doubt` in the points, the face stays nearer the mean."""
    pose, found, *measures = level.fitter.fit(
        points,
        anchors,
        fit.face_from_cloud,
        fit.weights[level.modes],
        fit.scatter,
        reaches,
        doubt,
        fit.view,
    )
    weights = np.zeros_like(fit.weights)
    weights[level.modes] = found
    return Fit(pose, weights, fit.view, *measures)
