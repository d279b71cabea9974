"""STL, as text or binary. Equal corners become one vertex."""

import re

import numpy as np
from numpy.typing import NDArray

from nasion._core import io as _native
from nasion.arrays import Bytes
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats.colors import as_rgb, varies, with_face_colors
from nasion.io.formats.common import as_name, binary_array, with_image
from nasion.io.formats.declarations import declared
from nasion.io.limits import MAX_TRIANGLES, check_count
from nasion.scan import Scan

_HEADER_BYTES = 84  # the title, and the count of facets
_MAX_TITLE_BYTES = 1024  # of a text file's first line
_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])


def parse(data: bytes, companions: Companions) -> Scan:
    face_colors = None
    if _is_text(data):
        corners = _native.read_stl_corners(data)
        title = data[:_MAX_TITLE_BYTES].lstrip().partition(b"\n")[0]
    elif len(data) < _HEADER_BYTES:
        raise InputError("is cut off, or not an STL file")
    else:
        count = check_count(_stated_count(data), MAX_TRIANGLES, "triangles")
        facets, title = binary_array(data, _HEADER_BYTES, count, _FACET), data[: _HEADER_BYTES - 4]
        corners = facets["corners"].reshape(-1, 3)
        face_colors = _facet_colors(facets["attribute"], title)
    points, indices = _native.weld(corners)
    faces = np.full(len(indices) // 3, 3, np.int32), indices
    colors = with_face_colors(None, face_colors, faces, len(points))
    system = declared([as_name(title)], companions)
    scan = Scan(points, indices.reshape(-1, 3), colors, coordinate_system=system)
    return with_image(scan, companions)


def _facet_colors(attributes: NDArray[np.uint16], title: bytes) -> Bytes | None:
    """Five bits a channel. Magics says `COLOR=` and begins with red; VisCAM ends with it."""
    if not varies(attributes):
        return None
    is_magics, flagged = b"COLOR=" in title, attributes >= 1 << 15
    # The top bit marks a colour for VisCAM and the lack of one for Magics; MeshLab always sets it.
    colored = ~flagged if is_magics and not flagged.all() else flagged
    channels = (attributes[:, None] >> ([0, 5, 10] if is_magics else [10, 5, 0]) & 31) / 31
    return as_rgb(np.where(colored[:, None], channels, np.nan)) if colored.any() else None


def _stated_count(data: bytes) -> int:
    return int.from_bytes(data[_HEADER_BYTES - 4 : _HEADER_BYTES], "little")


def _is_text(data: bytes) -> bool:
    """A binary file may begin with `solid` too, but the top byte of its count is never text."""
    top_of_count = data[_HEADER_BYTES - 1 : _HEADER_BYTES] or b" "
    return bool(re.match(rb"\s*solid", data, re.IGNORECASE)) and top_of_count >= b"\t"
