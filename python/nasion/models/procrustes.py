"""Bringing shapes with one point order into one pose, with no scaling and no reflection."""

import numpy as np

from nasion.arrays import Floats, transformed
from nasion.errors import InputError
from nasion.geometry import fit_rigid

_MAX_ROUNDS = 50  # whole shapes need a few; this bounds those that barely overlap
_TOLERANCE = 1e-6  # a round's change of the mean, over its size: near single precision's rounding


def aligned(shape: Floats, reference: Floats) -> Floats:
    """`shape`, moved rigidly to lie closest to `reference`. NaN points of either don't count."""
    return transformed(shape, fit_rigid(shape, reference))


def align_to_mean(shapes: Floats, reference: Floats | None = None) -> Floats:
    """Move (shapes, points, 3) in place to their mean, until that stands still; return the mean.

    The mean takes the pose of `reference`, or of the first shape centred on the origin. NaN points
    are missing, and each point's mean is over the shapes that have it.
    """
    mean = shapes[0] - np.nanmean(shapes[0], axis=0) if reference is None else reference
    size, present = float(np.nanstd(mean, axis=0).max()), ~np.isnan(shapes[..., 0])
    for _ in range(_MAX_ROUNDS):
        # A shape that shares too little with the mean waits until others have extended it.
        placed = (present & ~np.isnan(mean[:, 0])).sum(axis=1) >= 3
        total = np.zeros(mean.shape)
        for index in np.flatnonzero(placed):
            shapes[index] = aligned(shapes[index], mean)
            total += np.where(present[index, :, None], shapes[index], 0)
        counts = present[placed].sum(axis=0)[:, None]
        previous, mean = mean, total / np.where(counts, counts, np.nan)
        same_points = np.array_equal(np.isnan(mean), np.isnan(previous))
        if same_points and rms(np.nan_to_num(mean - previous)) < _TOLERANCE * size:
            break
    if not placed.all():
        raise InputError(f"mesh {placed.argmin()} shares too few observed vertices with the first")
    return mean


def rigid_modes(points: Floats) -> Floats:
    """(6, 3 × points): orthonormal rows that span the small motions of these points."""
    centered = points - points.mean(axis=0)
    motions = [np.cross(axis, centered) for axis in np.eye(3)]
    motions += [np.broadcast_to(axis, points.shape) for axis in np.eye(3)]
    basis: Floats = np.linalg.qr(np.reshape(motions, (6, -1)).T)[0].T
    return basis


def rms(offsets: Floats) -> float:
    """The root mean square length of (n, 3) vectors, or of n numbers."""
    return float(np.sqrt(np.square(offsets).sum() / max(len(offsets), 1)))
