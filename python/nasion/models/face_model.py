"""The built-in face model: a symmetric template with identity and expression."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats, Ints
from nasion.landmarks import LANDMARK_NAMES
from nasion.models.parameters import load_parameters


@dataclass(frozen=True, eq=False, repr=False)
class FaceModel:
    """Millimetres, with the nose tip at the origin, x to the subject's left, y up and z forward.

    Vertices are in coarse-to-fine order: any first n of them cover the face evenly.
    """

    mean: Floats
    triangles: Ints
    mirror: Ints
    """Each vertex's twin on the other side."""
    landmark_vertices: dict[str, int]
    modes: Ints
    """(vertices, 3, modes) bytes, identity before expression; multiply by `mode_scales`."""
    mode_scales: Floats
    expression_means: Floats
    """Expressions are a mixture of Gaussians; the first is the neutral face."""
    expression_covariances: Floats
    expression_shares: Floats
    named_expressions: dict[str, Floats]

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

    def _unpacked(self, which: slice) -> Floats:
        return np.moveaxis(self.modes[..., which] * self.mode_scales[which], 2, 0)

    def __repr__(self) -> str:
        return (
            f"<FaceModel: {len(self.mean):,} vertices, {self.identity_count} identity and "
            f"{self.expression_means.shape[1]} expression modes>"
        )


@cache
def builtin_model() -> FaceModel:
    """The model that ships with Nasion."""
    stored = load_parameters("face_model")
    return FaceModel(
        mean=stored["mean"],
        triangles=stored["triangles"],
        mirror=stored["mirror"],
        landmark_vertices=dict(zip(LANDMARK_NAMES, stored["landmarks"].tolist(), strict=True)),
        modes=stored["modes"],
        mode_scales=stored["mode_scales"],
        expression_means=stored["expression_means"],
        expression_covariances=stored["expression_covariances"],
        expression_shares=stored["expression_shares"],
        named_expressions=dict(zip(stored["names"].tolist(), stored["named"], strict=True)),
    )
