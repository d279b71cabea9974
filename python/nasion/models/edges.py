"""The edges of a triangle mesh, as sorted (edges, 2) arrays with the lesser vertex first."""

import numpy as np

from nasion.arrays import Ints


def unique_edges(triangles: Ints) -> Ints:
    return _edges_and_uses(triangles)[0]


def border_edges(triangles: Ints) -> Ints:
    """Those that only one triangle has."""
    edges, uses = _edges_and_uses(triangles)
    border: Ints = edges[uses == 1]
    return border


def _edges_and_uses(triangles: Ints) -> tuple[Ints, Ints]:
    # One number an edge, since `np.unique` is many times slower on rows.
    start = triangles.astype(np.int64)
    end, base = np.roll(start, 1, axis=1), start.max(initial=0) + 1
    codes = np.minimum(start, end) * base + np.maximum(start, end)
    codes, uses = np.unique(codes, return_counts=True)
    return np.column_stack(np.divmod(codes, base)), uses
