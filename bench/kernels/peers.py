"""Every kernel's row of the comparison."""

import open3d

from bench.kernels import registration, search, shape
from bench.kernels.problem import Problem
from bench.timing import Row


def peer_rows(problem: Problem) -> list[Row]:
    open3d.utility.set_max_threads(1)
    return [
        search.nearest_row(problem),
        search.k_nearest_row(problem),
        registration.exact_icp_row(problem),
        registration.converged_icp_row(problem, "point"),
        registration.converged_icp_row(problem, "plane"),
        search.closest_points_row(problem),
        shape.cloud_normals_row(problem),
        shape.curvature_row("mean curvature", problem.target, problem.triangles),
        shape.curvature_row("mean curvature, with holes", *shape.with_holes(problem)),
        shape.spin_images_row(problem),
        shape.bspline_row(problem),
    ]
