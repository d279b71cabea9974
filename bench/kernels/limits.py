"""How far each kernel is from what memory and arithmetic allow.

A floor counts only work that any method must do: reading the input and writing the output once,
and the arithmetic of the definition, as if every search went straight to its answer.
"""

from dataclasses import dataclass

import numpy as np

from bench.kernels.problem import Problem
from bench.kernels.shape import spin_places
from bench.timing import markdown, race
from nasion import geometry

_POINT, _TRIANGLE, _NUMBER = 24, 12, 8  # bytes


@dataclass(frozen=True)
class Limit:
    """All in seconds."""

    job: str
    time: float
    memory_floor: float
    arithmetic_floor: float

    @property
    def distance(self) -> float:
        return self.time / max(self.memory_floor, self.arithmetic_floor)


def machine_rates() -> tuple[float, float]:
    """Bytes a second of a copy too big for the caches, and float64 operations a second of BLAS."""
    source, copy, matrix = np.ones(2**24), np.ones(2**24), np.ones((768, 768))
    copying, product = race(lambda: np.copyto(copy, source), lambda: matrix @ matrix)
    return 2 * source.nbytes / copying.seconds, 2 * len(matrix) ** 3 / product.seconds


def limits(problem: Problem, bandwidth: float, operation_rate: float) -> list[Limit]:
    source, target, triangles = problem.source, problem.target, problem.triangles
    m, n, t = len(source), len(target), len(triangles)
    normals, at = geometry.normals(target, triangles), spin_places(problem)
    in_images = sum(map(len, geometry.KDTree(target).within(target[at], 40)[1]))
    bent = 1.01 * target
    work = {  # the job, its bytes and its operations
        "tree and nearest neighbours": (
            lambda: geometry.KDTree(target).nearest(source),
            (m + n) * _POINT + 2 * m * _NUMBER,
            9 * m,  # one distance
        ),
        "30 exact ICP iterations": (
            lambda: geometry.icp(source, target, "point", 30, 0),
            30 * 2 * m * _POINT,
            30 * m * (18 + 8 + 24),  # move, measure, sum
        ),
        "closest points on a mesh": (
            lambda: geometry.closest_points(target, triangles, source),
            (n + 3 * m) * _POINT + t * _TRIANGLE + 2 * m * _NUMBER,
            70 * m,  # one triangle
        ),
        "mean curvature": (
            lambda: geometry.mean_curvature(target, triangles),
            n * (_POINT + _NUMBER) + t * _TRIANGLE,
            1.5 * t * 85,  # an edge's two normals and their angle
        ),
        f"{len(at)} spin images": (
            lambda: geometry.spin_images(target, normals, at),
            n * _POINT + len(at) * 16 * 16 * 4,
            30 * in_images / 2,  # float32 runs at twice the rate
        ),
        "B-spline fit": (
            lambda: geometry.fit_bspline(target, bent),
            2 * n * _POINT,
            n * 64 * 2 * (3 * 4 + 2 * 3),  # three levels' sums and two levels' residuals
        ),
    }
    return [
        Limit(name, race(job)[0].seconds, size / bandwidth, operations / operation_rate)
        for name, (job, size, operations) in work.items()
    ]


def limits_table(problem: Problem) -> str:
    bandwidth, operation_rate = machine_rates()
    header = [
        "job",
        "ms",
        f"memory floor at {bandwidth / 1e9:.0f} GB/s",
        f"arithmetic floor at {operation_rate / 1e9:.0f} GFLOP/s",
        "times the higher floor",
    ]
    rows = []
    for limit in limits(problem, bandwidth, operation_rate):
        times = limit.time, limit.memory_floor, limit.arithmetic_floor
        rows.append([limit.job, *(f"{time * 1e3:.3f}" for time in times), f"{limit.distance:.0f}"])
    return markdown(header, rows)
