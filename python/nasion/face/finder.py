"""Finding the face in a raw scan."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from nasion._core import face as _native
from nasion.arrays import Floats, Ints, transformed
from nasion.errors import NoFaceError
from nasion.face.check import faceness
from nasion.face.face import Face
from nasion.face.fitting import Anchors, Fit, close_fit, near_face, rough_fit
from nasion.face.levels import fine_level
from nasion.face.search import likely_poses
from nasion.face.skin import find_skin
from nasion.landmarks import Landmarks
from nasion.models.face_model import builtin_model
from nasion.scan import Scan
from nasion.units import likely_scales

_PLAINLY_A_FACE = 0.7  # no other pose is tried after one that scores this


@dataclass(frozen=True)
class Cloud:
    """A scan's usable points, in millimetres, in a frame that depends on their shape alone."""

    points: Floats
    indices: Ints
    from_scan: Floats

    @classmethod
    def of(cls, scan: Scan, unit: float) -> "Cloud":
        points, indices, rows = _native.canonical(scan.points, unit)
        return cls(points, indices, np.array([*rows, 0, 0, 0, 1]).reshape(4, 4))


def find_face(scan: Scan, landmarks: Mapping[str, ArrayLike] | None = None) -> Face:
    cloud, rough = _search(scan)
    return _face(scan, cloud, close_fit(cloud.points, rough))


def as_face(scan: Scan | Face) -> Face:
    """The face in a scan, or the face itself if it has been found already."""
    return scan if isinstance(scan, Face) else find_face(scan)


def find_landmarks(scan: Scan | Face) -> Landmarks:
    """The 13 landmarks, on the scan's surface, in the frame and units of `scan.points`."""
    return as_face(scan).landmarks


def _search(scan: Scan) -> tuple[Cloud, Fit]:
    best, best_score = None, -0.6
    for unit in likely_scales(scan.points, scan.scale):
        cloud = Cloud.of(scan, unit)
        for pose in likely_poses(cloud.points):
            fit = rough_fit(cloud.points, pose)
            score = faceness(cloud.points, fit)
            if score > _PLAINLY_A_FACE:
                return cloud, fit
            if score > best_score:
                best, best_score = (cloud, fit), score
    if best is None:
        raise NoFaceError(f"found no face in {scan.name}")
    return best


def _face(scan: Scan, cloud: Cloud, fit: Fit) -> Face:
    model = builtin_model()
    vertices = fine_level().fitter.shape(fit.weights)
    points, inside = near_face(cloud.points, fit.face_from_cloud)
    skin = find_skin(vertices, points, fit.scatter)
    face_from_scan = fit.face_from_cloud @ cloud.from_scan
    at = list(model.landmark_vertices.values())
    marks = vertices[at] + skin.offsets[at, None] * skin.normals[at]
    marks = transformed(marks, np.linalg.inv(face_from_scan))
    return Face(
        scan=scan,
        face_from_scan=face_from_scan,
        landmarks=Landmarks(zip(model.landmark_vertices, marks, strict=True)),
        vertices=vertices,
        observed=skin.observed,
        skin=cloud.indices[inside[skin.points]],
        skin_vertices=skin.vertices,
        normals=skin.normals,
        offsets=skin.offsets,
        identity=fit.weights[: model.identity_count],
        expression=fit.weights[model.identity_count :],
        noise=skin.noise,
    )
