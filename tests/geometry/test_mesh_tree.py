import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from nasion.arrays import transformed
from nasion.errors import InputError
from nasion.geometry import MeshTree, closest_points
from tests.geometry.strategies import cloud, cloud_shapes, seeds
from tests.reference.search import mesh_distances
from tests.reference.surfaces import hills, motion, sphere


def check_against_brute_force(points, triangles, queries, atol):
    found = closest_points(points, triangles, queries)
    table = mesh_distances(points, triangles, queries)
    assert_allclose(found.distances, table.min(axis=1), atol=atol)
    assert_allclose(table[np.arange(len(queries)), found.triangles], found.distances, atol=atol)
    assert_allclose(np.linalg.norm(found.points - queries, axis=1), found.distances, atol=atol)
    assert found.weights.min() >= 0
    assert_allclose(found.weights.sum(axis=1), 1)
    corners = points[triangles[found.triangles]]
    assert_allclose(np.einsum("nk,nkd->nd", found.weights, corners), found.points, atol=atol)


@pytest.mark.parametrize("shape", sorted(set(cloud_shapes) - {"outlier"}))
@given(count=st.integers(1, 100), seed=seeds)
def test_triangle_soup_agrees_with_brute_force(shape, count, seed):
    triangles = np.random.default_rng(seed).integers(0, 20, (count, 3))
    check_against_brute_force(cloud(shape, 20, seed), triangles, cloud(shape, 21, seed + 1), 1e-7)


@pytest.mark.parametrize("noise", [0, 0.5, 30])
def test_a_surface_agrees_with_brute_force(noise):
    points, triangles = hills(20)
    queries = points + np.random.default_rng(0).normal(0, noise, points.shape)
    check_against_brute_force(points, triangles, queries, 1e-9)


def test_queries_about_equally_far_from_many_triangles():
    """They need more leaves than the search keeps at hand."""
    points, triangles = sphere(1, 40)
    check_against_brute_force(points, triangles, cloud("ball", 24, 0) / 500, 1e-9)


@pytest.mark.parametrize("width", [1e-2, 1e-4, 1e-6, 1e-8, 1e-10])
def test_slivers(width):
    corners = np.array([[0, 0, 0], [100, 0, 0], [60, 100 * width, 0]])
    inside = np.random.default_rng(0).dirichlet([1, 1, 1], 50) @ corners
    points, queries = transformed(corners, motion(0)), transformed(inside, motion(0))
    assert closest_points(points, [[0, 1, 2]], queries).distances.max() < 2e-6


@given(seeds)
def test_closest_points_move_with_the_mesh(seed):
    (points, triangles), queries, move = hills(10), 10 * cloud("ball", 30, seed), motion(seed)
    moved = closest_points(transformed(points, move), triangles, transformed(queries, move))
    expected = transformed(closest_points(points, triangles, queries).points, move)
    assert_allclose(moved.points, expected, atol=1e-6)


def test_triangles_on_holes_are_left_out():
    points = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, np.nan]]
    tree = pickle.loads(pickle.dumps(MeshTree(points, [[0, 1, 3], [0, 1, 2]])))
    found = tree.closest([[0.25, 0.25, 2]])
    assert_array_equal(found.triangles, [1])
    assert_allclose(found.points, [[0.25, 0.25, 0]])
    with pytest.raises(InputError, match="no finite triangle"):
        closest_points(points, [[0, 1, 3]], [[0, 0, 0]])
