"""Checks of type and shape that several kernels share. The kernels check the ranges."""

from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats, as_numbers, as_points
from nasion.errors import InputError


def as_count(value: object, name: str) -> int:
    if not isinstance(value, Integral) or abs(int(value)) >= 2**31:
        raise InputError(f"{name} must be a whole number below 2^31, not {value!r}")
    return int(value)


def as_real(value: object, name: str) -> float:
    if not isinstance(value, Real):
        raise InputError(f"{name} must be a number, not {value!r}")
    return float(value)


def as_weights(weights: ArrayLike | None, count: int) -> Floats:
    """One weight a pair; for None, the empty array that the kernels read as equal weights."""
    if weights is None:
        return np.empty(0)
    array = as_numbers(weights, "weights", masked=0)
    if array.shape != (count,):
        raise InputError(f"weights must have shape ({count},), not {array.shape}")
    return array


def as_normals(normals: ArrayLike, count: int, name: str) -> Floats:
    array = as_points(normals, name)
    if len(array) != count:
        raise InputError(f"{name} must have shape ({count}, 3), not {array.shape}")
    return array


def frozen_points(points: ArrayLike) -> Floats:
    """A read-only float64 copy, which the caller's later changes don't reach."""
    copy = as_points(points).astype(np.float64)
    copy.flags.writeable = False
    return copy
