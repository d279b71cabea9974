"""A depth camera's intrinsics, in the forms that cameras and libraries give them."""

import json
import math
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from nasion.camera import Intrinsics
from nasion.errors import InputError
from nasion.io.companions import is_file
from nasion.io.distortion import read_distortion
from nasion.io.fields import Fields
from nasion.io.files import read_text, reading

ImageShape: TypeAlias = tuple[int, int]

_STEMS = ("intrinsics", "intrinsic", "camera_intrinsic", "camera_info")
_SUFFIXES = (".json", ".yaml", ".yml")
_FORMS = "intrinsics must be (fx, fy, cx, cy), a 3 × 3 camera matrix, or hold those names"
_OPENCV_MARKS = re.compile(r"\A%YAML:1\.0|!!opencv-matrix")  # all that keeps its files from YAML
_MATRIX_NAMES = ("intrinsicmatrix", "cameramatrix", "k")
# The Azure Kinect's depth modes, by their rows and columns: the side of the binned sensor, and the
# column and row at which the image begins on it.
_AZURE_MODES = {
    (576, 640): (1024, 192, 180),
    (288, 320): (512, 96, 90),
    (512, 512): (512, 0, 0),
    (1024, 1024): (1024, 0, 0),
}
_COMMON_SHAPES = (
    *((192, 256), (240, 320), (480, 640), (720, 960), (768, 1024), (960, 1280), (1440, 1920)),
    *((240, 424), (270, 480), (360, 640), (480, 848), (720, 1280), (1080, 1920)),
    *((400, 640), (800, 1280), (424, 512), *_AZURE_MODES),
)
# As shares of the image's size: makers put the principal point this near the middle, and one
# farther off than the second is a crop's or another resolution's.
_CENTERED, _OFF_CENTER = 0.04, 0.06
_SAME_RATIO = 0.015  # allows for sizes that were rounded to whole pixels
_MIN_SIDE = 64  # pixels; a smaller image is a patch, whose principal point may lie anywhere
_SAME_REFERENCE_RATIO = 0.01  # for rounding, between a stated reference size and the image
_MAX_DEPTH_SCALE = 1e9  # counts a metre; no camera counts nanometres


def find_intrinsics(image: Path) -> Path | None:
    """The image's own file of intrinsics, or its folder's, or the one above a `depth` folder."""
    own = image.with_suffix(".json")
    return own if is_file(own) else find_calibration(image, _STEMS)


def find_calibration(image: Path, stems: Sequence[str]) -> Path | None:
    """A JSON or YAML file of one of these names in the image's folder, or above a `depth` one."""
    folder = image.absolute().parent
    folders = [folder, folder.parent] if folder.name.lower() == "depth" else [folder]
    shared = (f / (stem + suffix) for f in folders for stem in stems for suffix in _SUFFIXES)
    return next(filter(is_file, shared), None)


def as_intrinsics(given: Any, shape: ImageShape, name: str = "depth image") -> Intrinsics:
    """The intrinsics of an image with these rows and columns, which messages call `name`."""
    if isinstance(given, str | os.PathLike):
        with reading(given):
            camera = _checked(load_calibration(Path(given)), shape)
    else:
        camera = _checked(given, shape)
    if camera.shape is None:
        _refuse_other_resolution(camera, shape, name)
    elif camera.shape != shape:
        raise InputError(
            f"the {name} is {shape[1]} × {shape[0]}, "
            f"and the intrinsics are for {camera.shape[1]} × {camera.shape[0]}"
        )
    return replace(camera, shape=shape)


def counts_per_meter(depth_scale: float) -> float:
    """RealSense's library gives metres a count under the same name, and no camera counts so."""
    if not (
        isinstance(depth_scale, Real) and 1 / _MAX_DEPTH_SCALE < depth_scale < _MAX_DEPTH_SCALE
    ):
        raise InputError(
            f"depth_scale is counts a metre, such as 1000, and can't be {depth_scale!r}"
        )
    return float(depth_scale if depth_scale >= 1 else 1 / depth_scale)


def load_calibration(path: Path) -> object:
    """What a JSON or YAML file holds."""
    if path.suffix.lower() == ".xml":
        raise InputError("is XML, which isn't read; OpenCV writes YAML to a name that ends in .yml")
    text = read_text(path)
    if path.suffix.lower() not in (".yaml", ".yml"):
        return json.loads(text)
    import yaml

    text = _OPENCV_MARKS.sub("", text)
    try:
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text)):
            raise InputError("uses YAML aliases, which aren't read")  # they can fill the memory
        return next(yaml.safe_load_all(text), None)  # a topic's echo ends its document with ---
    except yaml.YAMLError as error:
        raise InputError(f"is not plain YAML: {' '.join(str(error).split())}") from None


def _checked(given: Any, shape: ImageShape) -> Intrinsics:
    try:
        camera = _parse(given, shape)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, ArithmeticError):
        raise InputError(_FORMS) from None
    if not (all(map(math.isfinite, camera.pinhole)) and camera.fx > 0 and camera.fy > 0):
        raise InputError("the intrinsics must be finite, with fx and fy above zero")
    return camera


def _parse(given: Any, shape: ImageShape) -> Intrinsics:
    if isinstance(given, Intrinsics):
        return given
    if isinstance(given, list | tuple) and len(given) == 2:  # as OpenCV's calibration returns them
        given = {"camera_matrix": given[0], "distortion_coefficients": given[1]}
    elif isinstance(given, list | tuple | np.ndarray) and not hasattr(given, "_fields"):
        return _from_numbers(given)
    elif isinstance(given, Mapping) and "CalibrationInformation" in given:
        given = _azure_depth_camera(given["CalibrationInformation"], shape)
    fields = Fields(given)
    camera = _pinhole(fields)
    if (scale := fields.get("depthscale", "depthunits")) is not None and float(scale):
        camera = replace(camera, depth_scale=counts_per_meter(float(scale)))

    # Apple and Record3D state their numbers for the colour image, whose view the depth shares.
    reference = fields.pair("intrinsicmatrixreferencedimensions")
    if reference is None and "k" in fields and "w" in fields:
        reference = fields.size("w", "h")
    size = reference or fields.size("width", "height") or fields.size("imagewidth", "imageheight")
    if size is not None:
        camera = replace(camera, shape=(round(size[1]), round(size[0])))
    camera = replace(camera, distortion=read_distortion(fields, camera))
    if reference and math.isclose(
        shape[1] / reference[0], shape[0] / reference[1], rel_tol=_SAME_REFERENCE_RATIO
    ):
        fx, fy, cx, cy = (value * shape[1] / reference[0] for value in camera.pinhole)
        camera = replace(camera, fx=fx, fy=fy, cx=cx, cy=cy, shape=shape)
    return camera


def _pinhole(fields: Fields) -> Intrinsics:
    if (matrix := fields.numbers(*_MATRIX_NAMES)) is not None:
        return _from_numbers(matrix)
    center = (fields.get(f"c{axis}", f"pp{axis}", f"t{axis}") for axis in "xy")
    return Intrinsics(*(float(v) for v in (fields.get("fx"), fields.get("fy"), *center)))  # type: ignore[arg-type]


def _from_numbers(values: Any) -> Intrinsics:
    numbers = np.asarray(values, np.float64)
    if numbers.shape == (4,):
        return Intrinsics(*numbers.tolist())
    matrix = numbers.reshape(3, 3)
    if matrix[2, :2].any():  # Open3D, Apple and Record3D list the matrix column by column
        matrix = matrix.T
    if matrix[2].tolist() != [0, 0, 1] or matrix[0, 1] or matrix[1, 0]:
        raise ValueError
    return Intrinsics(*matrix[[0, 1, 0, 1], [0, 1, 2, 2]].tolist())


def _azure_depth_camera(calibration: Any, shape: ImageShape) -> dict[str, float]:
    """From the factory's calibration, which is in shares of the whole sensor."""
    if shape not in _AZURE_MODES:
        raise InputError(f"{shape[1]} × {shape[0]} is none of the Azure Kinect's depth modes")
    side, left, top = _AZURE_MODES[shape]
    (depth,) = (c for c in calibration["Cameras"] if c["Purpose"].endswith("Depth"))
    cx, cy, fx, fy, *lens = depth["Intrinsics"]["ModelParameters"]
    names = ("k1", "k2", "k3", "k4", "k5", "k6", "codx", "cody", "p2", "p1")
    center = {"cx": cx * side - left - 0.5, "cy": cy * side - top - 0.5}
    size = {"width": shape[1], "height": shape[0]}
    return {"fx": fx * side, "fy": fy * side, **center, **size} | dict(
        zip(names, lens, strict=True)
    )


def _refuse_other_resolution(camera: Intrinsics, shape: ImageShape, name: str) -> None:
    """Intrinsics without a size still show theirs, by a principal point near its middle."""
    if min(shape) < _MIN_SIDE or _is_centered(camera, shape, _OFF_CENTER):
        return
    rows, columns = 2 * camera.cy + 1, 2 * camera.cx + 1
    common = [either for size in _COMMON_SHAPES for either in (size, size[::-1])]
    meant = [other for other in common if _is_centered(camera, other, _CENTERED)]
    in_proportion = (
        math.isclose(r / shape[0], c / shape[1], rel_tol=_SAME_RATIO)
        for r, c in [(rows, columns), *meant]
    )
    if (meant and shape in common) or any(in_proportion):
        raise InputError(
            f"the {name} is {shape[1]} × {shape[0]}, and the intrinsics seem to be for about "
            f"{columns:.0f} × {rows:.0f}; give those of this resolution or, if these are a crop's, "
            "add its width and height to them"
        )


def _is_centered(camera: Intrinsics, shape: ImageShape, tolerance: float) -> bool:
    return max(abs(camera.cy / shape[0] - 0.5), abs(camera.cx / shape[1] - 0.5)) < tolerance
