"""The scan about a face, as evenly spaced points in the model's frame."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from nasion._core import head as _native
from nasion.arrays import Bools, Floats, Ints, transformed
from nasion.face.face import Face

_MAX_TRIANGLE_SIDE = 40.0  # mm; a longer one spans a hole
_DARK_LEVEL = 8.0  # grey levels; added before taking logarithms, since the hue of black is noise
_REFERENCE_POINTS = 3000  # of the skin, for its colour
_MIN_CHEEK_X = 30.0  # mm from the midline, beside the nose and the mouth
_MIN_REFERENCE_POINTS = 30
# The median distance of the skin's hues from their middle. A viewer's colour map has more.
_MAX_HUE_SPREAD = 0.12
_BLOND_WEIGHT = 0.7  # beside paleness, since a warm lamp makes skin yellower too


@dataclass(frozen=True, eq=False)
class Samples:
    points: Floats
    darkness: Floats
    """The logarithm of how many times darker than the cheek on its side; 0 without colour."""
    hue_distance: Floats
    """How much paler or yellower, in logarithms of the channels' ratios. Redder is still skin."""

    def __getitem__(self, which: Bools) -> "Samples":
        return Samples(self.points[which], self.darkness[which], self.hue_distance[which])


class Surroundings:
    """face: at the model's size."""

    def __init__(self, face: Face) -> None:
        scan = face.scan
        self.points: Floats
        """All of the scan's, in its order."""
        with np.errstate(all="ignore"):
            self.points = transformed(scan.points, face.face_from_scan).astype(np.float32)
        self._triangles = np.empty((0, 3), np.int32) if scan.triangles is None else scan.triangles
        self._colors, self._skin = np.empty((0, 3), np.uint8), np.zeros((2, 3))
        reference = face.skin[:: len(face.skin) // _REFERENCE_POINTS + 1]
        if scan.colors is not None and len(reference) > _MIN_REFERENCE_POINTS:
            shades, x = _shades(scan.colors[reference].astype(float)), self.points[reference, 0]
            middle = np.median(shades, axis=0)
            if np.median(np.hypot(*(shades - middle).T[1:])) < _MAX_HUE_SPREAD:
                cheeks = [shades[side * x > _MIN_CHEEK_X] for side in (-1, 1)]
                lit = [
                    np.median(c, 0) if len(c) > _MIN_REFERENCE_POINTS else middle for c in cheeks
                ]
                self._colors, self._skin = scan.colors, np.array(lit)

    @property
    def has_color(self) -> bool:
        return len(self._colors) > 0

    def indices_within(self, box: ArrayLike) -> Ints:
        (low, high), inside = np.asarray(box), np.ones(len(self.points), bool)
        for axis, values in enumerate(self.points.T):
            inside &= (values > low[axis]) & (values < high[axis])
        return np.flatnonzero(inside)

    def within(self, box: ArrayLike, spacing: float) -> Samples:
        """box: its lowest and its highest corner."""
        points, colors = _native.resample(
            self.points, self._triangles, self._colors, box, spacing, _MAX_TRIANGLE_SIDE
        )
        if not self.has_color:
            return Samples(points, np.zeros(len(points)), np.zeros(len(points)))
        skin = self._skin[(points[:, 0] > 0).astype(int)]
        brightness, redness, yellowness = (_shades(colors) - skin).T
        # Skin is redder than it is blue, whichever channel comes first.
        warmer = np.sign(skin[:, 1] + skin[:, 2])
        paler, blonder = -warmer * (redness + yellowness), _BLOND_WEIGHT * (yellowness - redness)
        return Samples(points, -brightness, np.maximum(paler, blonder))


def _shades(colors: Floats) -> Floats:
    """Brightness, redness and yellowness; as logarithms, the light's strength changes no hue."""
    red, green, blue = np.log(colors + _DARK_LEVEL).T
    return np.column_stack([np.log(colors.mean(axis=1) + _DARK_LEVEL), red - green, green - blue])
