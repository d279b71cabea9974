import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from nasion._core import geometry as native
from nasion.errors import InputError
from nasion.geometry.raster import Camera, rasterize
from nasion.simulate.mesh import grid_triangles
from tests.reference.raster import ray_depths

seeds = st.integers(0, 10_000)
cameras = st.sampled_from([Camera((9, 12), 2.0), Camera((10, 7), 20.0, perspective=True)])


def soup(seed):
    points = np.random.default_rng(seed).uniform([-4, -4, 5], [4, 4, 15], (15, 3))
    return points, np.arange(15).reshape(-1, 3)


@given(seeds, cameras)
def test_depths_are_those_of_cast_rays(seed, camera):
    image = rasterize(*soup(seed), camera)
    np.testing.assert_allclose(image.depth, ray_depths(*soup(seed), camera), rtol=1e-4)
    assert np.array_equal(image.index < 0, np.isnan(image.depth))


@given(seeds, cameras)
def test_interpolated_positions_lie_on_the_pixels_rays(seed, camera):
    points, triangles = soup(seed)
    image = rasterize(points, triangles, camera)
    np.testing.assert_allclose(image.interpolate(points), camera.unproject(image.depth), atol=1e-3)
    np.testing.assert_allclose(image.interpolate(np.ones(15))[image.index >= 0], 1, atol=1e-5)


@given(seeds, cameras)
def test_order_and_winding_of_triangles_do_not_matter(seed, camera):
    points, triangles = soup(seed)
    first, second = (rasterize(points, t, camera) for t in (triangles, triangles[::-1, ::-1]))
    np.testing.assert_allclose(first.depth, second.depth, rtol=1e-6)


@pytest.mark.parametrize("step", [1, 1 / 3, 0.7, 2.5])
def test_no_pixel_slips_between_triangles(step):
    x, y = np.meshgrid(*[np.arange(-40, 41) * step] * 2)
    points = np.stack([x, y, 0 * x + 3], axis=-1).reshape(-1, 3)
    assert (rasterize(points, grid_triangles(81, 81), Camera((21, 21), 1)).index >= 0).all()


def test_the_nearest_bare_point_wins_its_pixel():
    points = [[0, 0, 5], [0.2, -0.3, 2], [1, -1, 7], [9, 0, 1], [np.nan, 0, 0]]
    image = rasterize(points, None, Camera((3, 3), 1))
    assert image.index.tolist() == [[-1, -1, 2], [-1, 1, -1], [-1, -1, -1]]
    np.testing.assert_array_equal(image.interpolate([5, 2, 7, 1, 0]), image.depth)


def test_nothing_behind_the_camera_or_absent_is_drawn():
    points, triangles = soup(0)
    camera = Camera((8, 8), 10, perspective=True)
    for image in (rasterize(-points, triangles, camera), rasterize([], [], camera)):
        assert np.isnan(image.depth).all()


@given(arrays(np.float32, (6, 3)), cameras)
def test_any_coordinates_give_valid_indices(points, camera):
    assert set(rasterize(points, [[0, 1, 2], [3, 4, 5]], camera).index.flat) <= {-1, 0, 1}
    assert set(rasterize(points, None, camera).index.flat) <= set(range(-1, 6))


@pytest.mark.parametrize(
    "call",
    [
        lambda: Camera((0, 4), 1),
        lambda: Camera((10**5, 10**5), 1),
        lambda: Camera((4, 4), np.nan),
        lambda: rasterize(*soup(0), Camera((4, 4), 1)).interpolate(np.ones(3)),
        lambda: native.rasterize_triangles(np.zeros((3, 3)), [[0, 1, 3]], 4, 4, False),
        lambda: native.rasterize_points(np.zeros((3, 3)), -4, 4),
        lambda: native.interpolate([1], np.ones((1, 3)), [[0, 1, 2]], np.ones(3), 1),
        lambda: native.interpolate([0], np.ones((1, 3)), [[0, 1, 2]], np.ones(3), 2),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(InputError):
        call()
