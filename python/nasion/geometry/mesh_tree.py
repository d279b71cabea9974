"""Closest points on a mesh's triangles."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from nasion._core import geometry as _native
from nasion.arrays import Floats, Ints, as_points, as_triangles
from nasion.geometry._arguments import frozen_points


@dataclass(frozen=True, eq=False, repr=False)
class ClosestPoints:
    """One row a query."""

    points: Floats
    """(m, 3), on the surface."""
    distances: Floats
    """(m,), from the queries."""
    triangles: Ints
    """(m,): the index of the triangle that each point lies on."""
    weights: Floats
    """(m, 3): the point's barycentric weights on that triangle's corners."""

    def __repr__(self) -> str:
        farthest = self.distances.max(initial=0)
        return f"<ClosestPoints: {len(self.points):,} points, up to {farthest:.4g} away>"


class MeshTree:
    """A mesh prepared for repeated searches. Triangles that touch a hole are left out."""

    def __init__(self, points: ArrayLike, triangles: ArrayLike) -> None:
        self.points = frozen_points(points)
        self.triangles = as_triangles(triangles, len(self.points)).copy()
        self.triangles.flags.writeable = False
        self._tree = _native.MeshTree(self.points, self.triangles)

    def closest(self, queries: ArrayLike) -> ClosestPoints:
        """The closest point of the surface to each of (m, 3) finite queries, in float64."""
        return ClosestPoints(*self._tree.closest(as_points(queries, "queries")))

    def __reduce__(self) -> tuple[type["MeshTree"], tuple[Floats, Ints]]:
        return type(self), (self.points, self.triangles)

    def __repr__(self) -> str:
        return f"<MeshTree of {len(self.triangles):,} triangles>"


def closest_points(points: ArrayLike, triangles: ArrayLike, queries: ArrayLike) -> ClosestPoints:
    """The closest point on the triangles to each query. To search again, keep a `MeshTree`."""
    points = as_points(points)
    tree = _native.MeshTree(points, as_triangles(triangles, len(points)))  # without our own copies
    return ClosestPoints(*tree.closest(as_points(queries, "queries")))
