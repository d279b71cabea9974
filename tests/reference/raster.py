"""Casts every pixel's ray at every triangle."""

import numpy as np


def ray_depths(points, triangles, camera):
    rows, columns = camera.shape
    depth = np.full(camera.shape, np.inf)
    for row, column in np.ndindex(camera.shape):
        x, y = (column - (columns - 1) / 2) / camera.scale, (row - (rows - 1) / 2) / camera.scale
        start, ray = ([0, 0, 0], [x, y, 1]) if camera.perspective else ([x, y, 0], [0, 0, 1])
        for a, b, c in np.asarray(points, float)[triangles]:
            u, v, along = np.linalg.solve(np.column_stack([a - b, a - c, ray]), a - start)
            if min(u, v, 1 - u - v) >= 0:
                depth[row, column] = min(depth[row, column], along)
    return np.where(np.isinf(depth), np.nan, depth)
