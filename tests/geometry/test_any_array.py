"""What every kernel owes every array, and every thread count."""

from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_array_equal

from nasion import geometry
from nasion._core import geometry as native
from nasion.errors import InputError, NasionError
from nasion.threads import get_threads, set_threads
from tests.reference.surfaces import hills

# Each takes points, as many other points, and triangles.
KERNELS = {
    "nearest": lambda a, b, _: geometry.KDTree(a).nearest(b)[1],
    "k_nearest": lambda a, b, _: geometry.KDTree(a).k_nearest(b, 2)[1],
    "within": lambda a, b, _: np.hstack([[], *geometry.KDTree(a).within(b, 2)[1]]),
    "closest_points": lambda a, b, t: geometry.closest_points(a, t, b).points,
    "fit_rigid": lambda a, b, _: geometry.fit_rigid(a, b),
    "icp to points": lambda a, b, _: geometry.icp(a, b, trim=0.1).transform,
    "icp to planes": lambda a, b, _: geometry.icp(a, b, "plane").transform,
    "fit_bspline": lambda a, b, _: geometry.fit_bspline(a, b)(np.nan_to_num(b)),
    "spin_images": lambda a, b, t: geometry.spin_images(a, b, t[:99]),
    "mean_curvature": lambda a, _, t: geometry.mean_curvature(a, t),
    "mesh normals": lambda a, _, t: geometry.normals(a, t),
    "cloud normals": lambda a, _, t: geometry.normals(a),
}
each_kernel = pytest.mark.parametrize("kernel", KERNELS.values(), ids=KERNELS)

EXTREMES = [0, 5e-324, 1e-160, 1e-30, 1e30, -1e39, 1e59, -1e59, 1e308, np.inf, np.nan]
numbers = st.floats(-9, 9) | st.sampled_from(EXTREMES)


@each_kernel
@settings(max_examples=40)
@given(data=st.data(), count=st.sampled_from([0, 1, 2, 3, 9, 70]))
def test_any_content_gives_finite_numbers_or_our_error(kernel, data, count):
    a, b = data.draw(arrays(float, (2, count, 3), elements=numbers))
    triangles = np.random.default_rng(count).integers(0, max(count, 1), (2 * count, 3))
    with suppress(NasionError):
        assert np.isfinite(kernel(a, b, triangles)).all()


@each_kernel
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_type_and_layout_change_nothing(kernel, dtype):
    a, b = (hills(8, seed)[0].astype(dtype) for seed in (0, 1))
    triangles = hills(8)[1]
    expected = kernel(a.astype(float), b.astype(float), triangles)
    for convert in (
        np.asfortranarray,
        lambda x: np.repeat(x, 2, axis=0)[::-2][::-1],
        lambda x: x.astype(x.dtype.newbyteorder()),
        lambda x: np.frombuffer(b"." + x.tobytes(), x.dtype, offset=1).reshape(x.shape),
        np.ndarray.tolist,
    ):
        assert_array_equal(kernel(convert(a), convert(b), convert(triangles)), expected)


@each_kernel
@pytest.mark.parametrize("points", [np.ones((4, 2)), np.ones((2, 3, 3)), 1.0, "abc", [[1j] * 3]])
def test_other_shapes_and_types_are_refused(kernel, points):
    with pytest.raises(InputError):
        kernel(points, np.eye(3), np.array([[0, 1, 2]]))


@pytest.mark.parametrize("corner", [-1, 3, 2**31 - 1])
def test_the_extension_checks_triangles_itself(corner):
    for kernel in (native.MeshTree, native.mean_curvature, native.vertex_normals):
        with pytest.raises(InputError, match="triangle"):
            kernel(np.eye(3), np.array([[0, 1, corner]]))


@each_kernel
def test_the_thread_count_changes_nothing(kernel):
    (a, triangles), b, before = hills(130), hills(130, seed=1)[0], get_threads()
    try:
        set_threads(1)
        expected = kernel(a, b, triangles)
        set_threads(3)
        assert_array_equal(kernel(a, b, triangles), expected)
    finally:
        set_threads(before)
