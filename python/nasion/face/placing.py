"""Moving the fitted model's landmarks onto the scan's own surface."""

from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, transformed
from nasion.face.skin import Skin
from nasion.geometry import closest_points
from nasion.landmarks import Landmarks
from nasion.models.face_model import builtin_model
from nasion.scan import Scan

_NEARBY = 7.0  # millimetres about a landmark in which its triangle has a corner
_REACH = 2.5  # a landmark farther than this from the triangles is over a hole, and stays


def place_landmarks(
    scan: Scan, measured: Ints, face_from_scan: Floats, vertices: Floats, skin: Skin
) -> Landmarks:
    """In the scan's frame: on its triangles, or on the smoothed surface of a bare cloud.

    measured: the indices of the scan's points that are not holes, and any number of −1.
    """
    names, at = zip(*builtin_model().landmark_vertices.items(), strict=True)
    fitted = vertices[at,] + skin.offsets[at, None] * skin.normals[at,]
    marks = transformed(fitted, np.linalg.inv(face_from_scan))
    if scan.triangles is not None:
        near = np.zeros(len(scan.points), bool)
        near[skin.points[_near_landmarks().take(skin.vertices)]] = True
        triangles = scan.triangles.compress(near.take(scan.triangles[:, 0]), axis=0)
        is_measured = np.zeros(len(scan.points) + 1, bool)
        is_measured[measured] = True
        corners = scan.points[triangles[is_measured[triangles].all(1)].ravel()]
        if len(corners):
            own = np.arange(len(corners)).reshape(-1, 3)
            found = closest_points(corners, own, marks)
            close = found.distances * np.linalg.norm(face_from_scan[0, :3]) < _REACH
            marks[close] = found.points[close]
    return Landmarks(zip(names, marks, strict=True)).scaled(1, scan.coordinate_system)


@cache
def _near_landmarks() -> Bools:
    model = builtin_model()
    marks = model.mean[list(model.landmark_vertices.values())]
    near: Bools = np.linalg.norm(model.mean[:, None] - marks, axis=2).min(1) < _NEARBY
    return near
