"""The statistical head that people are drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nasion.arrays import Bytes, Floats, Ints, area_normals
from nasion.landmarks import Landmarks
from nasion.models.barycentric import BarycentricMap
from nasion.simulate.mesh import Label, smoothstep

# Changing any number in this file changes the scans that the parameters are trained on.
_SKULL_CENTER = np.array([0, 15, -115], np.float32)  # mm; hair grows away from it
_NECK_LENGTH = 65  # mm below the jaw over which the skin passes from the head to the body
_NOSE_TIP_RADIUS = 11  # mm about the mean's tip, in which any nose has its own
_APEX_DEPTH = 0.3  # mm behind the foremost vertex; those within it place the tip between them


@dataclass(frozen=True, eq=False, repr=False)
class HeadModel:
    """A whole head in millimetres: nose tip at the origin, x to the subject's left, y up."""

    mean: Floats
    """(V, 3), float32 like the modes."""
    triangles: Ints
    identity: Floats
    """(k, V, 3), for standard normal weights."""
    expression: Floats
    """(e, V, 3)."""
    named_expressions: Mapping[str, Floats]
    """Weights of the expression modes. Holds smile, open_mouth, blink, frown, brows_up, pucker."""
    landmark_names: tuple[str, ...]
    """Holds the 13."""
    landmark_triangles: Ints
    landmark_weights: Floats
    """(landmarks, 3): each one's barycentric coordinates in its triangle."""
    labels: Bytes
    """For each vertex `Label.FACE`, `Label.SKIN` or `Label.MOUTH`."""
    eyes: Ints
    """The vertices of the eyeballs."""
    teeth: Ints
    growth: Floats | None = None
    """(lineages, 3, V, 3): from a young adult to a newborn, a child of ten and an old person, each
    brought to that adult's size."""
    features: Floats | None = None
    """(f, V, 3), for standard normal weights: shapes that `identity` lacks."""

    def landmarks_on(self, vertices: Floats) -> Landmarks:
        """The landmarks of a head with these vertices."""
        on_head = BarycentricMap(self.triangles[self.landmark_triangles], self.landmark_weights)
        return Landmarks(zip(self.landmark_names, on_head(vertices).astype(float), strict=True))

    def anatomical_landmarks(self, vertices: Floats) -> Landmarks:
        """The same, with pronasale where its definition has it: foremost on this nose."""
        landmarks = self.landmarks_on(vertices)
        tip = vertices[self._nose_tip].astype(float)
        weights = np.exp((tip[:, 2] - tip[:, 2].max()) / _APEX_DEPTH) * self._nose_tip_areas
        x, y, _ = weights @ tip / weights.sum()
        landmarks["pronasale"] = np.array([x, y, tip[:, 2].max()])
        return landmarks

    @cached_property
    def _nose_tip(self) -> Ints:
        from_tip = np.linalg.norm(self.mean - self.landmark("pronasale"), axis=1)
        return np.flatnonzero(from_tip < _NOSE_TIP_RADIUS)

    @cached_property
    def _nose_tip_areas(self) -> Floats:
        areas = np.linalg.norm(area_normals(self.mean, self.triangles), axis=1)
        return np.bincount(self.triangles.ravel(), areas.repeat(3))[self._nose_tip].astype(float)

    def landmark(self, name: str) -> Floats:
        """A landmark of the mean head."""
        return self.landmarks_on(self.mean)[name].astype(self.mean.dtype)

    @cached_property
    def outward(self) -> Floats:
        """Directions from the middle of the skull. Unlike normals, they never cross."""
        rays = self.mean - _SKULL_CENTER
        directions: Floats = rays / np.linalg.norm(rays, axis=1, keepdims=True)
        return directions

    @cached_property
    def body_weights(self) -> Floats:
        """How far each vertex stays with the body when the head turns, from 0 to 1."""
        _, y, z = self.mean.T
        below_jaw = -112 - 0.35 * (z + 30) - y
        share: Floats = smoothstep(below_jaw, 0, _NECK_LENGTH) * (self.labels == Label.SKIN)
        return share

    def __repr__(self) -> str:
        return f"<HeadModel: {len(self.mean):,} vertices, {len(self.identity)} identity modes>"
