"""Textures and photographs."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from nasion.arrays import Bytes, Floats, Ints
from nasion.errors import InputError
from nasion.io.files import read_bytes
from nasion.io.limits import MOST_IMAGE_BYTES, MOST_PIXELS, check_count

if TYPE_CHECKING:
    from PIL.Image import Image

# An image file, its contents, its pixels, or nothing.
Texture: TypeAlias = Path | bytes | Bytes | None

GREY = 128  # the colour of a point that has none, in a scan whose other points do

# Pillow knows more, but hands some of them to other programs.
_FORMATS = ("PNG", "JPEG", "BMP", "PPM", "TIFF", "WEBP", "GIF", "TGA")


@contextmanager
def open_image(source: Path | bytes) -> Iterator["Image"]:
    """An image within the limit, not yet decoded. Any fault in it is an InputError."""
    from PIL import Image, UnidentifiedImageError

    with BytesIO(
        read_bytes(source, MOST_IMAGE_BYTES) if isinstance(source, Path) else source
    ) as file:
        try:
            with warnings.catch_warnings():  # our own limit is lower, and is an error
                warnings.simplefilter("ignore", Image.DecompressionBombWarning)
                image = Image.open(file, formats=_FORMATS)
            with image:
                check_count(image.width * image.height, MOST_PIXELS, "pixels")
                yield image
        except InputError:
            raise
        except UnidentifiedImageError:
            raise InputError("is not an image") from None
        except Exception as error:  # Pillow's decoders raise errors of many types
            raise InputError(f"is a damaged image: {error}") from None


def read_rgb(source: Path | bytes) -> Bytes:
    """An image as (rows, columns, 3)."""
    with open_image(source) as image:
        if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it
            return np.repeat((np.asarray(image) >> 8).astype(np.uint8)[..., None], 3, axis=2)
        return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def load_texture(texture: Texture) -> Bytes | None:
    """The pixels, or None: a bad image costs the colour, not the scan."""
    if texture is None or isinstance(texture, np.ndarray):
        return texture
    try:
        return read_rgb(texture)
    except (InputError, OSError):
        return None


def sample(image: Bytes, uvs: Floats) -> Bytes:
    """The pixel at each (u, v), with v upwards. The image repeats; NaN gives grey."""
    known = np.isfinite(uvs).all(axis=1, keepdims=True)
    uvs = np.where(known, uvs, 0).astype(np.float64)
    # Rounding leaves coordinates just outside the image, and those must not wrap to its far side.
    uvs = np.where(np.abs(uvs - 0.5) < 0.501, uvs, uvs % 1)
    height, width = image.shape[:2]
    columns = np.clip((uvs[:, 0] * width).astype(np.intp), 0, width - 1)
    rows = np.clip(((1 - uvs[:, 1]) * height).astype(np.intp), 0, height - 1)
    return np.where(known, image[rows, columns], np.uint8(GREY))


def paint(
    uvs: Floats, textures: Sequence[Texture], texture_of_point: Ints | None = None
) -> Bytes | None:
    """A colour a point, or None if no texture loads. Each image is decoded once, one at a time."""
    if texture_of_point is None:
        texture_of_point = np.zeros(len(uvs), np.int32)
    order = np.argsort(texture_of_point, kind="stable")
    starts = np.searchsorted(texture_of_point[order], np.arange(len(textures) + 1))
    uses: dict[object, tuple[Texture, list[Ints]]] = {}
    for texture, start, end in zip(textures, starts, starts[1:], strict=False):
        if end > start:
            key = id(texture) if isinstance(texture, np.ndarray) else texture
            uses.setdefault(key, (texture, []))[1].append(order[start:end])

    colors = None
    for texture, runs in uses.values():
        if (image := load_texture(texture)) is not None:
            if colors is None:
                colors = np.full((len(uvs), 3), GREY, np.uint8)
            points = np.concatenate(runs)
            colors[points] = sample(image, uvs[points])
    return colors
