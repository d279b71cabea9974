"""Which of a scan's points make the surface that a template is laid on."""

import numpy as np

from nasion.arrays import Floats, Ints, dots, transformed
from nasion.correspondence.reference import Reference, builtin_reference
from nasion.correspondence.surfaces import Surface, scan_surface
from nasion.face.face import Face
from nasion.geometry import KDTree, closest_points
from nasion.models.face_model import builtin_model

_BESIDE, _ON_THE_FIT = 20.0, 2.0  # millimetres
_UNEVEN = 2.0


def surface_for(face: Face, reference: Reference, fitted: Floats) -> Surface:
    """The skin, and for a template that goes beyond the face, whatever lies beside those parts."""
    chosen, area = face.skin, float(builtin_reference().areas @ face.observed)
    if face.scan.triangles is not None and _is_uneven(face, area):
        # The finder takes thinly spread points for strays, but here they hold large triangles.
        points, others = _others(face, chosen, face.vertices)
        distances = closest_points(face.vertices, builtin_model().triangles, points).distances
        chosen = np.concatenate([chosen, others[distances < _ON_THE_FIT]])
    if not reference.covered.all():
        points, others = _others(face, chosen, fitted)
        distances, nearest = KDTree(fitted).nearest(points)
        beyond = others[~reference.covered[nearest] & (distances < _BESIDE)]
        area *= 1 + len(beyond) / max(len(chosen), 1)
        chosen = np.concatenate([chosen, beyond])
    return scan_surface(face, chosen, area)


def _is_uneven(face: Face, area: float) -> bool:
    """Whether the usual point has far more neighbours than an even spread would give it."""
    areas = builtin_reference().areas
    counts = np.bincount(face.skin_vertices, minlength=len(areas))
    crowding = counts * (counts - 1) @ (1 / areas)
    return bool(crowding * area > _UNEVEN * len(face.skin_vertices) ** 2)


def _others(face: Face, chosen: Ints, vertices: Floats) -> tuple[Floats, Ints]:
    """The unchosen points about the vertices, in the face frame, and their indices."""
    with np.errstate(all="ignore"):
        points = transformed(face.scan.points, face.face_from_scan)
        near = dots(points, points) < (np.sqrt(dots(vertices, vertices).max()) + _BESIDE) ** 2
    near[chosen] = False
    return points[near], np.flatnonzero(near)
