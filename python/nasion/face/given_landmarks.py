"""Placing the face by landmarks that the user supplies."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats
from nasion.errors import InputError
from nasion.geometry import fit_rigid
from nasion.landmarks import LANDMARK_NAMES, Landmarks, checked_landmarks
from nasion.models.face_model import builtin_model

_SIZE_RANGE = 1.5  # a face is no more than this many times larger or smaller than the template


def known_landmarks(landmarks: Mapping[str, ArrayLike], source: str) -> Landmarks:
    """Those of the 13 that are given and placed."""
    checked = checked_landmarks(landmarks)
    known = Landmarks({name: checked[name] for name in LANDMARK_NAMES if name in checked})
    if len(known) < 3 or np.linalg.matrix_rank(known.points - known.points[0]) < 2:
        raise InputError(
            f"{source} needs three landmarks that are not on one line, and has {len(known)} "
            f"with these names: {', '.join(LANDMARK_NAMES)}"
        )
    return known


def pose_by_landmarks(given: Landmarks, likely_units: list[float]) -> tuple[float, Floats]:
    """The millimetres in a unit of the scan, and the face-from-scan transform."""
    model = builtin_model()
    template = model.mean[[model.landmark_vertices[name] for name in given]].astype(np.float64)
    ratio = float(np.sqrt(template.var(0).sum() / given.points.var(0).sum()))
    fitting = (unit for unit in likely_units if 1 / _SIZE_RANGE < unit / ratio < _SIZE_RANGE)
    unit = next(fitting, ratio)
    return unit, fit_rigid(given.points * unit, template) @ np.diag([unit, unit, unit, 1])
