"""A depth camera's intrinsics, in the forms that cameras and libraries give them."""

import json
import math
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from nasion.errors import InputError
from nasion.io.companions import is_file
from nasion.io.files import read_text, reading

_FILE_NAMES = ("intrinsics.json", "intrinsic.json", "camera_intrinsic.json")
_FORMS = "intrinsics must be (fx, fy, cx, cy), a 3 × 3 camera matrix, or hold those names"


class Camera(NamedTuple):
    fx: float
    fy: float
    cx: float
    cy: float
    shape: tuple[int, int] | None = None
    depth_scale: float | None = None

    def check_size(self, shape: tuple[int, ...]) -> None:
        if self.shape and self.shape != shape:
            raise InputError(
                f"the depth image is {shape[1]} × {shape[0]}, "
                f"and the intrinsics are for {self.shape[1]} × {self.shape[0]}"
            )


def find_intrinsics(image: Path) -> Path | None:
    """The image's own JSON file, or its folder's, or the one above a `depth` folder."""
    folder = image.absolute().parent
    folders = [folder, folder.parent] if folder.name.lower() == "depth" else [folder]
    candidates = [image.with_suffix(".json"), *(f / name for f in folders for name in _FILE_NAMES)]
    return next(filter(is_file, candidates), None)


def as_camera(intrinsics: Any) -> Camera:
    if isinstance(intrinsics, Camera):
        return intrinsics
    if isinstance(intrinsics, str | os.PathLike):
        with reading(intrinsics):
            return _checked(json.loads(read_text(Path(intrinsics))))
    return _checked(intrinsics)


def _checked(description: Any) -> Camera:
    try:
        named = isinstance(description, Mapping)
        camera = _from_names(description) if named else _from_numbers(description)
    except (KeyError, TypeError, ValueError, OverflowError):
        raise InputError(_FORMS) from None
    if not (all(map(math.isfinite, camera[:4])) and camera.fx > 0 and camera.fy > 0):
        raise InputError("the intrinsics must be finite, with fx and fy above zero")
    if camera.depth_scale is not None and not 1 <= camera.depth_scale < math.inf:
        raise InputError("the intrinsics' depth_scale must be counts a metre, such as 1000")
    return camera


def _from_names(description: Mapping[str, Any]) -> Camera:
    values = {str(name).lower(): value for name, value in description.items()}
    if "intrinsic_matrix" in values:
        camera = _from_numbers(values["intrinsic_matrix"])
    else:
        centre = [values[f"c{axis}" if f"c{axis}" in values else f"pp{axis}"] for axis in "xy"]
        camera = _from_numbers([values["fx"], values["fy"], *centre])
    if "width" in values and "height" in values:
        camera = camera._replace(shape=(int(values["height"]), int(values["width"])))
    if scale := float(values.get("depth_scale", 0)):
        # RealSense's own library gives metres a count under the same name.
        camera = camera._replace(depth_scale=scale if scale >= 1 else 1 / scale)
    return camera


def _from_numbers(values: Any) -> Camera:
    numbers = np.asarray(values, np.float64)
    if numbers.shape == (4,):
        return Camera(*numbers.tolist())
    matrix = numbers.reshape(3, 3)
    if matrix[2, :2].any():  # Open3D lists the matrix column by column
        matrix = matrix.T
    if matrix[2].tolist() != [0, 0, 1] or matrix[0, 1] or matrix[1, 0]:
        raise ValueError
    return Camera(*matrix[[0, 1, 0, 1], [0, 1, 2, 2]].tolist())
