"""A morphable model of the face: a symmetric template with identity and expression."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats, Ints, area_normals, sums_by_index
from nasion.io.files import PathLike
from nasion.landmarks import Landmarks
from nasion.models.parameters import BUILTIN_FOLDER, load_parameters


@dataclass(frozen=True, eq=False, repr=False)
class FaceModel:
    """Millimetres, with the nose tip at the origin, x to the subject's left, y up and z forward.

    The modes are of shape alone: a face's size is apart from them.
    Vertices are in coarse-to-fine order: any first n of them cover the face evenly.
    """

    folder: Path
    """Where its parameters lie, with those of the classifiers and the matcher trained on it."""
    mean: Floats
    triangles: Ints
    mirror: Ints
    """Each vertex's twin on the other side."""
    landmark_names: tuple[str, ...]
    landmark_triangles: Ints
    landmark_weights: Floats
    """(landmarks, 3): each one's barycentric coordinates in its triangle."""
    modes: Ints
    """(vertices, 3, modes) bytes, identity before expression; multiply by `mode_scales`."""
    mode_scales: Floats
    expression_means: Floats
    """Expressions are a mixture of Gaussians; the first is the neutral face."""
    named_expressions: dict[str, Floats]
    adult_covariance: Floats
    """Of the identity weights of plain adults, who are fewer kinds than the modes allow."""
    growth: Floats
    """(3, vertices, 3): from a young adult to a newborn, a child of ten and an old person, at one
    size. Only the simulator reads it; the identity modes span it."""

    @property
    def identity_count(self) -> int:
        return int(self.modes.shape[2] - self.expression_means.shape[1])

    @property
    def identity(self) -> Floats:
        """(modes, vertices, 3); people's weights are standard normal."""
        return self._unpacked(slice(None, self.identity_count))

    @property
    def expression(self) -> Floats:
        """(modes, vertices, 3); zero weights are the neutral face."""
        return self._unpacked(slice(self.identity_count, None))

    def shape(self, identity: ArrayLike = 0.0, expression: ArrayLike = 0.0) -> Floats:
        """The vertices of the face with these weights."""
        weights = np.empty_like(self.mode_scales)
        weights[: self.identity_count] = identity
        weights[self.identity_count :] = expression
        shape: Floats = self.mean + np.einsum("vdk,k->vd", self.modes, weights * self.mode_scales)
        return shape

    def landmarks_on(self, vertices: Floats) -> Landmarks:
        """The landmarks of a face with these vertices, such as `mean`."""
        corners = vertices[self.triangles[self.landmark_triangles]].astype(np.float64)
        points = np.einsum("lc,lcd->ld", self.landmark_weights, corners)
        return Landmarks(zip(self.landmark_names, points, strict=True))

    @cached_property
    def vertex_areas(self) -> Floats:
        """Each vertex's share of the mean face, in square millimetres."""
        thirds = np.linalg.norm(area_normals(self.mean, self.triangles), axis=1).repeat(3) / 6
        return sums_by_index(self.triangles.ravel(), [thirds], len(self.mean))[:, 0]

    def __reduce__(self) -> tuple[Any, ...]:
        """By its folder, so that a face is small enough to send to a worker."""
        if self.folder == BUILTIN_FOLDER:
            return builtin_model, ()
        return load_face_model, (self.folder,)

    def _unpacked(self, which: slice) -> Floats:
        return np.moveaxis(self.modes[..., which] * self.mode_scales[which], 2, 0)

    def __repr__(self) -> str:
        return (
            f"<FaceModel: {len(self.mean):,} vertices, {self.identity_count} identity and "
            f"{self.expression_means.shape[1]} expression modes>"
        )


def builtin_model() -> FaceModel:
    """The model that ships with Nasion."""
    return _load(BUILTIN_FOLDER)


def load_face_model(folder: PathLike) -> FaceModel:
    """The model in a folder that the training command wrote. Each folder is read once."""
    return _load(Path(folder).absolute())


@cache
def _load(folder: Path) -> FaceModel:
    stored, landmarks = (load_parameters(name, folder) for name in ("face_model", "landmarks"))
    return FaceModel(
        folder=folder,
        mean=stored["mean"],
        triangles=stored["triangles"],
        mirror=stored["mirror"],
        landmark_names=tuple(landmarks["names"].tolist()),
        landmark_triangles=landmarks["triangles"],
        landmark_weights=landmarks["weights"],
        modes=stored["modes"],
        mode_scales=stored["mode_scales"],
        expression_means=stored["expression_means"],
        named_expressions=dict(zip(stored["names"].tolist(), stored["named"], strict=True)),
        adult_covariance=stored["adult_covariance"],
        growth=stored["growth"].astype(np.float32),
    )
