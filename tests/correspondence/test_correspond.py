import pickle
from dataclasses import replace

import numpy as np
import pytest

from nasion import Scan, set_threads
from nasion.arrays import transformed
from nasion.correspondence import METHODS, correspond
from nasion.errors import InputError
from nasion.face.finder import find_face
from nasion.geometry import KDTree, closest_points
from nasion.io import read
from nasion.matchers import make_matcher
from nasion.models.face_model import builtin_model
from nasion.simulate import Capture, Label, Scanner


def landmark_error(mesh, shot):
    return np.mean([np.linalg.norm(mesh.landmarks[n] - at) for n, at in shot.landmarks.items()])


def off_skin(points, shot, simulator):
    return closest_points(shot.vertices, simulator.head.triangles, points).distances


@pytest.mark.parametrize("method", METHODS)
def test_observed_vertices_lie_on_the_scans_own_triangles(face, shot, method):
    mesh = correspond(face, method)
    assert mesh.points.shape == builtin_model().mean.shape
    assert mesh.observed.mean() > 0.6
    on_scan = closest_points(shot.scan.points, shot.scan.triangles, mesh.points[mesh.observed])
    assert on_scan.distances.max() < 0.01
    assert landmark_error(mesh, shot) < (1.5 if method in ("model", "landmarks") else 5)
    assert mesh.verdict.ok


def test_each_non_rigid_registration_gets_closer_than_its_rigid_one(face):
    residual = {method: correspond(face, method).verdict.residual for method in METHODS}
    assert residual["model"] < residual["surface"] < residual["surface-rigid"] / 2
    assert residual["landmarks"] < residual["landmarks-rigid"]


def test_pose_units_and_winding_change_nothing(mesh, shot):
    turn = np.array([[0, 0, 1.0], [1, 0, 0], [0, 1, 0]])
    moved = correspond(Scan(shot.scan.points @ turn / 1000 + 2, shot.scan.triangles[:, ::-1]))
    assert moved.unit == pytest.approx(1000)
    gaps = np.linalg.norm((moved.points - 2) * 1000 @ turn.T - mesh.points, axis=1)
    assert np.median(gaps) < 0.2
    assert moved.colors is None


def test_a_noisy_cloud_is_averaged(simulator):
    shot = simulator.scan(simulator.person(1), "frontal1", Scanner.depth_camera())
    mesh = correspond(shot.scan)
    raw = off_skin(shot.scan.points[shot.labels == Label.FACE], shot, simulator)
    assert mesh.observed.mean() > 0.7
    assert off_skin(mesh.points[mesh.observed], shot, simulator).mean() < 0.7 * raw.mean()


def test_the_face_goes_on_behind_a_hand(simulator):
    shot = simulator.scan(simulator.person(1), Capture(occluder="hand"), Scanner.laser(12_000))
    mesh, hand = correspond(shot.scan), shot.scan.points[shot.labels == Label.HAND]
    assert KDTree(hand).nearest(mesh.points[mesh.observed])[0].min() > 1
    assert off_skin(mesh.points[~mesh.observed], shot, simulator).mean() < 2.5
    assert np.isnan(mesh.distances[~mesh.observed]).all()


def test_a_swelling_stays_and_a_thing_stuck_on_goes(face, shot):
    points = transformed(shot.scan.points, face.face_from_scan)
    across = np.hypot(points[:, 0] - 38, points[:, 1] + 2)
    for rise, kept in ((10 * np.exp(-(across**2) / 200), True), (12.0 * (across < 12), False)):
        changed = points + rise[:, None] * [0.4, 0, 0.92]
        mesh = correspond(Scan(changed, shot.scan.triangles))
        gap = KDTree(mesh.points).nearest(changed[across < 5])[0].mean()
        assert gap < 2.5 if kept else gap > 8


def test_colours_are_the_scans(mesh, shot):
    nearest = KDTree(shot.scan.points).nearest(mesh.points[mesh.observed])[1]
    assert np.abs(mesh.colors[mesh.observed].astype(int) - shot.scan.colors[nearest]).mean() < 4
    assert mesh.colors[~mesh.observed].mean() > 0.5 * mesh.colors[mesh.observed].mean()


@pytest.mark.parametrize("slide", [(10, 0, 0), (0, 10, 0), (0, -10, 0)])
def test_landmarks_that_slid_are_flagged(face, mesh, shot, slide):
    shift = face.scan_from_face[:3, :3] @ slide
    slid = {name: point + shift for name, point in shot.landmarks.items()}
    verdict = correspond(shot.scan, landmarks=slid).verdict
    assert verdict.severity > 1 > mesh.verdict.severity
    assert "landmarks_slid" in verdict.codes
    assert verdict.codes == find_face(shot.scan, slid).verdict.codes


def test_a_users_landmarks_are_followed(shot):
    rng = np.random.default_rng(0)
    given = {name: rng.normal(point, 0.8) for name, point in shot.landmarks.items()}
    given["gnathion"] = shot.landmarks["gnathion"] + [4, 0, 0]
    mesh = correspond(shot.scan, landmarks=given | {"nasion": [np.nan] * 3})
    assert abs(mesh.landmarks["gnathion"][0] - given["gnathion"][0]) < 0.7
    assert mesh.verdict.ok


def test_shut_eyes_are_no_fault(simulator):
    shot = simulator.scan(
        simulator.person(1), Capture(expression={"blink": 1}), Scanner.laser(20_000)
    )
    assert correspond(shot.scan).verdict.flipped_triangles < 10


def test_a_real_mesh_with_large_and_tiny_triangles_is_observed_all_over(data):
    pytest.importorskip("trimesh")
    assert correspond(read(data / "faces" / "bust.glb", scale=47)).verdict.coverage > 0.9


def test_a_scrap_of_a_face_is_flagged(face):
    points = transformed(face.scan.points, face.face_from_scan)
    scrap = Scan(face.scan.points[np.linalg.norm(points - [0, 10, -20], axis=1) < 45])
    verdict = correspond(scrap, landmarks=face.landmarks).verdict
    assert "observed" in str(verdict)


def test_threads_and_pickling_change_nothing(face, mesh):
    try:
        for threads in (1, 2):
            set_threads(threads)
            again = pickle.loads(pickle.dumps(correspond(face)))
            assert again.points.tobytes() == mesh.points.tobytes()
    finally:
        set_threads(None)
    assert "observed, ok" in repr(again)


def test_one_given_landmark_is_enough_and_unknown_names_travel(face):
    mine = {"cheilion_left": face.landmarks["cheilion_left"] + [2, 1, 0], "scar": [1.0, 2, 3]}
    for marks in (
        correspond(face.scan, landmarks=mine).landmarks,
        correspond(face, landmarks=mine).landmarks,
    ):
        assert all(np.array_equal(marks[name], point) for name, point in mine.items())
        assert {name for name in marks if marks.source[name] == "given"} == set(mine)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"method": "best"}, "no method"),
        ({"landmarks": {"nasion": [0, 0]}}, "three numbers"),
    ],
)
def test_wrong_arguments_are_refused(face, arguments, cause):
    with pytest.raises(InputError, match=cause):
        correspond(face, **arguments)


@pytest.mark.parametrize("name", ["james.obj", "shoulders.obj", "dense.obj", "phone.ply"])
def test_real_faces_pass(data, name):
    verdict = correspond(read(data / "faces" / name)).verdict
    assert verdict.ok
    assert verdict.coverage > 0.75


def test_the_matcher_knows_people_and_a_gallery_of_one_tells_a_stranger(simulator):
    def faces(capture):
        return [find_face(simulator.scan(simulator.person(n), capture).scan) for n in range(5)]

    matcher = make_matcher("shape-model")
    gallery, probes = ([matcher.describe(f) for f in faces(c)] for c in ("frontal1", "smile"))
    for metric in ("mahalanobis", "euclidean"):
        scores = replace(matcher, metric=metric).fit(gallery, list("abcde")).scores(probes)
        assert scores.argmax(axis=1).tolist() == [0, 1, 2, 3, 4]
    assert matcher.fit(gallery, list("abcde")).scores(probes[:1]) == pytest.approx(scores[:1])
    assert matcher.fit(gallery[:1], ["a"]).scores(probes)[:, 0].argmax() == 0
