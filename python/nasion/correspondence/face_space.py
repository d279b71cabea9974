"""How far a mesh is from any likely face of the built-in model."""

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.models.procrustes import aligned

# The cost of a weight of one standard deviation, in mm² summed over the sample.
_PRIOR = 4.0
_FREE_MOTION = 1e3


class FaceSpace:
    """The model's mean and (vertices, 3, modes) at a sample of a template's vertices."""

    def __init__(self, sample: Ints, mean: Floats, modes: Floats) -> None:
        self._sample, self._mean = sample, mean
        turns = np.cross(mean[:, None], np.eye(3)).transpose(0, 2, 1) / 50
        shifts = np.broadcast_to(np.eye(3), turns.shape)
        basis = np.concatenate([modes, _FREE_MOTION * turns, _FREE_MOTION * shifts], axis=2)
        basis = basis.reshape(mean.size, -1)
        factor = np.linalg.cholesky(basis.T @ basis + _PRIOR * np.eye(basis.shape[1]))
        self._explaining = np.linalg.inv(factor) @ basis.T

    def distance(self, vertices: Floats) -> float:
        """What the model leaves, with its weights' cost, as a root mean square in millimetres."""
        offsets = (aligned(vertices[self._sample], self._mean) - self._mean).ravel()
        explained = self._explaining @ offsets
        return float(np.sqrt(max(offsets @ offsets - explained @ explained, 0) / len(self._mean)))
