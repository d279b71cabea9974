"""ICP beside Open3D and small_gicp. Every time includes trees and normals."""

from functools import partial

import numpy as np
import open3d
import small_gicp
from pykdtree.kdtree import KDTree as Referee

from bench.kernels.problem import Problem
from bench.timing import Row, race
from nasion.arrays import Floats, transformed
from nasion.geometry import icp

_NO_GATE = 1e6
_GATE = 10.0
_NEIGHBORS = 10
_MAX_ITERATIONS = 200


def exact_icp_row(problem: Problem) -> Row:
    ours, *peers = race(
        lambda: icp(problem.source, problem.target, "point", 30, tolerance=0).transform,
        partial(_open3d, problem, "point", _NO_GATE, iterations=30),
        partial(_small_gicp, problem, "point", _NO_GATE, iterations=30),
        rounds=3,
    )
    name, peer = min(zip(("Open3D", "small_gicp"), peers, strict=True), key=lambda p: p[1].seconds)
    gap = np.abs(
        transformed(problem.source, ours.result) - transformed(problem.source, peers[0].result)
    ).max()
    job, check = "30 exact point-to-point ICP iterations", f"pose within {gap:.0e} mm of Open3D's"
    return Row(job, name, ours.seconds, peer.seconds, check, gap < 1e-6, 5)


def converged_icp_row(problem: Problem, metric: str) -> Row:
    """Each library stops by its own default rule."""
    ours, *peers = race(
        lambda: icp(problem.source, problem.target, metric, max_distance=_GATE).transform,
        partial(_open3d, problem, metric, _GATE),
        partial(_small_gicp, problem, metric, _GATE),
        rounds=3,
    )
    name, peer = min(zip(("Open3D", "small_gicp"), peers, strict=True), key=lambda p: p[1].seconds)
    residuals = [_residual(problem, timing.result) for timing in (ours, peer)]
    errors = [problem.pose_error(timing.result) for timing in (ours, peer)]
    check = "rms {:.3f} against {:.3f} mm, pose error {:.2f} against {:.2f} mm".format(
        *residuals, *errors
    )
    as_good = residuals[0] <= 1.005 * residuals[1] and errors[0] <= 1.05 * errors[1] + 0.01
    return Row(
        f"point-to-{metric} ICP to convergence",
        name,
        ours.seconds,
        peer.seconds,
        check,
        as_good,
        15,
    )


def _residual(problem: Problem, transform: Floats) -> float:
    distances, _ = Referee(problem.target).query(transformed(problem.source, transform))
    return float(np.sqrt(np.square(distances[distances < _GATE]).mean()))


def _open3d(problem: Problem, metric: str, gate: float, iterations: int | None = None) -> Floats:
    registration = open3d.pipelines.registration
    source = open3d.geometry.PointCloud(open3d.utility.Vector3dVector(problem.source))
    target = open3d.geometry.PointCloud(open3d.utility.Vector3dVector(problem.target))
    method = registration.TransformationEstimationPointToPoint()
    if metric == "plane":
        target.estimate_normals(open3d.geometry.KDTreeSearchParamKNN(_NEIGHBORS))
        method = registration.TransformationEstimationPointToPlane()
    stop = registration.ICPConvergenceCriteria(max_iteration=_MAX_ITERATIONS)
    if iterations is not None:
        stop = registration.ICPConvergenceCriteria(0, 0, iterations)
    return registration.registration_icp(
        source, target, gate, np.eye(4), method, stop
    ).transformation


def _small_gicp(
    problem: Problem, metric: str, gate: float, iterations: int | None = None
) -> Floats:
    source, target = small_gicp.PointCloud(problem.source), small_gicp.PointCloud(problem.target)
    tree = small_gicp.KdTree(target)
    if metric == "plane":
        small_gicp.estimate_normals(target, tree, _NEIGHBORS)
    stop = {"max_iterations": _MAX_ITERATIONS}
    if iterations is not None:
        stop = {"max_iterations": iterations, "rotation_epsilon": 0, "translation_epsilon": 0}
    kind = "PLANE_ICP" if metric == "plane" else "ICP"
    fit = small_gicp.align(
        target, source, tree, registration_type=kind, max_correspondence_distance=gate, **stop
    )
    return fit.T_target_source
