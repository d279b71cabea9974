"""The project's own left-right symmetric template, laid over ICT-FaceKit's mean head.

It is meshed in a stereographic view, with vertices spread evenly over the surface and closer
together on the features. Positions are millimetres in ICT-FaceKit's frame.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_matrix
from scipy.spatial import Delaunay, KDTree

from nasion.arrays import Bools, Floats, Ints, area_normals
from nasion.landmarks import LANDMARK_NAMES
from tools.meshing import flip_to_short_edges, harmonic_fill
from tools.stereographic import RayCaster, to_uv

MIRROR = np.array([-1.0, 1.0, 1.0])

# The outline is an ellipse in the view, from the forehead to under the chin, short of the ears.
_HALF_WIDTH, _TOP, _BOTTOM = 0.77, 0.43, -0.68
_OUTLINE_CENTER = np.array([0, (_TOP + _BOTTOM) / 2])
_OUTLINE_RADII = np.array([_HALF_WIDTH, (_TOP - _BOTTOM) / 2])
_MIDLINE_TOLERANCE = 1e-3  # in the view, about 0.2 mm; a landmark this close has no twin
_MIDLINE_STEPS, _OUTLINE_STEPS = 300, 600  # points that measure a curve; several to each edge

_MIN_SPACING, _MAX_SPACING = 2.2, 4.4  # mm between vertices, on the features and far from them
_SPACING_RAMP = 32  # mm over which one becomes the other, so that neighbouring triangles are alike
# The ellipses that get the finest spacing, in mm: centre (x, y), stretch along (x, y), radius.
_FEATURES = {
    "eye": ((28, 35), (1.9, 1), 12),
    "nose": ((0, 8), (1, 1.6), 18),
    "mouth": ((0, -34), (1.7, 1), 16),
}

_HEXAGON_AREA = 0.87  # squared spacings that a vertex of a regular triangulation covers
_SAMPLES_PER_VERTEX = 25  # enough to place the centroid of its cell
_MAX_SAMPLE_DEPTH = 0.3  # mm under the outermost surface; a deeper sample is hidden
_LLOYD_ITERATIONS = 25  # a farthest-point start is nearly even already

_NOSE_BOX_OFFSET, _NOSE_BOX_RADII = (0, 0, 20), (17, 13, 20)  # mm behind the tip; holds nostrils
_MAX_NOSTRIL_WIDTH = 12  # mm; a wall farther off hides nothing
_MIN_WALL_COSINE = 0.8  # to the normal, so the wall is straight ahead


@dataclass(frozen=True)
class Template:
    """Any first n vertices cover the face evenly, and the very first are `LANDMARK_NAMES`."""

    from_head: csr_matrix
    """Template vertices as weighted sums of head vertices."""
    triangles: Ints
    mirror: Ints
    on_eyeball: Bools

    def displacements(self, head_modes: Floats) -> Floats:
        """Head displacements (k, head vertices, 3) on the template; the eyes follow their lids."""
        flat = self.from_head @ head_modes.transpose(1, 0, 2).reshape(head_modes.shape[1], -1)
        filled: Floats = harmonic_fill(self.triangles, self.on_eyeball) @ flat
        return filled.reshape(len(filled), -1, 3).transpose(1, 0, 2)


def build_template(
    head: Floats, triangles: Ints, is_eyeball: Bools, landmarks: Mapping[str, int], seed: int
) -> Template:
    """Mesh the face of `head`, whose skin and eyeballs are `triangles`."""
    head_landmarks = [landmarks[name] for name in LANDMARK_NAMES]
    nostrils = in_nostrils(head, triangles, head[landmarks["pronasale"]])
    cap_nostrils = harmonic_fill(triangles, nostrils)
    caster = RayCaster(cap_nostrils @ head, triangles)
    midline, left = _half_face(caster, head_landmarks, np.random.default_rng(seed))
    uv = np.vstack([midline, left, left * MIRROR[:2]])
    on_left = len(midline) + np.arange(len(left))
    mirror = np.concatenate([np.arange(len(midline)), on_left + len(left), on_left])

    # A landmark is the head's own vertex, even where a lid or a lip lies in front of it.
    from_head = (caster.weights(uv) @ cap_nostrils).tolil()
    landmark_vertices = KDTree(uv).query(to_uv(head[head_landmarks]))[1].tolist()
    for vertex, head_vertex in zip(landmark_vertices, head_landmarks, strict=True):
        from_head[vertex] = 0
        from_head[vertex, head_vertex] = 1
    points = from_head @ head
    half = flip_to_short_edges(Delaunay(uv[: len(midline) + len(left)]).simplices, points, uv)

    order = _coarse_to_fine(points, mirror, landmark_vertices)
    rank = np.argsort(order)
    from_head = from_head.tocsr()[order]
    return Template(
        from_head=from_head,
        triangles=rank[np.vstack([half, mirror[half][:, ::-1]])],
        mirror=rank[mirror[order]],
        on_eyeball=from_head @ is_eyeball.astype(float) > 0.5,
    )


def in_nostrils(head: Floats, triangles: Ints, tip: Floats) -> Bools:
    """Vertices of the nose that face a nearby wall, which no scanner sees."""
    normals = np.zeros_like(head)
    np.add.at(normals, triangles, area_normals(head, triangles)[:, None])
    in_box = (np.abs(head - tip + _NOSE_BOX_OFFSET) < _NOSE_BOX_RADII).all(axis=1)
    nose = np.intersect1d(np.flatnonzero(in_box), triangles)
    facing = normals[nose] / np.linalg.norm(normals[nose], axis=1, keepdims=True)
    rays = head[nose] - head[nose, None]
    lengths = np.linalg.norm(rays, axis=2)
    ahead = (rays * facing[:, None]).sum(axis=2) > _MIN_WALL_COSINE * lengths
    walled = (ahead & (lengths < _MAX_NOSTRIL_WIDTH)).any(axis=1)
    return np.isin(np.arange(len(head)), nose[walled])


def _spacing(points: Floats) -> Floats:
    """The wanted distance between vertices at each point."""
    folded = np.column_stack([np.abs(points[:, 0]), points[:, 1]])
    outside = [
        np.hypot(*((folded - center) / stretch).T) - radius
        for center, stretch, radius in _FEATURES.values()
    ]
    coarseness: Floats = (np.min(outside, axis=0) / _SPACING_RAMP).clip(0, 1)
    return _MIN_SPACING + (_MAX_SPACING - _MIN_SPACING) * coarseness


def _resample(caster: RayCaster, curve: Floats) -> Floats:
    """Places at the wanted spacing on a finely sampled curve in the view, with both its ends."""
    points = caster.points(curve)
    steps = np.linalg.norm(np.diff(points, axis=0), axis=1) / _spacing(points[1:])
    length = np.concatenate([[0], steps.cumsum()])
    stops = np.linspace(0, length[-1], round(length[-1]) + 1)
    return np.column_stack([np.interp(stops, length, axis) for axis in curve.T])


def _half_face(
    caster: RayCaster, landmarks: list[int], rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Places in the view on the midline, and on the subject's left."""
    u, v = (landmark_uv := to_uv(caster.head[landmarks])).T
    knots = np.sort([_BOTTOM, *v[np.abs(u) < _MIDLINE_TOLERANCE], _TOP])
    pieces = [np.linspace((0, low), (0, high), _MIDLINE_STEPS) for low, high in pairwise(knots)]
    midline = np.vstack([*(_resample(caster, piece)[:-1] for piece in pieces), (0, _TOP)])
    angles = np.linspace(0, np.pi, _OUTLINE_STEPS)
    circle = np.column_stack([np.sin(angles), np.cos(angles)])
    outline = _resample(caster, _OUTLINE_CENTER + _OUTLINE_RADII * circle)
    pinned = np.vstack([midline, outline[1:-1], landmark_uv[u > _MIDLINE_TOLERANCE]])
    free = _lloyd_relaxation(_surface_samples(caster, rng), caster.points(pinned))
    return midline, np.vstack([pinned[len(midline) :], to_uv(free)])


def _surface_samples(caster: RayCaster, rng: np.random.Generator) -> Floats:
    """Random points on the left half, with a density in proportion to that wanted of vertices."""
    corners = caster.head[caster.triangles]
    areas = np.linalg.norm(area_normals(caster.head, caster.triangles), axis=1) / 2
    vertices = areas / (_HEXAGON_AREA * _spacing(corners.mean(axis=1)) ** 2)
    chosen = np.repeat(np.arange(len(vertices)), rng.poisson(_SAMPLES_PER_VERTEX * vertices))
    barycentric = rng.dirichlet(np.ones(3), len(chosen))
    samples: Floats = np.einsum("nk,nkd->nd", barycentric, corners[chosen])
    uv = to_uv(samples)
    in_outline = np.linalg.norm((uv - _OUTLINE_CENTER) / _OUTLINE_RADII, axis=1) < 1
    samples = samples[(uv[:, 0] > 0) & in_outline]
    depths = np.linalg.norm(caster.points(to_uv(samples)) - samples, axis=1)
    visible: Floats = samples[depths < _MAX_SAMPLE_DEPTH]
    return visible


def _lloyd_relaxation(samples: Floats, pinned: Floats) -> Floats:
    """The other vertices, each at the centroid of its samples."""
    # The pinned ones lie on the border, so each covers half a cell.
    count = len(samples) // _SAMPLES_PER_VERTEX - len(pinned) // 2
    free = samples[_farthest_points(samples, KDTree(pinned).query(samples)[0], count)]
    for _ in range(_LLOYD_ITERATIONS):
        cells = KDTree(np.vstack([free, pinned])).query(samples)[1]
        sums = np.column_stack([np.bincount(cells, axis)[:count] for axis in samples.T])
        free = sums / np.bincount(cells)[:count, None]
    return free


def _farthest_points(points: Floats, distances: Floats, count: int) -> list[int]:
    """Farthest-point sampling in units of the wanted spacing, from `distances` to those taken."""
    spacing, chosen = _spacing(points), []
    for _ in range(count):
        chosen.append(int((distances / spacing).argmax()))
        distances = np.minimum(distances, np.linalg.norm(points - points[chosen[-1]], axis=1))
    return chosen


def _coarse_to_fine(points: Floats, mirror: Ints, first: list[int]) -> Ints:
    """An order of the vertices in which each is followed by its twin."""
    half = np.flatnonzero(np.arange(len(points)) <= mirror)
    # A vertex beside the midline is near its own twin, so it waits its turn.
    to_twin = np.linalg.norm(points[half] - points[mirror[half]], axis=1)
    distances = KDTree(points[first]).query(points[half])[0]
    distances = np.where(half == mirror[half], distances, np.minimum(distances, to_twin))
    order = [*first, *half[_farthest_points(points[half], distances, len(half) - 1)]]
    return np.array(list(dict.fromkeys(v for vertex in order for v in (vertex, mirror[vertex]))))
