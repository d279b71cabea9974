"""Smooth images from scattered values, and the filling of their holes."""

from functools import lru_cache

import numpy as np

from nasion.arrays import Floats, sums_by_index

_SLOPE_REGULARIZATION = 0.02  # of sigma²: keeps the plane level across points that lie on a line
_MIN_WEIGHT = 0.4  # summed over a pixel's points; a lone one further than 1.35 sigma gives less
_KERNEL_RADIUS = 5  # sigmas. The weights beyond are tiny, and denormal ones are slow
_FILL_SIGMAS = (16, 5, 1.5)  # pixels, coarse to fine: from a lost cheek down to a lost point
_COARSER_WEIGHT = 0.1  # of the coarser fill, against 1 for a known pixel: it counts only in holes


def local_planes(at: Floats, values: Floats, shape: tuple[int, int], sigma: float) -> Floats:
    """At each pixel, the height of a plane fitted to the values around it with Gaussian weights.

    Unlike a weighted mean, a plane is not biased where the points lie unevenly on a slope.
    at: (n, 2) columns and rows, inside the image. values: (n, k). Returns (rows, columns, k), NaN
    where the points are too few or all to one side.
    """
    column, row = np.rint(at).astype(int).T
    pixels = row * shape[1] + column
    # Counting from the middle keeps the moments small enough for single precision.
    x, y = at[:, 0] - shape[1] / 2, at[:, 1] - shape[0] / 2
    terms = [
        np.ones_like(x),
        x,
        y,
        x * x,
        x * y,
        y * y,
        *values.T,
        *(x * values.T),
        *(y * values.T),
    ]
    sums = sums_by_index(pixels, terms, shape[0] * shape[1]).T
    sums = blur(sums.reshape(-1, *shape), sigma)
    means = sums[1:] / (sums[0] + 1e-12)
    mean_x, mean_y, xx, xy, yy = means[:5]
    mean, with_x, with_y = np.split(means[5:], 3)
    ridge = _SLOPE_REGULARIZATION * sigma**2
    xx, xy, yy = xx - mean_x**2 + ridge, xy - mean_x * mean_y, yy - mean_y**2 + ridge
    rows, columns = (np.arange(size, dtype=np.float32) - size / 2 for size in shape)
    dx, dy = columns - mean_x, rows[:, None] - mean_y
    determinant = xx * yy - xy**2
    image: Floats = mean + (with_x - mean_x * mean) * ((yy * dx - xy * dy) / determinant)
    image += (with_y - mean_y * mean) * ((xx * dy - xy * dx) / determinant)
    image[:, (sums[0] < _MIN_WEIGHT) | (dx**2 + dy**2 > sigma**2)] = np.nan
    return np.moveaxis(image, 0, -1)


def blur(images: Floats, sigma: float) -> Floats:
    """Sums over the last two axes, weighted by a Gaussian whose peak is one."""
    down, across = (_gaussian(size, sigma) for size in images.shape[-2:])
    return down @ images @ across


def high_pass(images: Floats, sigma: float) -> Floats:
    """Each pixel less the mean of those around it, which leaves out NaN."""
    known = (~np.isnan(images)).astype(np.float32)
    return images - blur(np.nan_to_num(images), sigma) / (blur(known, sigma) + 1e-9)


@lru_cache(maxsize=16)
def _gaussian(size: int, sigma: float) -> Floats:
    steps = (np.arange(size) - np.arange(size)[:, None]) / sigma
    return np.where(np.abs(steps) < _KERNEL_RADIUS, np.exp(-0.5 * steps**2), 0).astype(np.float32)


def fill_holes(images: Floats) -> Floats:
    """Interpolate the NaN pixels of (..., rows, columns) images, from ever wider surroundings."""
    known = ~np.isnan(images)
    values, weights = np.where(known, images, 0), known.astype(np.float32)
    total, count = (image.sum((-2, -1), keepdims=True) for image in (values, weights))
    filled = total / np.maximum(count, 1)
    for sigma in _FILL_SIGMAS:
        sums = blur(values, sigma) + _COARSER_WEIGHT * filled
        filled = sums / (blur(weights, sigma) + _COARSER_WEIGHT)
    return np.where(known, images, filled)
