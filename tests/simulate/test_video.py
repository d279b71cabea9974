import csv
import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from click.testing import CliRunner
from numpy.testing import assert_allclose, assert_array_equal

import nasion
from nasion.cli.simulate import simulate
from nasion.errors import InputError
from nasion.simulate import Actor, Anatomy, Key, Label, Scanner, Simulator, Video, random_video
from nasion.simulate.actors import Performance

SIMULATOR = Simulator()
ANN, BEN = SIMULATOR.person(1), SIMULATOR.person(2)
NEAR = Scanner.near_camera()


def still(person, *keys):
    return Actor(person, keys or [Key(0)], sway=0, blinks=False)


def film(*actors, scanner=NEAR, **options):
    return Video(actors, scanner, simulator=SIMULATOR, **options)


@pytest.mark.parametrize(
    ("person", "scanner", "limit"),
    [(ANN, NEAR, 1), (SIMULATOR.person(3, Anatomy(age=6)), Scanner.room_camera(), 2)],
)
def test_the_frame_shows_the_truth(person, scanner, limit):
    key = Key(0, (40, -20, scanner.distance), 25, -10, 8, {"smile": 0.9})
    frame = film(still(person, key), scanner=scanner, seconds=1)[0]
    (true,), scan = frame.faces, frame.scan
    skin = scan.points[frame.labels.ravel()[scan.pixels] == Label.FACE]
    distances = nasion.closest_points(true.vertices, SIMULATOR.head.triangles, skin).distances
    assert 0.1 < np.median(distances) < limit and true.visible == 1
    assert true.head_pose == (25, -10, 8) and true.expressions["smile"] == 0.9
    assert_allclose(true.head_pose.from_rotation(true.scan_from_head.T), true.head_pose)
    face = nasion.find_face(scan)
    assert_allclose(face.head_pose, true.head_pose, atol=6)
    assert np.linalg.norm(face.landmarks["pronasale"] - true.landmarks["pronasale"]) < 5


def test_a_frame_is_the_same_in_any_order_and_its_noise_is_its_own():
    video, again = (film(still(ANN), seconds=0.1) for _ in range(2))
    first, second, last = video
    assert_array_equal(again[-1].depth, last.depth)
    assert_array_equal(again[0].color, first.color)
    assert np.mean(first.depth != second.depth) > 0.8
    with pytest.raises(IndexError):
        video[3]


def test_a_cameras_own_faults_stay():
    quiet = replace(NEAR, noise=0, ripple=0, flying=0, spikes=0, distortion=2)
    first, second = film(still(ANN), scanner=quiet, seconds=2 / 30, wall=False)
    other = film(still(ANN), scanner=quiet, seconds=1, wall=False, seed=1)[0]
    both = (first.depth > 0) & (second.depth > 0)
    assert_array_equal(first.depth[both], second.depth[both])
    assert np.mean(first.depth[both] != other.depth[both]) > 0.8


def test_the_visible_share_is_that_of_the_faces_pixels():
    behind = still(BEN, Key(0, (0, 0, 800)))
    whole = film(behind, seconds=1)[0].labels == Label.FACE
    shares = []
    for x in (-200, -70, -50, 0):
        front = still(ANN, Key(0, (x, 0, 450)))
        covered = film(front, seconds=1)[0].labels != Label.BACKGROUND
        near, far = film(behind, front, seconds=1)[0].faces
        assert (near.person, far.person) == (ANN, BEN)
        assert far.visible == pytest.approx(1 - covered[whole].mean(), abs=0.1)
        shares.append(far.visible)
    assert shares[0] == 1 > shares[2] > shares[3] == 0


def test_a_hand_and_the_frames_edge_hide_a_face():
    keys = Key(0), Key(1, hand=1), Key(2, (270, 0, 450), hand=0), Key(3, (900, 0, 450)), Key(4)
    frames = list(film(still(ANN, *keys), frame_rate=1))
    bare, hidden, half, gone = (frame.faces[0].visible for frame in frames)
    assert bare == 1 and hidden < 0.3 and 0.1 < half < 0.7 and gone == 0
    assert (frames[3].labels == Label.BACKGROUND).all()


def test_people_are_there_between_their_keys():
    visits = [(ANN, 0, 1), (BEN, 1, 2), (ANN, 3, 4)]
    video = film(*(Actor(who, [Key(a), Key(b)]) for who, a, b in visits), frame_rate=1)
    assert [[face.person for face in frame.faces] for frame in video] == [[ANN], [BEN], [], [ANN]]


def test_an_actor_moves_smoothly_talks_and_blinks():
    actor = Actor(ANN, [Key(0, talk=1), Key(4, (300, 0, 600), yaw=40), Key(5, talk=0), Key(8)])
    performance = Performance(actor, 500, seed=0)
    states = [performance.at(time) for time in np.arange(0, 8, 1 / 30)]
    poses = np.array([[*state.position, *state.angles] for state in states])
    assert np.abs(np.diff(poses, 2, axis=0)).max() < 1
    assert_allclose(poses[120:].mean(axis=0), [300, 0, 600, 40, 0, 0], atol=8)
    assert poses[120:].std(axis=0).mean() > 1
    mouth, blink = ([s.expressions[name] for s in states] for name in ("open_mouth", "blink"))
    assert np.std(mouth[:120]) > 0.08 and not any(mouth[151:])
    assert max(blink) > 0.9 and np.mean(blink) < 0.1


def test_a_random_script_has_every_event_and_no_collision():
    video = random_video(4, 120, simulator=SIMULATOR)
    keys = [key for actor in video.actors for key in actor.keys]
    assert any(key.hand for key in keys) and any(key.talk for key in keys)
    gaps = [
        (a.person is b.person, b.keys[0].time - a.keys[-1].time) for a, b in pairwise(video.actors)
    ]
    assert (False, 0) in gaps and any(same and gap > 0 for same, gap in gaps)
    performances = [Performance(actor, 800, 0) for actor in video.actors]
    for time in range(120):
        depths = [state.position[2] for each in performances if (state := each.at(time))]
        assert (np.diff(sorted(depths)) > 250).all()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ([], "one or more keys"),
        ([Key(1), Key(1)], "each later"),
        ([Key(0)], "seconds"),
        ([Key(1, yaw=np.nan)], "finite"),
        ([Key(1, (0, 0))], "x, y and z"),
        ([Key(1, expression={"grin": 1})], "no expression 'grin'"),
    ],
)
def test_a_wrong_script_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        film(Actor(ANN, keys))


def test_the_command_writes_frames_and_their_truth(tmp_path):
    words = [str(tmp_path), "--video", "--seconds", "0.1", "--scanner", "near-camera", "--json"]
    assert json.loads(CliRunner().invoke(simulate, words).stdout)["frames"] == 3
    frame, scan = random_video(3, 0.1, NEAR)[2], nasion.read(tmp_path / "depth/002.png")
    assert_array_equal(scan.points, frame.scan.points)
    assert np.abs(scan.colors - frame.scan.colors.astype(int)).mean() < 3
    *_, row = csv.DictReader((tmp_path / "truth.csv").read_text("utf-8-sig").splitlines())
    assert (row["frame"], int(row["person"])) == ("002", frame.faces[-1].person.seed)
    assert float(row["yaw"]) == pytest.approx(frame.faces[-1].head_pose.yaw, abs=1e-3)
    assert "already exists" in str(CliRunner().invoke(simulate, words).exception)
