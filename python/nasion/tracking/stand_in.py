"""A depth frame for a scan that has lost its own, such as a cloud that a camera's program saved."""

import numpy as np

from nasion.arrays import Floats, transformed
from nasion.camera import Intrinsics
from nasion.errors import InputError
from nasion.geometry import Camera, KDTree, rasterize
from nasion.scan import DepthFrame, Scan

_MAX_SIDE = 1600  # pixels
_MAX_SLOPE = 1.5  # of a ray: no depth camera sees wider
_SAMPLES = 500  # of the points, which tell their spacing
_MIN_POINTS = 100
_MIN_AHEAD_SHARE, _MIN_DEPTH = 0.95, 100.0  # of the points lie so many mm before a camera
_PIXEL_SPACINGS = 1.05  # a pixel a little wider than the points' spacing leaves few holes


class StandInCamera:
    """At the scans' origin, looking along z, either way. The first scan with points settles it."""

    def __init__(self) -> None:
        self.scan_from_camera: Floats = np.eye(4)
        self._focal_length = 0.0
        self._file_unit: float | None = None

    def frame_of(self, scan: Scan) -> DepthFrame:
        """It settles the scan's unit, as a face does."""
        if np.isfinite(scan.points).all(axis=1).sum() < _MIN_POINTS:
            return DepthFrame(np.zeros((0, 0), np.float32), 1, Intrinsics(1, 1, 0, 0))
        if not self._focal_length:
            self._aim(scan)
        scan.settle_as(scan.with_file_unit(self._file_unit))
        with np.errstate(all="ignore"):
            points = transformed(scan.points, np.linalg.inv(self.scan_from_camera))
            slopes = np.nan_to_num(np.abs(points[:, 1::-1] / points[:, 2:]), posinf=0).max(axis=0)
        halves = np.ceil(np.minimum(slopes, _MAX_SLOPE) * self._focal_length).clip(
            0, _MAX_SIDE // 2
        )
        rows, columns = (2 * halves.astype(int) + 3).tolist()
        camera = Camera((rows, columns), self._focal_length, perspective=True)
        image = rasterize(points, scan.triangles, camera)
        color = None
        if scan.colors is not None:
            color = np.nan_to_num(image.interpolate(scan.colors)).round().astype(np.uint8)
        pinhole = camera.scale, camera.scale, (columns - 1) / 2, (rows - 1) / 2
        return DepthFrame(image.depth, 1, Intrinsics(*pinhole, shape=camera.shape), color)

    def _aim(self, scan: Scan) -> None:
        settled = next(scan.in_likely_units(), scan)
        unit = settled.coordinate_system.unit or 1
        points = settled.points[np.isfinite(settled.points).all(axis=1)] * unit
        points = points[points.any(axis=1)]
        ahead = np.sign(np.median(points[:, 2])) if len(points) else 0
        if not np.sum(ahead * points[:, 2] > _MIN_DEPTH) > _MIN_AHEAD_SHARE * len(points):
            raise InputError(
                f"{scan.name} isn't in a camera's frame, with the lens at the origin and z along "
                "its axis; make each frame with from_depth, or use find_faces"
            )
        rays = points[ahead * points[:, 2] > _MIN_DEPTH]
        rays = np.unique(rays / rays[:, 2:], axis=0)
        spacings, _ = KDTree(rays).k_nearest(rays[:: len(rays) // _SAMPLES + 1], min(5, len(rays)))
        self._focal_length = 1 / (_PIXEL_SPACINGS * max(float(np.median(spacings[:, -1])), 1e-4))
        self._file_unit = settled.coordinate_system.file_unit
        self.scan_from_camera = np.diag([1 / unit, ahead / unit, ahead / unit, 1])
