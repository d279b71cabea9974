import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from nasion._core import geometry
from nasion.errors import InputError
from nasion.simulate.mesh import rotation
from nasion.threads import get_threads, set_threads

ROWS, COLUMNS = 40, 48


def height(x, y):
    return 3 * np.sin(x / 6) + 3 * np.cos(y / 5) + x * y / 100


def target():
    x, y = np.meshgrid(np.arange(COLUMNS) - (COLUMNS - 1) / 2, np.arange(ROWS) - (ROWS - 1) / 2)
    a, b = np.cos(x / 6) / 2 + y / 100, -0.6 * np.sin(y / 5) + x / 100
    planes = np.array([a, b, 0 * a - 1, height(x, y) - a * x - b * y])
    return (planes / np.sqrt(1 + a * a + b * b))[None, None]


def source(seed, extent=14):
    rng = np.random.default_rng(seed)
    x, y = rng.uniform(-extent, extent, (2, 256))
    points = rotation(*rng.uniform(-4, 4, 3)) @ [x, y, height(x, y)] + rng.uniform(-1, 1, (3, 1))
    return np.vstack([points, rng.uniform(0.5, 1, 256), 0 * x])[None]


def slow_loss(points, planes, scale):
    loss = overlap = 0
    for x, y, z, weight, value in points.T:
        row, column = int(np.floor(y + ROWS / 2)), int(np.floor(x + COLUMNS / 2))
        if 0 <= row < ROWS and 0 <= column < COLUMNS and np.isfinite(planes[3, row, column]):
            residual = planes[:, row, column] @ [x, y, z, 1] - value
            loss += weight * residual**2 / (residual**2 + scale**2)
            overlap += weight
    return loss, overlap


@given(st.integers(0, 1000))
def test_the_loss_is_that_of_the_points_that_fall_on_the_surface(seed):
    points, planes = source(seed, extent=30), target()
    planes[..., 10:15, 20:30] = np.nan
    fit = geometry.projective_icp(points, planes, 0, 0, 0.5)[0]
    np.testing.assert_allclose(fit, slow_loss(points[0], planes[0, 0], 0.5), rtol=1e-4)


@given(st.integers(0, 1000))
def test_a_small_motion_is_undone_despite_outliers(seed):
    points = source(seed)
    points[0, 2, ::10] += 8
    loss, overlap = geometry.projective_icp(points, target(), 128, 8, 0.5)[0]
    assert overlap == pytest.approx(points[0, 3].sum(), rel=1e-5)
    assert loss == pytest.approx(points[0, 3, ::10].sum(), rel=0.05)


def test_a_second_channel_fixes_a_slide_that_shape_leaves_free():
    planes = np.zeros((1, 2, 4, ROWS, COLUMNS))
    planes[0, 0, 2], planes[0, 1, 0] = -1, 1  # flat, and brighter to the right
    x, y = np.random.default_rng(0).uniform(-10, 10, (2, 64))
    points = np.array([[x, y, 0 * x, 0 * x + 1, 0 * x, x + 2]])
    before, after = (geometry.projective_icp(points, planes, 64, n, 1)[0, 0] for n in (0, 5))
    assert before == pytest.approx(64 * 0.8 / 2)
    assert after < 1e-3


def test_pairs_come_in_order_on_any_number_of_threads():
    sources = np.vstack([source(seed) for seed in range(50)])
    targets = np.vstack([target() * scale for scale in (1, 2, 3)])
    one_by_one = [geometry.projective_icp([s], [t], 64, 2, 1)[0] for s in sources for t in targets]
    threads = get_threads()
    for count in (1, 3, threads):
        set_threads(count)
        assert np.array_equal(geometry.projective_icp(sources, targets, 64, 2, 1), one_by_one)


@given(arrays(np.float32, (1, 5, 16)), arrays(np.float32, (1, 1, 4, 3, 3)))
def test_any_numbers_are_survived(points, planes):
    assert geometry.projective_icp(points, planes, 16, 3, 1).shape == (1, 2)


@pytest.mark.parametrize(
    ("points", "planes", "steering"),
    [
        ((1, 5, 15), (1, 1, 4, 3, 3), 0),
        ((1, 5, 16), (1, 1, 4, 3, 3), 32),
        ((1, 5, 16), (1, 2, 4, 3, 3), 16),
        ((1, 5, 16), (1, 1, 3, 3, 3), 16),
        ((1, 5, 16), (1, 1, 4, 0, 3), 16),
        ((5, 16), (1, 1, 4, 3, 3), 16),
    ],
)
def test_wrong_shapes_are_refused(points, planes, steering):
    with pytest.raises(InputError):
        geometry.projective_icp(np.zeros(points), np.zeros(planes), steering, 1, 1)
