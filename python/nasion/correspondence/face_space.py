"""How far a mesh is from any likely face of the face model."""

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.models.procrustes import aligned

# Rigid motions join the modes, scaled up until the regularisation doesn't hold them back.
_MOTION_SCALE = 1e3
_FACE_RADIUS = 50  # mm; brings a rotation's displacements to the size of a translation's


class FaceSpace:
    """The model's mean and (vertices, 3, modes) at a sample of a template's vertices.

    regularization: the cost of a weight of one standard deviation, in mm² summed over the sample.
    """

    def __init__(self, sample: Ints, mean: Floats, modes: Floats, regularization: float) -> None:
        self._sample, self._mean = sample, mean
        rotations = np.cross(mean[:, None], np.eye(3)).transpose(0, 2, 1) / _FACE_RADIUS
        translations = np.broadcast_to(np.eye(3), rotations.shape)
        motions = [_MOTION_SCALE * rotations, _MOTION_SCALE * translations]
        basis = np.concatenate([modes, *motions], axis=2).reshape(mean.size, -1)
        factor = np.linalg.cholesky(basis.T @ basis + regularization * np.eye(basis.shape[1]))
        self._projection = np.linalg.inv(factor) @ basis.T

    def distance(self, vertices: Floats) -> float:
        """What the model leaves, with its weights' cost, as a root mean square in millimetres."""
        offsets = (aligned(vertices[self._sample], self._mean) - self._mean).ravel()
        explained = self._projection @ offsets
        return float(np.sqrt(max(offsets @ offsets - explained @ explained, 0) / len(self._mean)))
