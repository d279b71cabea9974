"""Telling bare skin beyond the face from hair, a hat or a collar."""

from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats
from nasion.face.head.cells import Cells, Cover

# Where hair may grow: at these degrees round from the front, above so many mm over the nose tip.
_HAIRLINE = (0, 35, 58, 72, 95, 125, 180), (55, 52, 25, -12, -12, -45, -65)
_HEAD_AXIS_Z = -115.0  # mm

# Each pair is the limit of skin on the scalp, and on the jaw and the neck, which have shadows,
# stubble and folds.
_MAX_DARKNESS, _MAX_HUE_DISTANCE = (0.65, 1.3), (0.2, 0.3)
_MAX_ROUGHNESS = 0.3, 0.9  # mm between a cell and its neighbours
_ROUGHNESS_IN_CHEEKS = 3.0  # or so many times the cheeks', in a noisy scan
_MAX_HEIGHT = 45.0, 32.0  # mm from the expected head; an infant's skull may be far off
_MAX_NOISY_HEIGHT = 8.0, 16.0  # the same, where noise hides roughness
_MAX_NOISE = 0.7  # mm
_MAX_ODD_SHARE = 0.3  # of the cells within two steps, about skin


def bare_skin(
    cells: Cells, cover: Cover, relief: Floats, on_face: Bools, on_ear: Bools, noise: float
) -> Bools:
    """Which cells show skin.

    cover: over the expected head.
    relief: the scan's height over a smooth surface through it.
    on_face: the cells that are known to.
    """
    on_scalp = scalp(cells)
    known = cover.has_surface & ~np.isnan(relief) & ~on_ear
    roughness = np.abs(relief - cells.smoothed(relief, known, 1))
    usual = np.median(roughness[known & on_face]) if (known & on_face).any() else 0

    def limit(pair: tuple[float, float]) -> Floats:
        return np.where(on_scalp, *pair)

    odd = roughness > np.maximum(limit(_MAX_ROUGHNESS), _ROUGHNESS_IN_CHEEKS * usual)
    odd |= (cover.darkness > limit(_MAX_DARKNESS)) | (cover.hue_distance > limit(_MAX_HUE_DISTANCE))
    odd |= np.abs(cover.heights) > limit(_MAX_HEIGHT if noise < _MAX_NOISE else _MAX_NOISY_HEIGHT)
    plain = on_face | (known & (cells.smoothed(odd & ~on_face, known, 2) < _MAX_ODD_SHARE))
    # Hair may be smooth and of the skin's colour, but it doesn't join the face without an edge.
    return cells.flooded(on_face, plain | (~on_scalp & ~cover.has_surface)) & plain


@cache
def scalp(cells: Cells) -> Bools:
    x, y, z = cells.template.mean[cells.vertices].T
    around = np.degrees(np.abs(np.arctan2(x, z - _HEAD_AXIS_Z)))
    above: Bools = y > np.interp(around, *_HAIRLINE)
    return above
