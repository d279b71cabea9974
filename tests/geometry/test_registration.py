import numpy as np
import pytest
from hypothesis import given
from numpy.testing import assert_allclose, assert_array_equal

from nasion.arrays import transformed
from nasion.errors import FitError, InputError
from nasion.geometry import KDTree, fit_rigid, icp, normals
from tests.geometry.strategies import cloud, seeds
from tests.reference import registration as reference
from tests.reference.surfaces import hills, motion, sphere

METRICS = ["point", "plane"]


def displaced(points, seed=0):
    """The points a little way off, and the transform that brings them back."""
    back = motion(seed, degrees=8, distance=4)
    return transformed(points, np.linalg.inv(back)), back


@given(seeds)
def test_fit_rigid_agrees_with_the_reference(seed):
    source, target = cloud("ball", 12, seed), cloud("ball", 12, seed + 1)
    weights = np.random.default_rng(seed).random(12)
    expected = reference.fit_rigid(source, target, weights)
    assert_allclose(fit_rigid(source, target, weights), expected, atol=1e-9)


@pytest.mark.parametrize("shape", ["ball", "sheet", "copies", "far from the origin"])
@given(seed=seeds)
def test_fit_rigid_recovers_a_motion(shape, seed):
    source = cloud(shape, 10, seed)
    target = transformed(source, motion(seed))
    assert_allclose(transformed(source, fit_rigid(source, target)), target, rtol=0, atol=1e-8)


def test_fit_rigid_never_reflects():
    source = cloud("ball", 20, 0)
    assert np.linalg.det(fit_rigid(source, -source)) == pytest.approx(1)


def test_fit_rigid_leaves_out_holes():
    source = cloud("ball", 6, 0)
    target = transformed(source, motion(0))
    source[0], target[1] = np.nan, np.inf
    assert_allclose(fit_rigid(source, target), motion(0), atol=1e-9)


@pytest.mark.parametrize(
    ("points", "message"),
    [
        (np.eye(3)[:2], "too few pairs"),
        (cloud("line", 9, 0), "line"),
        (np.full((9, 3), 0.1), "line"),
    ],
)
def test_fits_without_an_answer_say_why(points, message):
    for fit in (fit_rigid, icp):
        with pytest.raises(FitError, match=message):
            fit(points, points + 0.01)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("options", [{}, {"max_distance": 6}, {"max_distance": 9, "trim": 0.2}])
def test_no_tolerance_gives_the_textbook_iteration(metric, options):
    (source, _), (target, triangles) = displaced(hills(15, seed=1)[0]), hills(20)
    directions = normals(target, triangles)
    fit = icp(source, target, metric, 30, 0, target_normals=-3 * directions, **options)
    transform, gaps = reference.icp(
        source, target, 30, directions if metric == "plane" else None, **options
    )
    assert_allclose(fit.transform, transform, atol=1e-9)
    assert (fit.iterations, fit.pairs) == (30, len(gaps))
    assert fit.rms == pytest.approx(np.sqrt(np.mean(gaps**2)))


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("offset", [0, 1e6])
def test_icp_recovers_the_motion_of_a_copy(metric, offset):
    target = hills(60)[0]
    source = displaced(target)[0] + offset
    fit = icp(source, target + offset, metric)
    assert fit.converged
    assert_allclose(transformed(source, fit.transform) - offset, target, atol=1e-5)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("seed", range(3))
def test_the_fast_path_ends_where_the_textbook_does(metric, seed):
    source, tree = displaced(hills(90, seed + 1)[0], seed)[0], KDTree(hills(90)[0])
    fast, slow = icp(source, tree, metric), icp(source, tree, metric, 100, 0)
    assert fast.converged
    assert fast.rms < 1.002 * slow.rms
    assert fast.rms == pytest.approx(
        np.sqrt(np.mean(tree.nearest(transformed(source, fast.transform))[0] ** 2))
    )


@given(seeds)
def test_icp_does_not_depend_on_the_frame(seed):
    source, target, move = displaced(hills(12, seed)[0])[0], hills(15)[0], motion(seed)
    here = icp(source, target, "plane", 5, 0)
    there = icp(source, transformed(target, move), "plane", 5, 0, initial=move)
    assert_allclose(there.transform, move @ here.transform, atol=1e-6)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("options", [{"trim": 0.25}, {"max_distance": 10}])
def test_outliers_and_holes_are_withstood(metric, options):
    target = hills(40)[0]
    source, back = displaced(target)
    source[::9, 2] += 60
    source[1], source[2], target[2] = np.nan, 1e12, np.nan
    assert_allclose(icp(source, target, metric, **options).transform, back, atol=1e-4)


def test_a_start_so_far_that_all_points_pair_with_one():
    target = cloud("ball", 50, 0)
    assert icp(target + 1e4, target).rms < 1e-9


def test_running_out_of_iterations_is_reported():
    target = hills(60)[0]
    fit = icp(displaced(target)[0], target, max_iterations=3)
    assert (fit.iterations, fit.converged) == (3, False)
    assert_array_equal(
        icp(target, target, max_iterations=0, initial=motion(0)).transform, motion(0)
    )


@given(seeds)
def test_a_start_that_was_written_down_to_four_decimals_counts_as_rigid(seed):
    target, start = hills(5)[0], motion(seed).round(4)
    assert_array_equal(icp(target, target, max_iterations=0, initial=start).transform, start)


def test_icp_without_an_answer_says_why():
    target, ball, sheet = hills()[0], sphere(10, 8)[0], cloud("sheet", 99, 0)
    with pytest.raises(FitError, match="has 0 within max_distance"):
        icp(target + 500, target, max_distance=5)
    with pytest.raises(FitError, match="slide"):
        icp(sheet + 0.01, sheet, "plane")
    with pytest.raises(FitError, match="slide"):
        icp(ball, ball, "plane", target_normals=ball)


@pytest.mark.parametrize(
    "options",
    [
        {"metric": "line"},
        {"max_iterations": -1},
        {"tolerance": np.nan},
        {"max_distance": 0},
        {"trim": 1},
        {"initial": np.eye(3)},
        {"initial": motion(0).T},
        {"initial": np.diag([-1, 1, 1, 1])},
        {"initial": motion(0) @ np.diag([-1, -1, -1, 1])},
        {"initial": np.eye(4)[[1, 0, 2, 3]]},
        {"initial": motion(0) @ np.diag([1.001, 1.001, 1.001, 1])},
        {"initial": np.diag([2, 0.5, 1, 1])},
        {"initial": np.diag([1, 1, 0, 1])},
        {"initial": np.eye(4) + np.diag([0.01, 0, 0], 1)},
        {"target_normals": np.eye(3)},
    ],
)
def test_bad_settings_are_named(options):
    with pytest.raises(InputError, match=next(iter(options))):
        icp(hills(5)[0], hills(5)[0], **options)


@pytest.mark.parametrize("max_distance", [None, 0.8])
def test_shortlists_never_change_a_pair(max_distance):
    # A call's first step searches afresh.
    source, tree = displaced(hills(70, seed=1)[0])[0], KDTree(hills(80)[0])
    transform = np.eye(4)
    for _ in range(30):
        transform = icp(source, tree, "point", 1, 0, max_distance, initial=transform).transform
    assert_allclose(icp(source, tree, "point", 30, 0, max_distance).transform, transform, atol=1e-9)
