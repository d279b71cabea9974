"""The project's own mesh of a whole head, laid over ICT-FaceKit's mean.

Only the subject's left half is meshed, and the right is its mirror image. Positions are millimetres
in the face frame.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from nasion.arrays import Bools, Floats, Ints
from nasion.models.edges import border_edges, unique_edges
from nasion.simulate.mesh import smoothstep
from tools.ict import LANDMARK_VERTICES, SKIN, IctModel
from tools.remeshing import remesh
from tools.template import in_nostrils

_MIDLINE_TOLERANCE = 0.1  # mm; the source is symmetric to half of that
_MAX_MIDLINE_DRIFT = 0.6  # mm; a border's next vertex, on a lip, is twice as far
# The neck ends at a plane above the shoulders: a point on it, and its slope down toward the throat.
_NECK_END, _NECK_SLOPE = (0, -118, -130), 0.38
# ICT-FaceKit's skin turns in behind the lids and the lips. So many rings of vertices are hidden.
_HIDDEN_RINGS = {"eye": 2, "mouth": 3}

# Millimetres between vertices, and over which one spacing becomes the next.
_FEATURE_SPACING, _FACE_SPACING, _EAR_SPACING, _SKULL_SPACING, _RAMP = 1.5, 2.8, 1.8, 4.8, 22
# Ellipsoids, in mm: the centre and the radii.
_FEATURES = (
    ((31, 31, -38), (20, 11, 18)),
    ((0, -5, -14), (21, 14, 22)),
    ((0, -38, -20), (29, 13, 20)),
)
_FACE = (0, 0, -30), (85, 85, 70)
_EAR = (82, 4, -128), (24, 31, 23)
_ROUNDS = 7  # of remeshing; the count of vertices has settled by then


@dataclass(frozen=True)
class HalfHead:
    """The vertices on the midline come first. Any first n of the others are spread evenly."""

    points: Floats
    triangles: Ints
    midline_count: int


def source_skin(ict: IctModel) -> tuple[Floats, Ints]:
    """The source's mean, and the triangles of its left half that a scanner can see."""
    head = (ict.mean - ict.mean[LANDMARK_VERTICES["pronasale"]]).astype(float)
    head[np.abs(head[:, 0]) < _MIDLINE_TOLERANCE, 0] = 0
    triangles = ict.triangles_within(SKIN)
    for part, rings in _HIDDEN_RINGS.items():
        for _ in range(rings):
            border = np.unique(border_edges(triangles))
            y = head[border, 1]
            triangles = _without(triangles, border[y > 0 if part == "eye" else (y < 0) & (y > -60)])
    hidden = in_nostrils(head, triangles, np.zeros(3))
    hidden[triangles[~hidden[triangles].all(axis=1)]] = False  # their rims show
    triangles = _without(triangles, np.flatnonzero((head[:, 0] < 0) | hidden))
    head, triangles = _cut_at_neck(head, triangles)
    return head, _largest_piece(triangles)


def build_half_head(head: Floats, triangles: Ints) -> HalfHead:
    used, triangles = np.unique(triangles, return_inverse=True)
    points, triangles = head[used], triangles.reshape(-1, 3)
    points, triangles = remesh(
        points, triangles, _spacing, _midline_ends(points, triangles), _ROUNDS
    )

    # Smoothing its borders has drawn the mesh a little away from the midline.
    border = np.unique(border_edges(triangles))
    midline = border[points[border, 0] < _MAX_MIDLINE_DRIFT]
    points[midline, 0] = 0
    others = np.setdiff1d(np.arange(len(points)), midline)
    order = np.r_[midline, others[_farthest_first(points[others])]]
    return HalfHead(points[order], np.argsort(order)[triangles], len(midline))


def _cut_at_neck(head: Floats, triangles: Ints) -> tuple[Floats, Ints]:
    """The vertices just beyond the plane move onto it, so that the end is even."""
    heights = head[:, 1] - _NECK_END[1] + _NECK_SLOPE * (head[:, 2] - _NECK_END[2])
    triangles, cut = triangles[(heights[triangles] > 0).any(axis=1)], head.copy()
    edges = np.vstack([edges := unique_edges(triangles), edges[:, ::-1]])
    above, below = edges[(heights[edges[:, 0]] > 0) & (heights[edges[:, 1]] <= 0)].T
    keeps_side = (head[below, 0] == 0) == (head[above, 0] == 0)
    above, below = above[keeps_side], below[keeps_side]
    shares = heights[below] / (heights[below] - heights[above])
    cut[below] += shares[:, None] * (head[above] - head[below])
    return cut, triangles


def _without(triangles: Ints, vertices: Ints) -> Ints:
    kept: Ints = triangles[~np.isin(triangles, vertices).any(axis=1)]
    return kept


def _largest_piece(triangles: Ints) -> Ints:
    edges, count = unique_edges(triangles), triangles.max() + 1
    _, pieces = connected_components(
        coo_matrix((np.ones(len(edges)), edges.T), (count, count)), False
    )
    return _without(triangles, np.flatnonzero(pieces != np.bincount(pieces).argmax()))


def _midline_ends(points: Floats, triangles: Ints) -> Bools:
    """Where the midline meets the lips and the neck's end."""
    edges = border_edges(triangles)
    on_midline = points[edges, 0] == 0
    return np.isin(np.arange(len(points)), edges[on_midline & ~on_midline[:, ::-1]])


def _spacing(points: Floats) -> Floats:
    def within(ellipsoid: tuple[tuple[int, ...], tuple[int, ...]], spacing: float) -> Floats:
        center, radii = ellipsoid
        outside = (np.linalg.norm((points - center) / radii, axis=1) - 1) * min(radii)
        return spacing + (_SKULL_SPACING - spacing) * smoothstep(outside, 0, _RAMP)

    parts = [within(feature, _FEATURE_SPACING) for feature in _FEATURES]
    least: Floats = np.min([*parts, within(_FACE, _FACE_SPACING), within(_EAR, _EAR_SPACING)], 0)
    return least


def _farthest_first(points: Floats) -> list[int]:
    columns, order = np.ascontiguousarray(points.T, np.float32), []
    squared = np.square(2 * columns[0])  # from each one's twin
    for _ in points:
        order.append(int(squared.argmax()))
        squared = np.minimum(squared, np.square(columns - columns[:, order[-1:]]).sum(axis=0))
    return order
