"""Named points on a face."""

import numpy as np

from nasion.arrays import Floats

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


class Landmarks(dict[str, Floats]):
    """A dictionary from a landmark's name to its position, (3,)."""

    @property
    def points(self) -> Floats:
        """All positions in the dictionary's order, (n, 3)."""
        return np.array(list(self.values()), np.float64).reshape(-1, 3)

    def distance(self, first: str, second: str) -> float:
        """The straight distance between two landmarks."""
        return float(np.linalg.norm(self[first] - self[second]))

    def __repr__(self) -> str:
        rows = (f"  {name:<20}{x:11.4f}{y:11.4f}{z:11.4f}" for name, (x, y, z) in self.items())
        return "\n".join(["Landmarks", *rows])
