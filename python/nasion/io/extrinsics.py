"""The motion from a depth camera's frame to its colour camera's, as libraries give it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from nasion.arrays import Floats
from nasion.errors import InputError
from nasion.io.fields import Fields
from nasion.io.files import reading
from nasion.io.intrinsics import load_calibration

_FORMS = "extrinsics must be a 4 × 4 matrix, (rotation, translation), or hold those two names"
_MATRIX_NAMES = ("extrinsic", "extrinsics", "matrix", "colorfromdepth", "depthtocolor")
# The lenses of one rig are under a metre apart, and in millimetres at least this far. A distance
# between the two may be in centimetres.
_MIN_BASELINE, _MAX_BASELINE = 8.0, 1000.0  # mm
_ROUNDING = 0.005  # of a rotation's entries, which people type with three decimals


def as_extrinsics(given: Any) -> Floats:
    """(4, 4), in millimetres."""
    if isinstance(given, str | os.PathLike):
        with reading(given):
            return _checked(load_calibration(Path(given)))
    return _checked(given)


def _checked(given: Any) -> Floats:
    motion = np.eye(4)
    try:
        rotation, translation = _parse(given)
        if not (np.isfinite(rotation).all() and np.isfinite(translation).all()):
            raise InputError("the extrinsics must be finite")
        unit = _unit(float(np.linalg.norm(translation)))
        motion[:3, :3], motion[:3, 3] = _as_matrix(rotation, unit), unit * translation.reshape(3)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError):
        raise InputError(_FORMS) from None
    turn = motion[:3, :3]
    if np.abs(turn @ turn.T - np.eye(3)).max() > _ROUNDING or np.linalg.det(turn) < 0:
        raise InputError("the extrinsics' rotation is no rotation: it scales, shears or mirrors")
    return motion


def _parse(given: Any) -> tuple[Floats, Floats]:
    if isinstance(given, list | tuple) and len(given) == 2:
        return np.asarray(given[0], np.float64), np.asarray(given[1], np.float64)
    if isinstance(given, list | tuple | np.ndarray):
        return _split(np.asarray(given, np.float64))
    fields = Fields(given)
    if (matrix := fields.numbers(*_MATRIX_NAMES)) is not None:
        return _split(matrix)
    rotation = fields.numbers("rotation", "r", "rvec")
    translation = fields.numbers("translation", "t", "tvec")
    if rotation is None or translation is None:
        raise ValueError
    # Only RealSense lists its bare `rotation` by columns.
    by_rows = "rotation" not in fields or isinstance(fields.get("rotation"), Mapping)
    return rotation.reshape(3, 3) if by_rows and rotation.size == 9 else rotation, translation


def _split(numbers: Floats) -> tuple[Floats, Floats]:
    matrix = numbers.reshape(-1, 4) if numbers.ndim == 1 else numbers
    if matrix.shape == (4, 4):
        if matrix[3, :3].any():  # Open3D and Apple list the matrix column by column
            matrix = matrix.T
        if not np.allclose(matrix[3], [0, 0, 0, 1]):
            raise ValueError
    elif matrix.shape != (3, 4):
        raise ValueError
    return matrix[:3, :3], matrix[:3, 3]


def _unit(baseline: float) -> float:
    """The millimetres in one unit of a translation of this length."""
    if baseline < _MAX_BASELINE / 1000:
        return 1000
    if not _MIN_BASELINE <= baseline < _MAX_BASELINE:
        raise InputError(
            f"the extrinsics put the lenses {baseline:.4g} apart, which is no rig's distance in "
            "metres or millimetres; give the motion from the depth to the colour camera, in metres"
        )
    return 1


def _as_matrix(rotation: Floats, unit: float) -> Floats:
    if rotation.size == 3:  # OpenCV's rotation vector
        from scipy.spatial.transform import Rotation

        return np.asarray(Rotation.from_rotvec(rotation.ravel()).as_matrix())
    matrix = rotation.reshape(3, 3)
    if rotation.shape == (3, 3):
        return matrix
    if unit == 1 and not np.array_equal(matrix, matrix.T):
        raise InputError(
            "a rotation of nine numbers runs by columns for RealSense, in metres, and by rows for "
            "others; with millimetres, give it as a 3 × 3 matrix"
        )
    return matrix.T
