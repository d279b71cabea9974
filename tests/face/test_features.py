import numpy as np
import pytest

from nasion.face import features
from nasion.simulate import Capture, Simulator


def test_the_best_keypoints_are_the_nose_tip_and_an_eye_corner():
    simulator = Simulator()
    shot = simulator.scan(simulator.person(2))
    points = features.downsampled(shot.scan.points)
    nose = features.find_noses(points)[0]
    assert np.linalg.norm(nose[:3] - shot.landmarks["pronasale"]) < 8
    candidates, images = features.eye_candidates(points, nose)
    eye = features.find_eye_corners(points, nose)[0]
    corners = [shot.landmarks[f"endocanthion_{side}"] for side in ("right", "left")]
    assert np.linalg.norm(eye[:3] - corners, axis=1).min() < 10
    assert eye.tolist() in candidates.tolist() and images.shape == (len(candidates), 15 * 15)


@pytest.mark.parametrize("person", [4, 14, 26])
def test_the_rim_of_a_hole_does_not_hide_the_tip_beside_it(person):
    simulator = Simulator()
    shot = simulator.scan(simulator.person(person), Capture(yaw=70))
    points, tip = shot.scan.points, shot.landmarks["pronasale"]
    left = shot.landmarks["cheilion_left"] - shot.landmarks["cheilion_right"]
    hole = np.linalg.norm(points - tip - 14 * left / np.linalg.norm(left), axis=1) <= 12
    best = features.find_noses(features.downsampled(points[~hole]))[0]
    assert np.linalg.norm(best[:3] - tip) < 12
