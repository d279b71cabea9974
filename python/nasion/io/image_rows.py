"""Whether an image has all the rows that it declares. Pillow fills in those that it lacks."""

import re
from io import BytesIO
from typing import TYPE_CHECKING

import numpy as np

from nasion.io.png import Png

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_JPEG_FILLER = 128  # the grey that the decoder gives to blocks that are missing


def strips_fall_short(image: "ImageFile") -> bool:
    """For a TIFF that is not decoded yet."""
    boxes = [tile[1] for tile in image.tile if tile[1]]
    area = sum((right - left) * (bottom - top) for left, top, right, bottom in boxes)
    return image.format == "TIFF" and area < image.width * image.height


def was_filled_in(image: "ImageFile", data: bytes) -> bool:
    """For a decoded image. The data are looked at again only if its last pixels are the filler."""
    last_row = np.asarray(image.crop((0, image.height - 1, image.width, image.height)))
    if image.format == "PNG":
        png = Png(data)
        return (png.interlaced or not last_row.any()) and not png.has_all_rows()
    if image.format in ("JPEG", "MPO"):
        return bool((last_row[0, -1] == _JPEG_FILLER).all()) and _jpeg_runs_dry(data)
    return False


def _jpeg_runs_dry(data: bytes) -> bool:
    """Bytes added to the end of a complete scan are ignored, and those after a short one show."""
    offset, in_scan = 2, False
    while not in_scan and (marker := _JPEG_MARKER.search(data, offset)):
        in_scan = marker[0] == b"\xff\xda"
        offset = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2], "big")
    end = marker.start() if (marker := _JPEG_MARKER.search(data, offset)) else len(data)
    return _thumbnail(data) != _thumbnail(data[:end] + bytes(range(255)) + data[end:])


def _thumbnail(data: bytes) -> bytes:
    from PIL.JpegImagePlugin import JpegImageFile

    image = JpegImageFile(BytesIO(data))
    image.draft(None, (1, 1))
    return image.tobytes()
