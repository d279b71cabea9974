"""Extended Gaussian images: how much of the surface faces each way."""

from collections.abc import Sequence

import numpy as np

from nasion.arrays import Floats
from nasion.face.face import Face
from nasion.face.images import IMAGE_VIEW, filled_depth
from nasion.matchers.base import PairwiseMatcher
from nasion.matchers.normalized import Normalizing
from nasion.scan import Scan

_REGIONS = 5  # down and across; one histogram of the whole face says little about whose it is
_BINS = np.linspace(-1, 1, 11)  # of a unit normal's x, and of its y


class EgiMatcher(Normalizing, PairwiseMatcher[Floats]):
    """Scores the correlation of area-weighted histograms of normals, one for each region."""

    def describe(self, scan: Scan | Face) -> Floats:
        down, across = np.gradient(filled_depth(self._face(scan)), IMAGE_VIEW.pixel)
        area = np.sqrt(1 + down**2 + across**2)
        by_x, by_y = (_bin_shares(_by_region(slope / area)) for slope in (across, down))
        histograms = (by_x * _by_region(area)[..., None]).swapaxes(1, 2) @ by_y
        roots = np.sqrt(histograms).ravel()
        roots -= roots.mean()
        template: Floats = (roots / np.linalg.norm(roots)).astype(np.float32)
        return template

    def compare(self, probes: Sequence[Floats], gallery: Sequence[Floats]) -> Floats:
        correlations: Floats = np.array(probes, float) @ np.array(gallery, float).T
        return correlations


def _by_region(image: Floats) -> Floats:
    rows, columns = image.shape
    blocks = image.reshape(_REGIONS, rows // _REGIONS, _REGIONS, columns // _REGIONS)
    return blocks.swapaxes(1, 2).reshape(_REGIONS**2, -1)


def _bin_shares(values: Floats) -> Floats:
    """Each value shared linearly between its two nearest bins."""
    shares: Floats = np.maximum(1 - np.abs(values[..., None] - _BINS) / (_BINS[1] - _BINS[0]), 0)
    return shares
