"""Which of a scan's points are skin, given the fitted model."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Bools, Floats, Ints, sums_by_index
from nasion.face.levels import fine_level

_REACH = 12.0  # millimetres from the model, past which a point has no say


@dataclass(frozen=True)
class Skin:
    points: Ints
    vertices: Ints
    """The vertex under each of the points."""
    observed: Bools
    normals: Floats
    offsets: Floats
    noise: float


def find_skin(vertices: Floats, points: Floats, indices: Ints, scatter: float) -> Skin:
    """Skin lies close to the model, among points that do too; hair and hands come in patches.

    `indices` number the points in their scan. One numbered −1 has a say, but is not returned.
    """
    level = fine_level()
    normals, under, heights = level.fitter.overlay(vertices, points, _REACH)
    over = np.flatnonzero(under >= 0)
    under, heights = under.take(over).astype(np.intp), heights.take(over)
    tolerance = 1.8 + 3.5 * scatter
    weights = np.maximum(1 - (heights / tolerance) ** 2, 0) ** 2
    sums = sums_by_index(under, (np.ones_like(weights), weights, weights * heights), len(vertices))

    # Smooth over a few points: little in a dense scan, more in a sparse or noisy one.
    area_a_point = (level.areas[sums[:, 0] > 0].sum() + 1) / (len(over) + 1)
    rounds = int(np.clip(area_a_point / 3 + 2 * scatter, 1, 6))
    count, weight, height = level.fitter.smooth(sums, rounds).T
    density = weight / level.areas
    usual = np.median(density[under[::8]]) if len(under) else np.inf
    observed = (weight > 0.4 * count) & (density > 0.15 * usual)
    offsets = np.where(observed, height / np.maximum(weight, 1e-9), 0)

    indices = indices.take(over)
    skin = observed.take(under) & (weights > 0) & (indices >= 0)
    errors = (heights - offsets.take(under))[skin]
    noise = float(np.sqrt(np.mean(errors**2))) if len(errors) else 0.0
    return Skin(indices[skin], under[skin], observed, normals, offsets, noise)
