"""The kernels of asymmetry and change, against slow and obvious versions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components, dijkstra
from scipy.spatial import Delaunay

from nasion import InputError
from nasion._core import measurement
from nasion.geometry import KDTree, closest_points
from nasion.models.edges import unique_edges

seeds = st.integers(0, 10_000)
NO_TRIANGLES = np.empty((0, 3), np.int32)


def random_mesh(seed, count=60):
    """With its graph, and a matrix of its edges' lengths."""
    rng = np.random.default_rng(seed)
    points = (rng.random((count, 3)) * [30, 30, 2]).astype(np.float32)
    triangles, lengths = Delaunay(points[:, :2]).simplices, np.zeros((count, count))
    for a, b in unique_edges(triangles):
        lengths[a, b] = lengths[b, a] = np.linalg.norm(points[a] - points[b])
    return rng, measurement.MeshGraph(points, triangles), lengths


def with_holes(rng, values):
    return np.where(rng.random(len(values)) < 0.25, np.nan, values).astype(np.float32)


@given(seeds, st.integers(0, 4))
def test_smoothing_averages_each_vertex_with_its_known_neighbors(seed, rounds):
    rng, graph, lengths = random_mesh(seed)
    values = expected = with_holes(rng, rng.normal(size=len(lengths)))
    rings = (lengths > 0) | np.eye(len(lengths), dtype=bool)
    for _ in range(rounds):
        known = zip(expected, rings, strict=True)
        expected = np.array([v if np.isnan(v) else np.nanmean(expected[r]) for v, r in known])
    np.testing.assert_allclose(graph.smoothed(values, rounds), expected, atol=1e-5)


@given(seeds)
def test_a_slope_is_the_steepest_edges(seed):
    rng, graph, lengths = random_mesh(seed)
    values = with_holes(rng, rng.normal(size=len(lengths)))
    rises = np.nan_to_num(np.abs(values[:, None] - values)) / np.where(lengths, lengths, np.inf)
    np.testing.assert_allclose(graph.slopes(values), rises.max(axis=1), rtol=1e-4)


@given(seeds, st.sampled_from([4.0, 11.0, np.inf]))
def test_distances_are_dijkstras_through_passable_vertices(seed, limit):
    rng, graph, lengths = random_mesh(seed)
    sources, passable = np.arange(len(lengths)) < 3, rng.random(len(lengths)) < 0.7
    expected = dijkstra(lengths * passable, indices=[0, 1, 2], min_only=True, limit=limit)
    np.testing.assert_allclose(graph.distances(sources, passable, limit), expected, rtol=1e-5)


@given(seeds)
def test_with_any_pass_allowed_hills_are_connected_parts(seed):
    rng, graph, lengths = random_mesh(seed)
    heights = np.where(rng.random(len(lengths)) < 0.5, np.nan, 1 + rng.random(len(lengths)))
    known = ~np.isnan(heights)
    parts = connected_components(lengths * known * known[:, None])[1]
    tops = [np.where(parts == part, np.nan_to_num(heights), 0).argmax() for part in parts]
    assert np.array_equal(graph.summits(heights, 0), np.where(known, tops, -1))


@given(seeds)
def test_with_no_pass_allowed_each_vertex_climbs_to_its_summit(seed):
    rng, graph, lengths = random_mesh(seed)
    heights = 1 + rng.permutation(len(lengths))
    steps = (((lengths > 0) | np.eye(len(lengths), dtype=bool)) * heights).argmax(axis=1)
    for _ in range(6):
        steps = steps[steps]
    assert np.array_equal(graph.summits(heights, 1), steps)


@pytest.mark.parametrize(("saddle", "summits"), [(2.5, {0, 4}), (3.5, {0})])
def test_two_hills_are_one_if_their_pass_is_high(saddle, summits):
    strip = measurement.MeshGraph(np.eye(5, 3), [[i, i + 1, i + 1] for i in range(4)])
    assert set(strip.summits([9, 5, saddle, 3.8, 4], 0.75)) == summits


def motion_problem(seed, count=400):
    rng = np.random.default_rng(seed)
    points, normals = rng.normal(0, 40, (count, 3)), rng.normal(size=(count, 3))
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    gradients = np.hstack([np.cross(points, normals), normals])
    return rng, points, normals, gradients


@given(seeds, st.lists(st.booleans(), min_size=6, max_size=6).filter(any))
def test_a_fit_is_weighted_least_squares_over_the_free_parameters(seed, free):
    rng, points, normals, gradients = motion_problem(seed)
    distances, weights = with_holes(rng, rng.normal(size=len(points))), rng.random(len(points))
    roots, expected = np.sqrt(weights) * ~np.isnan(distances), np.zeros(6)
    rows, right = gradients[:, free] * roots[:, None], np.nan_to_num(distances) * roots
    expected[free] = np.linalg.lstsq(rows, right, rcond=None)[0]
    motion = measurement.MotionFitter(points, normals, distances, free).fit(weights)
    np.testing.assert_allclose(motion.parameters, expected, atol=1e-5)
    np.testing.assert_allclose(motion.residuals, distances - gradients @ expected, atol=1e-4)


@given(seeds)
def test_the_tightest_group_wins_though_it_is_the_smaller(seed):
    rng, points, normals, gradients = motion_problem(seed)
    motions, is_tight = rng.normal(size=(2, 6)) * ([0.02] * 3 + [1] * 3), points[:, 0] > 10
    noise = rng.normal(size=len(points)) * np.where(is_tight, 0.01, 0.5)
    distances = np.where(is_tight, *(motions @ gradients.T)) + noise
    fitter = measurement.MotionFitter(points, normals, distances, [True] * 6)
    starts = [points[:, 0] < 0, points[:, 0] > 5, points[:, 1] > 0]
    motion = fitter.consensus(np.ones(len(points)), starts, 0.3)
    np.testing.assert_allclose(motion.parameters, motions[0], atol=0.02)
    closest = np.sort(np.abs(motion.residuals))[:120]
    assert motion.scale == pytest.approx(np.sqrt(np.mean(closest**2)), rel=0.01)


def test_a_plane_fixes_no_motion():
    points = np.random.default_rng(0).random((50, 3)) * [9, 9, 0]
    fitter = measurement.MotionFitter(points, [[0, 0, 1]] * 50, np.zeros(50), [True] * 6)
    assert fitter.fit(np.ones(50)) is None
    assert fitter.consensus(np.ones(50), np.ones((1, 50)), 0.5) is None


def even_cloud(points, triangles=NO_TRIANGLES, transform=None, radius=1000):
    transform = np.eye(4) if transform is None else transform
    return measurement.even_cloud(points, triangles, transform, [0, 0, 0], radius, 1, 40)


@given(seeds)
def test_triangles_of_any_shape_are_filled_evenly(seed):
    rng = np.random.default_rng(seed)
    points = rng.random((25, 3)) * [28, 28, 0] + 1
    triangles = Delaunay(points[:, :2]).simplices
    filled = even_cloud(points, triangles)
    corners = points[triangles[rng.integers(len(triangles), size=500)]]
    inside = np.einsum("nk,nkd->nd", rng.dirichlet([1, 1, 1], 500), corners)
    assert closest_points(points, triangles, filled).distances.max() < 1e-3
    assert KDTree(filled).nearest(inside)[0].max() < 1.6
    assert len(filled) <= 29 * 29


def test_holes_spikes_far_points_and_triangles_over_holes_are_left_out():
    grid = np.mgrid[1:8, 1:8, 1:2].reshape(3, -1).T * [2.0, 2, 1]
    triangles = Delaunay(grid[:, :2]).simplices
    grid[24, 2], grid[0] = 9, np.nan
    points = np.vstack([grid, [[0, 0, 0], [900, 0, 0], [14, 70, 1]]])
    found = even_cloud(points, np.vstack([triangles, [[6, 48, 51]]]), np.diag([2, 2, 2, 1]), 500)
    assert np.allclose(found[:, 2], 2)
    assert np.sum(found[:, 1] > 29) == 1


def test_arrays_of_the_wrong_length_are_refused():
    _, graph, _ = random_mesh(0)
    fitter = measurement.MotionFitter(np.eye(3), np.eye(3), np.zeros(3), [True] * 6)
    for call in (
        lambda: graph.smoothed([1], 1),
        lambda: graph.slopes([1]),
        lambda: graph.distances(np.ones(60), [1], 1),
        lambda: graph.summits([1], 0),
        lambda: fitter.fit([1]),
        lambda: fitter.consensus(np.ones(3), np.ones(4), 0.5),
        lambda: measurement.MotionFitter(np.eye(3), np.eye(3), [0], [True] * 6),
        lambda: measurement.MeshGraph(np.eye(3), [[0, 1, 3]]),
        lambda: even_cloud(np.eye(3), [[0, 1, 3]]),
    ):
        with pytest.raises(InputError):
            call()
