"""The head that a face leads one to expect, before the rest of the scan is looked at."""

import numpy as np

from nasion.arrays import Floats
from nasion.face.face import Face
from nasion.face.head.model import HeadTemplate
from nasion.models.warps import warped

_FACE_SAMPLES = 700  # of the face model's vertices, about 8 mm apart
_CELL, _LEVELS = 160.0, 4  # mm, down to the distance between the skull's samples
_MIN_SHARE = 1e-3


def expected_head(template: HeadTemplate, face: Face) -> Floats:
    """face: at the model's size."""
    mean, weights = template.face.mean, template.skull_weights
    count = len(weights) // 3
    coefficients = (face.vertices[:count] - mean[:count]).ravel() @ weights
    skull = template.mean[template.skull_samples]
    source = np.vstack([skull, mean[:_FACE_SAMPLES]])
    moved_skull = skull + np.tensordot(coefficients, template.skull_modes, 1)
    target = np.vstack([moved_skull, face.surface[:_FACE_SAMPLES]])
    return with_face(template, face, warped(template.mean, source, target, _CELL, _LEVELS))


def with_face(template: HeadTemplate, face: Face, head: Floats) -> Floats:
    """The head, with the face's own mesh in the place of its face."""
    which = np.flatnonzero(template.face_share > _MIN_SHARE)
    own = template.mean[which] + template.from_face(face.surface - template.face.mean, which)
    joined = head.copy()
    joined[which] += template.face_share[which, None] * (own - head[which])
    return joined
