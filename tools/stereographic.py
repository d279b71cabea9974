"""A head's face in a plane: seen from a point inside the head, it is nearly a height field."""

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix
from scipy.spatial import KDTree

from nasion.arrays import Floats, Ints
from tools.meshing import cross_2d

_VIEWPOINT = np.array([0.0, 22.0, 30.0])  # mm, in ICT-FaceKit's frame: 10 cm behind the nose
_CANDIDATE_TRIANGLES = 64  # a ray; lips and eyelids stack many small ones
_EDGE_TOLERANCE = 1e-6  # barycentric, so that a ray along an edge hits both sides


def to_uv(points: Floats) -> Floats:
    """The stereographic projection of the directions from the viewpoint."""
    rays = points - _VIEWPOINT
    uv: Floats = rays[..., :2] / (np.linalg.norm(rays, axis=-1, keepdims=True) + rays[..., 2:])
    return uv


class RayCaster:
    """The way back from the plane, to the outermost surface of the head's front half."""

    def __init__(self, head: Floats, triangles: Ints) -> None:
        self.head = head
        self.triangles = triangles[(head[triangles, 2] > 0).all(axis=1)]
        self._corners = to_uv(head)[self.triangles]
        self._tree = KDTree(self._corners.mean(axis=1))

    def weights(self, uv: Floats) -> csr_matrix:
        """Each hit as a weighted sum of the head's vertices. A miss takes the nearest triangle."""
        near = self._tree.query(uv, k=_CANDIDATE_TRIANGLES)[1]
        spokes = self._corners[near] - uv[:, None, None]
        areas = cross_2d(np.roll(spokes, -1, axis=2), np.roll(spokes, -2, axis=2))
        barycentric = areas / areas.sum(axis=2, keepdims=True)
        ranges = np.linalg.norm(self.head - _VIEWPOINT, axis=1)[self.triangles[near]]
        margins = barycentric.min(axis=2)
        hit_ranges = (barycentric * ranges).sum(axis=2)
        best = np.where(margins > -_EDGE_TOLERANCE, hit_ranges, margins).argmax(axis=1)

        rows = np.arange(len(uv))
        weights = barycentric[rows, best].clip(0)
        weights /= weights.sum(axis=1, keepdims=True)
        entries = (weights.ravel(), (rows.repeat(3), self.triangles[near[rows, best]].ravel()))
        return coo_matrix(entries, (len(uv), len(self.head))).tocsr()

    def points(self, uv: Floats) -> Floats:
        points: Floats = self.weights(uv) @ self.head
        return points
