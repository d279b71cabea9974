"""The face's named regions, drawn on the model's mean. Right and left are the subject's."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Bools, Ints, as_numbers
from nasion.errors import InputError
from nasion.models.face_model import FaceModel, builtin_model

REGION_NAMES = (
    "forehead",
    "eye_right",
    "eye_left",
    "nasal_bridge",
    "nose",
    "cheek_right",
    "cheek_left",
    "upper_lip",
    "lower_lip",
    "chin",
    "jaw_right",
    "jaw_left",
    "under_jaw",
)
UPPER_FACE = ("forehead", "nasal_bridge", "eyes")
"""Thin skin over bone that no jaw moves."""
_GROUPS = {
    "eyes": ("eye_right", "eye_left"),
    "cheeks": ("cheek_right", "cheek_left"),
    "lips": ("upper_lip", "lower_lip"),
    "jaw": ("jaw_right", "jaw_left"),
}


def vertex_regions(model: FaceModel | None = None) -> Ints:
    """For each vertex of the template, its region's place in `REGION_NAMES`."""
    return _regions_of(model or builtin_model()).copy()


def region_mask(regions: str | Iterable[str] | ArrayLike, model: FaceModel | None = None) -> Bools:
    """The template's vertices in the named regions, or a checked copy of such a mask.

    "eyes", "cheeks", "lips" and "jaw" each name a pair.
    """
    labels = _regions_of(model or builtin_model())
    if isinstance(regions, str):
        regions = [regions]
    if isinstance(regions, Iterable):
        given: list[Any] = list(regions)
        names = [name for name in given if isinstance(name, str)]
        wanted = [REGION_NAMES.index(part) for name in names for part in _parts(name)]
        mask = (
            np.isin(labels, wanted)
            if len(names) == len(given)
            else as_numbers(given, "a mask of vertices")
        )
        if mask.shape == labels.shape and np.isin(mask, (0, 1)).all() and mask.any():
            return mask.astype(bool)
    raise InputError(
        f"a region is one or more names, or a mask that marks some of the {len(labels):,} vertices"
    )


def eye_openings(model: FaceModel) -> Bools:
    """The vertices from lid to lid."""
    x, y, _ = model.mean.T
    return np.asarray(np.hypot((np.abs(x) - 32) / 19, (y - 30) / 9) < 1)


def _parts(name: str) -> tuple[str, ...]:
    key = name.strip().lower().replace(" ", "_").replace("-", "_")
    if key not in (*REGION_NAMES, *_GROUPS):
        known = ", ".join((*REGION_NAMES, *_GROUPS))
        raise InputError(f"there is no region {name!r}; these are {known}")
    return _GROUPS.get(key, (key,))


@cache
def _regions_of(model: FaceModel) -> Ints:
    """All numbers are millimetres on the mean face, whose nose tip is the origin."""
    x, y, z = ((model.mean + model.mean[model.mirror] * [-1, 1, 1]) / 2).T
    aside, right = np.abs(x), x < 0
    in_orbit = np.hypot((aside - 33) / 21, (y - 31) / 15) < 1
    on_nose = (y > -16) & (aside < np.interp(y, [-16, -10, 0, 15, 30], [12, 21, 21, 15, 12]))
    by_mouth = aside < np.interp(y, [-58, -42, -30, -16], [20, 30, 30, 21])
    # The lips' slit follows the mouth's corners down.
    above_slit = y > -37.7 - 1.6 * np.square(aside / 25)
    below_jaw_line = y < -81 + 0.6 * np.maximum(-z - 32, 0)
    first_match = {
        "eye_right": in_orbit & right,
        "eye_left": in_orbit,
        "forehead": (y > 46) | ((y > 31) & (aside >= 18)),
        "nasal_bridge": (y > 20) & (aside < 18),
        "nose": on_nose,
        "upper_lip": by_mouth & above_slit & (y <= -16),
        "lower_lip": by_mouth & ~above_slit & (y > -58),
        "under_jaw": below_jaw_line,
        "chin": (y <= -58) & (aside < 24),
        "jaw_right": (y < -39) & right,
        "jaw_left": y < -39,
        "cheek_right": right,
    }
    numbers = [REGION_NAMES.index(name) for name in first_match]
    return np.select(list(first_match.values()), numbers, REGION_NAMES.index("cheek_left"))
