"""Array types, and the checks that arrays pass once, at the border."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nasion.errors import InputError

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Bools: TypeAlias = NDArray[np.bool_]
Bytes: TypeAlias = NDArray[np.uint8]

MAX_COORDINATE = 1e15  # in any unit; its square still fits in single precision


def as_numbers(values: ArrayLike, name: str, masked: float | None = np.nan) -> NDArray[Any]:
    """`values` as an array of real numbers, in the type that they have.

    masked: what a masked entry becomes. NaN turns integers into float64, and 0 keeps their type.
        With None, a masked entry is refused.
    """
    try:
        array = np.ma.asarray(values) if _has_mask(values) else np.asarray(values)
    except ValueError as error:
        raise InputError(f"{name} must be an array of numbers: {error}") from None
    if array.dtype.kind not in "fiub":
        raise InputError(f"{name} must be an array of numbers, not of {array.dtype}")
    if type(array) is np.ndarray:
        return array
    if not np.ma.is_masked(array):
        return np.asarray(array)
    if masked is None:
        raise InputError(f"{name} has masked entries; leave them out, or mask the points instead")
    if np.isnan(masked) and array.dtype.kind != "f":
        array = array.astype(np.float64)
    return np.asarray(np.ma.filled(array, masked))


def as_points(values: ArrayLike, name: str = "points") -> Floats:
    """A contiguous (n, 3) array: float32 if it came so, else float64. Copies only if it must.

    A point with a masked coordinate is a hole.
    """
    array = _three_columns(as_numbers(values, name), name)
    return np.ascontiguousarray(array, np.float32 if array.dtype == np.float32 else np.float64)


def as_triangles(values: ArrayLike, point_count: int) -> Ints:
    """A contiguous (m, 3) int32 array of indices below `point_count`."""
    array = _three_columns(as_numbers(values, "triangles", masked=None), "triangles")
    if array.size and array.dtype.kind not in "iu":
        raise InputError(f"triangles must hold whole numbers, not {array.dtype}")
    if array.size and not 0 <= array.min() <= array.max() < point_count:
        wrong = array.min() if array.min() < 0 else array.max()
        raise InputError(f"a triangle uses point {wrong}, and there are {point_count} points")
    return np.ascontiguousarray(array, np.int32)


def transformed(points: Floats, transform: Floats) -> Floats:
    """Points moved by a (4, 4) matrix."""
    moved: Floats = points @ transform[:3, :3].T + transform[:3, 3]
    return moved


def dots(first: Floats, second: Floats) -> Floats:
    """The dot product of each pair of rows."""
    products: Floats = np.einsum("ij,ij->i", first, second)
    return products


def area_normals(points: Floats, triangles: Ints) -> Floats:
    """Each triangle's normal, times twice its area."""
    a, b, c = (points.T.take(corners, axis=1) for corners in triangles.T)
    (ux, uy, uz), (vx, vy, vz) = b - a, c - a
    return np.array([uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx]).T


def sums_by_index(indices: Ints, columns: Iterable[NDArray[Any]], count: int) -> Floats:
    """(count, columns): row i sums the values whose index is i."""
    indices = indices.astype(np.intp)
    return np.array([np.bincount(indices, column, count) for column in columns], np.float32).T


def _has_mask(values: object) -> bool:
    """True for a masked array, and for the list of rows that iterating over one gives."""
    parts = values if isinstance(values, list | tuple) else [values]
    return any(hasattr(part, "recordmask") for part in parts)  # without importing numpy.ma


def _three_columns(array: NDArray[Any], name: str) -> NDArray[Any]:
    if array.shape == (0,):
        return array.reshape(0, 3)
    if array.ndim != 2 or array.shape[1] != 3:
        raise InputError(f"{name} must have shape (n, 3), not {array.shape}")
    return array
