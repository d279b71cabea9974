from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from nasion._core import face as native
from nasion._core import geometry, recognition
from nasion.arrays import transformed
from nasion.errors import InputError
from nasion.face import levels
from nasion.face.classifiers import classifier
from nasion.geometry import normals
from nasion.models.face_model import builtin_model
from tests.reference import face as reference

seeds = st.integers(0, 2**32 - 1).map(np.random.default_rng)
NO_TRIANGLES = np.empty((0, 3), np.int32)


def motion(rng, degrees=180, shift=100):
    axis = rng.normal(size=3)
    cross = np.cross(np.eye(3), axis / np.linalg.norm(axis))
    angle, moved = np.radians(degrees) * rng.random(), np.eye(4)
    moved[:3, :3] += np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
    moved[:3, 3] = rng.uniform(-shift, shift, 3)
    return moved


@given(seeds, st.integers(0, 600), st.sampled_from([0.5, 4.0, 32.0]))
def test_thinning_averages_each_cell(rng, count, width):
    points = rng.normal(0, 20, (count, 3)).astype(np.float32)
    np.testing.assert_allclose(native.thin(points, width), reference.thin(points, width), atol=1e-3)


@given(seeds)
def test_inside_keeps_what_the_pose_moves_into_the_box(rng):
    points, pose = rng.normal(0, 60, (300, 3)), motion(rng, shift=20)
    moved, low, high = transformed(points, pose), [-50, -20, -70], [30, 90, 10]
    expected = np.flatnonzero(((moved >= low) & (moved <= high)).all(1))
    assert native.inside(points, pose, low, high).tolist() == expected.tolist()


@given(seeds)
def test_the_canonical_cloud_ignores_frame_units_and_holes(rng):
    points = rng.gamma(2, [40, 20, 8], (500, 3))
    moved = transformed(points, motion(rng, shift=1e5)) / 1000
    holed = np.vstack([[np.nan, 0, 1], [0, 0, 0], moved, [np.inf, 1, 1], [1e9, 0, 0]])
    plain, _, _ = native.canonical(points, NO_TRIANGLES, 1.0)
    cloud, indices, rows = native.canonical(holed, NO_TRIANGLES, 1000.0)
    np.testing.assert_allclose(cloud, plain, atol=0.01)
    assert indices.tolist() == list(range(2, 502))
    np.testing.assert_allclose(transformed(moved, np.reshape(rows, (3, 4))), cloud, atol=0.01)


def test_only_wide_triangles_are_filled():
    corners = np.array([[1, 1, 1], [21, 1, 1], [1, 21, 1], [2, 1, 1], [1, 90, 1.0]])
    _, indices, _ = native.canonical(corners, np.array([[0, 3, 2], [0, 1, 4]]), 1.0)
    assert len(indices) == 5
    cloud, indices, rows = native.canonical(corners, np.array([[0, 1, 2]]), 1.0)
    x, y, z = transformed(
        cloud[indices < 0], np.linalg.inv([*np.reshape(rows, (3, 4)), np.eye(4)[3]])
    ).T
    assert len(x) == 21
    assert ((x > 1) & (y > 1) & (x + y < 22) & np.isclose(z, 1, atol=1e-3)).all()


@given(seeds, st.sampled_from([0, 10]))
def test_a_scenes_objects_come_nearest_first_without_its_wall(rng, noise):
    def ball(center, count):
        directions = rng.normal(size=(count, 3))
        return center + 90 * directions / np.linalg.norm(directions, axis=1, keepdims=True)

    wall = np.column_stack([rng.uniform(-700, 700, (80_000, 2)), rng.normal(0, noise, 80_000)])
    points = np.vstack([ball([300, 0, 400], 4000), ball([-300, 0, 400], 12_000), wall])
    near, far, *rest = native.segment_scene(points, 8)
    assert (near.tolist(), far.tolist()) == (list(range(4000, 16_000)), list(range(4000)))
    assert sum(map(len, rest)) < len(wall) / 50


@given(seeds, st.sampled_from([0.0, 6.5, 11.0]))
def test_jutting_points_match_the_reference(rng, apart):
    points = native.thin(transformed(builtin_model().mean, motion(rng)), 7.0)
    found, expected = (
        native.jutting_points(points, apart, 8),
        reference.jutting_points(points, apart),
    )
    assert len(found) == 8
    assert np.abs(found[:, None] - expected[:12]).max(2).min(1).max() < 0.01


@given(seeds)
def test_the_inner_eye_corners_are_hollows(rng):
    model, pose = builtin_model(), motion(rng)
    nose = np.concatenate([pose[:3, 3], pose[:3, 2]])
    hollows = native.hollows_near(native.thin(transformed(model.mean, pose), 5.0), nose)
    for side in ("right", "left"):
        corner = transformed(model.mean[model.landmark_vertices[f"endocanthion_{side}"]], pose)
        assert np.linalg.norm(hollows[:, :3] - corner, axis=1).min() < 9


@given(seeds, st.integers(1, 150), st.integers(1, 9), st.integers(0, 20))
def test_svm_matches_the_reference(rng, vectors, width, count):
    machine = rng.normal(0, 0.3, (5, width)), rng.normal(size=(vectors, width))
    machine += rng.normal(size=vectors), 0.25
    samples = rng.normal(size=(count, 5))
    expected = reference.svm_decisions(*machine, samples)
    np.testing.assert_allclose(native.Svm(*machine).decide(samples), expected, atol=1e-4)


@given(seeds)
def test_the_rigid_template_recovers_a_motion(rng):
    points, pose = builtin_model().mean[:600], motion(rng, degrees=20, shift=6)
    (found,), tallies = levels.rigid_template().refine(transformed(points, pose), np.eye(4))
    np.testing.assert_allclose(transformed(points, found @ pose), points, atol=0.6)
    near, before, behind, _ = tallies.reshape(-1, 4).sum(0)
    assert near > 580 > 20 > before + behind


@given(seeds)
def test_the_shape_is_the_sum_of_the_modes(rng):
    model = builtin_model()
    weights = rng.normal(0, 2, len(model.mode_scales))
    expected = model.shape(weights[: model.identity_count], weights[model.identity_count :])
    np.testing.assert_allclose(levels.fine_level().fitter.shape(weights), expected, atol=0.03)


@given(seeds)
def test_a_step_solves_the_regularised_least_squares_problem(rng):
    """With anchors alone and one kind of expression, the problem is linear and easily written."""
    mean, modes = rng.normal(0, 30, (12, 3)), rng.integers(-127, 128, (12, 3, 16))
    scales, targets = rng.uniform(0.005, 0.02, 16), mean + rng.normal(0, 1, (12, 3))
    usual, spread = rng.normal(size=4), rng.uniform(0.5, 2, 4)
    prior = np.ones(1), usual, np.diag(spread**-2.0)
    fitter = native.ModelFitter(mean, NO_TRIANGLES, modes, scales, np.ones(12), *prior)
    start = np.eye(4), np.zeros(16), 0.0
    pose, weights, *_ = fitter.fit(mean[:0], list(enumerate(targets)), *start, [5], 1, (0, 0, 0))

    turns = np.cross(np.eye(3), targets[:, None])
    rows = np.concatenate([turns, np.tile(-np.eye(3), (12, 1, 1)), modes * scales], 2)
    roots = np.concatenate([[10**0.5] * 3, [0.1] * 3, np.ones(12), 1 / spread])
    wanted = np.concatenate([(targets - mean).ravel(), np.zeros(18), usual / spread])
    best = np.linalg.lstsq(np.vstack([rows.reshape(36, -1), np.diag(roots)]), wanted, rcond=None)[0]
    np.testing.assert_allclose(weights, best[6:], atol=2e-3)
    np.testing.assert_allclose(pose[:3, 3], best[3:6], atol=2e-3)


@given(seeds)
def test_points_lie_over_their_nearest_vertex(rng):
    model, fitter = builtin_model(), levels.fine_level().fitter
    outward = normals(model.mean, model.triangles)
    points = np.vstack(
        [model.mean[:200] + rng.normal(0, 0.4, (200, 3)), [[0, 0, 50], [0, 99, -36]]]
    )
    _, under, heights = fitter.overlay(model.mean, points, 20.0)
    nearest = np.linalg.norm(points[:, None] - model.mean, axis=2).argmin(1)
    over = under >= 0
    assert over[:200].mean() > 0.95 and not over[200:].any()
    assert (under[over] == nearest[over]).all()
    expected = ((points - model.mean[nearest]) * outward[nearest]).sum(1)
    np.testing.assert_allclose(heights[over], expected[over], atol=1e-3)


@given(seeds, st.integers(1, 6))
def test_smoothing_keeps_constants_and_reaches_one_ring_a_round(rng, width):
    model, fitter = builtin_model(), levels.fine_level().fitter
    np.testing.assert_allclose(fitter.smooth(np.full((len(model.mean), width), 3.0), 4), 3, 1e-6)
    vertex = rng.integers(len(model.mean))
    reached = np.flatnonzero(fitter.smooth(np.arange(len(model.mean)) == vertex, 1))
    assert len(reached) > 2
    assert set(reached) <= set(model.triangles[(model.triangles == vertex).any(1)].ravel())


@given(seeds)
def test_colours_in_view_ignore_errors_in_depth(rng):
    flat = np.mgrid[-60:61:2, -60:61:2].reshape(2, -1).T
    colors = np.column_stack([130 + 2 * flat[:, 0], 130 + 2 * flat[:, 1], np.full(len(flat), 90)])
    colors[::7] = 0
    points = np.column_stack([flat, rng.normal(-30, 10, len(flat))])
    queries = rng.uniform(-40, 40, (50, 3))
    samples = recognition.colors_in_view(points, colors, (0, 0, 1), queries, 2.0)
    expected = np.column_stack([130 + 2 * queries[:, :2], np.full(50, 90)])
    np.testing.assert_allclose(np.exp(samples[:, :3]) - 6, expected, atol=2)
    np.testing.assert_allclose(samples[:, 3], 1, atol=0.4)


@pytest.mark.parametrize("seed", range(3))
def test_maps_compare_as_in_the_reference_in_either_order(seed):
    rng = np.random.default_rng(seed)
    first = rng.integers(-90, 90, (9, 56, 64))
    second = np.roll(first, (seed, -2), (1, 2)) + rng.integers(-30, 30, first.shape)
    maps = np.array([first, second], np.int8)
    maps[:, [0, 3]] = rng.integers(0, 128, (2, 2, 56, 64))
    maps[0, [0, 3], :, :20] = 0
    maps = np.array(sorted(maps.reshape(2, -1), key=np.ndarray.tobytes))
    pairs = recognition.compare_maps(maps, maps).reshape(2, 2, -1)
    np.testing.assert_allclose(pairs[0, 1], reference.compare_maps(*maps), atol=1e-4)
    assert (pairs[0, 1] == pairs[1, 0]).all()
    np.testing.assert_allclose(pairs[0, 0, :3], 1, atol=0.01)


anything = st.one_of(
    arrays(np.float32, st.tuples(st.integers(0, 40), st.just(3))),
    arrays(np.float32, st.sampled_from([(4, 4), (6,), (3,), (48,)])),
    arrays(np.float32, array_shapes(min_dims=0, min_side=0)),
)


@given(st.lists(anything, min_size=6, max_size=6), st.floats(width=32))
@pytest.mark.filterwarnings("ignore:invalid value")
def test_any_array_gives_a_result_or_an_input_error(pool, number):
    fitter, (face, box) = levels.coarse_level().fitter, (builtin_model().mean[:600], [number] * 3)
    calls = [
        lambda a, b: (native.extent(a), native.segment_scene(a, 2), native.thin(a, number)),
        lambda a, b: native.canonical(a, b, number),
        lambda a, b: native.inside(a, b, box, box),
        lambda a, b: native.jutting_points(a, number, 5),
        lambda a, b: native.hollows_near(a, b),
        lambda a, b: native.guess_poses(a, b, face[5], True),
        lambda a, b: geometry.spin_images(a, b, b, 9.0, 4),
        lambda a, b: native.Svm(a, b, b, number).decide(a),
        lambda a, b: classifier("eye").decide(a),
        lambda a, b: native.RigidTemplate(a, b, a, b),
        lambda a, b: levels.rigid_template().refine(a, b),
        lambda a, b: native.ModelFitter(a, b, a, b, a, b, a, b),
        lambda a, b: fitter.fit(a, [], b, np.zeros(48), number, [number, 3], number, box),
        lambda a, b: fitter.fit(face, [(600, box)], np.eye(4), a, 1, [3], 1, box),
        lambda a, b: (fitter.overlay(face, a, number), fitter.smooth(b, 2)),
        lambda a, b: recognition.colors_in_view(a, a, box, b, number),
        lambda a, b: recognition.compare_maps(a, b),
    ]
    answered = 0
    for call in calls:
        for a in (face, *pool):
            for b in pool:
                with suppress(InputError):
                    answered += call(a, b) is not None
    assert answered >= len(pool)
