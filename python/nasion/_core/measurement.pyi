# Generated from cpp/bindings by `python .ci/stubs.py`. Don't edit.
from __future__ import annotations
import collections.abc
import numpy
import numpy.typing
import typing

__all__: list[str] = ["MeshGraph", "Motion", "MotionFitter", "even_cloud"]

class MeshGraph:
    def __init__(
        self,
        points: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    ) -> None: ...
    def distances(
        self,
        sources: typing.Annotated[numpy.typing.ArrayLike, numpy.uint8],
        passable: typing.Annotated[numpy.typing.ArrayLike, numpy.uint8],
        limit: typing.SupportsFloat | typing.SupportsIndex,
    ) -> numpy.typing.NDArray[numpy.float32]: ...
    def slopes(
        self, values: typing.Annotated[numpy.typing.ArrayLike, numpy.float32]
    ) -> numpy.typing.NDArray[numpy.float32]: ...
    def smoothed(
        self,
        values: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        rounds: typing.SupportsInt | typing.SupportsIndex,
    ) -> numpy.typing.NDArray[numpy.float32]: ...
    def summits(
        self,
        heights: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        min_pass: typing.SupportsFloat | typing.SupportsIndex,
    ) -> numpy.typing.NDArray[numpy.int32]: ...

class Motion:
    @property
    def parameters(self) -> typing.Annotated[list[float], "FixedSize(6)"]: ...
    @property
    def residuals(self) -> numpy.typing.NDArray[numpy.float32]: ...
    @property
    def scale(self) -> float: ...

class MotionFitter:
    def __init__(
        self,
        points: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        normals: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        distances: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        free: typing.Annotated[collections.abc.Sequence[bool], "FixedSize(6)"],
    ) -> None: ...
    def consensus(
        self,
        weights: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        starts: typing.Annotated[numpy.typing.ArrayLike, numpy.uint8],
        share: typing.SupportsFloat | typing.SupportsIndex,
    ) -> Motion | None: ...
    def fit(
        self, weights: typing.Annotated[numpy.typing.ArrayLike, numpy.float32]
    ) -> Motion | None: ...

def even_cloud(
    points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    frame_from_scan: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    center: typing.Annotated[
        collections.abc.Sequence[typing.SupportsFloat | typing.SupportsIndex], "FixedSize(3)"
    ],
    radius: typing.SupportsFloat | typing.SupportsIndex,
    spacing: typing.SupportsFloat | typing.SupportsIndex,
    max_side: typing.SupportsFloat | typing.SupportsIndex,
) -> numpy.typing.NDArray[numpy.float32]: ...
