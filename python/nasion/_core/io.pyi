from collections.abc import Sequence
from enum import Enum
from typing import Any

from numpy.typing import NDArray

from nasion.arrays import Bytes, Floats, Ints

MOST_POINTS: int
MOST_TRIANGLES: int

class Encoding(Enum):
    text = 0
    loose_text = 1
    little_endian = 2
    big_endian = 3

def read_records(
    data: bytes,
    offset: int,
    count: int,
    properties: Sequence[tuple[str, str | None, bool]],
    encoding: Encoding,
    /,
) -> tuple[Floats, list[tuple[Ints, Ints | Floats]], int]: ...
def interleave(columns: Sequence[NDArray[Any]], /) -> NDArray[Any]: ...
def read_obj(
    data: bytes, /
) -> tuple[Floats, Floats, Ints, Floats, Ints, list[bytes], list[bytes]]: ...
def read_numbers(data: bytes, offset: int, count: int, /) -> tuple[Floats, int]: ...
def read_vrml_numbers(data: bytes, offset: int, /) -> tuple[Floats, int]: ...
def read_rows(
    data: bytes, offset: int, wanted: Sequence[bool], delimiter: str, decimal_mark: str, /
) -> Floats: ...
def read_stl_corners(data: bytes, /) -> Floats: ...
def weld(corners: Floats, /) -> tuple[Floats, Ints]: ...
def unpack_lzf(data: bytes, size: int, /) -> Bytes: ...
def triangulate_polygons(lengths: Ints, corners: Ints, /) -> Ints: ...
def triangulate_strips(lengths: Ints, corners: Ints, /) -> Ints: ...
