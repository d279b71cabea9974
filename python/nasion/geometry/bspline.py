"""Smooth warps through scattered pairs of points: Lee, Wolberg and Shin's multilevel B-splines."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from nasion._core import geometry as _native
from nasion.arrays import Floats, as_numbers, as_points
from nasion.errors import InputError
from nasion.geometry._arguments import as_count, as_weights


@dataclass(frozen=True, eq=False, repr=False)
class BSplineWarp:
    """A field of displacements. Outside its box, a point moves as the box's nearest point does."""

    box: Floats
    """(2, 3): the lowest and the highest corner."""
    lattice: Floats
    """(i, j, k, 3): the control points' displacements, three more than cells along each axis."""

    def __call__(self, points: ArrayLike) -> Floats:
        """The moved points, (n, 3). Holes stay as they are."""
        return _native.warp(self.box, self.lattice, as_points(points))

    def __repr__(self) -> str:
        return f"<BSplineWarp: {' × '.join(map(str, self.lattice.shape[:3]))} control points>"


def fit_bspline(
    source: ArrayLike,
    target: ArrayLike,
    levels: int = 3,
    *,
    weights: ArrayLike | None = None,
    box: ArrayLike | None = None,
    cells: int | Sequence[int] = 1,
) -> BSplineWarp:
    """A smooth warp that takes each source point toward its target.

    levels: each has twice the cells of the last along every axis, and fits what that left over.
    weights: each pair's say where pairs compete. Pairs of weight 0, or with a hole, are left out.
    box: (2, 3) corners; by default the source's bounds, padded by 5% of their longest side.
    cells: of the first level, one number or one an axis.
    """
    source, target = as_points(source, "source"), as_points(target, "target")
    counts = as_numbers(cells, "cells")
    if counts.shape not in ((), (3,)):
        raise InputError(f"cells must be one number or three, not {cells!r}")
    fit = _native.fit_bspline(
        source,
        target,
        as_weights(weights, len(source)),
        as_count(levels, "levels"),
        [as_count(count, "cells") for count in np.broadcast_to(counts, 3).tolist()],
        None if box is None else as_numbers(box, "box"),
    )
    return BSplineWarp(*fit)
