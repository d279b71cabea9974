"""Bringing shapes with one point order into one pose, with no scaling and no reflection."""

import numpy as np

from nasion.arrays import Floats, transformed
from nasion.geometry import fit_rigid

_MOST_ROUNDS = 50
_STILL = 1e-6  # of the shapes' size


def aligned(shape: Floats, reference: Floats) -> Floats:
    """`shape`, moved rigidly to lie closest to `reference`."""
    return transformed(shape, fit_rigid(shape, reference))


def align_to_mean(shapes: Floats, reference: Floats | None = None) -> Floats:
    """Move (shapes, points, 3) in place to their mean, until that stands still; return the mean.

    The mean takes the pose of `reference`, or of the first shape centred on the origin.
    """
    mean = shapes[0] - shapes[0].mean(axis=0) if reference is None else reference
    size = float(mean.std(axis=0).max())
    for _ in range(_MOST_ROUNDS):
        for shape in shapes:
            shape[:] = aligned(shape, mean)
        previous, mean = mean, shapes.mean(axis=0, dtype=np.float64)
        if rms(mean - previous) < _STILL * size:
            break
    return mean


def rms(offsets: Floats) -> float:
    """The root mean square length of (n, 3) vectors, or of n numbers."""
    return float(np.sqrt(np.square(offsets).sum() / max(len(offsets), 1)))
