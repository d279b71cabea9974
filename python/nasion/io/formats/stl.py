"""STL, as text or binary. Equal corners become one vertex."""

import re

import numpy as np

from nasion._core import io as _native
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats.common import as_name, binary_array, with_image
from nasion.io.formats.declarations import declared
from nasion.io.limits import MOST_TRIANGLES, check_count
from nasion.scan import Scan

_HEADER_BYTES = 84
_MAX_TITLE_BYTES = 1024
_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])


def parse(data: bytes, companions: Companions) -> Scan:
    if _is_text(data):
        corners = _native.read_stl_corners(data)
        title = data[:_MAX_TITLE_BYTES].lstrip().partition(b"\n")[0]
    elif len(data) < _HEADER_BYTES:
        raise InputError("is cut off, or not an STL file")
    else:
        count = check_count(_stated_count(data), MOST_TRIANGLES, "triangles")
        corners = binary_array(data, _HEADER_BYTES, count, _FACET)["corners"].reshape(-1, 3)
        title = data[: _HEADER_BYTES - 4]
    points, indices = _native.weld(corners)
    system = declared([as_name(title)], companions)
    return with_image(Scan(points, indices.reshape(-1, 3), coordinate_system=system), companions)


def _stated_count(data: bytes) -> int:
    return int.from_bytes(data[_HEADER_BYTES - 4 : _HEADER_BYTES], "little")


def _is_text(data: bytes) -> bool:
    """A binary file may begin with `solid` too, but the top byte of its count is never text."""
    top_of_count = data[_HEADER_BYTES - 1 : _HEADER_BYTES] or b" "
    return bool(re.match(rb"\s*solid", data, re.IGNORECASE)) and top_of_count >= b"\t"
