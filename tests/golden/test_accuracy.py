"""Floors on accuracy with a simulated depth camera, which hold when the golden answers move."""

import numpy as np
import pytest

import nasion
from nasion.matchers.default import DefaultMatcher, builtin_calibration
from nasion.simulate import Scanner, Simulator

PEOPLE = 16
PROBES = ("frontal2", "smile", "open_mouth", "yaw25_left")


@pytest.fixture(scope="module")
def found():
    """For each capture, everyone's shot and face."""
    simulator, camera = Simulator(), Scanner.depth_camera()
    people = [simulator.person(seed) for seed in range(200, 200 + PEOPLE)]
    shots = {c: [simulator.scan(p, c, camera) for p in people] for c in ("frontal1", *PROBES)}
    return {c: [(shot, nasion.find_face(shot.scan)) for shot in row] for c, row in shots.items()}


@pytest.fixture(scope="module")
def templates(found):
    return {c: [DefaultMatcher().describe(face) for _, face in row] for c, row in found.items()}


def test_landmarks_lie_near_the_truth(found):
    pairs = [pair for row in found.values() for pair in row]
    errors = [
        np.mean([np.linalg.norm(face.landmarks[name] - at) for name, at in shot.landmarks.items()])
        for shot, face in pairs
    ]
    assert np.mean(errors) < 2.4 and np.max(errors) < 4  # millimetres; 2.22 and 3.33 when set


# When set, the separations were 7.08 and 4.16, and 98% and 73% were accepted.
@pytest.mark.parametrize(("color", "separation", "accepted"), [(True, 6.7, 0.9), (False, 3.9, 0.6)])
def test_people_are_told_apart(templates, color, separation, accepted):
    matcher, same = DefaultMatcher(color), np.eye(PEOPLE, dtype=bool)
    scores = np.array([matcher.compare(templates[c], templates["frontal1"]) for c in PROBES])
    genuine, impostor = scores[:, same], scores[:, ~same]
    assert np.mean(scores.argmax(2) == np.arange(PEOPLE)) > 0.96
    assert (genuine.mean() - impostor.mean()) / impostor.std() > separation
    assert np.mean(impostor > builtin_calibration().threshold()) <= 0.002
    assert np.mean(genuine > builtin_calibration().threshold()) > accepted
