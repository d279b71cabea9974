"""Named points on a face."""

import numpy as np

from nasion.arrays import Floats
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
