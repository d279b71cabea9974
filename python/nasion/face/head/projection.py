"""The last step: from a head that is near the skin, onto it."""

from nasion.arrays import Floats, Ints
from nasion.face.head.fit import Head
from nasion.face.sampling import SamplingOptions, SurfaceSampler, make_sampler
from nasion.geometry import KDTree

_MARGIN = 14.0  # mm about the vertices; the corners of a coarse mesh's triangles lie within it
_MAX_VERTICES = 5000  # so many are dense enough to tell which points are near


def sampler_near(head: Head, vertices: Floats, options: SamplingOptions) -> SurfaceSampler:
    """Of the scan's surface about these places."""
    face, points = head.face, head.scan.points
    if not len(vertices):
        vertices = head.surface
    boxed = head.scan.indices_within(
        [vertices.min(axis=0) - _MARGIN, vertices.max(axis=0) + _MARGIN]
    )
    stride = len(vertices) // _MAX_VERTICES | 1  # odd, since left and right vertices alternate
    selected: Ints = boxed[KDTree(vertices[::stride]).nearest(points[boxed])[0] < _MARGIN]
    area_per_point = face.model.vertex_areas @ face.observed / max(len(face.skin), 1)
    return make_sampler(face, selected, float(area_per_point * len(selected)), options)
