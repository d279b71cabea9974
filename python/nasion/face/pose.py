"""How a head is turned, and where it is in a camera's image."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats
from nasion.camera import Intrinsics

_UPRIGHT_FROM_CAMERA = np.diag([1.0, -1, -1])  # to y up, and z towards the viewer


class HeadPose(NamedTuple):
    """Degrees about the camera's axes; all 0 for an upright head that faces straight along them.

    They apply in the order roll, pitch, yaw, as in the simulator's `Capture`.
    """

    yaw: float
    """Positive when turned to the subject's left, which is the right of an unmirrored image."""
    pitch: float
    """Positive when looking up."""
    roll: float
    """Positive when leaning to the subject's right shoulder, anticlockwise in such an image."""

    @classmethod
    def from_rotation(cls, face_from_camera: ArrayLike) -> "HeadPose":
        """From a (3, 3) or (4, 4) transform of any scale. The camera has y down and z away."""
        upright_from_face = _UPRIGHT_FROM_CAMERA @ np.asarray(face_from_camera)[:3, :3].T
        (_, _, left), (x_up, y_up, up), (_, _, forward) = upright_from_face.tolist()
        return cls(
            math.degrees(math.atan2(left, forward)),
            math.degrees(math.atan2(up, math.hypot(left, forward))),
            math.degrees(math.atan2(x_up, y_up)),
        )

    @classmethod
    def from_view(cls, face_from_scan: Floats, view: Floats) -> "HeadPose":
        """For a scan without a camera, which is taken to have been seen along its z axis.

        view: towards the scanner, in the face frame. If z points there, y is up; if away, down.
        """
        rotation = face_from_scan[:3, :3]
        is_upright = view @ rotation[:, 2] > 0
        return cls.from_rotation(rotation @ _UPRIGHT_FROM_CAMERA if is_upright else rotation)


class Box(NamedTuple):
    """Whole pixels, within the image: `image[top:bottom, left:right]` is the face."""

    left: int
    top: int
    right: int
    bottom: int


def pixel_box(camera: Intrinsics, points: Floats) -> Box:
    """About points in the camera's frame."""
    pixels = camera.project(points)
    pixels = np.rint(pixels[np.isfinite(pixels).all(axis=1)])
    if not len(pixels):
        return Box(0, 0, 0, 0)
    corners = np.array([pixels.min(axis=0), pixels.max(axis=0) + 1])
    if camera.shape is not None:
        corners = corners.clip(0, camera.shape[::-1])
    return Box(*map(int, corners.ravel()))


def pixel_landmarks(camera: Intrinsics, landmarks: Mapping[str, Floats]) -> dict[str, Floats]:
    """Each one's column and row, from its place in the camera's frame."""
    return dict(zip(landmarks, camera.project(list(landmarks.values())), strict=True))
