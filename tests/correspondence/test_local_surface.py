import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from nasion._core import geometry
from nasion.errors import InputError

LocalSurface = geometry.LocalSurface


def on_sphere(rng, count):
    directions = rng.normal(size=(count, 3))
    return directions / np.linalg.norm(directions, axis=1, keepdims=True)


def slow_reading(points, query, normal, radius):
    """The closest point, by search, of a quadric from a general least-squares solver."""
    nearest = points[np.linalg.norm(points - query, axis=1).argmin()]
    axes = np.linalg.svd(normal[None])[2][[1, 2, 0]]
    origin = nearest + (query - nearest) @ axes[:2].T @ axes[:2]
    u, v, h = axes @ (points - origin).T / radius
    root_weights = np.maximum(1 - u * u - v * v - h * h, 0)

    def terms(u, v):
        return np.column_stack([u**0, u, v, u * u, u * v, v * v])

    quadric = np.linalg.lstsq(terms(u, v) * root_weights[:, None], h * root_weights, rcond=None)[0]
    u, v = np.mgrid[-0.2:0.2:201j, -0.2:0.2:201j].reshape(2, -1)
    patch = origin + radius * np.column_stack([u, v, terms(u, v) @ quadric]) @ axes
    return patch[np.linalg.norm(patch - query, axis=1).argmin()]


@pytest.mark.parametrize("seed", range(6))
def test_matches_a_plain_least_squares_fit(seed):
    rng = np.random.default_rng(seed)
    points = rng.normal(20 * on_sphere(rng, 4000), 0.2)
    normals = on_sphere(rng, 2)
    readings, nearest = LocalSurface(points, 5, 5).read(21 * normals, normals, 10)
    for reading, index, normal in zip(readings, nearest, normals, strict=True):
        assert reading[:3] == pytest.approx(slow_reading(points, 21 * normal, normal, 5), abs=0.02)
        assert index == np.linalg.norm(points - 21 * normal, axis=1).argmin()


def test_noise_averages_out_and_a_curved_surface_does_not_shrink():
    rng = np.random.default_rng(0)
    points = on_sphere(rng, 8000) * rng.normal(20, 0.5, (8000, 1))
    normals = on_sphere(rng, 1000)
    readings, _ = LocalSurface(points, 6, 6).read(20.5 * normals, normals, 10)
    errors = np.linalg.norm(readings[:, :3], axis=1) - 20
    assert abs(errors.mean()) < 0.05  # a plane in place of the quadric would lie 0.2 inside
    assert errors.std() < 0.1
    assert np.einsum("ij,ij->i", readings[:, 3:6], normals).min() > 0.99


def test_a_border_overhangs_and_a_far_query_finds_nothing():
    plane = np.mgrid[0:20, 0:20, 0:1].reshape(3, -1).T
    queries = [[10, 10, 1], [22, 10, 1], [10, 10, 50]]
    readings, nearest = LocalSurface(plane, 3, 3).read(queries, [[0, 0, 1]] * 3, 10)
    assert readings[0, 7] < 0.01
    assert readings[1, 7] > 0.5
    assert nearest[2] == -1
    assert np.isnan(readings[2]).all()


anything = arrays(np.float32, st.tuples(st.integers(0, 40), st.just(3)))


@given(anything, anything, st.floats(width=32))
def test_no_content_crashes_it(points, queries, reach):
    _, nearest = LocalSurface(points, 2, 3).read(queries, queries[::-1], reach)
    assert ((nearest >= -1) & (nearest < len(points))).all()


def test_wrong_arguments_are_refused():
    with pytest.raises(InputError, match="positive"):
        LocalSurface(np.eye(3), np.nan, 1)
    with pytest.raises(InputError, match="normal"):
        LocalSurface(np.eye(3), 1, 1).read(np.eye(3), np.eye(3)[:2], 1)
