"""Placing the face by landmarks that the user supplies."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats
from nasion.errors import InputError, NoFaceError
from nasion.geometry import fit_rigid
from nasion.landmarks import LANDMARK_NAMES, Landmarks, checked_landmarks
from nasion.models.face_model import builtin_model
from nasion.scan import Scan
from nasion.units import COMMON_UNITS

# Sizes as shares of the average adult's. The model's own modes cover the first range. The second
# runs from a newborn up, and leaves out an adult in inches that is taken for centimetres. A stated
# unit is believed over the third, which has room for dolls and busts.
_ADULT_SIZES, _HUMAN_SIZES, _POSSIBLE_SIZES = (0.85, 1.18), (0.45, 1.5), (0.2, 5.0)


def known_landmarks(landmarks: Mapping[str, ArrayLike], scan: Scan) -> Landmarks:
    """Those of the 13 that are given and placed."""
    checked = checked_landmarks(landmarks, scan.coordinate_system)
    known = Landmarks({name: checked[name] for name in LANDMARK_NAMES if name in checked})
    if len(known) < 3 or np.linalg.matrix_rank(known.points - known.points[0]) < 2:
        raise InputError(
            f"{scan.name} needs three landmarks that are not on one line, and has {len(known)} "
            f"with these names: {', '.join(LANDMARK_NAMES)}"
        )
    if unknown := [name for name in checked if name not in known]:
        scan.notice(unused_landmarks(unknown))
    return known


def unused_landmarks(names: list[str]) -> str:
    listed = ", ".join(name[:40] for name in names[:8]) + ", ..." * (len(names) > 8)
    return f"these landmarks were not used, since their names aren't known: {listed}"


def in_unit_of_landmarks(scan: Scan, given: Landmarks) -> Scan:
    """The scan, settled at the unit that makes these a human face's; without any, if none does."""
    if scan.coordinate_system.settled:
        return scan
    adult_file_unit = adult_unit(given) * scan.scale
    low, high = _HUMAN_SIZES
    units = (unit for unit in COMMON_UNITS if low < unit / adult_file_unit < high)
    return scan.with_file_unit(next(units, None))


def model_size(scan: Scan, given: Landmarks) -> float:
    """The size at which to fit the model: 1, unless the landmarks are beyond an adult's."""
    if (unit := scan.coordinate_system.unit) is None:
        return 1.0
    size = unit / adult_unit(given)
    if not _POSSIBLE_SIZES[0] < size < _POSSIBLE_SIZES[1]:
        raise NoFaceError(
            f"{scan.name} has no face at the landmarks: they span {size:.3g} times an adult's; "
            "are they in its frame and units, and is its stated scale right?"
        )
    return 1.0 if _ADULT_SIZES[0] < size < _ADULT_SIZES[1] else size


def adult_unit(given: Landmarks) -> float:
    """The millimetres in a unit of the landmarks, if they are an average adult's."""
    return float(np.sqrt(_on_template(given).var(0).sum() / given.points.var(0).sum()))


def pose_by_landmarks(given: Landmarks, unit: float) -> Floats:
    """The face-from-scan transform."""
    return fit_rigid(given.points * unit, _on_template(given)) @ np.diag([unit, unit, unit, 1])


def _on_template(given: Landmarks) -> Floats:
    model = builtin_model()
    return model.mean[[model.landmark_vertices[name] for name in given]].astype(np.float64)
