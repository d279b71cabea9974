import numpy as np

from nasion.face import features
from nasion.simulate import Simulator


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
