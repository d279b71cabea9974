"""Johnson's spin images: the shape about a point, whatever the pose."""

import numpy as np
from numpy.typing import ArrayLike

from nasion._core import geometry as _native
from nasion.arrays import Floats, as_numbers, as_points
from nasion.errors import InputError
from nasion.geometry._arguments import as_count, as_normals, as_real


def spin_images(
    points: ArrayLike, normals: ArrayLike, at: ArrayLike, radius: float = 40.0, bins: int = 16
) -> Floats:
    """A (bins, bins) float32 histogram for each point index in `at`.

    Rows stand at even steps of β, the height along the point's normal, from −radius up to radius;
    columns of α, the distance from that normal, from 0 to radius. Each point inside that cylinder
    is shared bilinearly among four bins, and an image sums to 1, so density drops out. The image of
    a hole, or of a point with a zero normal, is all zero.
    """
    points = as_points(points)
    normals = as_normals(normals, len(points), "normals")
    at = as_numbers(at, "at", masked=None)
    if at.size and at.dtype.kind not in "iu":
        raise InputError(f"at must hold point indices, not {at.dtype}")
    if at.size and not 0 <= at.min() <= at.max() < len(points):
        wrong = at.min() if at.min() < 0 else at.max()
        raise InputError(f"at names point {wrong}, and there are {len(points)} points")
    chosen, bins = at.ravel().astype(np.intp), as_count(bins, "bins")
    images = _native.spin_images(
        points, points[chosen], normals[chosen], as_real(radius, "radius"), bins
    )
    return images.reshape(*at.shape, bins, bins)
