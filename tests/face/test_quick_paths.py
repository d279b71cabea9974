"""The shortcuts of the search: each leaves the answer as it is, or finds a face that needs it."""

import numpy as np
import pytest

import nasion
from nasion._core import face as native
from nasion.face import DetectorOptions, FaceDetector, features
from nasion.face.finder import default_detector
from nasion.models.parameters import load_parameters
from nasion.simulate import Capture, Scanner, Simulator
from nasion.threads import get_threads, set_threads
from nasion.units import likely_units

SIMULATOR = Simulator()


@pytest.mark.parametrize("occluder", [None, "mask"])
@pytest.mark.parametrize("scanner", [Scanner.laser(), Scanner.depth_camera()])
def test_a_template_is_the_same_without_the_landmarks(scanner, occluder):
    scan = SIMULATOR.scan(SIMULATOR.person(5), Capture(yaw=10, occluder=occluder), scanner).scan
    matcher = nasion.make_matcher()
    assert matcher.describe(scan).data == matcher.describe(nasion.find_face(scan)).data


def test_landmarks_that_were_not_placed_say_so():
    shot = SIMULATOR.scan(SIMULATOR.person(5))
    marks = default_detector().detect_skin(shot.scan).landmarks
    assert set(marks.source.values()) == {"estimated"}
    assert np.linalg.norm(marks.points - shot.landmarks.points, axis=1).mean() < 3


@pytest.mark.parametrize("seed", range(3))
def test_the_screen_stops_most_candidates_and_not_the_nose(seed):
    shot = SIMULATOR.scan(SIMULATOR.person(seed), Capture(yaw=40 * seed), Scanner.depth_camera())
    points, detector = features.downsampled(shot.scan.points), default_detector()
    options = detector.options.keypoints
    noses, images = native.screen_candidates(detector.native, points, options.nms_radius)
    first, last = (layer.astype(float) for layer in load_parameters("nose_screen").values())
    hidden = np.maximum(images.reshape(len(noses), -1) @ first[:-1] + first[-1], 0)
    scores = (hidden @ last[:-1] + last[-1])[:, 0]
    passes = scores > options.min_screen_score
    assert passes.mean() < 0.25
    assert np.linalg.norm(noses[passes, :3] - shot.landmarks["pronasale"], axis=1).min() < 12

    alone = detector.options
    alone.keypoints.min_screen_score, alone.keypoints.retry_nms_radius = 99, options.nms_radius
    ranked = features.find_noses(points, detector=FaceDetector(options=alone))
    assert np.array_equal(ranked[:5], noses[np.argsort(-scores)[:5]])


@pytest.mark.parametrize("capture", ["frontal1", "smile", "open_mouth"])
def test_openings_that_drop_out_early_would_not_have_won(capture):
    options = DetectorOptions()
    options.fit.jaw_margin = 1e9
    scan = SIMULATOR.scan(SIMULATOR.person(6), capture).scan
    patient = FaceDetector(options=options).detect(scan)
    assert nasion.find_landmarks(scan).points == pytest.approx(patient.landmarks.points, abs=0.3)


def test_a_scan_large_enough_for_threads_gives_the_same_bytes():
    shot = SIMULATOR.scan(SIMULATOR.person(5), Capture(), Scanner.laser(350_000))
    before, results = get_threads(), []
    try:
        for threads in (1, 3):
            set_threads(threads)
            face = nasion.find_face(shot.scan)
            template = nasion.make_matcher().describe(face)
            results.append((template.data, face.surface.tobytes(), face.skin.tobytes()))
    finally:
        set_threads(before)
    assert results[0] == results[1]
    assert len(face.skin) > 2**17
    assert np.linalg.norm(face.landmarks.points - shot.landmarks.points, axis=1).mean() < 2.5
    assert nasion.compare(face, SIMULATOR.scan(SIMULATOR.person(5), "smile").scan).same_person


def test_a_room_is_not_searched_again_as_a_street():
    room = np.random.default_rng(0).uniform(-2000, 2000, (50_000, 3))
    assert likely_units(room) == [1]
    assert likely_units(room / 10) == [1, 10]


def test_hard_real_faces_need_their_restarts(data):
    options = DetectorOptions()
    options.search.min_restart_score = 99
    strict = FaceDetector(options=options)
    rng, found = np.random.default_rng(0), []
    for name in ("near/n34/free2", "far/f18/down", "far/f40/down", "far/f68/right"):
        points = nasion.read(data / f"kinect-{name}.ply").points
        for _ in range(6):  # other frames of the same sitting, as it were
            scan = nasion.Scan(points[rng.random(len(points)) > 0.03], unit=1)
            found.append([bool(nasion.find_faces(scan, detector=d)) for d in (None, strict)])
    with_restarts, without = np.sum(found, axis=0)
    assert with_restarts > without and with_restarts >= 20


def test_a_face_in_another_unit_gets_the_remedy():
    points = SIMULATOR.scan(SIMULATOR.person(5)).scan.points / 40
    with pytest.raises(nasion.NoFaceError, match="state its scale"):
        nasion.find_face(nasion.Scan(points))
    assert nasion.find_face(nasion.Scan(points, unit=40)).verdict.ok
