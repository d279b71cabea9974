"""A camera's colour image, brought onto the grid of its depth image."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nasion._core import camera as _native
from nasion.arrays import Bytes, Floats, as_numbers
from nasion.camera import Intrinsics, back_project, pixel_rays
from nasion.colors import as_color_bytes
from nasion.errors import InputError
from nasion.io.extrinsics import as_extrinsics
from nasion.io.intrinsics import ImageShape, as_intrinsics
from nasion.io.limits import MAX_PIXELS, check_count

_MIRROR = np.diag([-1.0, 1, 1, 1])


@dataclass(frozen=True, eq=False)
class ColorImage:
    """As the camera gave it. All work on its pixels waits for `registered`."""

    pixels: Bytes
    """(rows, columns, channels), with one, three or four channels."""
    bgr: bool
    camera: Intrinsics | None
    """None where it shares the depth's view."""
    color_from_depth: Floats | None

    def mirrored(self) -> "ColorImage":
        motion = self.color_from_depth
        return ColorImage(
            self.pixels[:, ::-1],
            self.bgr,
            self.camera and self.camera.mirrored(),
            None if motion is None else _MIRROR @ motion @ _MIRROR,
        )

    def registered(
        self, depth: NDArray[Any], millimeters_per_count: float, camera: Intrinsics
    ) -> Bytes:
        """RGB, of the depth's shape. From a second lens, black wherever it shows no point."""
        if self.camera is None:
            return self._as_rgb(_resized(self._channels, depth.shape))
        points, pixels, _ = back_project(depth, millimeters_per_count, camera, pixel_rays(camera))
        image, lens = _reduced(self._channels, self.camera, camera.fx)
        motion = np.eye(4) if self.color_from_depth is None else self.color_from_depth
        registered = _native.register_color(
            points,
            pixels,
            depth.shape[0],
            depth.shape[1],
            camera.fx,
            image,
            lens.pinhole,
            lens.distortion.lens() if lens.distortion else None,
            motion[:3].ravel().tolist(),
        )
        return self._as_rgb(registered)

    @property
    def _channels(self) -> Bytes:
        return self.pixels.repeat(3, axis=2) if self.pixels.shape[2] == 1 else self.pixels[..., :3]

    def _as_rgb(self, image: Bytes) -> Bytes:
        if image.flags.c_contiguous and not self.bgr:
            return image
        # A channel at a time is several times as fast as NumPy's copy of three bytes at a time.
        return np.dstack([image[..., c] for c in ((2, 1, 0) if self.bgr else (0, 1, 2))])


def as_color_image(
    color: ArrayLike, depth_shape: ImageShape, bgr: bool, intrinsics: object, extrinsics: object
) -> ColorImage:
    """Checks the arguments of `from_depth`, and copies the image: cameras reuse their buffers."""
    image = as_numbers(color, "color", masked=0)
    if image.ndim == 2:
        image = image[..., None]
    if image.ndim != 3 or image.shape[2] not in (1, 3, 4):
        raise InputError(f"color must have shape (rows, columns, 3), or be gray, not {image.shape}")
    shape = image.shape[0], image.shape[1]
    check_count(shape[0] * shape[1], MAX_PIXELS, "pixels of color")
    if not image.size and (shape != depth_shape or intrinsics is not None):
        raise InputError("color has no pixels")
    if intrinsics is None and extrinsics is not None:
        raise InputError("extrinsics need the color_intrinsics of the second lens too")
    if intrinsics is None and not has_same_view(shape, depth_shape):
        raise InputError(
            f"color is {shape[1]} × {shape[0]} and the depth {depth_shape[1]} × {depth_shape[0]}: "
            "another aspect ratio is another view, which needs color_intrinsics and extrinsics"
        )
    camera = None if intrinsics is None else as_intrinsics(intrinsics, shape, "colour image")
    motion = None if extrinsics is None else as_extrinsics(extrinsics)
    return ColorImage(np.array(as_color_bytes(image), order="C"), bgr, camera, motion)


def has_same_view(first: ImageShape, second: ImageShape) -> bool:
    """Whether one shape is the other scaled, and rounded to whole pixels."""
    small, large = sorted([first, second], key=max)
    if 0 in (*small, *large):
        return small == large
    scale = max(small) / max(large)
    return all(abs(side * scale - own) < 1 for side, own in zip(large, small, strict=True))


def _resized(image: Bytes, shape: tuple[int, ...]) -> Bytes:
    if image.shape[:2] == shape:
        return image
    from PIL import Image

    factor = len(image) // shape[0]
    if image.shape[:2] == (factor * shape[0], factor * shape[1]):  # the same, in half the time
        return np.array(Image.fromarray(image).reduce(factor))
    method = Image.Resampling.BOX if len(image) > shape[0] else Image.Resampling.BILINEAR
    return np.array(Image.fromarray(image).resize((shape[1], shape[0]), method))


def _reduced(image: Bytes, camera: Intrinsics, depth_focal: float) -> tuple[Bytes, Intrinsics]:
    """Averaged down to about the points' density, so that sampling it doesn't alias."""
    factor = min(int(camera.fx / depth_focal), *image.shape[:2])
    if factor < 2:
        return image, camera
    from PIL import Image

    fx, fy = camera.fx / factor, camera.fy / factor
    cx, cy = (camera.cx + 0.5) / factor - 0.5, (camera.cy + 0.5) / factor - 0.5
    smaller = np.asarray(Image.fromarray(image).reduce(factor))
    return smaller, replace(camera, fx=fx, fy=fy, cx=cx, cy=cy, shape=smaller.shape[:2])
