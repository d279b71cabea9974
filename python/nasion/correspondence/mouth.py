"""Catching a fit whose mouth is open where the scan's is shut: its lower lip is on the chin."""

import numpy as np

from nasion.arrays import transformed
from nasion.face.face import Face
from nasion.models.barycentric import BarycentricMap

_OPEN = 10.0  # millimetres by which the expression parts the two lip landmarks
_SIDEWAYS = 3.0
# About the line between those landmarks. Teeth and tongue are behind this, and a hand is before it.
_BEHIND, _BEFORE = 4.0, 8.0


def gapes_over_skin(face: Face) -> bool:
    """Whether the scan has a surface most of the way between the fit's parted lips."""
    model = face.model
    which = [model.landmark_names.index(name) for name in ("labiale_superius", "labiale_inferius")]
    corners = model.triangles[model.landmark_triangles[which]]
    lips = BarycentricMap(corners, model.landmark_weights[which])
    own = slice(model.identity_count)
    shut = lips(model.mean) + lips(model.modes)[..., own] @ (face.identity * model.mode_scales[own])
    upper, lower = lips(face.vertices)
    if np.linalg.norm(upper - lower) < np.linalg.norm(shut[0] - shut[1]) + _OPEN:
        return False
    with np.errstate(all="ignore"):
        points = transformed(face.scan.points, face.face_from_scan)
    points = points[np.abs(points[:, 0] - (upper[0] + lower[0]) / 2) < 2 * _SIDEWAYS]
    offsets = points[:, None] - (upper + np.linspace(0.35, 0.65, 4)[:, None] * (lower - upper))
    depths = offsets[..., 2]
    on_line = (np.abs(offsets[..., 1]) < _SIDEWAYS) & (depths > -_BEHIND) & (depths < _BEFORE)
    return bool(on_line.any(axis=0).mean() > 0.7)
