"""The last step: from a head that is near the skin, onto it."""

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.face.head.fit import Head
from nasion.face.sampling import SamplingOptions, SurfaceSampler, make_sampler
from nasion.geometry import KDTree

_MARGIN = 14.0  # mm about the vertices; the corners of a coarse mesh's triangles lie within it
_VERTEX_STRIDE = 4  # these are dense enough to tell which points are near


def sampler_near(head: Head, vertices: Floats, options: SamplingOptions) -> SurfaceSampler:
    """Of the scan's surface about these places."""
    face, points = head.face, head.scan.points
    low, high = vertices.min(axis=0) - _MARGIN, vertices.max(axis=0) + _MARGIN
    x, y, z = points.T
    boxed = np.flatnonzero(
        (x > low[0]) & (x < high[0]) & (y > low[1]) & (y < high[1]) & (z > low[2]) & (z < high[2])
    )
    selected: Ints = boxed[KDTree(vertices[::_VERTEX_STRIDE]).nearest(points[boxed])[0] < _MARGIN]
    area_per_point = face.model.vertex_areas @ face.observed / max(len(face.skin), 1)
    return make_sampler(face, selected, float(area_per_point * len(selected)), options)
