"""Every face of a frame, and what is said of each."""

import json
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nasion
from bench.scenes import Cutout, compose
from nasion.cli.group import run
from nasion.face.face import confidence_of
from nasion.face.pose import HeadPose
from nasion.geometry import Camera
from nasion.simulate import Anatomy, Capture, Scanner, Simulator
from nasion.simulate.mesh import rotation
from tests.test_manual import follow

SIMULATOR, KINECT = Simulator(), Camera((424, 512), 365, perspective=True)
SCENES = {  # each person's age, and where their nose is, nearest first
    "apart": [(30, (200, 0, 750)), (30, (-220, -30, 1100))],
    "cheek to cheek": [(30, (80, 0, 800)), (30, (-80, 10, 830))],
    "overlapping": [(30, (0, 0, 750)), (30, (170, -60, 1050))],
    "a toddler before an adult": [(1.5, (10, 130, 620)), (30, (0, -90, 770))],
    "a queue": [(30, (x, 0, 900 + abs(x + 10))) for x in (0, -230, 240, -500, 520)],
}


@cache
def cutout(person, age=30):
    scanner = Scanner.depth_camera(800 if age > 5 else 600, 1)
    shot = SIMULATOR.scan(SIMULATOR.person(person, Anatomy(age)), "frontal1", scanner)
    return Cutout.of(shot.scan, shot.landmarks["pronasale"])


@cache
def scene(name, wall=2000):
    people = (cutout(n, age).at(place) for n, (age, place) in enumerate(SCENES[name]))
    return compose(people, wall, KINECT)


def noses(faces):
    return np.array([face.landmarks["pronasale"] for face in faces])


@pytest.mark.parametrize("wall", [2000, None])
@pytest.mark.parametrize("name", SCENES)
def test_each_face_is_found_once_and_the_nearest_first(name, wall):
    places, faces = [place for _, place in SCENES[name]], nasion.find_faces(scene(name, wall))
    assert noses(faces) == pytest.approx(np.array(places), abs=8)
    assert {face.others for face in faces} == {len(places) - 1}
    assert np.array_equal(noses([nasion.find_face(scene(name, wall))]), noses(faces[:1]))
    assert len(nasion.find_faces(scene(name, wall), thorough=False)) == len(places)


def test_without_a_camera_the_largest_comes_first_and_has_no_pixels():
    adult, child = nasion.find_faces(nasion.Scan(scene("a toddler before an adult").points))
    assert adult.size > 0.85 > child.size
    assert adult.box is adult.pixel_landmarks is None


def test_a_room_of_things_has_no_face():
    things = [SIMULATOR.clutter(seed, Scanner.depth_camera()) for seed in range(4)]
    cutouts = [Cutout.of(thing, np.median(thing.points, axis=0)) for thing in things]
    placed = [thing.at((350 * n - 520, 200, 1100)) for n, thing in enumerate(cutouts)]
    assert nasion.find_faces(compose(placed, 2000, KINECT)) == []
    assert (
        len(nasion.find_faces(compose([*placed, cutout(0).at((0, -200, 1250))], 2000, KINECT))) == 1
    )
    assert (
        nasion.find_faces(nasion.from_depth(np.zeros((48, 64), np.uint16), (60, 60, 32, 24))) == []
    )


def test_a_mask_that_lies_on_a_table_is_found():
    mask = cutout(0).at((0, 0, 700))
    assert noses(nasion.find_faces(compose([mask], 755, KINECT)))[0] == pytest.approx(
        mask.anchor, abs=8
    )


def test_the_box_holds_the_landmarks_which_lie_on_their_pixels():
    for face in nasion.find_faces(scan := scene("apart")):
        left, top, right, bottom = face.box
        marks = np.array(list(face.pixel_landmarks.values()))
        assert ((marks >= (left, top)) & (marks < (right, bottom))).all()
        column, row = np.rint(face.pixel_landmarks["pronasale"]).astype(int)
        distance = face.landmarks["pronasale"][2]
        assert scan.frame.depth[row, column] == pytest.approx(distance, abs=8)
        assert 120 < (right - left) * distance / KINECT.scale < 190
        assert 0.95 < face.confidence <= 1


def test_a_box_ends_at_the_edge_of_the_image():
    (face,) = nasion.find_faces(compose([cutout(0).at((530, 0, 800))], None, KINECT))
    assert face.box.right == KINECT.shape[1]


def test_confidence_rises_with_the_score():
    values = [confidence_of(score) for score in (-np.inf, -0.35, 0, 0.5, 900)]
    assert values == sorted(set(values))
    assert (values[0], values[-1]) == (0, 1)


@given(st.floats(-179, 179), st.floats(-85, 85), st.floats(-179, 179), st.floats(0.1, 1000))
def test_a_head_pose_undoes_the_simulators_rotation(yaw, pitch, roll, scale):
    camera_from_face = np.diag([1, -1, -1]) @ rotation(yaw, pitch, roll)
    assert HeadPose.from_rotation(scale * camera_from_face.T) == pytest.approx(
        (yaw, pitch, roll), abs=1e-6
    )


@pytest.mark.parametrize("scanner", [Scanner.laser(), Scanner.depth_camera()])
def test_a_head_pose_agrees_with_the_capture_whichever_way_z_points(scanner):
    shot = SIMULATOR.scan(SIMULATOR.person(1), Capture(30, -15, 10), scanner)
    assert nasion.find_face(shot.scan).head_pose == pytest.approx((30, -15, 10), abs=4)


def test_decisions_are_of_the_nearest_and_count_the_others(tmp_path, capsys):
    both, gallery = scene("apart"), nasion.Gallery(tmp_path / "people.db")
    with pytest.raises(nasion.EnrollmentError, match="it shows 2 faces"):
        gallery.enroll("ann", both)
    assert not gallery.path.exists()
    for name, face in zip(("ann", "ben"), nasion.find_faces(both), strict=True):
        gallery.enroll(name, face)
    found = gallery.identify(both)
    assert (found.subject, found.others, gallery.verify("ben", both).others) == ("ann", 1, 1)
    assert str(found).endswith("(1 other face in view)")
    assert str(nasion.compare(both, both)).endswith("(2 other faces in view)")

    nasion.write(file := tmp_path / "both.ply", scene("cheek to cheek", None))
    for command in (["identify", gallery.path], ["verify", gallery.path, "ann"], ["compare", file]):
        assert run([*map(str, command), str(file), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["others"] == 1 + (command[0] == "compare")
    assert run(["enroll", str(tmp_path / "new.db"), "--subject", "cy", str(file)]) != 0
    assert "it shows 2 faces" in capsys.readouterr().out


def test_real_people_side_by_side_are_each_found(data):
    faces = [
        nasion.find_face(nasion.read(p)) for p in sorted(data.glob("kinect-near/*/front.ply"))[:6]
    ]
    cutouts = [Cutout.of(face.scan, face.landmarks["pronasale"]) for face in faces]
    for near, far in zip(cutouts[::2], cutouts[1::2], strict=True):
        people = [near.at((-90, 0, 780)), far.at((90, 0, 830))]
        found = noses(nasion.find_faces(compose(people, 2000, KINECT)))
        assert found == pytest.approx(np.array([each.anchor for each in people]), abs=8)


def test_the_manuals_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shown = follow("several-faces")
    assert len(shown["faces"]) == 2
    assert shown["names"] == ["ann", None]
