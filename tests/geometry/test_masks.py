"""A masked point is a hole, whatever lies under its mask."""

import numpy as np
import pytest

from nasion import InputError, geometry
from nasion.arrays import as_numbers, as_points

rng = np.random.default_rng(0)
POINTS = rng.uniform(-20, 20, (300, 3))
MOVED = POINTS + rng.normal(0, 0.1, POINTS.shape)
TRIANGLES = np.arange(300).reshape(-1, 3)
MASK = rng.random(POINTS.shape) < 0.1
CAMERA = geometry.Camera((40, 40), 1)

KERNELS = {
    "nearest": lambda points: geometry.KDTree(points).nearest(MOVED)[1],
    "k_nearest": lambda points: geometry.KDTree(points).k_nearest(MOVED, 3)[1],
    "closest_points": lambda points: geometry.closest_points(points, TRIANGLES, MOVED).points,
    "fit_rigid": lambda points: geometry.fit_rigid(points, MOVED),
    "icp source": lambda points: geometry.icp(points, MOVED).transform,
    "icp target": lambda points: geometry.icp(MOVED, points).transform,
    "fit_bspline": lambda points: geometry.fit_bspline(MOVED, points).lattice,
    "warp": lambda points: geometry.fit_bspline(MOVED, POINTS)(points),
    "cloud normals": geometry.normals,
    "mesh normals": lambda points: geometry.normals(points, TRIANGLES),
    "spin_images": lambda points: geometry.spin_images(points, MOVED, np.arange(20)),
    "rasterize": lambda points: geometry.rasterize(points, TRIANGLES, CAMERA).depth,
    "interpolate": lambda values: geometry.rasterize(MOVED, None, CAMERA).interpolate(values),
    "unproject": geometry.Camera(POINTS.shape, 1).unproject,
}


@pytest.mark.parametrize("kernel", KERNELS.values(), ids=KERNELS)
def test_a_mask_gives_what_nan_gives(kernel):
    found = kernel(np.ma.array(POINTS, mask=MASK))
    np.testing.assert_array_equal(found, kernel(np.where(MASK, np.nan, POINTS)))
    assert not np.array_equal(found, kernel(POINTS))


@pytest.mark.parametrize("dtype", [np.int16, np.float32, np.float64])
@pytest.mark.parametrize("container", [np.ma.asarray, list])
def test_the_mask_survives_any_type_and_the_input_is_unchanged(dtype, container):
    masked = np.ma.array(POINTS.astype(dtype), mask=MASK)
    points = as_points(container(masked))
    assert type(points) is np.ndarray and np.array_equal(np.isnan(points), MASK)
    assert np.array_equal(masked.data, POINTS.astype(dtype))


def test_integers_keep_their_type_unless_nan_must_fit():
    depth = np.ma.masked_equal(np.array([5, 65535], np.uint16), 65535)
    filled = as_numbers(depth, "depth", masked=0)
    assert filled.dtype == np.uint16 and filled.tolist() == [5, 0]
    assert as_numbers(depth[:1], "depth").dtype == np.uint16


def test_a_masked_weight_leaves_its_pair_out():
    hidden = MASK[:, 0]
    found = geometry.fit_rigid(POINTS, MOVED, np.ma.array(np.ones(300), mask=hidden))
    np.testing.assert_allclose(found, geometry.fit_rigid(POINTS[~hidden], MOVED[~hidden]))


def test_masked_indices_and_queries_are_refused():
    with pytest.raises(InputError, match="triangles has masked"):
        geometry.normals(POINTS, np.ma.masked_equal(TRIANGLES, 7))
    with pytest.raises(InputError, match="at has masked"):
        geometry.spin_images(POINTS, MOVED, np.ma.masked_equal([6, 7], 7))
    with pytest.raises(InputError, match="quer"):
        geometry.KDTree(POINTS).nearest(np.ma.array(POINTS, mask=MASK))
