"""Exact shortest paths along a mesh."""

import math

import numpy as np
from numpy.typing import ArrayLike

from nasion._core import geometry as _native
from nasion.arrays import Floats, as_points
from nasion.errors import InputError
from nasion.geometry.mesh_tree import MeshTree


def shortest_paths(mesh: MeshTree, starts: ArrayLike, ends: ArrayLike) -> list[Floats]:
    """For each of (m, 3) starts and ends, the path between their closest points on the mesh.

    A path is (k, 3): its ends, and where it crosses edges and vertices between them. It goes round
    holes, and is empty where no triangles join the two.
    """
    first, last = as_points(starts, "starts"), as_points(ends, "ends")
    if len(first) != len(last):
        raise InputError(f"there are {len(first)} starts and {len(last)} ends")
    closest = mesh.closest(np.stack([first, last], axis=1).reshape(-1, 3))
    return list(
        _native.shortest_paths(mesh.points, mesh.triangles, closest.triangles, closest.weights)
    )


def path_length(path: Floats) -> float:
    """Infinite for an empty path."""
    return float(np.linalg.norm(np.diff(path, axis=0), axis=1).sum()) if len(path) else math.inf
