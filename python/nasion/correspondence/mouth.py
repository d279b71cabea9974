"""Catching a fit whose mouth is open where the scan's is shut: its lower lip is on the chin."""

import numpy as np

from nasion.arrays import transformed
from nasion.correspondence.options import MouthOptions
from nasion.face.face import Face
from nasion.models.barycentric import BarycentricMap
from nasion.models.face_model import FaceModel


def is_falsely_open(face: Face, options: MouthOptions) -> bool:
    """Whether the scan has a surface most of the way between the fit's parted lips."""
    on_lips = _lip_landmarks(face.model)
    upper, lower = on_lips(face.vertices)
    if np.linalg.norm(upper - lower) < _neutral_lip_distance(face, on_lips) + options.min_opening:
        return False
    with np.errstate(all="ignore"):
        points = transformed(face.scan.points, face.face_from_scan)
    points = points[np.abs(points[:, 0] - (upper[0] + lower[0]) / 2) < options.probe_half_width]
    shares = np.linspace(options.lip_share, 1 - options.lip_share, options.probes)
    offsets = points[:, None] - (upper + shares[:, None] * (lower - upper))
    heights, depths = offsets[..., 1], offsets[..., 2]
    at_probe = np.abs(heights) < options.probe_half_height
    at_probe &= (depths > -options.max_depth_behind) & (depths < options.max_depth_before)
    return bool(at_probe.any(axis=0).mean() > options.min_covered_share)


def _lip_landmarks(model: FaceModel) -> BarycentricMap:
    which = [model.landmark_names.index(name) for name in ("labiale_superius", "labiale_inferius")]
    corners = model.triangles[model.landmark_triangles[which]]
    return BarycentricMap(corners, model.landmark_weights[which])


def _neutral_lip_distance(face: Face, on_lips: BarycentricMap) -> float:
    """From the modes at the lips alone, since the whole neutral face costs far more."""
    model, identity = face.model, slice(face.model.identity_count)
    weights = face.identity * model.mode_scales[identity]
    upper, lower = on_lips(model.mean) + on_lips(model.modes)[..., identity] @ weights
    return float(np.linalg.norm(upper - lower))
