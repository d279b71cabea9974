# Generated from cpp/bindings by `python .ci/stubs.py`. Don't edit.
from __future__ import annotations
import collections.abc
import numpy
import numpy.typing
import typing

__all__: list[str] = [
    "ModelFitter",
    "RigidTemplate",
    "Svm",
    "canonical",
    "extent",
    "guess_poses",
    "hollows_near",
    "inside",
    "jutting_points",
    "segment_scene",
    "thin",
]

class Svm:
    def __init__(
        self,
        arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg2: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg3: typing.SupportsFloat | typing.SupportsIndex,
    ) -> None: ...
    def decide(
        self, arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32]
    ) -> numpy.typing.NDArray[numpy.float32]: ...

class RigidTemplate:
    def __init__(
        self,
        arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
        arg2: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg3: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    ) -> None: ...
    def refine(
        self,
        arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    ) -> tuple[numpy.ndarray, numpy.typing.NDArray[numpy.float32]]: ...

class ModelFitter:
    def __init__(
        self,
        arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
        arg2: typing.Annotated[numpy.typing.ArrayLike, numpy.int8],
        arg3: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg4: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg5: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
        arg6: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
        arg7: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    ) -> None: ...
    def areas(self) -> numpy.typing.NDArray[numpy.float32]: ...
    def fit(
        self,
        arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg1: collections.abc.Sequence[
            tuple[
                typing.SupportsInt | typing.SupportsIndex,
                typing.Annotated[
                    collections.abc.Sequence[typing.SupportsFloat | typing.SupportsIndex],
                    "FixedSize(3)",
                ],
            ]
        ],
        arg2: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg3: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg4: typing.SupportsFloat | typing.SupportsIndex,
        arg5: collections.abc.Sequence[typing.SupportsFloat | typing.SupportsIndex],
        arg6: typing.SupportsFloat | typing.SupportsIndex,
        arg7: typing.Annotated[
            collections.abc.Sequence[typing.SupportsFloat | typing.SupportsIndex], "FixedSize(3)"
        ],
    ) -> tuple[numpy.ndarray, numpy.typing.NDArray[numpy.float32], float, float, float]: ...
    def overlay(
        self,
        arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg2: typing.SupportsFloat | typing.SupportsIndex,
    ) -> tuple[
        numpy.typing.NDArray[numpy.float32],
        numpy.typing.NDArray[numpy.int32],
        numpy.typing.NDArray[numpy.float32],
    ]: ...
    def shape(
        self, arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32]
    ) -> numpy.typing.NDArray[numpy.float32]: ...
    def smooth(
        self,
        arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        arg1: typing.SupportsInt | typing.SupportsIndex,
    ) -> numpy.ndarray: ...

@typing.overload
def canonical(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    arg2: typing.SupportsFloat | typing.SupportsIndex,
) -> tuple[
    numpy.typing.NDArray[numpy.float32],
    numpy.typing.NDArray[numpy.int32],
    typing.Annotated[list[float], "FixedSize(12)"],
]: ...
@typing.overload
def canonical(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    arg2: typing.SupportsFloat | typing.SupportsIndex,
) -> tuple[
    numpy.typing.NDArray[numpy.float32],
    numpy.typing.NDArray[numpy.int32],
    typing.Annotated[list[float], "FixedSize(12)"],
]: ...
@typing.overload
def extent(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
) -> tuple[int, float, float]: ...
@typing.overload
def extent(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
) -> tuple[int, float, float]: ...
def guess_poses(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg2: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg3: bool,
) -> numpy.ndarray: ...
def hollows_near(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
) -> numpy.typing.NDArray[numpy.float32]: ...
def inside(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg1: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg2: typing.Annotated[
        collections.abc.Sequence[typing.SupportsFloat | typing.SupportsIndex], "FixedSize(3)"
    ],
    arg3: typing.Annotated[
        collections.abc.Sequence[typing.SupportsFloat | typing.SupportsIndex], "FixedSize(3)"
    ],
) -> numpy.typing.NDArray[numpy.int32]: ...
def jutting_points(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg1: typing.SupportsFloat | typing.SupportsIndex,
    arg2: typing.SupportsInt | typing.SupportsIndex,
) -> numpy.typing.NDArray[numpy.float32]: ...
def segment_scene(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg1: typing.SupportsInt | typing.SupportsIndex,
) -> list[numpy.typing.NDArray[numpy.int32]]: ...
def thin(
    arg0: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    arg1: typing.SupportsFloat | typing.SupportsIndex,
) -> numpy.typing.NDArray[numpy.float32]: ...
