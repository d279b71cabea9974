"""Named points on a face."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats, as_numbers
from nasion.errors import InputError
from nasion.notebook import Drawable

# Right and left are the subject's.
LANDMARK_NAMES = (
    "glabella",
    "nasion",
    "pronasale",
    "subnasale",
    "gnathion",
    "endocanthion_right",
    "endocanthion_left",
    "exocanthion_right",
    "exocanthion_left",
    "cheilion_right",
    "cheilion_left",
    "labiale_superius",
    "labiale_inferius",
)


class Landmarks(dict[str, Floats], Drawable):
    """A dictionary from a landmark's name to its position, (3,)."""

    @property
    def points(self) -> Floats:
        """All positions in the dictionary's order, (n, 3)."""
        return np.array(list(self.values()), np.float64).reshape(-1, 3)

    def distance(self, first: str, second: str) -> float:
        """The straight distance between two landmarks, in their own units."""
        return float(np.linalg.norm(self[first] - self[second]))

    def __missing__(self, name: str) -> Floats:
        raise KeyError(f"there is no landmark {name!r}; these are {', '.join(self)}")

    def __repr__(self) -> str:
        rows = (f"  {name:<20}{x:11.4f}{y:11.4f}{z:11.4f}" for name, (x, y, z) in self.items())
        return "\n".join(["Landmarks", *rows])


def checked_landmarks(landmarks: Mapping[str, ArrayLike] | None) -> Landmarks:
    """A user's landmarks, without those that are NaN for not having been placed."""
    if not isinstance(landmarks, Mapping | None):
        raise InputError(f"landmarks must map names to points, not be a {type(landmarks).__name__}")
    checked = Landmarks()
    for name, point in (landmarks or {}).items():
        position = as_numbers(point, f"the landmark {name}").astype(np.float64)
        if position.shape != (3,):
            raise InputError(f"the landmark {name} must be three numbers, not {position.shape}")
        if np.isfinite(position).all():
            checked[name] = position
    return checked
