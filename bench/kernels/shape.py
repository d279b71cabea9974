"""Normals, curvature, spin images and B-spline fits."""

import igl
import numpy as np
import open3d
import SimpleITK
import small_gicp

from bench.kernels.problem import Problem
from bench.timing import Row, race
from nasion.arrays import Floats, Ints, dots
from nasion.geometry import fit_bspline, mean_curvature, normals, spin_images
from tests.reference import shape as reference
from tests.reference.surfaces import sphere

_SPIN_IMAGES = 200
_NORMAL_NEIGHBORS = 16  # the default of `normals`
_DROPOUT = 0.05  # the share of a range image's points that `with_holes` loses


def cloud_normals_row(problem: Problem) -> Row:
    """Only Nasion's time includes making the normals' signs agree."""
    points = problem.target

    def with_open3d() -> Floats:
        cloud = open3d.geometry.PointCloud(open3d.utility.Vector3dVector(points))
        cloud.estimate_normals(open3d.geometry.KDTreeSearchParamKNN(_NORMAL_NEIGHBORS))
        return np.asarray(cloud.normals)

    def with_small_gicp() -> Floats:
        cloud = small_gicp.PointCloud(points)
        small_gicp.estimate_normals(cloud, num_neighbors=_NORMAL_NEIGHBORS, num_threads=1)
        return cloud.normals()[:, :3]

    ours, *peers = race(lambda: normals(points), with_open3d, with_small_gicp)
    name, peer = min(zip(("Open3D", "small_gicp"), peers, strict=True), key=lambda p: p[1].seconds)
    cosines = np.minimum(np.abs(dots(ours.result, peer.result)), 1)
    # Where two points tie for the last place among the neighbours, either may be taken.
    gap = np.degrees(np.arccos(np.quantile(cosines, 0.001)))
    check = f"99.9% within {gap:.0e}° of its normals"
    return Row("normals of a cloud", name, ours.seconds, peer.seconds, check, gap < 0.01, 3)


def with_holes(problem: Problem) -> tuple[Floats, Ints]:
    """The target's range mesh, less scattered points and their triangles."""
    kept = np.random.default_rng(0).random(len(problem.target)) > _DROPOUT
    triangles = problem.triangles[kept[problem.triangles].all(axis=1)]
    return problem.target[kept], (np.cumsum(kept) - 1)[triangles].astype(np.int32)


def curvature_row(job: str, points: Floats, triangles: Ints) -> Row:
    wide = triangles.astype(np.int64)
    ours, peer = race(lambda: mean_curvature(points, triangles), lambda: _libigl(points, wide))
    # The two discretise differently, so each is judged on a surface of known curvature.
    ball, faces = sphere(radius=1, rings=100)
    errors = [np.abs(method(ball, faces) - 1).mean() for method in (mean_curvature, _libigl)]
    check = "mean error on a sphere {:.2%} against {:.2%}".format(*errors)
    return Row(job, "libigl", ours.seconds, peer.seconds, check, errors[0] <= errors[1] + 1e-3, 12)


def spin_places(problem: Problem) -> Ints:
    return np.random.default_rng(0).choice(np.unique(problem.triangles), _SPIN_IMAGES)


def spin_images_row(problem: Problem) -> Row:
    points = problem.target
    directions = normals(points, problem.triangles)
    at = spin_places(problem)
    ours, peer = race(
        lambda: spin_images(points, directions, at),
        lambda: reference.spin_images(points, directions, at, 40, 16),
        rounds=3,
    )
    gap = np.abs(ours.result - peer.result).sum(axis=(1, 2)).max()
    check = f"images within {gap:.0e} of their sum"
    return Row(f"{len(at)} spin images", "NumPy", ours.seconds, peer.seconds, check, gap < 2e-3, 50)


def bspline_row(problem: Problem) -> Row:
    source = problem.target
    target = source + 3 * np.sin(source[:, [1, 2, 0]] / 40)
    low, high = fit_bspline(source, target).box
    image = SimpleITK.Image([8] * 3, SimpleITK.sitkUInt8)
    image.SetOrigin(low.tolist())
    image.SetSpacing(((high - low) / 7).tolist())
    fixed, moving = source.ravel().tolist(), target.ravel().tolist()
    SimpleITK.ProcessObject.SetGlobalDefaultNumberOfThreads(1)

    def itk() -> SimpleITK.Transform:
        spline = SimpleITK.BSplineTransform(3)
        return SimpleITK.LandmarkBasedTransformInitializer(spline, fixed, moving, [], image, 4)

    ours, peer = race(lambda: fit_bspline(source, target, levels=3), itk, rounds=3)
    theirs = np.array([peer.result.TransformPoint(point) for point in source.tolist()])
    errors = [
        np.linalg.norm(moved - target, axis=1).mean() for moved in (ours.result(source), theirs)
    ]
    check = "mean residual {:.3f} against {:.3f} mm".format(*errors)
    job = "multilevel B-spline fit, 7³ lattice"
    return Row(job, "ITK", ours.seconds, peer.seconds, check, errors[0] <= 1.01 * errors[1], 25)


def _libigl(points: Floats, triangles: Ints) -> Floats:
    areas = igl.massmatrix(points, triangles, igl.MASSMATRIX_TYPE_VORONOI).diagonal()
    areas = np.pad(areas, (0, len(points) - len(areas)))  # it omits unused points at the end
    laplacian = igl.cotmatrix(points, triangles) @ points
    return np.linalg.norm(laplacian, axis=1) / np.maximum(2 * areas, 1e-300)
