# Generated from cpp/bindings by `python .ci/stubs.py`. Don't edit.
from __future__ import annotations
import collections.abc
import numpy
import numpy.typing
import typing

__all__: list[str] = [
    "KdTree",
    "LocalSurface",
    "MeshTree",
    "NearestTree",
    "cloud_normals",
    "fit_bspline",
    "fit_rigid",
    "icp",
    "interpolate",
    "mean_curvature",
    "projective_icp",
    "rasterize_points",
    "rasterize_triangles",
    "shortest_paths",
    "spin_images",
    "vertex_normals",
    "warp",
]

class NearestTree:
    def __init__(self, points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64]) -> None: ...
    def k_nearest(
        self,
        queries: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
        k: typing.SupportsInt | typing.SupportsIndex,
    ) -> tuple[numpy.typing.NDArray[numpy.float64], numpy.typing.NDArray[numpy.int64]]: ...
    def nearest(
        self, queries: typing.Annotated[numpy.typing.ArrayLike, numpy.float64]
    ) -> tuple[numpy.typing.NDArray[numpy.float64], numpy.typing.NDArray[numpy.int64]]: ...

class KdTree:
    def __init__(self, points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64]) -> None: ...
    def within(
        self,
        queries: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
        radius: typing.SupportsFloat | typing.SupportsIndex,
    ) -> tuple[
        numpy.typing.NDArray[numpy.float64],
        numpy.typing.NDArray[numpy.int64],
        numpy.typing.NDArray[numpy.int64],
    ]: ...

class MeshTree:
    def __init__(
        self,
        points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
        triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    ) -> None: ...
    def closest(
        self, queries: typing.Annotated[numpy.typing.ArrayLike, numpy.float64]
    ) -> tuple[
        numpy.typing.NDArray[numpy.float64],
        numpy.typing.NDArray[numpy.float64],
        numpy.typing.NDArray[numpy.int64],
        numpy.typing.NDArray[numpy.float64],
    ]: ...

class LocalSurface:
    def __init__(
        self,
        points: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        radius: typing.SupportsFloat | typing.SupportsIndex,
        depth: typing.SupportsFloat | typing.SupportsIndex,
    ) -> None: ...
    def read(
        self,
        queries: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        normals: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
        max_distance: typing.SupportsFloat | typing.SupportsIndex,
    ) -> tuple[numpy.typing.NDArray[numpy.float32], numpy.typing.NDArray[numpy.int32]]: ...

def cloud_normals(
    points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    neighbors: typing.SupportsInt | typing.SupportsIndex,
    viewpoint: typing.Annotated[
        collections.abc.Sequence[typing.SupportsFloat | typing.SupportsIndex], "FixedSize(3)"
    ]
    | None,
) -> numpy.typing.NDArray[numpy.float64]: ...
def fit_bspline(
    source: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    target: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    weights: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    levels: typing.SupportsInt | typing.SupportsIndex,
    cells: typing.Annotated[
        collections.abc.Sequence[typing.SupportsInt | typing.SupportsIndex], "FixedSize(3)"
    ],
    box: typing.Annotated[numpy.typing.ArrayLike, numpy.float64] | None,
) -> tuple[numpy.typing.NDArray[numpy.float64], numpy.typing.NDArray[numpy.float64]]: ...
def fit_rigid(
    source: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    target: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    weights: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
) -> numpy.typing.NDArray[numpy.float64]: ...
def icp(
    source: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    tree: NearestTree,
    normals: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    point_to_plane: bool,
    max_iterations: typing.SupportsInt | typing.SupportsIndex,
    tolerance: typing.SupportsFloat | typing.SupportsIndex,
    max_correspondence_distance: typing.SupportsFloat | typing.SupportsIndex,
    trim: typing.SupportsFloat | typing.SupportsIndex,
    initial: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
) -> tuple[numpy.typing.NDArray[numpy.float64], float, int, int, bool]: ...
def interpolate(
    index: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    weights: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    values: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    channels: typing.SupportsInt | typing.SupportsIndex,
) -> numpy.typing.NDArray[numpy.float32]: ...
def mean_curvature(
    points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
) -> numpy.typing.NDArray[numpy.float64]: ...
def projective_icp(
    sources: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    targets: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    alignment_points: typing.SupportsInt | typing.SupportsIndex,
    iterations: typing.SupportsInt | typing.SupportsIndex,
    cauchy_scale: typing.SupportsFloat | typing.SupportsIndex,
) -> numpy.typing.NDArray[numpy.float32]: ...
def rasterize_points(
    projected: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    height: typing.SupportsInt | typing.SupportsIndex,
    width: typing.SupportsInt | typing.SupportsIndex,
) -> tuple[numpy.typing.NDArray[numpy.float32], numpy.typing.NDArray[numpy.int32]]: ...
def rasterize_triangles(
    projected: typing.Annotated[numpy.typing.ArrayLike, numpy.float32],
    triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    height: typing.SupportsInt | typing.SupportsIndex,
    width: typing.SupportsInt | typing.SupportsIndex,
    perspective: bool,
) -> tuple[
    numpy.typing.NDArray[numpy.float32],
    numpy.typing.NDArray[numpy.int32],
    numpy.typing.NDArray[numpy.float32],
]: ...
def shortest_paths(
    points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    end_triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
    end_weights: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
) -> list[numpy.typing.NDArray[numpy.float64]]: ...
def spin_images(
    points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    origins: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    normals: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    radius: typing.SupportsFloat | typing.SupportsIndex,
    bins: typing.SupportsInt | typing.SupportsIndex,
) -> numpy.typing.NDArray[numpy.float32]: ...
def vertex_normals(
    points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    triangles: typing.Annotated[numpy.typing.ArrayLike, numpy.int32],
) -> numpy.typing.NDArray[numpy.float64]: ...
def warp(
    box: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    lattice: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
    points: typing.Annotated[numpy.typing.ArrayLike, numpy.float64],
) -> numpy.typing.NDArray[numpy.float64]: ...
