"""A depth camera's infrared counts, as gray levels that depend on the surface alone."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nasion.arrays import Bytes, Floats, as_numbers
from nasion.camera import is_measured
from nasion.errors import InputError

_GAMMA = 2.2  # as a color camera's, so that both kinds of picture have like contrast
# Only the foreground sets the white level: far off, z² magnifies daylight and the sensor's offset.
_FOREGROUND_DEPTH = 1500.0  # mm; few depth cameras resolve a face beyond it
_FOREGROUND_RATIO = 1.5  # times the nearest surface's depth, where that reaches farther
_NEAREST_PERCENTILE = 1  # of the depths; flying pixels may lie nearer
# Skin may return ten times more than dark cloth; twenty times is a mirror or a retro-reflector.
_DIFFUSE_PERCENTILE, _MAX_DIFFUSE_RATIO = 85, 20.0
_WHITE_PERCENTILE = 99  # of the rest; a face fills more than the last hundredth
_HEADROOM = 1.25  # times that percentile, so that the tip of the nose isn't clipped
_MAX_SAMPLES = 20_000  # points; more don't move a percentile


def as_infrared(infrared: ArrayLike, shape: tuple[int, ...]) -> NDArray[Any]:
    """Counts of the depth's shape, from one channel or three equal ones. NaN where masked."""
    image = as_numbers(infrared, "infrared")
    if image.shape == (*shape, 3):
        if (np.ptp(image.astype(np.float64), axis=2) > 0).any():
            raise InputError("infrared has three channels that differ; give it as color")
        return image[..., 0]
    if image.shape not in (shape, (*shape, 1)):
        raise InputError(f"infrared must have shape {shape}, as the depth, not {image.shape}")
    return image.reshape(shape)


def gray_image(counts: NDArray[Any], depth: NDArray[Any], millimeters_per_count: float) -> Bytes:
    """(rows, columns, 3) equal channels, from each pixel's count and its depth.

    Black means no color, so only a pixel without a count or a depth is black.
    """
    known = is_measured(depth) & np.isfinite(counts)
    levels = np.zeros(depth.shape, np.uint8)
    if known.any():
        counts = counts[known].astype(np.float64).clip(0)
        depths = (depth[known] * np.float32(millimeters_per_count)).astype(np.float64)
        # The camera lights the scene itself, so what returns falls with the square of the distance.
        reflectance = counts * depths**2
        step = len(counts) // _MAX_SAMPLES + 1
        white = _white_level(counts[::step], depths[::step]) or reflectance.max() or 1.0
        levels[known] = np.rint(255 * (reflectance / white) ** (1 / _GAMMA)).clip(1, 255)
    return np.dstack([levels] * 3)


def _white_level(counts: Floats, depths: Floats) -> float:
    nearest = float(np.percentile(depths, _NEAREST_PERCENTILE))
    foreground = depths <= max(_FOREGROUND_DEPTH, _FOREGROUND_RATIO * nearest)
    # The highest count may be the sensor's limit, which says nothing of the surface.
    usable = foreground & (counts > 0) & (counts < counts.max())
    reflectance = (counts * depths**2)[usable if usable.any() else foreground]
    limit = _MAX_DIFFUSE_RATIO * np.percentile(reflectance, _DIFFUSE_PERCENTILE)
    return _HEADROOM * float(np.percentile(reflectance[reflectance <= limit], _WHITE_PERCENTILE))
