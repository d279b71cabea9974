"""A template in the face frame, tied to the built-in model."""

from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, area_normals
from nasion.correspondence.binding import Binding, bind, bind_to_vertices
from nasion.correspondence.face_space import FaceSpace
from nasion.landmarks import Landmarks
from nasion.models.face_model import builtin_model

_COVERED = 3.0  # millimetres from the built-in model
_ON_EYELID = 1.0
_FADING = 25.0
_FACE_SPACE_VERTICES = 600


class Reference:
    """What registration needs of a template, worked out once.

    underlay: the built-in template's vertices in correspondence with this one, or None if this is
        the built-in template.
    """

    def __init__(
        self, points: Floats, triangles: Ints, landmarks: Landmarks, underlay: Floats | None
    ) -> None:
        self.points, self.triangles, self.landmarks = points, triangles, landmarks
        self.on_template = bind(landmarks.points, points, triangles)
        self.facing = area_normals(points, triangles)
        """Of the triangles; zero beyond the built-in model, and on the eyelids, which fold."""
        thirds = np.linalg.norm(self.facing, axis=1).repeat(3) / 6
        self.areas = np.bincount(triangles.ravel(), thirds, len(points))
        self._underlay = underlay
        self.order: Ints = np.arange(len(points))
        """Any first n vertices of it are spread over the template."""
        self.on_model: Binding = bind_to_vertices(self.order)
        if underlay is not None:
            self.on_model = bind(points, underlay, builtin_model().triangles)
            luck = np.random.default_rng(0).exponential(size=len(points))
            self.order = np.argsort(luck / (self.areas + 1e-12))
        self.covered: Bools = self.on_model.distances < _COVERED
        """Whether a vertex is in the built-in model's part of the head."""
        judged = self.covered & (self.on_model(_blink_distances()) < _ON_EYELID)
        self.facing *= np.take(judged, triangles).min(axis=1, keepdims=True)
        self.face_space = self._face_space()

    def following(self, fitted: Floats) -> Floats:
        """The template, reshaped as the built-in model is by a fit."""
        if self._underlay is None:
            return fitted
        # Ears, neck and scalp follow the face as a whole.
        before, own = (np.column_stack([p, np.ones(len(p))]) for p in (self._underlay, self.points))
        affine = np.linalg.solve(before.T @ before, before.T @ fitted)
        nearness = np.exp(-np.square(self.on_model.distances / _FADING))
        moved: Floats = own @ affine + nearness[:, None] * self.on_model(fitted - before @ affine)
        return moved

    def landmarks_on(self, vertices: Floats) -> Landmarks:
        """The template's landmarks on a mesh in its vertex order."""
        return Landmarks(zip(self.landmarks, self.on_template(vertices), strict=True))

    def _face_space(self) -> FaceSpace:
        model = builtin_model()
        sample = self.order[self.covered[self.order]][:_FACE_SPACE_VERTICES]
        modes = self.on_model(model.modes, sample) * model.mode_scales
        return FaceSpace(sample, self.following(model.mean)[sample], modes)


def _blink_distances() -> Floats:
    model = builtin_model()
    blink = model.shape(0, model.named_expressions["blink"])
    distances: Floats = np.linalg.norm(blink - model.mean, axis=1)
    return distances


@cache
def builtin_reference() -> Reference:
    model = builtin_model()
    points = model.mean.astype(np.float64)
    return Reference(points, model.triangles, model.landmarks_on(points), None)
