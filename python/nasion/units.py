"""Telling millimetres, centimetres and metres apart."""

import numpy as np

from nasion.arrays import Floats

_FEWEST_POINTS = 300
_SAMPLE = 512
# The middle 90% of a scan that holds a face spans from a tight crop to a hall, in millimetres.
_NARROWEST, _WHOLE_FACE, _WIDEST = 60.0, 95.0, 15_000.0
_COARSEST_SPACING = 25.0


def likely_scales(points: Floats, applied: float = 1.0) -> list[float]:
    """The millimetres a unit at which these points could hold a face, the likeliest first.

    Size alone can't tell a head in millimetres from a room in centimetres; the face finder tries
    each. The list is empty for points that are too few, small or sparse in every unit.
    `applied` is a scale that the points already have, such as `Scan.scale`.
    """
    # Holes go first, so that a camera frame and its cleaned cloud are judged on the same sample.
    total = np.abs(points) @ np.ones(3, points.dtype)
    valid = np.flatnonzero(np.isfinite(total) & (total > 0))
    if len(valid) < _FEWEST_POINTS:
        return []
    sample = points[valid[np.linspace(0, len(valid) - 1, _SAMPLE).astype(int)]].astype(np.float64)
    with np.errstate(over="ignore", invalid="ignore"):
        distances = np.linalg.norm(sample - np.sort(sample, axis=0)[_SAMPLE // 2], axis=1)
    width = 2 * float(np.sort(distances)[_SAMPLE * 9 // 10])
    widest = min(_WIDEST, _COARSEST_SPACING * len(valid) ** 0.5)
    scales = {1.0, *(unit / applied for unit in (1.0, 10.0, 1000.0))}
    possible = [scale for scale in scales if _NARROWEST <= width * scale <= widest]
    return sorted(possible, key=lambda scale: (width * scale < _WHOLE_FACE, scale))
