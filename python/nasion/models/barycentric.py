"""Points that ride on a mesh, and so follow any mesh with its vertex order."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Floats, Ints
from nasion.geometry import closest_points


@dataclass(frozen=True, eq=False)
class BarycentricMap:
    """Each point as a weighted sum of a mesh's vertices."""

    corners: Ints
    """(points, k): the vertices."""
    weights: Floats
    """(points, k); each row sums to one."""

    @classmethod
    def identity(cls, vertex_count: int) -> "BarycentricMap":
        """The map whose points are the mesh's own vertices."""
        return cls(np.arange(vertex_count)[:, None], np.ones((vertex_count, 1)))

    def __call__(self, values: NDArray[Any], which: Ints | slice = slice(None)) -> Floats:
        """Values at the mesh's vertices, interpolated at the points."""
        at_corners = values.take(self.corners[which], axis=0)
        interpolated: Floats = np.einsum("nk,nk...->n...", self.weights[which], at_corners)
        return interpolated


def project_to_mesh(
    points: Floats, vertices: Floats, triangles: Ints
) -> tuple[BarycentricMap, Floats]:
    """The closest place on the mesh to each point, and how far it is."""
    closest = closest_points(vertices, triangles, points)
    return BarycentricMap(triangles[closest.triangles], closest.weights), closest.distances


def vertices_as_barycentric(vertices: Iterable[int], triangles: Ints) -> tuple[Ints, Floats]:
    """For each of these vertices, a triangle that has it, and the weights that pick it out."""
    places = [np.argwhere(triangles == vertex)[0] for vertex in vertices]
    rows, corners = np.transpose(places)
    return rows, np.eye(3, dtype=np.float32)[corners]
