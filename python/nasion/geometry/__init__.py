"""Geometry kernels for any surface: arrays in, arrays out.

NaN, infinite and masked points are holes, which every kernel leaves out; indices still count them.
"""

from nasion.geometry.bspline import BSplineWarp, fit_bspline
from nasion.geometry.kd_tree import KDTree
from nasion.geometry.mesh_tree import ClosestPoints, MeshTree, closest_points
from nasion.geometry.raster import Camera, RangeImage, rasterize
from nasion.geometry.registration import ICPResult, fit_rigid, icp
from nasion.geometry.spin import spin_images
from nasion.geometry.surface import mean_curvature, normals

__all__ = [
    "BSplineWarp",
    "Camera",
    "ClosestPoints",
    "ICPResult",
    "KDTree",
    "MeshTree",
    "RangeImage",
    "closest_points",
    "fit_bspline",
    "fit_rigid",
    "icp",
    "mean_curvature",
    "normals",
    "rasterize",
    "spin_images",
]
