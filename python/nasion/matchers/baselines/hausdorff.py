"""The partial Hausdorff distance between two normalised faces."""

from collections.abc import Sequence

import numpy as np

from nasion.arrays import Floats
from nasion.face.face import Face
from nasion.face.images.front_view import FrontView
from nasion.geometry import KDTree
from nasion.matchers.base import PairwiseMatcher
from nasion.matchers.normalized import Normalizing
from nasion.scan import Scan

_VIEW = FrontView(shape=(48, 44), pixel=3.0, middle=10)
_SHARE = 0.7  # the farthest points are forgiven: they are holes, hair and expression
_NO_OVERLAP = 100.0  # mm


class HausdorffMatcher(Normalizing, PairwiseMatcher[Floats]):
    """Scores minus the distance from the enrolled face within which most of the probe lies."""

    def describe(self, scan: Scan | Face) -> Floats:
        depth = _VIEW.depth(self._face(scan))
        points = np.stack(np.broadcast_arrays(_VIEW.x, _VIEW.y, depth), axis=-1)
        return points[~np.isnan(depth)].astype(np.float16)

    def compare(self, probes: Sequence[Floats], gallery: Sequence[Floats]) -> Floats:
        scores = np.full((len(probes), len(gallery)), -_NO_OVERLAP)
        queries = [probe.astype(np.float32) for probe in probes]
        for column, enrolled in enumerate(gallery):
            tree = KDTree(enrolled.astype(np.float32))
            for row, points in enumerate(queries):
                rank = int(_SHARE * len(points))
                scores[row, column] = -np.partition(tree.nearest(points)[0], rank)[rank]
        return scores
