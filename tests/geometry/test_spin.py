import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from nasion.arrays import transformed
from nasion.errors import InputError
from nasion.geometry import normals, spin_images
from tests.geometry.strategies import seeds
from tests.reference import shape as reference
from tests.reference.surfaces import hills, motion

POINTS, TRIANGLES = hills()
NORMALS = normals(POINTS, TRIANGLES)


@given(seeds, st.integers(1, 60), st.floats(3, 200), st.integers(2, 40))
def test_images_agree_with_the_reference(seed, count, radius, bins):
    at = np.random.default_rng(seed).integers(0, len(POINTS), count)
    images = spin_images(POINTS, NORMALS, at, radius, bins)
    assert_allclose(images, reference.spin_images(POINTS, NORMALS, at, radius, bins), atol=1e-5)
    assert_allclose(images.sum(axis=(1, 2)), 1, rtol=1e-5)
    assert images.min() >= 0


@given(seeds)
def test_pose_density_and_the_length_of_normals_drop_out(seed):
    move, at = motion(seed, distance=1e6), [0, 333, 465]
    points, directions = transformed(POINTS, move), 3 * NORMALS @ move[:3, :3].T
    images = spin_images(np.tile(points, (2, 1)), np.tile(directions, (2, 1)), at)
    assert_allclose(images, spin_images(POINTS, NORMALS, at), atol=1e-6)


def test_rows_rise_with_height_and_columns_with_distance():
    image = spin_images([[0, 0, 0], [30, 0, 20]], [[0, 0, 1]] * 2, 0, radius=40, bins=5)
    expected = np.zeros((5, 5))
    expected[2, 0] = expected[3, 3] = 0.5
    assert_allclose(image, expected, atol=1e-6)


def test_holes_are_left_out_and_have_empty_images():
    points, directions = POINTS.copy(), NORMALS.copy()
    points[0], directions[1] = np.nan, 0
    images = spin_images(points, directions, [0, 1, 2])
    assert not images[:2].any()
    assert_allclose(images[2], spin_images(POINTS[1:], NORMALS[1:], 1), atol=1e-6)


@pytest.mark.parametrize(
    "options",
    [{"at": [-1]}, {"at": [900]}, {"at": [0.5]}, {"radius": 0}, {"bins": 1}, {"bins": 10**6}],
)
def test_bad_settings_are_named(options):
    with pytest.raises(InputError, match=next(iter(options))):
        spin_images(POINTS, NORMALS, **{"at": [0], **options})
