"""How each kernel's cost grows with the number of points."""

from collections.abc import Callable, Sequence

import numpy as np

from bench.timing import markdown, race
from nasion import geometry
from nasion.arrays import transformed
from tests.reference.surfaces import hills, motion

SIZES = (4_000, 23_000, 250_000, 2_000_000)


def jobs(size: int) -> dict[str, Callable[[], object]]:
    """On two samplings of one smooth surface 100 mm wide, about a point's spacing apart."""
    side = round(size**0.5)
    target, triangles = hills(side)
    source = transformed(hills(side, seed=1)[0], motion(0, 100 / side, 100 / side))
    normals = geometry.normals(target, triangles)
    at = np.linspace(0, len(target) - 1, 100).astype(int)
    return {
        "tree and nearest neighbours": lambda: geometry.KDTree(target).nearest(source),
        "tree and 8 nearest": lambda: geometry.KDTree(target).k_nearest(source, 8),
        "30 exact ICP iterations": lambda: geometry.icp(source, target, "point", 30, 0),
        "point-to-plane ICP to convergence": lambda: geometry.icp(source, target, "plane"),
        "rigid least squares": lambda: geometry.fit_rigid(source, target),
        "closest points on a mesh": lambda: geometry.closest_points(target, triangles, source),
        "mean curvature": lambda: geometry.mean_curvature(target, triangles),
        "normals of a mesh": lambda: geometry.normals(target, triangles),
        "normals of a cloud": lambda: geometry.normals(target),
        "100 spin images": lambda: geometry.spin_images(target, normals, at),
        "B-spline fit": lambda: geometry.fit_bspline(source, target),
    }


def scaling(sizes: Sequence[int] = SIZES) -> dict[str, list[float]]:
    """For each job, the seconds a point at each size."""
    costs: dict[str, list[float]] = {}
    for size in sizes:
        for name, job in jobs(size).items():
            (timing,) = race(job, rounds=3 if size < 10**6 else 1)
            costs.setdefault(name, []).append(timing.seconds / size)
    return costs


def scaling_table(sizes: Sequence[int] = SIZES) -> str:
    rows = [
        [job, *(f"{cost * 1e9:.0f}" for cost in costs)] for job, costs in scaling(sizes).items()
    ]
    return markdown(["nanoseconds a point", *(f"{size:,}" for size in sizes)], rows)
