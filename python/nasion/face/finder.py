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
from nasion.face.fitting import Fit, close_fit, rough_fit
from nasion.face.given_landmarks import known_landmarks, pose_by_landmarks
from nasion.face.levels import coarse_level, fine_level
from nasion.face.placing import place_landmarks
from nasion.face.search import likely_poses
from nasion.face.skin import find_skin
from nasion.landmarks import Landmarks
from nasion.models.face_model import builtin_model
from nasion.scan import Scan, checked_scan
from nasion.units import likely_scales

# Limits for a fit to given landmarks. Ones that have merely slid pass, and show in a verdict.
_LEAST_OBSERVED, _MOST_SCATTER, _MOST_MISS = 0.1, 6.5, 5.0
_LEAST_FACENESS = -0.3
_PLAINLY_A_FACE = 0.5  # no other pose is tried after one that scores this


@dataclass(frozen=True)
class Cloud:
    """A scan's usable points, in millimetres, in a frame that depends on their shape alone."""

    points: Floats
    indices: Ints
    """Into the scan's points; −1 for those added inside a mesh's wide triangles."""
    from_scan: Floats

    @classmethod
    def of(cls, scan: Scan, unit: float) -> "Cloud":
        triangles = np.empty((0, 3), np.int32) if scan.triangles is None else scan.triangles
        points, indices, rows = _native.canonical(scan.points, triangles, unit)
        return cls(points, indices, np.array([*rows, 0, 0, 0, 1]).reshape(4, 4))


def find_face(scan: Scan, landmarks: Mapping[str, ArrayLike] | None = None) -> Face:
    """Find the face in a scan of any pose and units, and fit the built-in model to it.

    Raises `NoFaceError` if there is none. Of several faces it finds one. Three or more of the 13
    `landmarks`, in the frame of `scan.points`, replace the search, and are kept as they are.
    """
    checked_scan(scan)
    if landmarks is None:
        cloud, rough = _search(scan)
        return _face(scan, cloud, close_fit(rough))
    given = known_landmarks(landmarks, scan.name)
    unit, face_from_scan = pose_by_landmarks(given, likely_scales(scan.points, scan.scale))
    cloud = Cloud.of(scan, unit)
    if len(cloud.points) == 0:
        raise NoFaceError(f"{scan.name} has no points")
    at = [builtin_model().landmark_vertices[name] for name in given]
    places = transformed(given.points, cloud.from_scan)
    anchors = list(zip(at, places, strict=True))
    rough = rough_fit(cloud.points, face_from_scan @ np.linalg.inv(cloud.from_scan), anchors)
    face = _face(scan, cloud, close_fit(rough, anchors))
    misses = rough.vertices(coarse_level())[at] - rough.in_face_frame(places)
    fits = rough.scatter < _MOST_SCATTER and np.linalg.norm(misses, axis=1).mean() < _MOST_MISS
    if face.observed.mean() < _LEAST_OBSERVED or not fits:
        raise NoFaceError(
            f"{scan.name} has no face at the landmarks; are they in its frame and units, "
            "with the subject's own left and right, and well off one line?"
        )
    face.landmarks.update(given)
    return face


def as_face(scan: Scan | Face) -> Face:
    """The face in a scan, or the face itself if it has been found already."""
    return scan if isinstance(scan, Face) else find_face(scan)


def find_landmarks(scan: Scan | Face) -> Landmarks:
    """The 13 landmarks, on the scan's surface, in the frame and units of `scan.points`."""
    return as_face(scan).landmarks


def _search(scan: Scan) -> tuple[Cloud, Fit]:
    best, best_score = None, _LEAST_FACENESS
    for unit in likely_scales(scan.points, scan.scale):
        cloud = Cloud.of(scan, unit)
        for pose in likely_poses(cloud.points):
            fit = rough_fit(cloud.points, pose)
            score = faceness(fit)
            if score > _PLAINLY_A_FACE:
                return cloud, fit
            if score > best_score:
                best, best_score = (cloud, fit), score
    if best is None:
        raise NoFaceError(f"found no face in {scan.name}")
    return best


def _face(scan: Scan, cloud: Cloud, fit: Fit) -> Face:
    model = builtin_model()
    vertices = fit.vertices(fine_level())
    points, indices = fit.in_face_frame(fit.nearby.points), cloud.indices.take(fit.nearby.indices)
    skin = find_skin(vertices, points, indices, fit.scatter)
    face_from_scan = fit.face_from_cloud @ cloud.from_scan
    return Face(
        scan=scan,
        face_from_scan=face_from_scan,
        landmarks=place_landmarks(scan, face_from_scan, vertices, skin),
        vertices=vertices,
        observed=skin.observed,
        skin=skin.points,
        skin_vertices=skin.vertices,
        normals=skin.normals,
        offsets=skin.offsets,
        identity=fit.weights[: model.identity_count],
        expression=fit.weights[model.identity_count :],
        view=np.array(fit.view),
        noise=skin.noise,
    )
