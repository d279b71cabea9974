from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy.spatial import cKDTree

import nasion
from bench.traits import in_grey
from nasion._core import face as native
from nasion._core import recognition
from nasion.arrays import transformed
from nasion.errors import FitError, InputError
from nasion.face import DetectorOptions
from nasion.face.finder import default_detector, find_face
from nasion.geometry import normals
from nasion.matchers.default.feature_maps import COLOR, GREY, MAPS, FeatureMapper
from nasion.models.face_model import builtin_model
from nasion.models.parameters import as_native, load_parameters
from nasion.simulate import Scanner, Simulator
from tests.faces import flagged
from tests.reference import face as reference
from tools.landmark_patches import untrained_refiner

seeds = st.integers(0, 2**32 - 1).map(np.random.default_rng)
NO_TRIANGLES = np.empty((0, 3), np.int32)
NAMES = builtin_model().landmark_names
DETECTOR = default_detector().native
REFINER = untrained_refiner(builtin_model(), nasion.LANDMARK_NAMES)


def cloud_of(points, triangles, unit):
    return native.Cloud(points, triangles, unit, np.empty((0, 3), np.uint8))


def motion(rng, degrees=180, shift=100):
    axis = rng.normal(size=3)
    cross = np.cross(np.eye(3), axis / np.linalg.norm(axis))
    angle, moved = np.radians(degrees) * rng.random(), np.eye(4)
    moved[:3, :3] += np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
    moved[:3, 3] = rng.uniform(-shift, shift, 3)
    return moved


@given(seeds, st.integers(0, 600), st.sampled_from([0.5, 4.0, 32.0]))
def test_downsampling_averages_each_voxel(rng, count, width):
    points = rng.normal(0, 20, (count, 3)).astype(np.float32)
    assert_same_points(
        native.voxel_downsample(points, width), reference.voxel_downsample(points, width)
    )


def assert_same_points(found, expected):
    assert len(found) == len(expected)
    if len(found):
        assert cKDTree(found).query(expected)[0].max() < 1e-3


def test_a_large_cloud_is_downsampled_alike_in_blocks():
    points = np.random.default_rng(0).normal(0, 20, (300_000, 3)).astype(np.float32)
    _, voxel = np.unique(np.floor(points / 8), axis=0, return_inverse=True)
    sums = np.column_stack([np.bincount(voxel.ravel(), column) for column in points.T])
    assert_same_points(
        native.voxel_downsample(points, 8), sums / np.bincount(voxel.ravel())[:, None]
    )


@given(seeds)
def test_the_cloud_ignores_frame_units_and_holes(rng):
    points = rng.gamma(2, [40, 20, 8], (500, 3))
    moved = transformed(points, motion(rng, shift=1e5)) / 1000
    holed = np.vstack([[np.nan, 0, 1], [0, 0, 0], moved, [np.inf, 1, 1], [1e9, 0, 0]])
    plain, cloud = cloud_of(points, NO_TRIANGLES, 1), cloud_of(holed, NO_TRIANGLES, 1000)
    np.testing.assert_allclose(cloud.points, plain.points, atol=0.01)
    assert cloud.scan_indices.tolist() == list(range(2, 502))
    np.testing.assert_allclose(
        transformed(1000 * moved, cloud.cloud_from_scan), cloud.points, atol=0.01
    )


def test_only_wide_triangles_are_filled():
    corners = np.array([[1, 1, 1], [21, 1, 1], [1, 21, 1], [2, 1, 1], [1, 90, 1.0]])
    assert len(cloud_of(corners, np.array([[0, 3, 2], [0, 1, 4]]), 1).points) == 5
    cloud = cloud_of(corners, np.array([[0, 1, 2]]), 1)
    added = cloud.points[cloud.scan_indices < 0]
    x, y, z = transformed(added, np.linalg.inv(cloud.cloud_from_scan)).T
    assert len(x) == 21
    assert ((x > 1) & (y > 1) & (x + y < 22) & np.isclose(z, 1, atol=1e-3)).all()


@given(seeds, st.sampled_from([0, 10]))
def test_a_scenes_objects_come_nearest_first_without_its_wall(rng, noise):
    def ball(center, count):
        directions = rng.normal(size=(count, 3))
        return center + 90 * directions / np.linalg.norm(directions, axis=1, keepdims=True)

    wall = np.column_stack([rng.uniform(-700, 700, (80_000, 2)), rng.normal(0, noise, 80_000)])
    points = np.vstack([ball([300, 0, 400], 4000), ball([-300, 0, 400], 12_000), wall])
    near, far, *rest = native.segment_scene(DETECTOR, points)
    assert (near.tolist(), far.tolist()) == (list(range(4000, 16_000)), list(range(4000)))
    assert sum(map(len, rest)) < len(wall) / 50


@given(seeds, st.sampled_from([0.0, 6.5, 11.0]))
def test_protrusions_match_the_reference(rng, nms_radius):
    points = native.voxel_downsample(transformed(builtin_model().mean, motion(rng)), 7.0)
    found = native.nose_candidates(DETECTOR, points, nms_radius)[0][:8]
    assert len(found) == 8
    assert (
        np.abs(found[:, None] - reference.protrusions(points, nms_radius)[:12]).max(2).min(1).max()
        < 0.01
    )


def posed_mean_face(rng):
    """Its downsampled points, its nose tip as a keypoint, and its pose."""
    pose = motion(rng)
    points = native.voxel_downsample(transformed(builtin_model().mean, pose), 5.0)
    return points, [*pose[:3, 3], *pose[:3, 2]], pose


@given(seeds)
def test_the_inner_eye_corners_are_concavities(rng):
    model, (points, nose, pose) = builtin_model(), posed_mean_face(rng)
    concavities, _ = native.eye_candidates(DETECTOR, points, nose)
    for side in ("right", "left"):
        corner = transformed(model.landmarks_on(model.mean)[f"endocanthion_{side}"], pose)
        assert np.linalg.norm(concavities[:, :3] - corner, axis=1).min() < 9


@given(seeds, st.integers(1, 150), st.integers(1, 9), st.integers(0, 20))
def test_svm_matches_the_reference(rng, vectors, width, count):
    machine = rng.normal(0, 0.3, (5, width)), rng.normal(size=(vectors, width))
    machine += rng.normal(size=vectors), 0.25
    samples = rng.normal(size=(count, 5))
    arrays = dict(
        zip(("projection", "support", "weights", "bias"), map(np.array, machine), strict=True)
    )
    expected = reference.svm_decisions(*machine, samples)
    np.testing.assert_allclose(
        native.svm_decisions(as_native({"a": arrays}), "a", samples), expected, atol=1e-4
    )


@given(seeds)
def test_the_best_borne_out_hypothesis_is_the_true_pose(rng):
    (points, nose, pose), mean = posed_mean_face(rng), builtin_model().mean
    poses, evidence = native.pose_hypotheses(DETECTOR, points, nose)
    on_face, before, behind, _ = evidence.reshape(len(poses), -1, 4).mean(1).T
    best = on_face.argmax()
    np.testing.assert_allclose(transformed(mean, poses[best] @ pose), mean, atol=1.5)
    assert on_face[best] > 0.7 > 0.1 > before[best] + behind[best]


@given(seeds)
def test_the_shape_is_the_sum_of_the_modes(rng):
    model = builtin_model()
    weights = rng.normal(0, 2, len(model.mode_scales))
    expected = model.shape(weights[: model.identity_count], weights[model.identity_count :])
    np.testing.assert_allclose(native.model_vertices(DETECTOR, weights), expected, atol=0.03)


@pytest.mark.parametrize("seed", range(3))
def test_a_step_solves_the_regularised_least_squares_problem(seed):
    """With landmarks alone and one kind of expression, the problem is linear and easily written."""
    rng, model, options = np.random.default_rng(seed), builtin_model(), DetectorOptions()
    usual, spread = rng.normal(size=32), rng.uniform(0.5, 2, 32)
    prior = {"shares": np.ones(1), "means": usual, "covariances": np.diag(spread**2)}
    triangles, weights = rng.integers(len(model.triangles), size=13), rng.dirichlet([1] * 3, 13)
    archives = {
        "face_model": load_parameters("face_model")
        | {f"expression_{k}": v for k, v in prior.items()},
        "landmarks": load_parameters("landmarks") | {"triangles": triangles, "weights": weights},
    }
    options.fit.fine.distance_schedule = [5]
    corners = model.triangles[triangles]
    mean = np.einsum("lc,lcd->ld", weights, model.mean[corners])
    modes = np.einsum("lc,lcdk->ldk", weights, model.modes[corners] * model.mode_scales)
    targets = mean + rng.normal(0, 1, (13, 3))
    options.fit.child_share = 1e-12
    pose, size, found = native.fit_landmarks_alone(
        native.FaceDetector(as_native(archives), options), targets
    )

    turns = np.cross(np.eye(3), targets[:, None])
    rows = np.concatenate(
        [turns, np.tile(-np.eye(3), (13, 1, 1)), mean[..., None], modes], 2
    ).reshape(39, -1)
    roots = np.concatenate([[10**0.5] * 3, [0.1] * 3, [1 / 0.055], np.ones(128), 1 / spread])
    wanted = np.concatenate([(targets - mean).ravel(), np.zeros(135), usual / spread])
    best = np.linalg.lstsq(np.vstack([rows, np.diag(roots)]), wanted, rcond=None)[0]
    np.testing.assert_allclose(found, best[7:], atol=2e-3)
    assert size == pytest.approx(1 + best[6], abs=1e-4)
    np.testing.assert_allclose(pose[:3, 3], best[3:6], atol=2e-3)


@given(seeds)
def test_points_lie_over_their_nearest_vertex(rng):
    model = builtin_model()
    outward = normals(model.mean, model.triangles)
    points = np.vstack(
        [model.mean[:200] + rng.normal(0, 0.4, (200, 3)), [[0, 0, 50], [0, 99, -36]]]
    )
    under, heights = native.overlay(DETECTOR, model.mean, points, 20.0)
    nearest = np.linalg.norm(points[:, None] - model.mean, axis=2).argmin(1)
    over = under >= 0
    assert over[:200].mean() > 0.95 and not over[200:].any()
    assert (under[over] == nearest[over]).all()
    expected = ((points - model.mean[nearest]) * outward[nearest]).sum(1)
    np.testing.assert_allclose(heights[over], expected[over], atol=1e-3)


@given(seeds, st.integers(1, 300), st.sampled_from([0.5, 5, 40]), st.booleans())
def test_the_nearest_vertex_is_exact_on_any_face_in_any_order(rng, count, scatter, together):
    model = builtin_model()
    vertices = native.model_vertices(DETECTOR, rng.normal(0, 2, len(model.mode_scales)))
    points = vertices[rng.integers(len(vertices), size=1 if together else count)]
    points = points + rng.normal(0, scatter, (count, 3))
    under, _ = native.overlay(DETECTOR, vertices, points, 15.0)
    distances, nearest = cKDTree(vertices).query(points)
    over = under >= 0
    found = np.linalg.norm(points - vertices[under], axis=1)
    np.testing.assert_allclose(found[over], distances[over], atol=1e-3)
    assert (distances[over] < 15.001).all()
    heights = ((points - vertices[nearest]) * normals(vertices, model.triangles)[nearest]).sum(1)
    assert over[(distances < 14.9) & (np.abs(heights) > 0.9 * distances)].all()


@given(seeds, st.integers(1, 6))
def test_smoothing_keeps_constants_and_reaches_one_ring_a_round(rng, width):
    model = builtin_model()
    np.testing.assert_allclose(
        native.smooth(DETECTOR, np.full((len(model.mean), width), 3.0), 4), 3, 1e-6
    )
    vertex = rng.integers(len(model.mean))
    reached = np.flatnonzero(native.smooth(DETECTOR, np.arange(len(model.mean)) == vertex, 1))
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


@given(seeds, st.integers(0, 150), st.sampled_from([0.4, 1.9, 5.0]))
def test_colours_in_view_match_the_reference(rng, count, pixel):
    points = rng.normal([0, -5, -35], 20, (count, 3)).astype(np.float32)
    colors = (rng.integers(0, 256, (count, 3)) * (rng.random((count, 1)) < 0.9)).astype(np.uint8)
    queries = np.vstack([points[:30] + rng.normal(0, pixel / 3, points[:30].shape), [[999] * 3]])
    view = motion(rng, degrees=80)[:3, 2]
    found = recognition.colors_in_view(points, colors, view, queries, pixel)
    expected = reference.colors_in_view(points, colors, view, queries, pixel)
    np.testing.assert_allclose(found[:, 3], expected[:, 3], atol=1e-3)
    colored = expected[:, 3] > 0.01
    np.testing.assert_allclose(found[colored], expected[colored], atol=1e-3)


@pytest.mark.parametrize("case", ["plain", "grey", "mask", "dark_glasses"])
@pytest.mark.parametrize(
    "scanner", [Scanner.laser(), Scanner.depth_camera()], ids=["laser", "camera"]
)
def test_feature_maps_match_the_reference(scanner, case, monkeypatch):
    options = recognition.FeatureMapOptions()
    options.color_check.max_share_of_geometry = 1  # the reference makes no checks
    monkeypatch.setattr(recognition, "FeatureMapOptions", lambda: options)
    simulator = Simulator()
    scan = simulator.scan(simulator.person(4), "smile", scanner).scan
    face = find_face(in_grey(scan) if case == "grey" else scan)
    if case in ("mask", "dark_glasses"):
        face = flagged(face, case)
    maps = FeatureMapper(face.model).maps(face).view(MAPS)[0]
    assert maps["color_state"] == (GREY if case == "grey" else COLOR)
    for name, expected in reference.feature_maps(face, grey=case == "grey").items():
        assert np.percentile(np.abs(maps[name] - expected), 99.5, axis=(-2, -1)).max() < 1, name


anything = st.one_of(
    arrays(np.float32, st.tuples(st.integers(0, 40), st.just(3))),
    arrays(np.float32, st.sampled_from([(4, 4), (6,), (3,), (48,)])),
    arrays(np.float32, array_shapes(min_dims=0, min_side=0)),
)


@given(st.lists(anything, min_size=6, max_size=6), st.floats(width=32))
@pytest.mark.filterwarnings("ignore:invalid value")
def test_any_array_gives_a_result_or_an_input_error(pool, number):
    face, box = builtin_model().mean[:600], [number] * 3
    machine = ("projection", "support", "weights", "bias")
    calls = [
        lambda a, b: (native.extent(a), native.segment_scene(DETECTOR, a)),
        lambda a, b: native.voxel_downsample(a, number),
        lambda a, b: DETECTOR.detect_all(cloud_of(a, b, number)),
        lambda a, b: DETECTOR.refine(
            cloud_of(a, NO_TRIANGLES, 1), b, number, np.zeros(128), np.full(32, number)
        ),
        lambda a, b: DETECTOR.fit_to_landmarks(
            cloud_of(a, NO_TRIANGLES, 1), NAMES[: b.size // 3], b
        ),
        lambda a, b: native.nose_candidates(DETECTOR, a, number),
        lambda a, b: native.pose_hypotheses(DETECTOR, a, box * 2),
        lambda a, b: native.svm_decisions(
            as_native({"a": dict(zip(machine, (a, b, b, np.array(number)), strict=True))}), "a", a
        ),
        lambda a, b: native.FaceDetector(
            as_native({"face_model": {"mean": a, "modes": b}}), DetectorOptions()
        ),
        lambda a, b: (native.overlay(DETECTOR, a, b, number), native.smooth(DETECTOR, b, 2)),
        lambda a, b: native.landmark_features(
            REFINER, a, NO_TRIANGLES, np.full((13, 3), number), b
        ),
        lambda a, b: native.landmark_features(REFINER, a, b, face[:13], [[number, 0]]),
        lambda a, b: REFINER.refine(a, NO_TRIANGLES, b, np.full((13, 3), number)),
        lambda a, b: native.LandmarkRefiner(a, b, ["nasion"], [[number, 0, 0]], as_native({})),
        lambda a, b: recognition.colors_in_view(a, a, box, b, number),
        lambda a, b: recognition.correlate_maps([a], [b]),
    ]
    answered = 0
    for call in calls:
        for a in (face, *pool):
            for b in pool:
                with suppress(InputError, FitError):
                    answered += call(a, b) is not None
    assert answered >= len(pool)
