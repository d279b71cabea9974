"""Depth frames, as the tracker's kernels read them."""

import math
from dataclasses import replace

import numpy as np

from nasion._core import tracking as _native
from nasion.arrays import Floats
from nasion.scan import DepthFrame


def as_native(frame: DepthFrame) -> _native.Frame:
    camera = frame.camera
    lens = camera.distortion.lens() if camera.distortion else None
    return _native.Frame(
        frame.depth, frame.color, frame.millimeters_per_count, camera.pinhole, lens
    )


def window(frame: DepthFrame, center: Floats, radius: float) -> DepthFrame:
    """A copy of the pixels that a ball in the camera's frame covers."""
    camera, (x, y, z) = frame.camera, center.tolist()
    z = max(z, radius)
    column, row = camera.cx + camera.fx * x / z, camera.cy + camera.fy * y / z
    if camera.distortion is not None:
        column, row = np.nan_to_num(camera.project([[x, y, z]])[0])
    # A ball looks larger off the axis, and from close by.
    reach = radius * math.hypot(x, y, z) / z**2 * (1 + radius / z / 4)
    across, down = camera.fx * reach, camera.fy * reach
    return frame.cropped(row - down, row + down + 1, column - across, column + across + 1)


def within_depths(frame: DepthFrame, nearest: float, farthest: float) -> DepthFrame:
    """With holes in the place of all else."""
    low, high = (limit / frame.millimeters_per_count for limit in (nearest, farthest))
    part = replace(
        frame, depth=np.where((frame.depth > low) & (frame.depth < high), frame.depth, 0)
    )
    vars(part)["rays"] = frame.rays
    return part
