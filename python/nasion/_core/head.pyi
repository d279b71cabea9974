# Generated from cpp/bindings by `python .ci/stubs.py`. Don't edit.
from __future__ import annotations
import numpy
import numpy.typing
import typing

__all__: list[str] = ["resample"]

def resample(
    points: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    colors: typing.Annotated[numpy.typing.ArrayLike, numpy.uint8],
    box: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    voxel_size: typing.SupportsFloat | typing.SupportsIndex,
    max_side: typing.SupportsFloat | typing.SupportsIndex,
) -> tuple[numpy.typing.NDArray[numpy.float32], numpy.typing.NDArray[numpy.float32]]: ...
