"""Depth images, from arrays or from files."""

import math
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nasion._core import io as _native
from nasion.arrays import Bytes, as_numbers
from nasion.errors import InputError
from nasion.io.companions import IMAGE_SUFFIXES, Companions
from nasion.io.files import PathLike, reading
from nasion.io.images import load_texture, open_image, read_rgb
from nasion.io.intrinsics import Camera, as_camera, find_intrinsics
from nasion.io.limits import MOST_POINTS, check_count
from nasion.scan import Scan

Intrinsics: TypeAlias = Camera | ArrayLike | Mapping[str, Any] | PathLike

DEPTH_MODES = ("I", "I;16", "I;16B", "I;16L", "F")  # Pillow's names for one wide channel
_FARTHEST_METRES = 30
_COLOR_WORDS = ("color", "colour", "rgb", "Color", "RGB")


def from_depth(
    depth: ArrayLike,
    intrinsics: Intrinsics,
    *,
    depth_scale: float | None = None,
    color: ArrayLike | None = None,
) -> Scan:
    """The points that a depth camera saw, in millimetres: x right, y down, z away.

    depth: (rows, columns) distances along z. Zero, NaN and infinity are holes, and are dropped.
    intrinsics: (fx, fy, cx, cy) in pixels, a 3 × 3 camera matrix, a dictionary with those names or
        Open3D's `intrinsic_matrix`, or a JSON file of one.
    depth_scale: counts a metre. If the intrinsics don't give it either, it is 1,000, or 1 for
        floats that can only be metres.
    color: an RGB image of the same size, registered to the depth.
    """
    depths = as_numbers(depth, "depth")
    if depths.ndim == 3 and depths.shape[2] == 1:
        depths = depths[..., 0]
    if depths.ndim != 2:
        raise InputError(f"depth must have shape (rows, columns), not {depths.shape}")
    camera = as_camera(intrinsics)
    camera.check_size(depths.shape)
    if depth_scale is None:
        depth_scale = camera.depth_scale or _usual_scale(depths)
    if not (math.isfinite(depth_scale) and depth_scale >= 1):
        raise InputError(f"depth_scale is counts a metre, such as 1000, and can't be {depth_scale}")

    photo = None if color is None else _as_photo(color, depths.shape)
    image = np.empty(0, np.uint8) if photo is None else photo
    arguments = (camera.fx, camera.fy, camera.cx, camera.cy, 1000 / depth_scale, image)
    if depths.dtype == np.uint16:
        points, colors = _native.back_project_counts(depths, *arguments)
    else:
        points, colors = _native.back_project_floats(depths, *arguments)
    return Scan(points, colors=None if photo is None else colors, photo=photo)


def read_depth(
    path: PathLike,
    intrinsics: Intrinsics | None = None,
    *,
    depth_scale: float | None = None,
    color: PathLike | None = None,
) -> Scan:
    """Reads a 16-bit PNG, or a 16-bit or float TIFF, as `from_depth` takes an array.

    Intrinsics and a colour image that aren't given are looked for beside the file. A colour image
    of another size can't be registered to the depth, and is kept as `Scan.photo` only.
    """
    path = Path(path)
    with reading(path):
        with open_image(path) as image:
            if image.mode not in DEPTH_MODES:
                raise InputError("is an ordinary picture; a depth image has one channel of 16 bits")
            check_count(image.width * image.height, MOST_POINTS, "pixels")
            depths = np.asarray(image)
        camera = _camera_beside(path) if intrinsics is None else as_camera(intrinsics)
        if color is None:
            photo = load_texture(_color_beside(path))
        else:
            with reading(color):
                photo = read_rgb(Path(color))
        registered = photo if photo is not None and photo.shape[:2] == depths.shape else None
        scan = from_depth(depths, camera, depth_scale=depth_scale, color=registered)
        if not len(scan.points):
            raise InputError("has no points: every pixel is a hole")
    scan.photo, scan.path = photo, path
    return scan


def _usual_scale(depths: NDArray[Any]) -> float:
    if depths.dtype.kind != "f":
        return 1000
    for sample in (depths[::16, ::16], depths):
        if len(measured := sample[np.isfinite(sample) & (sample > 0)]):
            return 1 if np.mean(measured < _FARTHEST_METRES) > 0.5 else 1000
    return 1000


def _as_photo(color: ArrayLike, shape: tuple[int, ...]) -> Bytes:
    image = as_numbers(color, "color")
    if image.shape not in ((*shape, 3), (*shape, 4)):
        raise InputError(f"color must have shape {(*shape, 3)}, as the depth, not {image.shape}")
    image = image[..., :3]
    if image.dtype != np.uint8:
        converted = Scan(np.empty(image.shape, np.float32), colors=image).colors
        return np.asarray(converted).reshape(image.shape)
    return np.array(image, order="C")  # a copy, since cameras reuse their buffers


def _camera_beside(path: Path) -> Camera:
    if (found := find_intrinsics(path)) is None:
        raise InputError(
            f"a depth image needs its camera's intrinsics, as {path.stem}.json or intrinsics.json "
            "beside it, with fx, fy, cx and cy"
        )
    return as_camera(found)


def _color_beside(path: Path) -> Path | None:
    """Only names made from the depth image's own, so that it can't be another frame's."""
    others = [suffix for suffix in IMAGE_SUFFIXES if suffix != path.suffix.lower()]
    candidates = [(path, path.stem, others)]
    before, word, after = path.stem.replace("Depth", "depth").rpartition("depth")
    for name in _COLOR_WORDS:
        stem = before + name + after if word else f"{path.stem}_{name}"
        candidates.insert(-1, (path, stem, [*IMAGE_SUFFIXES]))
        if path.absolute().parent.name.lower() == "depth":
            sibling = path.parent / os.pardir / name / path.name
            candidates.append((sibling, path.stem, [*IMAGE_SUFFIXES]))
    found = (Companions(near).with_suffix(suffixes, stem) for near, stem, suffixes in candidates)
    return next(filter(None, found), None)
