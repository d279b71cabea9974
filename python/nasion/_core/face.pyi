from collections.abc import Sequence

from nasion.arrays import Floats, Ints

def canonical(points: Floats, unit: float, /) -> tuple[Floats, Ints, list[float]]: ...
def crop(
    points: Floats, pose: Floats, low: Sequence[float], high: Sequence[float], /
) -> tuple[Floats, Ints]: ...
def thin(points: Floats, cell_width: float, /) -> Floats: ...
def jutting_points(points: Floats, most: int, /) -> Floats: ...
def hollows_near(points: Floats, nose: Floats, /) -> Floats: ...
def guess_poses(nose: Floats, eyes: Floats, left_eye: Floats, every_way: bool, /) -> Floats: ...
def spin_images(
    points: Floats, origins: Floats, axes: Floats, radius: float, bins: int, /
) -> Floats: ...

class Svm:
    def __init__(
        self, projection: Floats, support: Floats, weights: Floats, bias: float, /
    ) -> None: ...
    def decide(self, samples: Floats, /) -> Floats: ...

class RigidTemplate:
    def __init__(
        self, vertices: Floats, triangles: Ints, trust: Floats, zones: Ints, /
    ) -> None: ...
    def refine(self, points: Floats, poses: Floats, /) -> tuple[Floats, Floats]: ...

class ModelFitter:
    def __init__(
        self,
        mean: Floats,
        triangles: Ints,
        modes: Floats,
        trust: Floats,
        shares: Floats,
        means: Floats,
        precisions: Floats,
        /,
    ) -> None: ...
    def fit(
        self,
        points: Floats,
        anchors: Sequence[tuple[int, Floats]],
        pose: Floats,
        weights: Floats,
        scatter: float,
        reaches: Sequence[float],
        patch_area: float,
        least_scatter: float,
        /,
    ) -> tuple[Floats, Floats, float, float, float]: ...
    def shape(self, weights: Floats, /) -> Floats: ...
    def overlay(
        self, vertices: Floats, points: Floats, reach: float, /
    ) -> tuple[Floats, Ints, Floats]: ...
    def smooth(self, values: Floats, rounds: int, /) -> Floats: ...
    def areas(self) -> Floats: ...
