"""ICP on shape and brightness together."""

import numpy as np

from nasion.arrays import Floats
from nasion.face.face import Face
from nasion.face.images.smoothing import high_pass
from nasion.matchers.icp import VIEW, IcpMatcher
from nasion.scan import Scan

_MILLIMETRES = 8.0  # the distance that counts as much as a unit of log brightness
_LIGHTING = 10.0  # mm; brightness that varies more slowly than this is put down to the light


class BrightnessIcpMatcher(IcpMatcher):
    """Brightness is a fourth coordinate, which steers the alignment and counts in the residual."""

    def describe(self, scan: Scan | Face) -> Floats:
        face = self._face(scan)
        brightness = np.log(VIEW.colors(face).mean(axis=-1) + 8)
        detail = high_pass(brightness, _LIGHTING / VIEW.pixel)
        return np.array([VIEW.depth(face), _MILLIMETRES * detail], np.float16)
