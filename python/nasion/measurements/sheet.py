"""A mesh that maps lie on, with all that is worked out for it once."""

from functools import cache

import numpy as np

from nasion._core import measurement as _native
from nasion.arrays import Bools, Floats, Ints
from nasion.geometry import KDTree
from nasion.models.face_model import FaceModel

_BEND_WIDTH, _BEND_SPACING = 18.0, 18.0  # mm: the deviation of a bend's Gaussians, and their pitch
_MAX_EXPONENT = 30.0  # keeps their tails clear of slow subnormal numbers
_SAMPLE_SPACING = 5.2  # mm at least; so far apart, two readings' noise is nearly independent
# mm. A smooth swelling goes on below the noise for about so far, and that ring holds up to a tenth
# of its volume.
_SKIRT = 9.0


class Sheet:
    """A mesh that maps lie on, at the size of the mean face."""

    def __init__(self, points: Floats, triangles: Ints, areas: Floats, reach: Bools) -> None:
        """`reach` is where the background is learned."""
        self.graph, self.areas = _native.MeshGraph(points, triangles), areas
        self.samples = spread(points, reach, _SAMPLE_SPACING)
        self.sample_of = KDTree(points[self.samples]).nearest(points)[1]
        centers = points[spread(points, reach, _BEND_SPACING)]
        squares = sum(np.square(a[:, None] - b) for a, b in zip(points.T, centers.T, strict=True))
        bends = np.exp(-np.minimum(squares / (2 * _BEND_WIDTH**2), _MAX_EXPONENT))
        scale = np.sqrt(np.square(bends[self.samples]).sum(axis=1).mean())
        self.bends = (bends / scale).astype(np.float32)
        """(vertices, bends): with standard normal weights, their sum has a deviation of 1."""

    def within(self, sources: Bools, distance: float, passable: Bools | None = None) -> Bools:
        passable = np.ones_like(sources) if passable is None else passable
        return np.asarray(np.isfinite(self.graph.distances(sources, passable, distance)))

    def with_skirts(self, patches: Bools, passable: Bools | None = None) -> Bools:
        return self.within(patches, _SKIRT, passable)


@cache
def template_sheet(model: FaceModel) -> Sheet:
    return Sheet(model.mean, model.triangles, model.vertex_areas, np.ones(len(model.mean), bool))


def spread(points: Floats, among: Bools, spacing: float) -> Ints:
    """Farthest points, until none is left that is `spacing` from the rest."""
    candidates = np.flatnonzero(among)
    places, gaps = np.ascontiguousarray(points[candidates].T), np.full(len(candidates), np.inf)
    chosen = []
    while gaps[farthest := gaps.argmax()] > spacing**2:
        chosen.append(farthest)
        np.minimum(gaps, np.square(places - places[:, farthest, None]).sum(axis=0), out=gaps)
    return candidates[chosen]
