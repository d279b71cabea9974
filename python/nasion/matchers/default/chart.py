"""The chart that faces are unrolled onto: longitude and latitude about a point inside the head."""

from functools import cache

import numpy as np

from nasion.arrays import Floats
from nasion.face.images.smoothing import blur
from nasion.geometry.raster import Camera, RangeImage, rasterize
from nasion.models.face_model import builtin_model

CHART_SHAPE = (56, 64)
_CENTRE = np.array([0, 5, -105])
_PIXELS_A_RADIAN = 31.5  # about 2.7 mm a pixel


def unrolled(values: Floats) -> Floats:
    """Values at the template's vertices, (vertices, k), as images, (k, rows, columns)."""
    return np.moveaxis(np.nan_to_num(_chart().interpolate(values), copy=False), 2, 0).copy()


def local_mean(images: Floats, seen: Floats, pixels: float) -> Floats:
    """A Gaussian blur of this width over what was seen."""
    sums = blur(np.concatenate([images * seen, seen[None]]), pixels)
    means: Floats = sums[:-1] / (sums[-1] + 1e-6)
    return means


@cache
def _chart() -> RangeImage:
    model = builtin_model()
    x, y, z = (model.mean - _CENTRE).T
    flat = np.column_stack([np.arctan2(x, z), -np.arctan2(y, np.hypot(x, z)), np.ones_like(x)])
    return rasterize(flat, model.triangles, Camera(CHART_SHAPE, _PIXELS_A_RADIAN))
