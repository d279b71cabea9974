"""Range images: what a camera sees of a mesh or a point cloud."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from nasion._core import geometry as _native
from nasion.arrays import Floats, Ints, as_numbers, as_points, as_triangles
from nasion.errors import InputError

_MAX_PIXELS = 1 << 26  # as the rasteriser allows


@dataclass(frozen=True)
class Camera:
    """A camera at the origin that looks along +z, with x to the right and y down.

    shape: the image's rows and columns. The axis passes through its middle.
    scale: pixels in a unit of length; with `perspective`, the focal length in pixels.
    """

    shape: tuple[int, int]
    scale: float
    perspective: bool = False

    def __post_init__(self) -> None:
        rows, columns = self.shape
        if min(rows, columns) < 1 or rows * columns > _MAX_PIXELS:
            raise InputError(f"an image has 1 to {_MAX_PIXELS:,} pixels, not {rows} × {columns}")
        if not 0 < self.scale < math.inf:
            raise InputError(f"a camera's scale must be positive, not {self.scale}")

    def project(self, points: ArrayLike) -> Floats:
        """Each point's column, row and depth; NaN behind a perspective camera."""
        with np.errstate(all="ignore"):
            projected = as_points(points).astype(np.float32)
            depth = projected[:, 2]
            scale = (
                self.scale / np.where(depth > 0, depth, np.nan) if self.perspective else self.scale
            )
            projected[:, 0] = projected[:, 0] * scale + (self.shape[1] - 1) / 2
            projected[:, 1] = projected[:, 1] * scale + (self.shape[0] - 1) / 2
        return projected

    def unproject(self, depth: Floats) -> Floats:
        """The point of each pixel of a depth image, (rows, columns, 3)."""
        depth = as_numbers(depth, "depth")
        rows, columns = (np.arange(n, dtype=np.float32) - (n - 1) / 2 for n in self.shape)
        size = (depth if self.perspective else depth * 0 + 1) / self.scale
        return np.stack([columns * size, rows[:, None] * size, depth], axis=-1)


@dataclass(frozen=True, eq=False, repr=False)
class RangeImage:
    """The nearest surface at each pixel."""

    depth: Floats
    """(rows, columns); NaN where nothing is seen."""
    index: Ints
    """The triangle seen, or for a cloud the point; −1 where nothing is."""
    weights: Floats | None
    """(rows, columns, 3): the barycentric weights of the triangle's corners. None for a cloud."""
    triangles: Ints | None
    point_count: int

    def interpolate(self, values: ArrayLike) -> Floats:
        """An image of values given at the points, (n,) or (n, k); NaN where nothing is seen."""
        array = as_numbers(values, "values").astype(np.float32, copy=False)
        if array.ndim not in (1, 2) or len(array) != self.point_count or 0 in array.shape[1:]:
            raise InputError(f"values must have a row for each of {self.point_count} points")
        channels = array.shape[1:]
        if self.weights is None or self.triangles is None:
            nothing = np.full((1, *channels), np.nan, np.float32)
            return np.concatenate([array, nothing])[self.index]
        weights = self.weights.reshape(-1, 3)
        image = _native.interpolate(self.index, weights, self.triangles, array, math.prod(channels))
        return image.reshape(*self.depth.shape, *channels)

    def __repr__(self) -> str:
        rows, columns = self.depth.shape
        return f"<RangeImage {rows} × {columns}: {np.mean(self.index >= 0):.0%} covered>"


def rasterize(points: ArrayLike, triangles: ArrayLike | None, camera: Camera) -> RangeImage:
    """The range image of a mesh, or of bare points if `triangles` is None.

    Both sides of a triangle show. One with a corner that is not finite, or that is behind a
    perspective camera, is left out.
    """
    projected, shape = camera.project(points), camera.shape
    if triangles is None:
        depth, index = _native.rasterize_points(projected, *shape)
        return RangeImage(depth.reshape(shape), index.reshape(shape), None, None, len(projected))
    corners = as_triangles(triangles, len(projected))
    depth, index, weights = _native.rasterize_triangles(
        projected, corners, *shape, camera.perspective
    )
    weights = weights.reshape(*shape, 3)
    return RangeImage(depth.reshape(shape), index.reshape(shape), weights, corners, len(projected))
