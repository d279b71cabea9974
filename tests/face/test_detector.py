"""The detector as an object: its model, its options, and refining a face from frame to frame."""

import pickle
import re
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

import nasion
from nasion import InputError, NoFaceError, Scan
from nasion._core import recognition
from nasion.face import DetectorOptions, FaceDetector
from nasion.face.options import options_from_dict, options_to_dict
from nasion.models.face_model import builtin_model, load_face_model
from nasion.simulate import Capture, Scanner, Simulator

CORE = Path(__file__).parents[2] / "cpp" / "nasion"


@pytest.fixture(scope="module")
def simulator():
    return Simulator()


@pytest.fixture(scope="module")
def shot(simulator):
    return simulator.scan(simulator.person(1))


def with_options(values):
    return FaceDetector(options=options_from_dict(values))


def test_finding_a_face_makes_under_150_calls(shot):
    nasion.find_face(shot.scan)
    scan, calls = Scan(shot.scan.points, shot.scan.triangles), []
    sys.setprofile(lambda frame, event, _: calls.append(event))
    try:
        nasion.find_face(scan)
    finally:
        sys.setprofile(None)
    assert 0 < sum(event.endswith("call") for event in calls) < 150


@pytest.mark.parametrize(
    ("header", "options"),
    [("face", DetectorOptions), ("recognition", recognition.FeatureMapOptions)],
)
def test_every_option_is_bound_and_used(header, options):
    declared = re.findall(
        r"^  (?:float|size_t|std::vector<float>) (\w+)",
        (CORE / header / "options.h").read_text("utf-8"),
        re.MULTILINE,
    )
    assert set(declared) == {name.rpartition(".")[2] for name in options_to_dict(options())}
    code = "".join(
        p.read_text("utf-8") for p in (CORE / header).rglob("*.*") if p.stem != "options"
    )
    assert [name for name in declared if f".{name}" not in code] == []


def test_options_take_effect_and_survive_pickling(shot):
    options = DetectorOptions()
    options.search.plain_face_score = options.search.min_face_score = 100
    strict = FaceDetector(options=options)
    options.search.min_face_score = 0
    for detector in (strict, pickle.loads(pickle.dumps(strict))):
        with pytest.raises(NoFaceError):
            nasion.find_face(shot.scan, detector=detector)
    assert nasion.find_face(shot.scan).detection_score > 1


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("fit.fine_voxel_size", 0, "fine_voxel_size can't be 0"),
        ("pose.distance_schedule", [5, np.nan], "distance_schedule can't be nan"),
        ("pose.distance_schedule", [], "a step"),
        ("pose.roll_samples", 2**31, "roll_samples can be at most 360"),
        ("check.relief_smoothing_rounds", 2**31 - 1, "rounds can be at most 100"),
        ("fit.jaw_openings", [], "an opening"),
        ("fit.middle.identity_modes", 5, "multiple of 16"),
        ("keypoints.spin_bins", 9, "nose_svm was trained with other options"),
    ],
)
def test_bad_options_are_refused(shot, name, value, message):
    with pytest.raises(InputError, match=message):
        with_options({name: value}).detect(shot.scan)


def test_another_folders_model_and_its_landmarks_within_triangles(shot, tmp_path):
    folder = shutil.copytree(builtin_model().folder, tmp_path / "model")
    stored = dict(np.load(folder / "landmarks.npz"))
    stored["weights"][:] = 1 / 3
    np.savez(folder / "landmarks.npz", **stored)
    model = load_face_model(folder)
    face = FaceDetector(model).detect(shot.scan)
    assert face.model is model and pickle.loads(pickle.dumps(face)).model is model
    fitted = nasion.arrays.transformed(model.landmarks_on(face.surface).points, face.scan_from_face)
    assert np.linalg.norm(face.landmarks.points - fitted, axis=1).mean() < 0.4
    moved = face.surface[:13] - nasion.find_face(shot.scan).surface[:13]
    assert np.linalg.norm(moved, axis=1).mean() > 0.5
    with pytest.raises(InputError, match="this detector's model"):
        FaceDetector().refine(shot.scan, face)


def test_a_folder_without_a_classifier_says_so(shot, tmp_path):
    ignored = shutil.ignore_patterns("pose_svm.npz")
    folder = shutil.copytree(builtin_model().folder, tmp_path / "model", ignore=ignored)
    with pytest.raises(InputError, match="lack pose_svm"):
        FaceDetector(load_face_model(folder)).detect(shot.scan)


@pytest.mark.parametrize("unit", [1, 1000])
def test_refining_follows_a_turning_head_without_a_search(simulator, unit):
    detector, blind = FaceDetector(), with_options({"search.max_poses_per_round": 0})
    shots = [
        simulator.scan(simulator.person(2), Capture(yaw=yaw), Scanner.depth_camera())
        for yaw in range(0, 40, 5)
    ]
    face = detector.detect(Scan(shots[0].scan.points / unit))
    for shot in shots[1:]:
        face = blind.refine(Scan(shot.scan.points / unit), face)
        assert face.unit == unit
        assert (
            np.linalg.norm(face.landmarks.points * unit - shot.landmarks.points, axis=1).mean() < 4
        )
    with pytest.raises(NoFaceError, match="where the previous one was"):
        detector.refine(Scan((shots[-1].scan.points + 400) / unit), face)


def test_refining_follows_a_mouth_that_opens(simulator, shot):
    detector, opened = FaceDetector(), simulator.scan(simulator.person(1), "open_mouth")
    face = detector.refine(opened.scan, detector.detect(shot.scan))
    assert np.linalg.norm(face.landmarks["gnathion"] - opened.landmarks["gnathion"]) < 4


def test_refining_follows_the_real_video(data):
    frames = map(nasion.read, sorted((data / "depth-video" / "depth").glob("*.png")))
    detector = FaceDetector()
    face = detector.detect(next(frames))
    for scan in frames:
        face, found = detector.refine(scan, face), detector.detect(scan)
        assert np.linalg.norm(face.landmarks["pronasale"] - found.landmarks["pronasale"]) < 6
