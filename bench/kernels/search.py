"""Nearest points and closest points on a mesh."""

import numpy as np
import open3d
from pykdtree.kdtree import KDTree as PeerTree

from bench.kernels.problem import Problem
from bench.timing import Row, race
from nasion.geometry import KDTree, closest_points


def nearest_row(problem: Problem) -> Row:
    points, queries = problem.target, problem.source
    ours, peer = race(
        lambda: KDTree(points).nearest(queries), lambda: PeerTree(points).query(queries)
    )
    gap = np.abs(ours.result[0] - peer.result[0]).max()
    job, check = "build a tree, find exact nearest neighbours", f"distances within {gap:.0e} mm"
    return Row(job, "pykdtree", ours.seconds, peer.seconds, check, gap < 1e-9, 3)


def k_nearest_row(problem: Problem) -> Row:
    points, queries = problem.target, problem.source
    ours, peer = race(
        lambda: KDTree(points).k_nearest(queries, 8), lambda: PeerTree(points).query(queries, 8)
    )
    gap = np.abs(ours.result[0] - peer.result[0]).max()
    job, check = "build a tree, find 8 nearest neighbours", f"distances within {gap:.0e} mm"
    return Row(job, "pykdtree", ours.seconds, peer.seconds, check, gap < 1e-9, 3)


def closest_points_row(problem: Problem) -> Row:
    points, triangles, queries = problem.target, problem.triangles, problem.source
    tensors = points.astype(np.float32), triangles.astype(np.uint32), queries.astype(np.float32)

    def embree() -> np.ndarray:
        scene = open3d.t.geometry.RaycastingScene(nthreads=1)
        scene.add_triangles(*map(open3d.core.Tensor.from_numpy, tensors[:2]))
        found = scene.compute_closest_points(open3d.core.Tensor.from_numpy(tensors[2]), nthreads=1)
        return found["points"].numpy()

    ours, peer = race(lambda: closest_points(points, triangles, queries), embree)
    gap = np.abs(ours.result.distances - np.linalg.norm(peer.result - queries, axis=1)).max()
    check = f"distances within {gap:.0e} mm of its float32 ones"
    return Row(
        "closest points on a mesh", "Open3D", ours.seconds, peer.seconds, check, gap < 1e-3, 6
    )
