"""Colours of any number type, as bytes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Bytes

# Arithmetic on bytes overshoots 255 a little. Values past this have 16 bits.
_MAX_8_BIT = 1023
LEVELS_PER_BYTE_LEVEL = 257  # of 16 bits: 65,535 / 255


def as_color_bytes(colors: NDArray[Any]) -> Bytes:
    """From floats that run to 1, or from numbers of 8 or 16 bits."""
    if colors.dtype == np.uint8:
        return colors
    values = np.nan_to_num(colors.astype(np.float64), posinf=0, neginf=0)
    brightest = values.max(initial=0)
    if colors.dtype.kind == "f" and brightest < 2:
        values *= 255
    elif brightest > (255 if colors.dtype == np.uint16 else _MAX_8_BIT):
        values /= LEVELS_PER_BYTE_LEVEL
    scaled: Bytes = np.clip(np.rint(values), 0, 255).astype(np.uint8)
    return scaled
