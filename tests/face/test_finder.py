import csv
import pickle
from contextlib import nullcontext
from itertools import permutations, product

import numpy as np
import pytest

import nasion
from nasion import InputError, NoFaceError, Scan, find_face, find_landmarks
from nasion.arrays import transformed
from nasion.models.face_model import builtin_model
from nasion.simulate import Capture, Label, Scanner, Simulator
from nasion.threads import get_threads

AXIS_TURNS = [
    turn
    for order, signs in product(permutations(range(3)), product((1, -1), repeat=3))
    if np.linalg.det(turn := np.eye(3)[list(order)] * signs) > 0
]


@pytest.fixture(scope="module")
def simulator():
    return Simulator()


@pytest.fixture(scope="module")
def shot(simulator):
    return simulator.scan(simulator.person(1), "yaw25_left", Scanner.depth_camera())


def error(marks, truth):
    return np.mean([np.linalg.norm(marks[name] - truth[name]) for name in truth])


@pytest.mark.parametrize("capture", ["frontal1", "smile", "open_mouth", "yaw25_right", "pitch_up"])
def test_landmarks_are_near_the_truth_and_on_the_surface(simulator, capture):
    errors = []
    for seed in range(8):
        shot = simulator.scan(simulator.person(seed), capture)
        marks = find_landmarks(shot.scan)
        assert tuple(marks) == nasion.LANDMARK_NAMES
        off = nasion.closest_points(shot.scan.points, shot.scan.triangles, marks.points).distances
        assert np.median(off) < 1e-3
        errors.append(error(marks, shot.landmarks))
    assert np.median(errors) < 1.5
    assert max(errors) < 5


@pytest.mark.parametrize("opening", [0, 0.5, 1.3])
def test_the_jaw_is_found_however_far_it_is_open(opening):
    model = builtin_model()
    for seed in range(5):
        identity = np.random.default_rng(seed).normal(size=model.identity_count)
        vertices = model.shape(identity, opening * model.named_expressions["open_mouth"])
        face = find_face(Scan(vertices, model.triangles))
        truth = model.landmarks_on(vertices)
        fitted = model.landmarks_on(transformed(face.vertices, face.scan_from_face))
        assert error(fitted, truth) < 1
        assert error(face.landmarks, truth) < 2  # refined on a face that has no eyeballs or teeth
        assert np.corrcoef(face.identity[:30], identity[:30])[0, 1] > 0.85


def test_every_axis_orientation_gives_the_same_landmarks(shot):
    plain = find_landmarks(shot.scan).points
    assert len(AXIS_TURNS) == 24
    for turn in AXIS_TURNS:
        found = find_landmarks(Scan(shot.scan.points @ turn + 300)).points
        np.testing.assert_allclose((found - 300) @ turn.T, plain, atol=0.3)


@pytest.mark.parametrize("unit", [10, 1000])
def test_centimetres_and_metres_give_the_same_landmarks_in_their_own_units(shot, unit):
    face = find_face(Scan(shot.scan.points / unit))
    assert face.unit == pytest.approx(unit, rel=1e-4)
    np.testing.assert_allclose(
        face.landmarks.points * unit, find_landmarks(shot.scan).points, atol=0.3
    )


def test_a_frame_with_holes_gives_the_cleaned_clouds_answer(shot):
    rng, points = np.random.default_rng(0), shot.scan.points
    holes = rng.choice([np.nan, np.nan, np.nan, np.inf, 0], (2 * len(points) // 3, 1)) * [1, 1, 1]
    frame = np.insert(points, rng.integers(len(points), size=len(holes)), holes, axis=0)
    assert (find_landmarks(Scan(frame)).points == find_landmarks(shot.scan).points).all()


def test_one_thread_and_two_give_the_same_bytes(simulator):
    scan, before = (
        simulator.scan(simulator.person(2), "smile", Scanner.laser(40_000)).scan,
        get_threads(),
    )
    results = []
    for count in (1, 2, 2):
        nasion.set_threads(count)
        face = find_face(scan)
        results.append((face.landmarks.points.tobytes(), nasion.make_matcher().describe(face)))
    nasion.set_threads(before)
    assert results[0] == results[1] == results[2]


@pytest.mark.parametrize("yaw", [-70, 0, 45])
def test_a_hand_before_the_face_gives_the_face_or_an_error(simulator, yaw):
    found = 0
    for seed in range(6):
        capture = Capture(yaw=yaw, occluder="hand", wall=400)
        shot = simulator.scan(simulator.person(seed), capture, Scanner.depth_camera())
        try:
            marks = find_landmarks(shot.scan)
        except NoFaceError:
            continue
        found += 1
        assert np.median(np.linalg.norm(marks.points - shot.landmarks.points, axis=1)) < 8
    assert found >= 3


def test_skin_leaves_out_hair_hands_and_clothes(simulator):
    for seed in range(5):
        shot = simulator.scan(simulator.person(seed), Capture(occluder="hand"))
        labels = shot.labels[find_face(shot.scan).skin]
        assert np.isin(labels, [Label.HAIR, Label.HAND, Label.CLOTHES]).mean() < 0.05


def test_the_view_is_towards_the_scanner(shot):
    face = find_face(shot.scan)
    towards = face.face_from_scan[:3, 3] / np.linalg.norm(face.face_from_scan[:3, 3])
    assert face.view @ towards > np.cos(np.radians(12))


def not_faces():
    rng = np.random.default_rng(0)
    ball = rng.normal(size=(8000, 3))
    ball /= np.linalg.norm(ball, axis=1, keepdims=True)
    return {
        "nothing": np.empty((0, 3)),
        "holes": np.full((5000, 3), np.nan),
        "one place": np.ones((5000, 3)),
        "line": np.linspace([1, 1, 1], [200, 100, 50], 5000),
        "board": rng.uniform(0, 200, (5000, 3)) * [1, 1, 0],
        "ball": 85 * ball,
        "half an egg": (ball * [75, 110, 90])[ball[:, 2] > 0],
        "fog": rng.normal(0, 50, (2000, 3)),
        "box of fog": rng.uniform(0, 200, (20_000, 3)),
        "huge": rng.normal(0, 1e30, (2000, 3)),
    }


@pytest.mark.parametrize("name", not_faces())
def test_no_face_is_an_error(name):
    with pytest.raises(NoFaceError, match="no face"):
        find_face(Scan(not_faces()[name]))


def test_an_array_is_not_a_scan(shot):
    with pytest.raises(InputError, match=r"nasion\.Scan"):
        find_face(shot.scan.points)


@pytest.mark.parametrize("unit", [1, 25.4])
def test_given_landmarks_take_over_in_any_units(shot, unit):
    names = ("pronasale", "endocanthion_right", "endocanthion_left", "gnathion")
    given = {name: shot.landmarks[name] / unit for name in names}
    with pytest.warns(nasion.NasionWarning, match="unit") if unit != 1 else nullcontext():
        face = find_face(Scan(shot.scan.points / unit), given | {"ear": [0, 0, 0]})
    marks = face.landmarks
    assert (len(marks), face.given.source) == (13, dict.fromkeys([*names, "ear"], "given"))
    assert all((marks[name] == given[name]).all() for name in names)
    assert np.linalg.norm(marks.points * unit - shot.landmarks.points, axis=1).mean() < 3.5


def test_given_landmarks_that_cannot_place_the_face_are_refused(shot):
    with pytest.raises(InputError, match="three landmarks"):
        find_face(shot.scan, dict.fromkeys(shot.landmarks, (0, 0, 0)))
    with pytest.raises(NoFaceError, match="frame and units"):
        find_face(shot.scan, {name: point + 900 for name, point in shot.landmarks.items()})


def test_a_face_pickles(shot):
    face = find_face(shot.scan)
    assert (pickle.loads(pickle.dumps(face)).points == face.points).all()


def test_real_faces_are_found_and_real_objects_are_not(data):
    for path in (data / "faces").iterdir():
        if path.suffix in (".ply", ".obj", ".pcd"):
            marks = find_landmarks(nasion.read(path))
            assert 75 < marks.distance("exocanthion_right", "exocanthion_left") < 110, path
    for path in (data / "not-faces").iterdir():
        with pytest.raises(NoFaceError, match=path.name):
            find_face(nasion.read(path))


def test_real_landmarks_agree_with_the_published_ones(data):
    with (data / "faces" / "landmarks.csv").open() as file:
        rows = list(csv.DictReader(file))
    marks = {
        name: find_landmarks(nasion.read(data / "faces" / name))
        for name in {r["path"] for r in rows}
    }
    errors = [marks[r["path"]][r["landmark"]] - [float(r[axis]) for axis in "xyz"] for r in rows]
    assert np.linalg.norm(errors, axis=1).mean() < 3


def test_the_sparse_cheeks_of_a_real_simplified_mesh_count_as_observed(data):
    assert find_face(nasion.read(data / "faces" / "bust.glb", scale=47)).observed.mean() > 0.85


def test_swapped_sides_are_refused(simulator):
    shot = simulator.scan(simulator.person(1))
    other_side = {"right": "left", "left": "right"}
    swapped = {
        "_".join(other_side.get(part, part) for part in name.split("_")): point
        for name, point in shot.landmarks.items()
    }
    with pytest.raises(NoFaceError, match="left and right"):
        find_face(shot.scan, swapped)
    with pytest.raises(InputError, match="map names to points"):
        find_face(shot.scan, shot.landmarks.points)


@pytest.mark.parametrize("scale", [1.15, 12, 1200])
def test_the_users_scale_stands(shot, scale, tmp_path):
    nasion.write(tmp_path / "a.ply", Scan(shot.scan.points / scale))
    assert find_face(nasion.read(tmp_path / "a.ply", scale=scale)).unit == pytest.approx(1, 1e-4)


def test_a_meshs_holes_may_be_zeros_or_nans(simulator):
    scan = simulator.scan(simulator.person(1)).scan
    holes = np.random.default_rng(0).random((len(scan.points), 1)) < 0.2
    zeros, nans = (Scan(np.where(holes, v, scan.points), scan.triangles) for v in (0, np.nan))
    assert (find_landmarks(zeros).points == find_landmarks(nans).points).all()
