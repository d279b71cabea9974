"""Isotropic remeshing, to a spacing that varies over the surface.

Botsch and Kobbelt, "A remeshing approach to multiresolution modeling" (2004): split long edges,
collapse short ones, flip toward six edges a vertex, and relax along the surface.
"""

from collections.abc import Callable
from math import dist

import numpy as np

from nasion.arrays import Bools, Floats, Ints, dots, sums_by_index
from nasion.geometry import MeshTree, normals
from nasion.models.edges import border_edges, unique_edges

_LONG, _SHORT = 4 / 3, 4 / 5  # of the wanted length; the paper's, at which the two don't alternate
_MIN_COSINE = 0.5  # between a triangle's normals before and after a change, so that none folds
_RELAXATIONS = 3  # a round; each goes half the way to the middle of a vertex's neighbours

_Point = tuple[float, float, float]


def remesh(
    points: Floats,
    triangles: Ints,
    spacing: Callable[[Floats], Floats],
    corners: Bools,
    rounds: int,
) -> tuple[Floats, Ints]:
    """A new mesh on the same surface. Borders are smoothed, and their `corners` stay."""
    surface = MeshTree(points, triangles)
    for _ in range(rounds):
        mesh = _EditableMesh(points, triangles, spacing(points), corners)
        mesh.split_long_edges()
        mesh.collapse_short_edges()
        mesh.flip_edges()
        points, triangles, corners = mesh.arrays()
        for _ in range(_RELAXATIONS):
            points = surface.closest(_relaxed(points, triangles, corners)).points
    return points, triangles


def _relaxed(points: Floats, triangles: Ints, corners: Bools) -> Floats:
    def to_neighbors(edges: Ints) -> Floats:
        start, end = np.vstack([edges, edges[:, ::-1]]).T
        sums = sums_by_index(start, (points[end] - points[start]).T, len(points))
        return sums / np.maximum(np.bincount(start, minlength=len(points)), 1)[:, None]

    moves, up = to_neighbors(unique_edges(triangles)), normals(points, triangles)
    moves -= up * dots(moves, up)[:, None]
    border = border_edges(triangles)
    moves[border] = to_neighbors(border)[border]
    relaxed: Floats = points + moves * ~corners[:, None] / 2
    return relaxed


class _EditableMesh:
    def __init__(self, points: Floats, triangles: Ints, spacing: Floats, corners: Bools) -> None:
        self.points: list[_Point] = [(x, y, z) for x, y, z in points.tolist()]
        self.spacing, self.corners = spacing.tolist(), set(np.flatnonzero(corners).tolist())
        self.border = set(border_edges(triangles).ravel().tolist())
        self.apex: list[dict[int, int]] = [{} for _ in self.points]
        """`apex[a][b]` is the third corner of the triangle to the left of the edge from a to b."""
        for a, b, c in triangles.tolist():
            self._add(a, b, c)

    def arrays(self) -> tuple[Floats, Ints, Bools]:
        corners = [(a, b, c) for a, fan in enumerate(self.apex) for b, c in fan.items()]
        used, triangles = np.unique([t for t in corners if t[0] == min(t)], return_inverse=True)
        is_corner = np.isin(used, list(self.corners))
        return np.array(self.points)[used], triangles.reshape(-1, 3), is_corner

    def split_long_edges(self) -> None:
        for a, b in sorted(self._edges(), key=lambda edge: -self._length(*edge)):
            if self._length(a, b) < _LONG:
                break
            new, (p, q) = len(self.points), (self.points[a], self.points[b])
            self.points.append(((p[0] + q[0]) / 2, (p[1] + q[1]) / 2, (p[2] + q[2]) / 2))
            self.spacing.append((self.spacing[a] + self.spacing[b]) / 2)
            self.apex.append({})
            if self._is_border(a, b):
                self.border.add(new)
            for start, end in ((a, b), (b, a)):
                if (c := self.apex[start].get(end)) is not None:
                    self._remove(start, end, c)
                    self._add(start, new, c)
                    self._add(new, end, c)

    def collapse_short_edges(self) -> None:
        for a, b in sorted(self._edges(), key=lambda edge: self._length(*edge)):
            if self._length(a, b) > _SHORT:
                break
            if b in self._neighbors(a) and not self._collapse(a, b):
                self._collapse(b, a)

    def flip_edges(self) -> None:
        for a, b in self._edges():
            if self._is_border(a, b):
                continue
            c, d = self.apex[a][b], self.apex[b][a]
            # Two edges fewer at a and b, and two more at c and d, must lessen the squared excess.
            if self._excess(a) + self._excess(b) - self._excess(c) - self._excess(d) <= 2:
                continue
            before = self._normal(a, b, c) + self._normal(b, a, d)
            if d not in self._neighbors(c) and all(
                self._normal(*new) @ before > 2 * _MIN_COSINE for new in ((a, d, c), (b, c, d))
            ):
                self._remove(a, b, c)
                self._remove(b, a, d)
                self._add(a, d, c)
                self._add(b, c, d)

    def _collapse(self, gone: int, kept: int) -> bool:
        on_border = self._is_border(gone, kept)
        if gone in self.corners or (gone in self.border and not on_border):
            return False
        ring = self._neighbors(gone)
        if len(ring & self._neighbors(kept)) != (1 if on_border else 2):  # it would pinch
            return False
        fan = list(self.apex[gone].items())
        staying = [(b, c) for b, c in fan if kept not in (b, c)]
        if any(self._length(kept, other) > _LONG for other in ring) or any(
            self._normal(gone, b, c) @ self._normal(kept, b, c) < _MIN_COSINE for b, c in staying
        ):
            return False
        for b, c in fan:
            self._remove(gone, b, c)
        for b, c in staying:
            self._add(kept, b, c)
        return True

    def _edges(self) -> list[tuple[int, int]]:
        return [(a, b) for a in range(len(self.apex)) for b in sorted(self._neighbors(a)) if a < b]

    def _neighbors(self, vertex: int) -> set[int]:
        return {*self.apex[vertex], *self.apex[vertex].values()}

    def _is_border(self, a: int, b: int) -> bool:
        return b not in self.apex[a] or a not in self.apex[b]

    def _length(self, a: int, b: int) -> float:
        """As a multiple of the wanted length."""
        return float(2 * dist(self.points[a], self.points[b]) / (self.spacing[a] + self.spacing[b]))

    def _excess(self, vertex: int) -> int:
        """Of its edges, over those of a regular triangulation."""
        return len(self._neighbors(vertex)) - (4 if vertex in self.border else 6)

    def _normal(self, a: int, b: int, c: int) -> Floats:
        (x, y, z), (bx, by, bz), (cx, cy, cz) = self.points[a], self.points[b], self.points[c]
        ux, uy, uz, vx, vy, vz = bx - x, by - y, bz - z, cx - x, cy - y, cz - z
        normal = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        unit: Floats = np.array(normal) / (dist(normal, (0, 0, 0)) + 1e-30)
        return unit

    def _add(self, a: int, b: int, c: int) -> None:
        self.apex[a][b], self.apex[b][c], self.apex[c][a] = c, a, b

    def _remove(self, a: int, b: int, c: int) -> None:
        del self.apex[a][b], self.apex[b][c], self.apex[c][a]
