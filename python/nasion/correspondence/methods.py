"""`correspond`, and its choice of registrations."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from nasion.correspondence.onto_face import correspond_face
from nasion.correspondence.reference import builtin_reference
from nasion.correspondence.result import Correspondence
from nasion.correspondence.template import Template, for_the_finder
from nasion.errors import FitError, InputError, NoFaceError
from nasion.face.face import Face
from nasion.face.finder import find_face
from nasion.face.given_landmarks import unused_landmarks
from nasion.landmarks import Landmarks, checked_landmarks
from nasion.scan import Scan, checked_scan

METHODS = ("model", "landmarks-rigid", "landmarks", "surface-rigid", "surface")
_SLID, _ANOTHER_FACE = 5.0, 60.0  # millimetres between two sets of landmarks


def correspond(
    scan: Scan | Face,
    method: str = "model",
    *,
    template: Template | None = None,
    landmarks: Mapping[str, ArrayLike] | None = None,
) -> Correspondence:
    """A raw scan as a mesh in the template's vertex order, with a verdict on it.

    method: how the template is laid on the scan before its vertices are read from the surface.
        "model" fits the built-in face model, then warps it. The other four are Papatheodorou and
        Rueckert's: "landmarks-rigid", "landmarks", "surface-rigid" and "surface".
    template: by default the built-in one.
    landmarks: the user's own, in the frame of `scan.points`, under the template's names for them.
    """
    check_method(method)
    if not isinstance(template, Template | None):
        raise InputError(f"the template is a {type(template).__name__}; wrap its scan in Template")
    reference = builtin_reference() if template is None else template.reference
    raw = checked_scan(scan.scan if isinstance(scan, Face) else scan)
    name, given = raw.name, checked_landmarks(landmarks, raw.coordinate_system)
    if given and given.keys().isdisjoint(reference.landmarks):
        raise InputError(
            f"{name}: none of its landmarks has a name that the template has, "
            f"such as {next(iter(reference.landmarks))}"
        )
    if unknown := [name for name in given if name not in reference.landmarks]:
        raw.notice(unused_landmarks(unknown))
    face = scan if isinstance(scan, Face) else find_face(scan, for_the_finder(given))
    given = checked_landmarks(given, raw.coordinate_system)  # the face may have corrected it
    known = for_the_finder(given)
    try:
        mesh = correspond_face(face, method, reference, given)
    except FitError as error:
        raise FitError(f"{name}: {error}") from None
    if known is None or not raw.coordinate_system.settled:
        return mesh
    return _with_second_opinion(mesh, face.scan, known)


def _with_second_opinion(mesh: Correspondence, scan: Scan, known: Landmarks) -> Correspondence:
    """Landmarks that have slid take the fit with them, so compare it with a fit without them."""
    try:
        free = correspond_face(find_face(scan), "model", builtin_reference(), Landmarks())
    except (NoFaceError, FitError):
        return mesh
    own = mesh.verdict
    if not free.verdict.ok or free.verdict.distance_from_face_space > own.distance_from_face_space:
        return mesh
    gaps = [np.linalg.norm(free.landmarks[name] - point) for name, point in known.items()]
    gap = float(np.median(gaps)) * mesh.unit
    if not _SLID < gap < _ANOTHER_FACE:
        return mesh
    problem = f"its landmarks are {gap:.1f} mm from where the face fits best"
    return replace(mesh, verdict=own.flagged(problem, gap / _SLID))


def check_method(method: str) -> None:
    if method not in METHODS:
        raise InputError(f"there is no method {method!r}; use one of {', '.join(METHODS)}")
