"""The patches of a map that stand out from its noise."""

from dataclasses import dataclass

import numpy as np

from nasion._core import measurement as _native
from nasion.arrays import Bools, Floats, Ints

MAD_TO_DEVIATION = 1.4826  # for normal noise

_FOOT = (0.05, 1.5)  # mm at least, or in noises: where a hill ends
_MIN_PASS = 0.7  # of the lower summit; two hills with a higher pass between them are one
# mm. A smooth swelling goes on below the noise for about so far, and that ring holds up to a tenth
# of its volume.
_SKIRT = 8.0


@dataclass(frozen=True, eq=False)
class Hills:
    """Rises and hollows alike. Each is known by the vertex at its summit."""

    summit_of: Ints
    """For each vertex; -1 where it is on none."""
    summits: Ints
    """Of those that stand out."""

    def members(self, summits: Ints) -> Bools:
        return np.isin(self.summit_of, summits)


def find_hills(
    graph: _native.MeshGraph,
    distances: Floats,
    areas: Floats,
    noise: float,
    min_height: float,
    min_volume: float,
) -> Hills:
    """Those that reach `min_height`, and hold `min_volume` cubic millimetres."""
    heights = np.abs(distances)
    least, noises = _FOOT
    heights[~(heights > max(least, noises * noise))] = np.nan
    summit_of = graph.summits(heights, _MIN_PASS)
    on_any = summit_of >= 0
    volumes = np.bincount(summit_of[on_any], (heights * areas)[on_any], len(heights))
    return Hills(summit_of, np.flatnonzero((volumes > min_volume) & (heights > min_height)))


def with_skirts(graph: _native.MeshGraph, patches: Bools, passable: Bools) -> Bools:
    return np.asarray(np.isfinite(graph.distances(patches, passable, _SKIRT)))


def robust_deviation(values: Floats) -> float:
    """About zero, of values that may be NaN."""
    sizes = np.abs(values[~np.isnan(values)])
    return MAD_TO_DEVIATION * float(np.median(sizes)) if len(sizes) else np.nan
