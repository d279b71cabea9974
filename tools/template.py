"""The project's own left-right symmetric template, laid over a head's mean shape.

Seen from a point inside the head, the face is nearly a height field. The template is meshed in
that view, with vertices spread evenly over the surface and closer together on the features.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix, diags, identity
from scipy.sparse.csgraph import dijkstra, laplacian
from scipy.spatial import Delaunay, KDTree

from nasion.arrays import Bools, Floats, Ints

_EYE_OF_VIEW = np.array([0.0, 22.0, 30.0])
_HALF_WIDTH, _TOP, _BOTTOM = 0.77, 0.43, -0.68  # the outline, in the stereographic view
_FINEST, _COARSEST = 2.2, 4.4  # millimetres between vertices
_FLIP = np.array([-1.0, 1.0, 1.0])


@dataclass
class Layout:
    """The template's vertices are in coarse-to-fine order: any first n cover the face evenly."""

    from_head: csr_matrix
    """Template vertices as weighted sums of head vertices."""
    triangles: Ints
    mirror: Ints
    landmark_vertices: dict[str, int]
    on_eyeball: Bools

    def displacements(self, head_modes: Floats) -> Floats:
        """Head displacements (k, head vertices, 3) on the template; the eyes follow their lids."""
        flat = self.from_head @ head_modes.transpose(1, 0, 2).reshape(head_modes.shape[1], -1)
        flat = _membrane(self.triangles, self.on_eyeball) @ flat
        return flat.reshape(len(flat), -1, 3).transpose(1, 0, 2)


def coarsened(points: Floats, triangles: Ints, count: int) -> Ints:
    """Triangles on the first `count` vertices: one wherever three of their territories meet."""
    starts, ends = triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()
    lengths = coo_matrix((np.linalg.norm(points[starts] - points[ends], axis=1), (starts, ends)))
    *_, owner = dijkstra(lengths, False, range(count), return_predecessors=True, min_only=True)
    owners = owner[triangles]
    return owners[(owners != np.roll(owners, 1, axis=1)).all(1)].astype(np.int32)


def _membrane(triangles: Ints, free: Bools) -> csr_matrix:
    """The linear map that stretches the `free` vertices taut between the others."""
    ends = (triangles.ravel(), np.roll(triangles, 1, axis=1).ravel())
    links = coo_matrix((np.ones(triangles.size), ends), (len(free), len(free)))
    rows = laplacian(links + links.T).tocsr()[free]
    keep = diags((~free).astype(float))
    taut = np.linalg.solve(rows[:, free].toarray(), -(rows @ keep).toarray())
    return (keep + identity(len(free), format="csr")[:, free] @ csr_matrix(taut)).tocsr()


def _in_nostrils(head: Floats, triangles: Ints, tip: Floats) -> Bools:
    """Vertices of the nose that face a nearby wall, which no scanner sees."""
    normals = np.zeros_like(head)
    sides = head[triangles[:, 1:]] - head[triangles[:, :1]]
    np.add.at(normals, triangles, np.cross(sides[:, 0], sides[:, 1])[:, None])
    nose = np.flatnonzero((np.abs(head - tip + (0, 0, 20)) < (17, 13, 20)).all(1))
    nose = np.intersect1d(nose, triangles)
    facing = normals[nose] / np.linalg.norm(normals[nose], axis=1, keepdims=True)
    rays = head[nose] - head[nose, None]
    lengths = np.linalg.norm(rays, axis=2)
    walled = ((rays * facing[:, None]).sum(2) > 0.8 * lengths) & (lengths < 12)
    return np.isin(np.arange(len(head)), nose[walled.any(1)])


def lay_out(
    head: Floats, triangles: Ints, eyeball: Bools, landmarks: dict[str, int], seed: int
) -> Layout:
    """Mesh the face of `head`. `triangles` are its skin and eyeballs; `eyeball` marks vertices."""
    capped = _membrane(triangles, _in_nostrils(head, triangles, head[landmarks["pronasale"]]))
    caster = _Caster(capped @ head, triangles)
    middle, side = _half_face(caster, caster.head, landmarks, np.random.default_rng(seed))
    view = np.vstack([middle, side, side * _FLIP[:2]])
    from_head = (caster.weights(view) @ capped).tolil()
    marks = {name: int(KDTree(view).query(_view(head[i]))[1]) for name, i in landmarks.items()}
    for name, vertex in marks.items():
        from_head[vertex] = 0
        from_head[vertex, landmarks[name]] = 1
    left = len(middle) + np.arange(len(side))
    mirror = np.concatenate([np.arange(len(middle)), left + len(side), left])
    points = from_head @ head
    half = Delaunay(view[: len(middle) + len(side)]).simplices
    half = _flip_to_short_edges(half, points, view)

    order = _coarse_to_fine(points, mirror, list(marks.values()))
    rank = np.argsort(order)
    from_head = from_head.tocsr()[order]
    return Layout(
        from_head,
        rank[np.vstack([half, mirror[half][:, ::-1]])],
        rank[mirror[order]],
        {name: int(rank[vertex]) for name, vertex in marks.items()},
        from_head @ eyeball.astype(float) > 0.5,
    )


def _view(points: Floats) -> Floats:
    rays = points - _EYE_OF_VIEW
    return rays[..., :2] / (np.linalg.norm(rays, axis=-1, keepdims=True) + rays[..., 2:])


def _cross(a: Floats, b: Floats) -> Floats:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


class _Caster:
    """Finds the outermost surface at places in the view."""

    def __init__(self, head: Floats, triangles: Ints) -> None:
        self.head = head
        self.triangles = triangles[(head[triangles, 2] > 0).all(1)]
        self.corners = _view(head)[self.triangles]
        self.tree = KDTree(self.corners.mean(1))

    def weights(self, view: Floats) -> csr_matrix:
        near = self.tree.query(view, k=64)[1]
        spokes = self.corners[near] - view[:, None, None]
        areas = _cross(np.roll(spokes, -1, axis=2), np.roll(spokes, -2, axis=2))
        shares = areas / areas.sum(2, keepdims=True)
        reach = np.linalg.norm(self.head - _EYE_OF_VIEW, axis=1)[self.triangles[near]]
        inside = shares.min(2) > -1e-6
        best = np.where(inside, (shares * reach).sum(2), shares.min(2)).argmax(1)
        rows = np.arange(len(view))
        shares = shares[rows, best].clip(0)
        shares /= shares.sum(1, keepdims=True)
        entries = (shares.ravel(), (rows.repeat(3), self.triangles[near[rows, best]].ravel()))
        return coo_matrix(entries, (len(view), len(self.head))).tocsr()

    def points(self, view: Floats) -> Floats:
        return self.weights(view) @ self.head


def _spacing(points: Floats) -> Floats:
    x, y = np.abs(points[:, 0]), points[:, 1]
    to_eye = np.hypot((x - 28) / 1.9, y - 35)
    to_nose = np.hypot(x, (y - 8) / 1.6) - 6
    to_mouth = np.hypot(x / 1.7, y + 34) - 4
    beyond = (np.minimum.reduce([to_eye, to_nose, to_mouth]) - 12) / 32
    return _FINEST + (_COARSEST - _FINEST) * beyond.clip(0, 1)


def _along(caster: _Caster, curve: Floats) -> Floats:
    """Evenly spaced places on a finely sampled curve, with both its ends."""
    points = caster.points(curve)
    steps = np.linalg.norm(np.diff(points, axis=0), axis=1) / _spacing(points[1:])
    length = np.concatenate([[0], steps.cumsum()])
    stops = np.linspace(0, length[-1], round(length[-1]) + 1)
    return np.column_stack([np.interp(stops, length, axis) for axis in curve.T])


def _half_face(
    caster: _Caster, head: Floats, landmarks: dict[str, int], rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Places in the view on the midline, and on the subject's left."""
    marks = _view(head[list(landmarks.values())])
    knots = np.sort([_BOTTOM, *marks[np.abs(marks[:, 0]) < 1e-3, 1], _TOP])
    pieces = [np.linspace((0, a), (0, b), 300) for a, b in pairwise(knots)]
    middle = np.vstack([*(_along(caster, piece)[:-1] for piece in pieces), (0, _TOP)])
    centre, radii = np.array([0, (_TOP + _BOTTOM) / 2]), (_HALF_WIDTH, (_TOP - _BOTTOM) / 2)
    angles = np.linspace(0, np.pi, 600)
    outline = _along(caster, centre + radii * np.column_stack([np.sin(angles), np.cos(angles)]))
    pinned = np.vstack([middle, outline[1:-1], marks[marks[:, 0] > 1e-3]])

    # Samples whose density on the surface is that wanted of the vertices.
    corners = head[caster.triangles]
    areas = np.linalg.norm(np.cross(*(corners[:, 1:] - corners[:, :1]).transpose(1, 0, 2)), axis=1)
    wanted = areas / 2 / (0.87 * _spacing(corners.mean(1)) ** 2)
    chosen = np.repeat(np.arange(len(wanted)), rng.poisson(25 * wanted))
    samples = np.einsum("nk,nkd->nd", rng.dirichlet(np.ones(3), len(chosen)), corners[chosen])
    view = _view(samples)
    samples = samples[(view[:, 0] > 0) & (np.linalg.norm((view - centre) / radii, axis=1) < 1)]
    samples = samples[np.linalg.norm(caster.points(_view(samples)) - samples, axis=1) < 0.3]

    # Lloyd's relaxation, from a farthest-point start.
    fixed = caster.points(pinned)
    start = _farthest(
        samples, KDTree(fixed).query(samples)[0], len(samples) // 25 - len(pinned) // 2
    )
    free = samples[start]
    for _ in range(25):
        owner = KDTree(np.vstack([free, fixed])).query(samples)[1]
        counts = np.bincount(owner)[: len(free), None]
        free = np.column_stack([np.bincount(owner, c)[: len(free)] for c in samples.T]) / counts
    return middle, np.vstack([pinned[len(middle) :], _view(free)])


def _farthest(points: Floats, distances: Floats, count: int) -> list[int]:
    spacing, chosen = _spacing(points), []
    for _ in range(count):
        chosen.append(int((distances / spacing).argmax()))
        distances = np.minimum(distances, np.linalg.norm(points - points[chosen[-1]], axis=1))
    return chosen


def _coarse_to_fine(points: Floats, mirror: Ints, first: list[int]) -> Ints:
    half = np.flatnonzero(np.arange(len(points)) <= mirror)
    # A vertex beside the midline is near its own twin, so it waits its turn.
    to_twin = np.linalg.norm(points[half] - points[mirror[half]], axis=1)
    distances = KDTree(points[first]).query(points[half])[0]
    distances = np.where(half == mirror[half], distances, np.minimum(distances, to_twin))
    order = [*first, *half[_farthest(points[half], distances, len(half) - 1)]]
    return np.array(list(dict.fromkeys(v for vertex in order for v in (vertex, mirror[vertex]))))


def _flip_to_short_edges(triangles: Ints, points: Floats, view: Floats) -> Ints:
    """Undo the slivers that the view's distortion leaves on steep surfaces."""
    apex = {(a, b): c for t in triangles.tolist() for a, b, c in (t, t[1:] + t[:1], t[2:] + t[:2])}
    changed = True
    while changed:
        changed = False
        for a, b in list(apex):
            if (a, b) not in apex or (b, a) not in apex:
                continue
            c, d = apex[a, b], apex[b, a]
            convex = (
                min(
                    _cross(view[d] - view[a], view[c] - view[a]),
                    _cross(view[c] - view[b], view[d] - view[b]),
                )
                > 1e-6
            )
            shorter = np.linalg.norm(points[c] - points[d]) < np.linalg.norm(points[a] - points[b])
            if convex and shorter:
                del apex[a, b], apex[b, a]
                apex |= {(a, d): c, (d, c): a, (c, a): d, (b, c): d, (c, d): b, (d, b): c}
                changed = True
    return np.array(sorted((a, b, c) for (a, b), c in apex.items() if a < b and a < c))
