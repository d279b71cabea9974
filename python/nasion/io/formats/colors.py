"""From the colours that files hold, of any depth, a point or a face, to a byte triple a point."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Bytes, Ints
from nasion.colors import LEVELS_PER_BYTE_LEVEL
from nasion.io.formats.common import as_indices, per_point
from nasion.io.images import GRAY

# For the name of a column or property, in lower case.
NAMES_A_COLOR = re.compile(r"(?:^|_)red$|rgb|colou?r|^f_dc_")
# Up to twice a range is taken as overshoot of that range, which filters and rounding leave.
_MIN_8_BIT_PEAK, _MIN_16_BIT_PEAK = 2, 512


def as_rgb(values: NDArray[Any]) -> Bytes:
    """Colours to 1, 255 or 65,535, as the largest shows. NaN gives grey."""
    if values.dtype.kind in "iu" and values.itemsize == 1:  # some writers call a byte `char`
        return values.astype(np.uint8, copy=False)
    peak = np.max(values, initial=0, where=np.isfinite(values))
    if peak >= _MIN_16_BIT_PEAK:
        values = values / LEVELS_PER_BYTE_LEVEL
    elif peak < _MIN_8_BIT_PEAK and values.dtype.kind == "f":
        values = values * 255
    colors: Bytes = np.rint(np.nan_to_num(values, nan=GRAY).clip(0, 255)).astype(np.uint8)
    return colors


def varies(values: NDArray[Any] | None) -> bool:
    """Whether any two rows differ."""
    return values is not None and bool((values[1:] != values[:-1]).any())


def with_face_colors(
    colors: Bytes | None,
    face_colors: Bytes | None,
    faces: tuple[Ints, NDArray[Any]] | None,
    point_count: int,
) -> Bytes | None:
    """The points' own colours, or else that of each one's first face.

    MeshLab fills in white for the points of a mesh whose faces have the colours.
    faces: the length of each, and their corners.
    """
    if faces is None or face_colors is None or varies(colors):
        return colors
    if colors is not None and not varies(face_colors):
        return colors
    lengths, corners = faces
    return per_point(as_indices(corners), face_colors.repeat(lengths, axis=0), point_count, GRAY)
