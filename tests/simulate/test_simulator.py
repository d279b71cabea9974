import csv
import pickle
from dataclasses import replace

import numpy as np
import pytest

from nasion.arrays import transformed
from nasion.errors import InputError, WriteError
from nasion.geometry import closest_points
from nasion.io import read, read_manifest
from nasion.landmarks import LANDMARK_NAMES
from nasion.simulate import (
    CAPTURE_NAMES,
    Capture,
    Label,
    Scanner,
    Simulator,
    random_capture,
    write_dataset,
)

SCANNERS = [Scanner.laser(), Scanner.depth_camera()]


@pytest.fixture(scope="module")
def simulator():
    return Simulator()


@pytest.fixture(scope="module")
def person(simulator):
    return simulator.person(1)


def distances_to_skin(simulator, shot, label):
    points = shot.scan.points[shot.labels == label]
    return closest_points(shot.vertices, simulator.head.triangles, points).distances


def test_seeds_decide_everything(simulator, person):
    points = simulator.scan(person, "smile", seed=3).scan.points
    copy = pickle.loads(pickle.dumps(simulator))
    assert np.array_equal(points, copy.scan(copy.person(1), "smile", seed=3).scan.points)
    assert not np.array_equal(points, simulator.scan(person, "smile", seed=4).scan.points)
    frontal = [simulator.scan(person, name).scan.points for name in ("frontal1", "frontal2")]
    assert not np.array_equal(*frontal)


@pytest.mark.parametrize(("scanner", "error"), list(zip(SCANNERS, [0.4, 1.8], strict=True)))
def test_the_truth_matches_the_scan(simulator, scanner, error):
    rng = np.random.default_rng(0)
    for seed in range(6):
        person = simulator.person(seed)
        shot = simulator.scan(person, random_capture(rng), scanner, seed)
        distances = distances_to_skin(simulator, shot, Label.FACE)
        assert 0.05 < np.median(distances) < error
        assert np.quantile(distances, 0.99) < 5 * error
        assert tuple(shot.landmarks) == LANDMARK_NAMES
        nasion = simulator.head.landmarks_on(person.head.points)["nasion"]
        placed = transformed(nasion, shot.scan_from_head)
        assert np.linalg.norm(placed - shot.landmarks["nasion"]) < 3
        assert np.linalg.det(shot.scan_from_head) == pytest.approx(1)


def test_hair_and_hands_lie_off_the_skin(simulator, person):
    shot = simulator.scan(person, Capture(occluder="hand", wall=400), Scanner.depth_camera())
    for label in (Label.HAIR, Label.HAND, Label.CLOTHES, Label.BACKGROUND, Label.SPIKE):
        assert np.median(distances_to_skin(simulator, shot, label)) > 4


def test_captures_turn_the_way_that_they_are_named(simulator, person):
    def forward(name):
        return simulator.scan(person, name).scan_from_head[:3, 2]

    assert forward("yaw25_left")[0] > 0.3 > -0.3 > forward("yaw25_right")[0]
    assert forward("pitch_up")[1] > 0.15 > -0.15 > forward("pitch_down")[1]
    marks = simulator.scan(person).landmarks
    assert marks["exocanthion_left"][0] > marks["exocanthion_right"][0]


def test_expressions_move_the_mouth(simulator, person):
    still, smile, gape = (
        simulator.scan(person, name).landmarks for name in ("frontal1", "smile", "open_mouth")
    )
    corners, lips = ("cheilion_left", "cheilion_right"), ("labiale_superius", "labiale_inferius")
    assert smile.distance(*corners) > still.distance(*corners) + 4
    assert gape.distance(*lips) > still.distance(*lips) + 8


def test_people_have_shape_that_the_model_lacks(simulator, person):
    face = simulator.head.labels == Label.FACE
    modes = simulator.head.identity[:, face].reshape(len(person.identity), -1).T
    shape = (person.head.points - simulator.head.mean)[face].ravel()
    left = shape - modes @ np.linalg.lstsq(modes, shape, rcond=None)[0]
    assert 0.1 < left.std() < 1


@pytest.mark.parametrize("points", [4000, 20_000])
def test_a_laser_gives_a_mesh_that_faces_it(simulator, points):
    scans = [
        simulator.scan(simulator.person(i), scanner=Scanner.laser(points)).scan for i in range(5)
    ]
    assert np.mean([len(scan.points) for scan in scans]) == pytest.approx(points, rel=0.3)
    a, b, c = scans[0].points[scans[0].triangles.T]
    assert np.mean(np.sum(np.cross(b - a, c - a) * -a, axis=1) > 0) > 0.99


@pytest.mark.parametrize("step", [4, 8])
def test_a_depth_camera_gives_a_stepped_cloud(simulator, person, step):
    scan = simulator.scan(person, scanner=Scanner.depth_camera(1100, step)).scan
    assert scan.triangles is None
    np.testing.assert_allclose(np.diff(np.unique(scan.points[:, 2].round(2))).min(), step)
    assert 1000 < scan.points[:, 2].min() < 1100


def test_a_side_lamp_brightens_its_side(simulator, person):
    shot = simulator.scan(person, "light1")
    left = shot.scan.points[:, 0] > shot.landmarks["pronasale"][0]
    colors, face = shot.scan.colors, shot.labels == Label.FACE
    assert colors[face & left].mean() > 1.3 * colors[face & ~left].mean()


def test_clutter_is_seeded_and_substantial(simulator):
    scans = [simulator.clutter(seed) for seed in range(25)]
    assert all(len(scan.points) > 150 and np.isfinite(scan.points).all() for scan in scans)
    assert np.array_equal(scans[3].points, simulator.clutter(3).points)


@pytest.mark.parametrize("occluder", ["hand", "object", "glasses"])
def test_occluders_show(simulator, person, occluder):
    assert (simulator.scan(person, Capture(occluder=occluder)).labels == Label.HAND).sum() > 30


def test_a_dataset_reads_back(tmp_path, simulator):
    entries = read_manifest(write_dataset(tmp_path, 2))
    assert [entry.capture for entry in entries] == [*CAPTURE_NAMES] * 2
    shot = simulator.scan(simulator.person(1), "light2")
    np.testing.assert_allclose(read(entries[-1].path).points, shot.scan.points)
    with (tmp_path / "landmarks.csv").open(encoding="utf-8-sig") as file:
        *_, (path, name, *position) = csv.reader(file)
    assert tmp_path / path == entries[-1].path
    np.testing.assert_allclose(np.array(position, float), shot.landmarks[name], atol=1e-3)


def test_a_dataset_replaces_nothing(tmp_path):
    (tmp_path / "scans.csv").write_text("mine")
    with pytest.raises(WriteError, match="already exists"):
        write_dataset(tmp_path, 1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_bad_arguments_are_named(simulator, person):
    for cause, call in {
        "no capture 'grin'": lambda: simulator.scan(person, "grin"),
        "no expression 'grin'": lambda: simulator.scan(person, Capture(expression={"grin": 1})),
        "no occluder": lambda: Capture(occluder="hat"),
        "finite": lambda: Capture(yaw=np.nan),
        "negative": lambda: simulator.person(-1),
        "positive": lambda: replace(Scanner.laser(), distance=0),
    }.items():
        with pytest.raises(InputError, match=cause):
            call()


def test_the_training_head_simulates_too(data):
    from tools.ict import ict_head

    simulator = Simulator(ict_head(data / "ict-face-model" / "ict_face_model.npz"))
    shot = simulator.scan(simulator.person(0), "open_mouth")
    assert np.median(distances_to_skin(simulator, shot, Label.FACE)) < 0.4
    assert (shot.labels == Label.MOUTH).sum() > 10
