"""Vertical and horizontal profile curves."""

from collections.abc import Sequence

import numpy as np

from nasion.arrays import Floats
from nasion.face.face import Face
from nasion.face.images import IMAGE_VIEW, filled_depth
from nasion.matchers.base import PairwiseMatcher
from nasion.matchers.normalized import Normalizing
from nasion.scan import Scan

_VERTICAL = (-30, 0, 30)  # mm from the midline
_HORIZONTAL = (55, 32, 14, 0)  # mm above the nose tip: brow, eyes, bridge and tip


class ProfileMatcher(Normalizing, PairwiseMatcher[Floats]):
    """Scores minus the mean gap in millimetres between curves, each freed of its shift and tilt."""

    def describe(self, scan: Scan | Face) -> Floats:
        depth = filled_depth(self._face(scan))
        curves = [depth[:, np.abs(IMAGE_VIEW.x - x).argmin()] for x in _VERTICAL]
        curves += [depth[np.abs(IMAGE_VIEW.y - y).argmin(), 10:-10] for y in _HORIZONTAL]
        return np.concatenate([_levelled(curve) for curve in curves]).astype(np.float32)

    def compare(self, probes: Sequence[Floats], gallery: Sequence[Floats]) -> Floats:
        enrolled = np.array(gallery)
        return -np.array([np.abs(enrolled - probe).mean(axis=1) for probe in probes])


def _levelled(curve: Floats) -> Floats:
    along = np.arange(len(curve))
    return curve - np.polyval(np.polyfit(along, curve, 1), along)
