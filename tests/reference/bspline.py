"""Multilevel B-splines with dense weight matrices, each level kept apart."""

import numpy as np


def basis(points, box, cells):
    """(points, control points): the weight of each on each."""
    places = np.clip((points - box[0]) / (box[1] - box[0]), 0, 1) * cells
    axes = []
    for place, count in zip(places.T, cells, strict=True):
        away = np.abs(place[:, None] - np.arange(-1, count + 2))
        axes.append((np.maximum(2 - away, 0) ** 3 - 4 * np.maximum(1 - away, 0) ** 3) / 6)
    return np.einsum("ni,nj,nk->nijk", *axes).reshape(len(points), -1)


def warp(source, target, weights, box, cells, levels, points):
    residuals, moved = target - source, points.copy()
    for level in range(levels):
        level_cells = np.multiply(cells, 2**level)
        w = basis(source, box, level_cells)
        wishes = w[..., None] * residuals[:, None] / (w**2).sum(axis=1)[:, None, None]
        says = (weights[:, None] * w**2)[..., None]
        controls = (says * wishes).sum(axis=0) / np.maximum(says.sum(axis=0), 1e-300)
        residuals = residuals - w @ controls
        moved += basis(points, box, level_cells) @ controls
    return moved
