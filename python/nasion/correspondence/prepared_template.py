"""A template in the face frame, tied to a face model."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, area_normals
from nasion.correspondence.face_space import FaceSpace
from nasion.correspondence.options import TemplateOptions
from nasion.landmarks import Landmarks
from nasion.models.barycentric import BarycentricMap, project_to_mesh
from nasion.models.face_model import FaceModel
from nasion.models.model_template import model_template_id
from nasion.template_id import TemplateId

_CACHED_TEMPLATES = 8  # each holds megabytes, and a search over options would keep them all


@dataclass(frozen=True, eq=False)
class HeadTie:
    """How a template with ears, neck or scalp rides on the head template."""

    from_head: BarycentricMap
    offsets: Floats
    """From those places to its own vertices."""
    face_share: Floats
    """How wholly each vertex follows the face model instead."""


class PreparedTemplate:
    """What registration needs of a template, worked out once for each face model.

    registered_model: the model's vertices, registered to this template; None if the template is
        the model's own mesh.
    """

    def __init__(
        self,
        template_id: TemplateId,
        points: Floats,
        triangles: Ints,
        landmarks: Landmarks,
        model: FaceModel,
        registered_model: Floats | None,
        options: TemplateOptions,
        head_tie: HeadTie | None = None,
    ) -> None:
        self.template_id, self.head_tie = template_id, head_tie
        self.points, self.triangles, self.landmarks = points, triangles, landmarks
        self._registered_model = registered_model
        self._landmark_map, self.landmark_distances = project_to_mesh(
            landmarks.points, points, triangles
        )
        triangle_normals = area_normals(points, triangles)
        thirds = np.linalg.norm(triangle_normals, axis=1).repeat(3) / 6
        self.vertex_areas = np.bincount(triangles.ravel(), thirds, len(points)).astype(np.float64)

        self.sampling_order: Ints
        """Any first n vertices of it are spread evenly over the template."""
        if registered_model is None:
            self._from_model = BarycentricMap.identity(len(points))
            distances: Floats = np.zeros(len(points))
            self.sampling_order = np.arange(len(points))
        else:
            self._from_model, distances = project_to_mesh(points, registered_model, model.triangles)
            self.sampling_order = _weighted_shuffle(self.vertex_areas)
        self._local_weights = np.exp(-np.square(distances / options.deformation_falloff))
        self.in_model: Bools = distances < options.max_model_distance
        """Whether a vertex is in the model's part of the head."""

        off_eyelids = self._from_model(_blink_distances(model)) < options.min_eyelid_motion
        judged = np.take(self.in_model & off_eyelids, triangles).min(axis=1, keepdims=True)
        self.judged_normals = triangle_normals * judged
        """Of the triangles; zero beyond the model, and on the eyelids, which fold."""
        self.face_space = self._face_space(model, options)

    def deformed_like(self, model_vertices: Floats) -> Floats:
        """The template, reshaped as the face model is when it has these vertices."""
        if self._registered_model is None:
            return model_vertices
        # Ears, neck and scalp follow the face as a whole, and only the face follows it locally.
        before = _homogeneous(self._registered_model)
        affine = np.linalg.solve(before.T @ before, before.T @ model_vertices)
        local = self._from_model(model_vertices - before @ affine)
        deformed: Floats = _homogeneous(self.points) @ affine + self._local_weights[:, None] * local
        return deformed

    def landmarks_on(self, vertices: Floats) -> Landmarks:
        """The template's landmarks on a mesh in its vertex order."""
        return Landmarks(zip(self.landmarks, self._landmark_map(vertices), strict=True))

    def landmarks_among(self, marked: Bools) -> dict[str, bool]:
        """For each landmark, whether it lies mostly on marked vertices."""
        shares = self._landmark_map(marked.astype(float))
        return dict(zip(self.landmarks, (shares > 1 / 2).tolist(), strict=True))

    def _face_space(self, model: FaceModel, options: TemplateOptions) -> FaceSpace:
        order = self.sampling_order
        sample = order[self.in_model[order]][: options.face_space_vertices]
        mean = self.deformed_like(model.mean)[sample]
        modes = self._from_model(model.modes, sample) * model.mode_scales
        return FaceSpace(sample, mean, modes, options.face_space_regularization)


@lru_cache(_CACHED_TEMPLATES)
def model_template(model: FaceModel, options: TemplateOptions) -> PreparedTemplate:
    """The default template: the model's own mean face."""
    points = model.mean.astype(np.float64)
    landmarks = model.landmarks_on(points)
    return PreparedTemplate(
        model_template_id(model), points, model.triangles, landmarks, model, None, options
    )


def _weighted_shuffle(weights: Floats) -> Ints:
    """The order of drawing without replacement, each by its weight. The same every time."""
    keys = np.random.default_rng(0).exponential(size=len(weights))
    return np.argsort(keys / (weights + 1e-12))


def _homogeneous(points: Floats) -> Floats:
    return np.column_stack([points, np.ones(len(points))])


def _blink_distances(model: FaceModel) -> Floats:
    blink = model.shape(0, model.named_expressions["blink"])
    distances: Floats = np.linalg.norm(blink - model.mean, axis=1)
    return distances
