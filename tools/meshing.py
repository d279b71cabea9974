"""Operations on triangle meshes that building the template needs."""

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix, diags, identity
from scipy.sparse.csgraph import dijkstra, laplacian

from nasion.arrays import Bools, Floats, Ints

_MIN_FLIPPED_AREA = 1e-6  # doubled, in the parameter plane; a flip mustn't leave a flat triangle


def edge_lengths(points: Floats, triangles: Ints) -> Floats:
    """(triangles, 3)."""
    edges = points[triangles] - points[np.roll(triangles, 1, axis=1)]
    lengths: Floats = np.linalg.norm(edges, axis=2)
    return lengths


def cross_2d(a: Floats, b: Floats) -> Floats:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def decimate(points: Floats, triangles: Ints, count: int) -> Ints:
    """Triangles on the first `count` vertices: the dual of their geodesic Voronoi diagram."""
    graph = coo_matrix((edge_lengths(points, triangles).ravel(), _edges(triangles)))
    *_, nearest = dijkstra(graph, False, range(count), return_predecessors=True, min_only=True)
    cells = nearest[triangles]
    dual: Ints = cells[(cells != np.roll(cells, 1, axis=1)).all(axis=1)].astype(np.int32)
    return dual


def harmonic_fill(triangles: Ints, free: Bools) -> csr_matrix:
    """The linear map that stretches the `free` vertices taut between the others."""
    links = coo_matrix((np.ones(triangles.size), _edges(triangles)), (len(free), len(free)))
    rows = laplacian(links + links.T).tocsr()[free]
    keep = diags((~free).astype(float))
    filled = np.linalg.solve(rows[:, free].toarray(), -(rows @ keep).toarray())
    return (keep + identity(len(free), format="csr")[:, free] @ csr_matrix(filled)).tocsr()


def flip_to_short_edges(triangles: Ints, points: Floats, uv: Floats) -> Ints:
    """Undo the slivers that triangulating in the plane `uv` leaves on steep surfaces."""
    # For each directed edge, the third corner of its triangle.
    apex: dict[tuple[int, int], int] = {}
    for a, b, c in triangles.tolist():
        apex |= {(a, b): c, (b, c): a, (c, a): b}
    changed = True
    while changed:
        changed = False
        for a, b in list(apex):
            if (a, b) not in apex or (b, a) not in apex:
                continue
            c, d = apex[a, b], apex[b, a]
            areas = cross_2d(uv[[d, c]] - uv[[a, b]], uv[[c, d]] - uv[[a, b]])
            shorter = np.linalg.norm(points[c] - points[d]) < np.linalg.norm(points[a] - points[b])
            if shorter and areas.min() > _MIN_FLIPPED_AREA:
                del apex[a, b], apex[b, a]
                apex |= {(a, d): c, (d, c): a, (c, a): d, (b, c): d, (c, d): b, (d, b): c}
                changed = True
    return np.array(sorted((a, b, c) for (a, b), c in apex.items() if a < b and a < c))


def _edges(triangles: Ints) -> tuple[Ints, Ints]:
    return triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()
