"""Nearest neighbours among points."""

from functools import cached_property
from itertools import pairwise

from numpy.typing import ArrayLike

from nasion._core import geometry as _native
from nasion.arrays import Floats, Ints, as_points
from nasion.geometry._arguments import as_count, as_real, frozen_points


class KDTree:
    """Exact searches among (n, 3) points, in float64.

    Each returns distances, then indices into `points`. Holes are never found, and a query must be
    finite. Of points at the same distance, any may come first.
    """

    def __init__(self, points: ArrayLike) -> None:
        self.points = frozen_points(points)
        self.native_tree = _native.NearestTree(self.points)

    def nearest(self, queries: ArrayLike) -> tuple[Floats, Ints]:
        """The nearest point to each of (m, 3) queries: two (m,) arrays."""
        return self.native_tree.nearest(as_points(queries, "queries"))

    def k_nearest(self, queries: ArrayLike, k: int) -> tuple[Floats, Ints]:
        """The `k` nearest points to each query, nearest first: two (m, k) arrays."""
        k = as_count(k, "k")
        distances, indices = self.native_tree.k_nearest(as_points(queries, "queries"), k)
        return distances.reshape(-1, k), indices.reshape(-1, k)

    def within(self, queries: ArrayLike, radius: float) -> tuple[list[Floats], list[Ints]]:
        """All points up to `radius` from each query, nearest first: two lists of m arrays."""
        radius = as_real(radius, "radius")
        distances, indices, ends = self._radius_tree.within(as_points(queries, "queries"), radius)
        runs = [slice(*run) for run in pairwise([0, *ends.tolist()])]
        return [distances[run] for run in runs], [indices[run] for run in runs]

    @cached_property
    def _radius_tree(self) -> "_native.KdTree":
        return _native.KdTree(self.points)

    def __len__(self) -> int:
        return len(self.points)

    def __reduce__(self) -> tuple[type["KDTree"], tuple[Floats]]:
        return type(self), (self.points,)

    def __repr__(self) -> str:
        return f"<KDTree of {len(self):,} points>"
