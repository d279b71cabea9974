"""Finding the face in a raw scan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from nasion._core import face as _native
from nasion.arrays import Floats, Ints, transformed
from nasion.errors import NoFaceError
from nasion.face.check import faceness
from nasion.face.face import Face
from nasion.face.features import SPACING, find_noses
from nasion.face.fitting import Fit, close_fit, rough_fit
from nasion.face.given_landmarks import (
    adult_unit,
    in_unit_of_landmarks,
    known_landmarks,
    model_size,
    pose_by_landmarks,
)
from nasion.face.levels import coarse_level, fine_level
from nasion.face.placing import place_landmarks
from nasion.face.search import likely_poses
from nasion.face.skin import find_skin
from nasion.landmarks import Landmarks
from nasion.models.face_model import builtin_model
from nasion.scan import Scan, checked_scan
from nasion.units import WHOLE_FACE

# Limits for a fit to given landmarks. Ones that have merely slid pass, and show in a verdict.
_LEAST_OBSERVED, _MOST_SCATTER, _MOST_MISS = 0.1, 6.5, 5.0
_LEAST_FACENESS = -0.3
_PLAINLY_A_FACE = 0.5  # no other pose is tried after one that scores this
# A fit that has slid off a real face scores above the first, is among so many of the best, and has
# its nose tip within so many millimetres of the scan's.
_WORTH_REFITTING, _MAX_REFITS, _MAX_SLIDE = -1.5, 3, 20.0
_OVERRULES_UNIT = 0.0  # a doubtful face doesn't outweigh the unit that the scan's size suggests
_MAX_PIXEL = 8.0  # millimetres; a face shows in no larger ones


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

    The face settles a unit that was not stated. Where `read` guessed it wrongly, the scan's points
    are corrected to millimetres in place.
    """
    checked_scan(scan)
    if landmarks is not None:
        return _face_at(scan, known_landmarks(landmarks, scan))
    settled, cloud, rough = _search(scan)
    scan.settle_as(settled)
    return _face(scan, cloud, close_fit(rough))


def as_face(scan: Scan | Face) -> Face:
    """The face in a scan, or the face itself if it has been found already."""
    return scan if isinstance(scan, Face) else find_face(scan)


def find_landmarks(scan: Scan | Face) -> Landmarks:
    """The 13 landmarks, on the scan's surface, in the frame and units of `scan.points`."""
    return as_face(scan).landmarks


def _face_at(scan: Scan, given: Landmarks) -> Face:
    settled = in_unit_of_landmarks(scan, given)
    given = given.scaled(settled.scale / scan.scale, settled.coordinate_system)
    size = model_size(settled, given)
    unit = (settled.coordinate_system.unit or adult_unit(given)) / size
    cloud, face_from_scan = Cloud.of(settled, unit), pose_by_landmarks(given, unit)
    if len(cloud.points) == 0:
        raise NoFaceError(f"{scan.name} has no points")
    at = [builtin_model().landmark_vertices[name] for name in given]
    places = transformed(given.points, cloud.from_scan)
    anchors = list(zip(at, places, strict=True))
    rough = rough_fit(cloud.points, face_from_scan @ np.linalg.inv(cloud.from_scan), anchors)
    face = _face(settled, cloud, close_fit(rough, anchors))
    misses = rough.vertices(coarse_level())[at] - rough.in_face_frame(places)
    fits = rough.scatter < _MOST_SCATTER and np.linalg.norm(misses, axis=1).mean() < _MOST_MISS
    if face.observed.mean() < _LEAST_OBSERVED or not fits:
        raise NoFaceError(
            f"{scan.name} has no face at the landmarks; are they in its frame and units, "
            "with the subject's own left and right, and well off one line?"
        )
    face.landmarks.update(given)
    scan.settle_as(settled)
    if scan.coordinate_system.unit is None:
        scan.notice(
            "its unit is not millimetres, centimetres or metres, so no length is known; state its "
            f"scale, which for an average adult would be {unit * scan.scale:.3g} mm"
        )
    return replace(face, scan=scan).resized(size)


def _search(scan: Scan) -> tuple[Scan, Cloud, Fit]:
    doubtful = []
    for rank, settled in enumerate(scan.in_likely_units()):
        cloud = Cloud.of(settled, settled.coordinate_system.unit or 1)
        for pose in likely_poses(cloud.points):
            fit = rough_fit(cloud.points, pose)
            score = faceness(fit)
            if score > _PLAINLY_A_FACE:
                return settled, cloud, fit
            if score > (_OVERRULES_UNIT if rank else _WORTH_REFITTING):
                doubtful.append((score, settled, cloud, fit))
    doubtful.sort(key=lambda found: -found[0])
    for _, settled, cloud, fit in doubtful[:_MAX_REFITS]:
        if (again := _held_by_the_nose(cloud, fit)) and faceness(again) > _PLAINLY_A_FACE:
            return settled, cloud, again
    if not doubtful or doubtful[0][0] <= _LEAST_FACENESS:
        raise NoFaceError(f"found no face in {scan.name}{_likely_cause(scan)}")
    return doubtful[0][1:]


def _held_by_the_nose(cloud: Cloud, fit: Fit) -> Fit | None:
    """Fitted again with its nose tip on the scan's.

    A nose that is much flatter than the model's counts as outliers, and the fit slides off it.
    """
    tips = find_noses(_native.thin(fit.nearby.points, SPACING))[:, :3]
    tips = tips[np.linalg.norm(fit.in_face_frame(tips), axis=1) < _MAX_SLIDE]
    if not len(tips):
        return None
    anchor = builtin_model().landmark_vertices["pronasale"], tips[0]
    return rough_fit(cloud.points, fit.face_from_cloud, [anchor])


def _likely_cause(scan: Scan) -> str:
    """What a stated unit or camera rules out."""
    if (unit := scan.coordinate_system.unit) is None or not scan.coordinate_system.settled:
        return ""
    count, width, _ = _native.extent(scan.points)
    if count and scan.camera is not None:
        nearest = float(np.nanpercentile(scan.points[:, 2], 1))
        if nearest / scan.camera.fx > _MAX_PIXEL:
            return f": all is {nearest / 1000:.3g} m away or more; is the depth scale right?"
    if count and width * unit < WHOLE_FACE:
        return f": at its stated scale it is only {width * unit:.3g} mm across"
    return ""


def _face(scan: Scan, cloud: Cloud, fit: Fit) -> Face:
    model = builtin_model()
    vertices = fit.vertices(fine_level())
    points, indices = fit.in_face_frame(fit.nearby.points), cloud.indices.take(fit.nearby.indices)
    skin = find_skin(vertices, points, indices, fit.scatter)
    face_from_scan = fit.face_from_cloud @ cloud.from_scan
    return Face(
        scan=scan,
        model=model,
        face_from_scan=face_from_scan,
        landmarks=place_landmarks(scan, cloud.indices, face_from_scan, vertices, skin),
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
