# Generated from cpp/bindings by `python .ci/stubs.py`. Don't edit.
from __future__ import annotations
import collections.abc
import numpy
import numpy.typing
import typing

__all__: list[str] = [
    "Encoding",
    "MAX_POINTS",
    "MAX_TRIANGLES",
    "interleave",
    "read_numbers",
    "read_obj",
    "read_records",
    "read_rows",
    "read_stl_corners",
    "read_vrml_numbers",
    "triangulate_polygons",
    "triangulate_strips",
    "unpack_lzf",
    "weld",
]

class Encoding:
    """
    Members:

      text

      loose_text

      little_endian

      big_endian
    """

    __members__: typing.ClassVar[dict[str, Encoding]]
    big_endian: typing.ClassVar[Encoding]
    little_endian: typing.ClassVar[Encoding]
    loose_text: typing.ClassVar[Encoding]
    text: typing.ClassVar[Encoding]
    @typing.overload
    def __eq__(self, other: Encoding) -> bool: ...
    @typing.overload
    def __eq__(self, other: typing.Any) -> bool: ...
    def __getstate__(self) -> int: ...
    def __hash__(self) -> int: ...
    def __index__(self) -> int: ...
    def __init__(self, value: typing.SupportsInt | typing.SupportsIndex) -> None: ...
    def __int__(self) -> int: ...
    @typing.overload
    def __ne__(self, other: Encoding) -> bool: ...
    @typing.overload
    def __ne__(self, other: typing.Any) -> bool: ...
    def __repr__(self) -> str: ...
    def __setstate__(self, state: typing.SupportsInt | typing.SupportsIndex) -> None: ...
    def __str__(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def value(self) -> int: ...

def interleave(
    columns: typing.Annotated[collections.abc.Sequence[numpy.ndarray], "FixedSize(3)"],
) -> numpy.ndarray: ...
def read_numbers(
    data: bytes,
    offset: typing.SupportsInt | typing.SupportsIndex,
    count: typing.SupportsInt | typing.SupportsIndex,
) -> tuple[numpy.typing.NDArray[numpy.float64], int]: ...
def read_obj(
    data: bytes,
) -> tuple[
    numpy.typing.NDArray[numpy.float64],
    numpy.typing.NDArray[numpy.float32],
    numpy.typing.NDArray[numpy.int32],
    numpy.typing.NDArray[numpy.float32],
    numpy.typing.NDArray[numpy.int32],
    list[bytes],
    list[bytes],
]: ...
def read_records(
    data: bytes,
    offset: typing.SupportsInt | typing.SupportsIndex,
    count: typing.SupportsInt | typing.SupportsIndex,
    properties: collections.abc.Sequence[tuple[str, str | None, bool]],
    encoding: Encoding,
) -> tuple[
    numpy.typing.NDArray[numpy.float64],
    list[tuple[numpy.typing.NDArray[numpy.int32], numpy.ndarray]],
    int,
]: ...
def read_rows(
    data: bytes,
    offset: typing.SupportsInt | typing.SupportsIndex,
    wanted: collections.abc.Sequence[bool],
    delimiter: str,
    decimal_mark: str,
) -> numpy.typing.NDArray[numpy.float64]: ...
def read_stl_corners(data: bytes) -> numpy.typing.NDArray[numpy.float32]: ...
def read_vrml_numbers(
    data: bytes, offset: typing.SupportsInt | typing.SupportsIndex
) -> tuple[numpy.typing.NDArray[numpy.float64], int]: ...
def triangulate_polygons(
    lengths: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    corners: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
) -> numpy.typing.NDArray[numpy.int32]: ...
def triangulate_strips(
    lengths: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    corners: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
) -> numpy.typing.NDArray[numpy.int32]: ...
def unpack_lzf(
    data: bytes, size: typing.SupportsInt | typing.SupportsIndex
) -> numpy.typing.NDArray[numpy.uint8]: ...
def weld(
    corners: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
) -> tuple[numpy.typing.NDArray[numpy.float32], numpy.typing.NDArray[numpy.int32]]: ...

MAX_POINTS: int = 50000000
MAX_TRIANGLES: int = 100000000
