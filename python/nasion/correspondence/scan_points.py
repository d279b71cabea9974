"""Which of a scan's points make the surface that a template is registered to."""

import numpy as np

from nasion.arrays import Floats, Ints, dots, transformed
from nasion.correspondence.options import ScanPointOptions
from nasion.correspondence.prepared_template import PreparedTemplate
from nasion.face.face import Face
from nasion.geometry import KDTree, closest_points


def select_scan_points(
    face: Face,
    model_areas: Floats,
    template: PreparedTemplate,
    fitted: Floats,
    options: ScanPointOptions,
) -> tuple[Ints, float]:
    """The points' indices, and about the area that they cover.

    They are the skin and, for a template that goes beyond the face, what lies beside those parts.

    model_areas: of the face model's vertices.
    fitted: the template's vertices on the model's fit.
    """
    selected, area = face.skin, float(model_areas @ face.observed)
    margin = options.max_periphery_distance
    if face.scan.triangles is not None and _is_adaptive(face, model_areas, area, options):
        # The finder takes thinly spread points for outliers, but here they hold large triangles.
        points, indices = _unselected_near(face, selected, face.surface, margin)
        distances = closest_points(face.surface, face.model.triangles, points).distances
        selected = np.concatenate([selected, indices[distances < options.max_fit_distance]])
    if not template.in_model.all():
        points, indices = _unselected_near(face, selected, fitted, margin)
        distances, nearest = KDTree(fitted).nearest(points)
        periphery = indices[~template.in_model[nearest] & (distances < margin)]
        area *= 1 + len(periphery) / max(len(selected), 1)
        selected = np.concatenate([selected, periphery])
    return selected, area


def _is_adaptive(face: Face, model_areas: Floats, area: float, options: ScanPointOptions) -> bool:
    """Whether the typical point has far more neighbours than an even spread would give it."""
    counts = np.bincount(face.skin_vertices, minlength=len(model_areas))
    pair_density = counts * (counts - 1) @ (1 / model_areas)
    return bool(pair_density * area > options.max_density_ratio * len(face.skin_vertices) ** 2)


def _unselected_near(
    face: Face, selected: Ints, vertices: Floats, margin: float
) -> tuple[Floats, Ints]:
    """The other points in a ball about the vertices, in the face frame, and their indices."""
    radius = np.sqrt(dots(vertices, vertices).max()) + margin
    with np.errstate(all="ignore"):
        points = transformed(face.scan.points, face.face_from_scan)
        near = dots(points, points) < radius**2
    near[selected] = False
    return points[near], np.flatnonzero(near)
