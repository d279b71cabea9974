"""B-spline warps whose cells have a size in millimetres."""

import numpy as np

from nasion.arrays import Floats
from nasion.geometry import fit_bspline


def warped(
    points: Floats,
    source: Floats,
    target: Floats,
    cell: float,
    levels: int,
    weights: Floats | None = None,
) -> Floats:
    """Points, under the warp from source to target. Its cells are cubes, placed alike each time."""
    columns = np.ascontiguousarray(points.T)
    low, high = np.floor(columns.min(axis=1) / cell), np.floor(columns.max(axis=1) / cell) + 1
    box, cells = cell * np.array([low, high]), (high - low).astype(int).tolist()
    return fit_bspline(source, target, levels, weights=weights, box=box, cells=cells)(points)
