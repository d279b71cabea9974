import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from nasion.errors import InputError
from nasion.geometry import KDTree
from tests.geometry.strategies import cloud, cloud_shapes, seeds
from tests.reference.search import distances
from tests.reference.surfaces import hills


@pytest.mark.parametrize("shape", cloud_shapes)
@given(count=st.integers(1, 700), query_count=st.integers(1, 70), seed=seeds)
def test_searches_agree_with_brute_force(shape, count, query_count, seed):
    points, queries = cloud(shape, count, seed), cloud(shape, query_count, seed + 1)
    table, tree, k = distances(queries, points), KDTree(points), min(count, 7)
    ranked = np.sort(table, axis=1)

    found, indices = tree.nearest(queries)
    assert_allclose(found, ranked[:, 0], rtol=1e-14)
    assert_allclose(table[np.arange(query_count), indices], found, rtol=1e-14)

    found, indices = tree.k_nearest(queries, k)
    assert_allclose(found, ranked[:, :k], rtol=1e-14)
    assert_allclose(np.take_along_axis(table, indices, 1), found, rtol=1e-14)
    assert all(len(set(row)) == k for row in indices)

    radius = ranked[0, k - 1] * 1.001
    for row, found, indices in zip(table, *tree.within(queries, radius), strict=True):
        assert sorted(indices) == list(np.flatnonzero(row <= radius))
        assert_allclose(found, np.sort(row[indices]), rtol=1e-14)


@pytest.mark.parametrize("k", [1, 8, 9, 16, 27, 128, 129, 700])
@pytest.mark.parametrize("surface", ["hills", "lattice"])
def test_k_nearest_for_lists_of_any_length(surface, k):
    points = hills(45)[0]
    points = points if surface == "hills" else 4 * np.round(points / 4)
    # On the surface, then ever farther off it, so that the search radius is sometimes too small.
    queries = points[:500] + cloud("ball", 500, 0) * np.geomspace(1e-9, 30, 500)[:, None]
    queries = np.vstack([points[::7], queries])
    table = distances(queries, points)
    found, indices = KDTree(points).k_nearest(queries, k)
    assert_allclose(found, np.sort(table, axis=1)[:, :k], rtol=1e-14)
    assert_allclose(np.take_along_axis(table, indices, 1), found, rtol=1e-14)
    assert np.diff(np.sort(indices), axis=1).all()


def test_neighbours_that_float32_cannot_tell_apart():
    points = np.array([[1 + 1e-12, 0, 0], [-1, 0, 0], [0, 1 + 1e-13, 0]])
    assert KDTree(points).nearest([[0, 0, 0]])[1] == [1]
    assert_array_equal(KDTree(points).k_nearest([[0, 0, 0]], 2)[1], [[1, 2]])


def test_the_radius_is_inclusive():
    tree = KDTree([[0, 0, 0], [3, 4, 0], [6, 0, 0]])
    assert_array_equal(tree.within([[0, 0, 0]], 5)[1], [[0, 1]])
    assert_array_equal(tree.within([[0, 0, 0]], 0)[1], [[0]])


def test_holes_are_never_found_but_keep_their_index():
    tree = KDTree([[np.nan, 0, 0], [5, 0, 0], [0, np.inf, 0], [1, 0, 0]])
    origin = [[0, 0, 0]]
    assert tree.nearest(origin)[1] == [3]
    assert_array_equal(tree.k_nearest(origin, 2)[1], [[3, 1]])
    assert_array_equal(tree.within(origin, np.inf)[1], [[3, 1]])


def test_a_heap_of_equal_points_is_not_searched_to_its_end():
    points = np.zeros((200_000, 3))
    tree = KDTree(points)
    assert_allclose(tree.nearest(points + 1)[0], np.sqrt(3))
    assert not tree.k_nearest(points, 3)[0].any()
    queries = cloud("ball", len(points), 0)
    for some, k in ((queries, 3), (queries[:20_000], 130)):
        assert_allclose(tree.k_nearest(some, k)[0][:, -1], np.linalg.norm(some, axis=1))


@pytest.mark.parametrize("value", [-7.0, 5e-324, 7.0])
def test_equal_points_are_each_found_once(value):
    points = np.full((100, 3), value)
    assert sorted(KDTree(points).within(points[:1], 0)[1][0]) == list(range(100))


def test_no_queries_give_empty_results():
    tree, none = KDTree(np.eye(3)), np.empty((0, 3))
    assert tree.nearest(none)[0].shape == KDTree(none).nearest(none)[1].shape == (0,)
    assert tree.k_nearest(none, 2)[1].shape == (0, 2)
    assert tree.within(none, 1) == ([], [])


@pytest.mark.parametrize(
    ("search", "message"),
    [
        (lambda tree: tree.nearest([[0, 0, 0], [0, np.nan, 0]]), "query 1 is not finite"),
        (lambda tree: tree.k_nearest(np.eye(3), 4), "from 1 to the number of finite points, 3"),
        (lambda tree: tree.k_nearest(np.eye(3), 1.5), "whole number"),
        (lambda tree: tree.within(np.eye(3), -1), "radius"),
        (lambda _: KDTree([]).nearest(np.eye(3)), "no finite point"),
    ],
)
def test_searches_without_an_answer_say_why(search, message):
    with pytest.raises(InputError, match=message):
        search(KDTree(np.eye(3)))


def test_a_tree_owns_its_points_and_pickles():
    points = np.eye(3)
    tree = KDTree(points)
    points[:] = 0
    assert_array_equal(tree.k_nearest(np.eye(3), 1)[1], [[0], [1], [2]])
    assert_array_equal(pickle.loads(pickle.dumps(tree)).nearest(np.eye(3))[1], [0, 1, 2])
