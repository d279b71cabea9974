import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nasion import InputError
from nasion.geometry import MeshTree
from nasion.geometry.geodesics import path_length, shortest_paths
from tests.reference.geodesics import over_edge_points

seeds = st.integers(0, 10_000)


def grid(columns, rows, keep=lambda x, y: True):
    """Unit squares in the plane, cut in two."""
    points = np.array([(x, y, 0.0) for y in range(rows + 1) for x in range(columns + 1)])
    corners = [y * (columns + 1) + x for y in range(rows) for x in range(columns) if keep(x, y)]
    steps = [[0, 1, columns + 2], [0, columns + 2, columns + 1]]
    return points, (np.array(corners)[:, None, None] + steps).reshape(-1, 3)


def lengths(points, triangles, starts, ends):
    return [path_length(p) for p in shortest_paths(MeshTree(points, triangles), starts, ends)]


@given(seeds)
def test_a_folded_sheet_keeps_the_distances_of_the_flat_one(seed):
    rng = np.random.default_rng(seed)
    flat, triangles = grid(9, 7)
    turns = np.cumsum(rng.uniform(-0.4, 0.4, 9))
    profile = np.r_[[[0, 0]], np.cumsum(np.c_[np.cos(turns), np.sin(turns)], axis=0)]

    def folded(at):
        x, z = (np.interp(at[:, 0], np.arange(10), profile[:, axis]) for axis in (0, 1))
        return np.c_[x, at[:, 1], z]

    starts, ends = rng.uniform(0, [9, 7, 0], (2, 12, 3))
    starts[:4], ends[2:6] = starts[:4].round(), ends[2:6].round()  # on vertices
    starts[6:9, 0] = starts[6:9, 0].round()  # on edges
    found = lengths(folded(flat), triangles, folded(starts), folded(ends))
    assert found == pytest.approx(np.linalg.norm(starts - ends, axis=1), abs=1e-6)


@given(seeds)
def test_on_rough_ground_with_holes_no_way_over_points_on_edges_is_shorter(seed):
    rng = np.random.default_rng(seed)
    points, triangles = grid(5, 5, lambda x, y: (x, y) not in ((1, 2), (3, 3)))
    points += rng.normal(0, [0.15, 0.15, 0.5], points.shape)
    triangles[::3] = triangles[::3, ::-1]  # their winding doesn't count
    start = rng.integers(len(points))
    starts = points[[start] * len(points)]
    mesh = MeshTree(points, triangles)
    paths = shortest_paths(mesh, starts, points)
    found = np.array([path_length(path) for path in paths])
    assert (found <= over_edge_points(points, triangles, start, 15) + 1e-6).all()
    # No path that is on the mesh and joins its ends can be too short.
    assert np.array([path[[0, -1]] for path in paths]) == pytest.approx(
        np.stack([starts, points], 1), abs=1e-6
    )
    assert mesh.closest(np.vstack([(p[1:] + p[:-1]) / 2 for p in paths])).distances.max() < 1e-6
    assert lengths(points, triangles, points, starts) == pytest.approx(found, abs=1e-6)


def test_a_path_bends_at_the_corners_of_a_hole():
    mesh = MeshTree(*grid(6, 6, lambda x, y: not (2 <= x < 4 and 1 <= y < 4)))
    (path,) = shortest_paths(mesh, [[0, 3, 0]], [[6, 3, 0]])
    assert path_length(path) == pytest.approx(2 + 2 * math.sqrt(5))
    assert path[[0, -1]] == pytest.approx(np.array([[0, 3, 0], [6, 3, 0]]), abs=1e-6)
    assert mesh.closest((path[1:] + path[:-1]) / 2).distances.max() < 1e-6


def test_triangles_without_area_are_crossed():
    points, triangles = grid(5, 4)
    points[:, 0] -= points[:, 0] > 2  # one column of squares has no width
    assert lengths(points, triangles, [[0.3, 0.2, 0]], [[3.3, 3.7, 0]]) == [
        pytest.approx(math.hypot(3, 3.5))
    ]


def test_parts_that_are_not_joined_have_no_path():
    points, triangles = grid(6, 3)
    points[points[:, 0] == 3] = np.nan
    assert lengths(points, triangles, [[0, 0, 0]], [[6, 1, 0]]) == [math.inf]


def test_each_start_needs_an_end():
    with pytest.raises(InputError, match="2 starts and 1 ends"):
        lengths(*grid(1, 1), np.zeros((2, 3)), np.zeros((1, 3)))
