# Generated from cpp/bindings by `python .ci/stubs.py`. Don't edit.
from __future__ import annotations
import nasion._core.camera
import nasion._core.face
import collections.abc
import numpy
import numpy.typing
import typing

__all__: list[str] = [
    "Cues",
    "FaceFollower",
    "Frame",
    "Sighting",
    "TrackingModel",
    "head_candidates",
    "surface_nets",
]

class Frame:
    def __init__(
        self,
        depth: numpy.ndarray,
        color: typing.Annotated[numpy.typing.ArrayLike, numpy.uint8] | None,
        millimeters_per_count: typing.SupportsFloat | typing.SupportsIndex,
        pinhole: typing.Annotated[
            collections.abc.Sequence[typing.SupportsFloat | typing.SupportsIndex], "FixedSize(4)"
        ],
        lens: nasion._core.camera.Lens | None,
    ) -> None: ...

class TrackingModel:
    def __init__(self, detector: nasion._core.face.FaceDetector) -> None: ...
    def found_face(
        self,
        face_from_scan: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
        size: typing.SupportsFloat | typing.SupportsIndex,
        identity: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        expression: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        noise: typing.SupportsFloat | typing.SupportsIndex,
    ) -> nasion._core.face.Face: ...

class Cues:
    @property
    def color(self) -> float: ...
    @property
    def lasting(self) -> float: ...
    @property
    def outline(self) -> float: ...
    @property
    def shape(self) -> float: ...

class Sighting:
    @property
    def absent(self) -> float: ...
    @property
    def changes(self) -> Cues: ...
    @property
    def nose_tip(self) -> tuple[float, float, float]: ...
    @property
    def visible(self) -> float: ...

class FaceFollower:
    def __init__(
        self, model: TrackingModel, found: nasion._core.face.Face, frame: Frame
    ) -> None: ...
    def accept(self, sighting: Sighting, teaches: bool) -> None: ...
    def fused(
        self,
        frames: collections.abc.Sequence[
            tuple[
                Frame,
                typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
                typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
            ]
        ],
    ) -> tuple[
        numpy.typing.NDArray[numpy.float32],
        numpy.typing.NDArray[numpy.int32],
        numpy.typing.NDArray[numpy.uint8],
    ]: ...
    def look(self, frame: Frame) -> Sighting: ...
    def look_at(self, frame: Frame, found: nasion._core.face.Face) -> Sighting: ...
    def miss(self, sighting: Sighting) -> None: ...
    def skip(self) -> None: ...
    @property
    def expression(self) -> numpy.typing.NDArray[numpy.float32]: ...
    @property
    def has_hue(self) -> bool: ...
    @property
    def identity(self) -> numpy.typing.NDArray[numpy.float32]: ...
    @property
    def is_clean(self) -> bool: ...
    @property
    def landmarks(self) -> numpy.typing.NDArray[numpy.float32]: ...
    @property
    def landmarks_seen(self) -> numpy.typing.NDArray[numpy.uint8]: ...
    @property
    def pose(self) -> numpy.typing.NDArray[numpy.float64]: ...
    @property
    def size(self) -> float: ...
    @property
    def steady_pose(self) -> numpy.typing.NDArray[numpy.float64]: ...

def head_candidates(frame: Frame) -> numpy.typing.NDArray[numpy.float32]: ...
def surface_nets(
    distances: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
) -> tuple[numpy.typing.NDArray[numpy.float32], numpy.typing.NDArray[numpy.int32]]: ...
