# Generated from cpp/bindings by `python .ci/stubs.py`. Don't edit.
from __future__ import annotations
import collections.abc
import numpy
import numpy.typing
import typing

__all__: list[str] = ["colors_in_view", "compare_maps", "top_products"]

def colors_in_view(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.uint8],
    arg2: typing.Annotated[
        collections.abc.Sequence[typing.SupportsFloat | typing.SupportsIndex], "FixedSize(3)"
    ],
    arg3: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg4: typing.SupportsFloat | typing.SupportsIndex,
) -> numpy.typing.NDArray[numpy.float32]: ...
def compare_maps(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.int8],
    arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.int8],
) -> numpy.typing.NDArray[numpy.float32]: ...
def top_products(
    rows: typing.Annotated[numpy.typing.ArrayLike, numpy.int8],
    query: typing.Annotated[numpy.typing.ArrayLike, numpy.int8],
    count: typing.SupportsInt | typing.SupportsIndex,
) -> numpy.typing.NDArray[numpy.int64]: ...
