"""The way from a found face to its corresponded mesh."""

import numpy as np

from nasion.arrays import Bytes, Floats, dots, transformed
from nasion.correspondence import registration
from nasion.correspondence.chosen_points import surface_for
from nasion.correspondence.mouth import gapes_over_skin
from nasion.correspondence.reference import Reference
from nasion.correspondence.result import Correspondence
from nasion.correspondence.surfaces import Readings, Surface
from nasion.correspondence.swellings import with_swellings
from nasion.correspondence.verdict import FITTED, PINNED, UNFITTED, judge
from nasion.face.face import Face
from nasion.geometry import KDTree, fit_rigid, normals
from nasion.landmarks import Landmarks

# How far, in millimetres, a vertex looks for the scan: from the model's fit, and from a template
# that has only been moved.
_FITTED_REACH, _UNFITTED_REACH = 6.0, 20.0
_DETAIL = 0.5  # millimetres: the size of what a warp leaves, to weigh against the scan's noise


def correspond_face(
    face: Face, method: str, reference: Reference, given: Landmarks
) -> Correspondence:
    """`given` are the user's landmarks, in the frame of the scan."""
    size, face_from_scan, system = face.size, face.face_from_scan, face.scan.coordinate_system
    face = with_swellings(face.resized(1))  # the template and all limits are an adult's
    fitted = reference.following(face.vertices.astype(np.float64))
    surface = surface_for(face, reference, fitted)
    if method == "model":
        moved, reach = _from_model(face, reference, surface, fitted, given), _FITTED_REACH
    else:
        moved, reach = _from_template(face, reference, surface, method, given), _UNFITTED_REACH
    readings = surface.read(moved, normals(moved, reference.triangles), reach)
    observed = readings.found
    offsets = np.where(observed[:, None], readings.points - moved, 0)
    if method not in ("model", "surface"):  # a warp hasn't yet brought the gaps along
        moved = registration.warp_to_readings(moved, moved, readings, 80, levels=4)
    trust = _DETAIL**2 / (_DETAIL**2 + readings.variances[:, None])
    vertices = np.where(observed[:, None], moved + trust * (readings.points - moved), moved)

    distances = np.where(observed, np.sqrt(dots(offsets, offsets)), np.nan)
    points = transformed(vertices, face.scan_from_face)
    limits = UNFITTED if method != "model" else PINNED if given else FITTED
    verdict = judge(vertices, distances, fitted, reference, face.noise, limits)
    if gapes_over_skin(face):
        verdict = verdict.flagged("its mouth is open, and the scan's seems shut", 1.5)
    if system.unit is None:
        verdict = verdict.flagged("its unit is unknown", 1.5)
    return Correspondence(
        points=points,
        triangles=reference.triangles,
        observed=observed,
        landmarks=reference.landmarks_on(points).scaled(1, system),
        colors=_colors(face.scan.colors, readings, vertices),
        verdict=verdict,
        distances=distances * size,
        face_from_scan=face_from_scan,
        coordinate_system=system,
        sources=tuple(face.scan.sources),
    )


def _from_model(
    face: Face, reference: Reference, surface: Surface, fitted: Floats, given: Landmarks
) -> Floats:
    source, target = _paired(reference.landmarks_on(fitted), given, face)
    if given:
        fitted = registration.warp_by_landmarks(fitted, source, target)
    moved = registration.warp_by_surface(fitted, reference, surface, 3, _FITTED_REACH)
    if given:  # the surface has drawn them a little aside
        source, target = _paired(reference.landmarks_on(moved), given, face)
        moved = registration.pin_to_landmarks(moved, source, target)
    return moved


def _from_template(
    face: Face, reference: Reference, surface: Surface, method: str, given: Landmarks
) -> Floats:
    source, target = _paired(reference.landmarks, Landmarks(face.landmarks | given), face)
    motion = fit_rigid(source, target)
    moved = transformed(reference.points, motion)
    if method == "landmarks":
        return registration.warp_by_landmarks(moved, transformed(source, motion), target)
    if method.startswith("surface"):
        moved = registration.align_by_surface(moved, reference, surface)
    if method == "surface":
        moved = registration.warp_by_surface(moved, reference, surface, 5, _UNFITTED_REACH)
    return moved


def _paired(on_template: Landmarks, on_scan: Landmarks, face: Face) -> tuple[Floats, Floats]:
    """The landmarks that both have, in the face frame."""
    names = [name for name in on_template if name in on_scan]
    source, target = (Landmarks({n: marks[n] for n in names}) for marks in (on_template, on_scan))
    return source.points, transformed(target.points, face.face_from_scan)


def _colors(of_scan: Bytes | None, readings: Readings, vertices: Floats) -> Bytes | None:
    if of_scan is None:
        return None
    blend = np.einsum("nk,nkc->nc", readings.shares, of_scan.take(readings.sources, axis=0))
    colors: Bytes = (blend + 0.5).astype(np.uint8)
    seen, unseen = np.flatnonzero(readings.found), np.flatnonzero(~readings.found)
    colors[unseen] = colors[seen[KDTree(vertices[seen]).nearest(vertices[unseen])[1]]]
    return colors
