"""Normals and curvature."""

import numpy as np
from numpy.typing import ArrayLike

from nasion._core import geometry as _native
from nasion.arrays import Floats, as_numbers, as_points, as_triangles
from nasion.errors import InputError
from nasion.geometry._arguments import as_count


def normals(
    points: ArrayLike,
    triangles: ArrayLike | None = None,
    *,
    neighbors: int = 16,
    viewpoint: ArrayLike | None = None,
) -> Floats:
    """A unit normal a point, (n, 3); zero for a hole, and where no surface is defined.

    On a mesh: the area-weighted mean over the point's triangles, on the side from which they run
    anticlockwise. On a cloud: the normal of the plane that fits the nearest `neighbors` points.
    These face `viewpoint`; without one they agree with each other and face outward.
    """
    points = as_points(points)
    if triangles is not None:
        if viewpoint is not None:
            raise InputError("viewpoint is for clouds; a mesh's triangles orient its normals")
        return _native.vertex_normals(points, as_triangles(triangles, len(points)))
    view = None
    if viewpoint is not None:
        place = as_numbers(viewpoint, "viewpoint")
        if place.shape != (3,) or not np.isfinite(place).all():
            raise InputError("viewpoint must be three finite numbers")
        view = place.astype(np.float64).tolist()
    return _native.cloud_normals(points, as_count(neighbors, "neighbors"), view)


def mean_curvature(points: ArrayLike, triangles: ArrayLike) -> Floats:
    """Discrete mean curvature, (n,), in 1/length: 1/r on a sphere whose triangles face outward.

    At a vertex it is the sum over its edges of length × signed dihedral angle, over 4 × its area,
    a third of its triangles'. An edge is a border unless exactly two triangles share it, in
    opposite directions. A vertex on a border takes the mean of its neighbours that are not on one;
    without any, or without triangles, it gets 0.
    """
    points = as_points(points)
    return _native.mean_curvature(points, as_triangles(triangles, len(points)))
