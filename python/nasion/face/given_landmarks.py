"""Placing the face by landmarks that the user supplies."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from nasion.coordinates import UNITS
from nasion.errors import InputError, NoFaceError
from nasion.landmarks import Landmarks, checked_landmarks
from nasion.models.face_model import FaceModel
from nasion.scan import Scan
from nasion.units import COMMON_UNITS

# Sizes, as shares of the model's mean face.
_HUMAN_SIZES = 0.45, 1.5  # from a newborn up
_MIN_SIZE_IN_CENTIMETERS = 0.52  # smaller, it may be a large adult in inches
_POSSIBLE_SIZES = 0.2, 5.0  # a stated unit is believed for dolls and busts too
_MAX_LISTED = 8  # names in a message
_MAX_NAME_LENGTH = 40  # characters of each


def known_landmarks(landmarks: Mapping[str, ArrayLike], scan: Scan, model: FaceModel) -> Landmarks:
    """Those of the model's landmarks that are given and placed."""
    checked = checked_landmarks(landmarks, scan.coordinate_system)
    known = Landmarks({name: checked[name] for name in model.landmark_names if name in checked})
    if len(known) < 3 or np.linalg.matrix_rank(known.points - known.points[0]) < 2:
        raise InputError(
            f"{scan.name} needs three landmarks that are not on one line, and has {len(known)} "
            f"with these names: {', '.join(model.landmark_names)}"
        )
    if unknown := [name for name in checked if name not in known]:
        scan.notice(unused_landmarks(unknown))
    return known


def unused_landmarks(names: list[str]) -> str:
    listed = ", ".join(name[:_MAX_NAME_LENGTH] for name in names[:_MAX_LISTED])
    if len(names) > _MAX_LISTED:
        listed += ", ..."
    return f"these landmarks were not used, since their names aren't known: {listed}"


def in_unit_of_landmarks(scan: Scan, given: Landmarks, model: FaceModel) -> Scan:
    """The scan, settled at the unit that makes these a human face's; without any, if none does."""
    if scan.coordinate_system.settled:
        return scan
    adult_file_unit = adult_unit(given, model) * scan.scale
    for unit in COMMON_UNITS:
        smallest = _MIN_SIZE_IN_CENTIMETERS if unit == UNITS["cm"] else _HUMAN_SIZES[0]
        if smallest < unit / adult_file_unit < _HUMAN_SIZES[1]:
            return scan.with_file_unit(unit)
    return scan.with_file_unit(None)


def check_size(scan: Scan, given: Landmarks, model: FaceModel) -> None:
    if (unit := scan.coordinate_system.unit) is None:
        return
    size = unit / adult_unit(given, model)
    if not _POSSIBLE_SIZES[0] < size < _POSSIBLE_SIZES[1]:
        raise NoFaceError(
            f"{scan.name} has no face at the landmarks: they span {size:.3g} times an adult's; "
            "are they in its frame and units, and is its stated scale right?"
        )


def adult_unit(given: Landmarks, model: FaceModel) -> float:
    """The millimetres in a unit of the landmarks, if they are an average adult's."""
    mean = model.landmarks_on(model.mean)
    variance = np.var([mean[name] for name in given], axis=0).sum()
    return float(np.sqrt(variance / given.points.var(axis=0).sum()))


def pose_landmarks(landmarks: Landmarks, model: FaceModel) -> Landmarks | None:
    """Those that the model has, if they are enough to place a face."""
    known = Landmarks({name: landmarks[name] for name in model.landmark_names if name in landmarks})
    return known if len(known) >= 3 else None
