"""Following faces through simulated videos, and through the real one."""

import gc
import pickle
import weakref
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import nasion
from bench.changes import Upright, pushed
from bench.films import CLEAN
from bench.tracking import RealVideo, fusion_distances, jitter
from nasion import InputError, Tracker
from nasion.arrays import transformed
from nasion.face.finder import FaceDetector, default_detector
from nasion.geometry import fit_rigid
from nasion.simulate import Actor, Anatomy, Capture, Key, Scanner, Simulator, Video
from nasion.tracking import TrackerOptions
from tools.ict import ict_head

SIMULATOR = Simulator()
NEAR, ROOM = Scanner.near_camera(), Scanner.room_camera()
SMALL = replace(ROOM, field=(420, 440))
person = cache(SIMULATOR.person)


def filmed(*actors, scanner=NEAR, **options):
    return list(Video(actors, scanner, simulator=SIMULATOR, **options))


def tracked(frames, color=True, **options):
    tracker = Tracker(options=TrackerOptions(**options))
    scans = (f.scan if color else nasion.from_depth(f.depth, f.intrinsics) for f in frames)
    return [tracker.update(scan) for scan in scans]


def ids(found):
    return [[track.id for track in tracks] for tracks in found]


def error(track, truth):
    return np.linalg.norm(track.face.landmarks.points - truth.landmarks.points, axis=1).mean()


def ids_by_person(frames, found):
    people = {}
    for frame, tracks in zip(frames, found, strict=True):
        for track in tracks:
            truth = min(frame.faces, key=lambda face: error(track, face))
            assert error(track, truth) < 12
            people.setdefault(truth.person.seed, set()).add(track.id)
    return people


@pytest.fixture(scope="module")
def turning():
    keys = [
        Key(0),
        Key(0.4, yaw=30),
        Key(0.9, yaw=-30),
        Key(1.2, yaw=0, pitch=18),
        Key(1.5, pitch=-18),
    ]
    return filmed(Actor(person(1), keys, blinks=False))


@pytest.fixture(scope="module")
def followed(turning):
    return [track for (track,) in tracked(turning)]


def test_a_turning_head_is_followed(turning, followed):
    assert {track.id for track in followed} == {1} and followed[-1].frame_count == len(turning)
    for frame, track in zip(turning, followed, strict=True):
        assert np.abs(np.subtract(track.head_pose, frame.faces[0].head_pose)).max() < 3.5
        assert error(track, frame.faces[0]) < 3
    assert set(followed[-1].views) == {"front", "left", "right", "up", "down"}
    assert nasion.find_face(followed[-1].views["left"]).head_pose.yaw == pytest.approx(25, abs=9)


def test_a_tracks_pose_costs_no_fit_and_its_face_is_whole(turning, monkeypatch):
    track, truth = tracked(turning[:6])[-1][0], turning[5].faces[0]
    with monkeypatch.context() as patch:
        patch.delattr(FaceDetector, "refine")
        left, top, right, bottom = track.face.box
        column, row = track.face.pixel_landmarks["pronasale"]
        assert left < column < right and top < row < bottom and track.face.confidence > 0.9
        assert track.face.landmarks.source["pronasale"] == "measured" and "yaw" in repr(track.face)
    face, alone = track.face, nasion.find_face(turning[5].scan)
    assert isinstance(face, nasion.Face) and face.verdict.ok and face.landmarks.verdict.ok
    assert np.abs(np.subtract(face.box, alone.box)).max() <= 4
    on_scan = transformed(face.surface[face.observed], face.scan_from_face)
    assert np.median(nasion.KDTree(face.scan.points).nearest(on_scan)[0]) < 1
    assert nasion.compare(face, SIMULATOR.scan(truth.person).scan).same_person
    assert nasion.correspond(face).verdict.ok and pickle.loads(pickle.dumps(face)).size == face.size
    assert replace(face, others=2).box == pytest.approx(face.box, abs=4)
    with pytest.raises(AttributeError):
        face.vertexes  # noqa: B018


@pytest.mark.parametrize("name", ["smile", "open_mouth", "brows_up", "pucker"])
def test_expressions_are_named(name):
    keys = [Key(0), Key(0.2), Key(0.45, expression={name: 0.8}), Key(0.55)]
    found = tracked(filmed(Actor(person(1), keys, blinks=False)))
    assert max(found[4][0].expressions.values()) < 0.25
    last = found[-1][0].expressions
    assert max(last, key=last.get) == name and 0.45 < last[name] < 1.2


def test_a_still_head_is_steady():
    frames = filmed(Actor(person(1), sway=0, blinks=False), scanner=ROOM, seconds=1.2)
    poses = np.array([track.face.scan_from_face for (track,) in tracked(frames)[10:]])
    assert np.less(jitter(poses), (0.2, 0.2)).all()


def test_the_face_frame_recovers_from_a_first_view_in_profile():
    frames = filmed(Actor(person(2), [Key(0, yaw=75), Key(0.8, yaw=0), Key(1.8)], sway=0))
    (track,) = tracked(frames)[-1]
    assert track.id == 1 and np.abs(track.head_pose).max() < 2.5


def test_mending_a_poor_first_fit_doesnt_change_the_heads_outline(data):
    simulator = Simulator(ict_head())
    keys = [Key(0, yaw=-10.88), Key(0.6, yaw=-3.13, pitch=0.80)]
    video = Video([Actor(simulator.person(310), keys, sway=0.6)], NEAR, simulator=simulator, seed=1)
    assert ids(tracked((video[number] for number in range(6, 15)), color=False)) == [[1]] * 9


def test_a_quick_start_keeps_the_id():
    keys = [Key(0, (-150, 0, 800)), Key(0.1), Key(0.4, (150, 0, 800)), Key(0.5)]
    assert ids(tracked(filmed(Actor(person(1), keys), scanner=ROOM))) == [[1]] * 15


def test_an_infant_is_followed():
    frames = filmed(Actor(SIMULATOR.person(1, Anatomy(age=1)), [Key(0), Key(0.4, yaw=20)]))
    (track,) = tracked(frames)[-1]
    assert track.id == 1 and error(track, frames[-1].faces[0]) < 3


@pytest.mark.parametrize("color", [True, False])
def test_ids_are_kept_through_a_crossing_and_a_newcomer_gets_its_own(color):
    frames = filmed(
        Actor(person(1), [Key(0, (0, 0, 750)), Key(1.8)]),
        Actor(person(2), [Key(0, (-300, 0, 1100)), Key(1.3, (300, 0, 1100)), Key(1.8)]),
        Actor(person(3), [Key(1.2, (-260, 0, 900)), Key(1.8)]),
        scanner=ROOM,
    )
    found = tracked(frames, color)
    assert sorted(map(sorted, ids_by_person(frames, found).values())) == [[1], [2], [3]]
    assert min(map(len, found)) == 1 and [track.others for track in found[-1]] == [2] * 3
    depths = [track.face.landmarks["pronasale"][2] for track in found[-1]]
    assert depths == sorted(depths)


@pytest.mark.parametrize("scanner", [NEAR, ROOM])
def test_a_face_that_turns_behind_a_hand_keeps_its_id(scanner):
    keys = [
        Key(0),
        Key(0.3, hand=0),
        Key(0.45, hand=1),
        Key(0.75, yaw=-22),
        Key(0.9, hand=0),
        Key(1.4),
    ]
    found = ids(tracked(filmed(Actor(person(1), keys), scanner=scanner)))
    assert [] in found and found[-1] == [1] and {tuple(own) for own in found} == {(), (1,)}


@pytest.mark.parametrize(("scanner", "color"), [(NEAR, False), (ROOM, True), (ROOM, False)])
@pytest.mark.parametrize("gap", [0, 0.15])
def test_another_person_in_the_same_place_gets_another_id(scanner, color, gap):
    actors = [Actor(person(n), [Key(n * 0.65), Key((n + 1) * 0.65 - gap)]) for n in range(3)]
    frames = filmed(*actors, scanner=scanner)
    people = ids_by_person(frames, tracked(frames, color))
    assert len(set.union(*people.values())) == sum(map(len, people.values())) == 3


def test_an_expression_that_the_model_lacks_doesnt_end_a_track():
    face = Upright.of(SIMULATOR.scan(person(1), scanner=Scanner.laser(20_000)).scan)

    def puffed(points, number):
        share = np.clip((number - 6) / 4, 0, 1)
        for side in (-1, 1):
            points = pushed(face.skin_at(42 * side, 0), 40, share * np.array([3 * side, 0, 4]))(
                points
            )
        return points

    tracker, frames = Tracker(), CLEAN.frames(face, np.zeros(14), np.random.default_rng(0), puffed)
    assert ids(map(tracker.update, frames)) == [[1]] * 14


def test_a_bad_frame_costs_only_itself(turning):
    frame, tracker = turning[5], Tracker()
    halved = {**frame.intrinsics, "width": 160, "height": 120}
    halved |= {name: halved[name] / 2 for name in ("fx", "fy", "cx", "cy")}
    bad = [
        None,
        nasion.from_depth(0 * frame.depth, frame.intrinsics),
        nasion.Scan(np.empty((0, 3))),
    ]
    assert ids(tracker.update(f.scan) for f in turning[:5]) == [[1]] * 5
    for scan in bad:
        assert tracker.update(scan) == [] and ids([tracker.update(frame.scan)]) == [[1]]
    assert ids([tracker.update(nasion.from_depth(frame.depth[::2, ::2], halved))]) in ([[]], [[1]])
    with pytest.raises(InputError, match="expected a Scan"):
        tracker.update(frame.depth)
    assert ids([tracker.update(turning[6].scan)]) == [[1]]


def test_dropped_frames_cost_a_noisy_camera_only_themselves():
    frames, tracker = filmed(Actor(person(1), [Key(0), Key(0.7, yaw=25)]), scanner=SMALL), Tracker()
    scans = [None if number % 7 in (3, 5, 6) else f.scan for number, f in enumerate(frames)]
    assert ids(map(tracker.update, scans)) == [[] if scan is None else [1] for scan in scans]


@pytest.mark.parametrize("brightness", [0.01, 1])
def test_a_dark_or_grey_image_doesnt_vouch_for_another_person(brightness):
    actors = [Actor(person(n), [Key(n * 0.3), Key((n + 1) * 0.3)]) for n in range(4)]
    frames, tracker = filmed(*actors, scanner=SMALL), Tracker()
    rng, found = np.random.default_rng(0), []
    for frame in frames:
        grey = 3 + 120 * brightness + rng.normal(0, 1, (*frame.depth.shape, 1)).repeat(3, axis=2)
        image = grey.clip(0, 255).astype(np.uint8)
        found.append(tracker.update(nasion.from_depth(frame.depth, frame.intrinsics, color=image)))
    people = ids_by_person(frames, found)
    assert len(set.union(*people.values())) == sum(map(len, people.values())) == 4


@pytest.mark.parametrize("dark", [{3, 6, 7}, {0, 1, 2}])
def test_black_colour_images_cost_nothing(turning, dark):
    scans = (
        nasion.from_depth(f.depth, f.intrinsics, color=f.color * (number not in dark))
        for number, f in enumerate(turning[:10])
    )
    assert ids(map(Tracker().update, scans)) == [[1]] * 10


def test_an_id_lapses_and_its_memory_is_freed(turning):
    tracker = Tracker(options=TrackerOptions(max_hidden_frames=3))
    history = weakref.ref(tracker.update(turning[0].scan)[0].history)
    for _ in range(4):
        tracker.update(None)
    assert ids([tracker.update(turning[0].scan)]) == [[2]]
    gc.collect()
    assert history() is None


def test_something_without_a_face_is_searched_once_while_it_stands_still(monkeypatch):
    (frame,) = filmed(Actor(person(1), [Key(0, yaw=180)], sway=0), seconds=0.03)
    searches, search = [], FaceDetector.detect_all
    monkeypatch.setattr(
        FaceDetector, "detect_all", lambda *a, **k: searches.append(1) or search(*a, **k)
    )
    tracker = Tracker()
    assert tracker.update(frame.scan) == [] and searches
    for _ in range(20):
        tracker.update(frame.scan)
    searches.clear()
    assert ids(tracker.update(frame.scan) for _ in range(20)) == [[]] * 20 and not searches
    (turned,) = filmed(Actor(person(1), sway=0), seconds=0.03)
    assert ids(tracker.update(turned.scan) for _ in range(3))[-1] == [1]


@pytest.mark.parametrize(
    ("scanner", "unit"), [(Scanner.laser(20_000), 1), (Scanner.depth_camera(), 1000)]
)
def test_scans_without_a_frame_are_followed_in_their_own_units(scanner, unit):
    tracker = Tracker()
    for number in range(4):
        shot = SIMULATOR.scan(person(1), Capture(yaw=4 * number), scanner, seed=number)
        (track,) = tracker.update(nasion.Scan(shot.scan.points / unit, shot.scan.triangles))
        misses = np.linalg.norm(track.face.landmarks.points * unit - shot.landmarks.points, axis=1)
        assert track.id == 1 and misses.mean() < 3.5
    assert track.box is None and track.face.verdict.ok and track.face.unit == unit
    with pytest.raises(InputError, match="isn't in a camera's frame"):
        Tracker().update(nasion.Scan(shot.scan.points - shot.scan.points.mean(axis=0)))


def test_a_distorted_lens_gives_the_same_pose(turning, followed):
    frame = turning[0]
    intrinsics = frame.intrinsics | {"coeffs": [0.25, 0, 0, 0, 0], "model": "brown_conrady"}
    camera = nasion.from_depth(frame.depth, intrinsics).camera
    depth = np.zeros_like(frame.depth)
    columns, rows = np.rint(camera.project(frame.scan.points)).astype(int).T
    inside = (rows >= 0) & (rows < 240) & (columns >= 0) & (columns < 320)
    depth[rows[inside], columns[inside]] = frame.depth.ravel()[frame.scan.pixels][inside]
    (track,) = Tracker().update(nasion.from_depth(depth, intrinsics))
    assert np.abs(track.face.landmarks.points - followed[0].face.landmarks.points).mean() < 0.8


def test_fusion_takes_out_noise_and_expression():
    keys = [Key(0), Key(0.3, yaw=20), Key(0.5, expression={"open_mouth": 0.5}), Key(1.4, yaw=-20)]
    (track,) = tracked(filmed(Actor(person(1), keys), scanner=ROOM), max_kept_frames=32)[-1]
    fused, skin = track.fused(), person(1).head
    assert fused.fused_frames == 32 and fused.colors is not None
    face = nasion.find_face(fused)
    assert face.verdict.ok and face.noise < 0.5 and np.abs(face.head_pose).max() < 4
    truth = SIMULATOR.head.landmarks_on(skin.points)
    start = fit_rigid(face.landmarks.points, truth.points)
    on_skin = nasion.icp(fused.points[face.skin], skin.points, "plane", initial=start).transform
    marks = transformed(face.landmarks.points, on_skin)
    assert np.linalg.norm(marks - truth.points, axis=1).mean() < 2.2
    lips = "labiale_superius", "labiale_inferius"
    assert face.landmarks.distance(*lips) == pytest.approx(truth.distance(*lips), abs=3)
    assert nasion.compare(fused, SIMULATOR.scan(person(1)).scan).same_person


def test_a_smile_that_never_stops_leaves_no_hole():
    keys = [Key(0, yaw=-15, expression={"smile": 1, "open_mouth": 0.4}), Key(0.4, yaw=15)]
    (track,) = tracked(filmed(Actor(person(1), keys)))[-1]
    face = nasion.find_face(track.fused())
    assert face.verdict.ok and face.landmarks.source["cheilion_left"] == "measured"


def test_a_fused_scans_landmarks_lean_on_the_model(followed):
    fused = followed[-1].fused()
    options = default_detector().options
    options.landmarks.doubtful_shift = 3
    plain = nasion.Scan(fused.points, fused.triangles, fused.colors, unit=1)
    marks = nasion.find_landmarks(fused).points
    assert marks == pytest.approx(FaceDetector(options=options).detect(plain).landmarks.points)
    assert np.abs(marks - nasion.find_landmarks(plain).points).max() > 0.2


def test_fusion_doesnt_depend_on_the_threads(followed):
    try:
        nasion.set_threads(1)
        one = followed[-1].fused()
        nasion.set_threads(3)
        assert np.array_equal(one.points, followed[-1].fused().points)
    finally:
        nasion.set_threads(None)


def test_one_frame_can_be_fused(turning):
    (track,) = tracked(turning[:1], color=False)[0]
    assert nasion.find_face(fused := track.fused()).verdict.ok and fused.colors is None


def test_the_real_video(data):
    found = RealVideo().tracked()
    assert ids(found) == [[1]] * 90
    assert np.less(jitter(np.array([t.face.scan_from_face for (t,) in found])), (0.15, 0.3)).all()
    assert np.less(fusion_distances(found[-1][0].fused()), (0.3, 0.5)).all()
