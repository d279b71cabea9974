"""What each stage of the search offers its classifier, and how far from the truth each one is.

Every function takes a cloud and the true landmarks in its frame, and runs the detector's own code.
"""

from typing import NamedTuple

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats, transformed
from nasion.face import FaceDetector, features
from nasion.landmarks import LANDMARK_NAMES

MAX_FIT_ERROR = 8  # mm; the fine fit recovers from a coarse one that is this close
_MAX_NOSE_ERROR = 12  # mm; from a nose farther off, the eyes are sought in the wrong place
_MAX_NOSES_FOR_EYES = 1000  # the most protruding, among which the true one is sought
_MAX_NOSES_FOR_POSES = 3  # the best ranked; most searches end within them
_MAX_FITS = 24  # a scan: as many as a whole search makes, since any of them may pass for a face
_MIN_SIZE = 0.4  # beside an adult's; a scan without a face has none
_SEARCH_ON_PERIOD = 6  # one scan in so many goes on past the right fit, for wrong fits to faces

_TIP = LANDMARK_NAMES.index("pronasale")
_EYE_CORNERS = [LANDMARK_NAMES.index(f"endocanthion_{side}") for side in ("right", "left")]


class Candidates(NamedTuple):
    features: Floats
    """A row each."""
    errors: Floats
    """Millimetres."""


def screen_candidates(detector: FaceDetector, cloud: Floats, landmarks: Floats) -> Candidates:
    options, points = detector.options.keypoints, features.downsampled(cloud, detector)
    noses, images = _native.screen_candidates(detector.native, points, options.nms_radius)
    errors = np.linalg.norm(noses[:, :3] - landmarks[_TIP], axis=1)
    return Candidates(images.reshape(-1, options.screen_bins**2), errors)


def nose_candidates(detector: FaceDetector, cloud: Floats, landmarks: Floats) -> Candidates:
    noses, images = features.nose_candidates(features.downsampled(cloud, detector), detector)
    return Candidates(images, np.linalg.norm(noses[:, :3] - landmarks[_TIP], axis=1))


def eye_candidates(detector: FaceDetector, cloud: Floats, landmarks: Floats) -> Candidates:
    """Around the true nose alone."""
    points = features.downsampled(cloud, detector)
    noses, _ = features.nose_candidates(points, detector)
    errors = np.linalg.norm(noses[:_MAX_NOSES_FOR_EYES, :3] - landmarks[_TIP], axis=1)
    if errors.min(initial=np.inf) > _MAX_NOSE_ERROR:
        return Candidates(np.empty(0), np.empty(0))
    eyes, images = features.eye_candidates(points, noses[errors.argmin()], detector)
    to_corners = np.linalg.norm(eyes[:, None, :3] - landmarks[_EYE_CORNERS], axis=2)
    return Candidates(images, to_corners.min(axis=1))


def pose_candidates(detector: FaceDetector, cloud: Floats, landmarks: Floats) -> Candidates:
    points = features.downsampled(cloud, detector)
    on_mean = detector.model.landmarks_on(detector.model.mean).points
    rows, errors = [], []
    for nose in features.find_noses(points, detector=detector)[:_MAX_NOSES_FOR_POSES]:
        poses, evidence = _native.pose_hypotheses(detector.native, points, nose.tolist())
        rows += list(evidence.reshape(len(poses), -1))
        errors += [_median_distance(transformed(landmarks, pose), on_mean) for pose in poses]
    return Candidates(np.array(rows), np.array(errors))


def fit_candidates(detector: FaceDetector, cloud: Floats, landmarks: Floats) -> Candidates:
    """The coarse fits that the search really makes."""
    rows, errors = [], []
    on_mean = detector.model.landmarks_on(detector.model.mean).points
    size = max(np.sqrt(landmarks.var(axis=0).sum() / on_mean.var(axis=0).sum()), _MIN_SIZE)
    searches_on = len(cloud) % _SEARCH_ON_PERIOD == 0  # as good as a draw, and needs no seed

    def note(evidence: Floats, fitted: Floats) -> bool:
        """Returns whether to stop."""
        rows.append(evidence)
        errors.append(_median_distance(fitted, landmarks) / size)
        return len(errors) == _MAX_FITS or (errors[-1] < MAX_FIT_ERROR and not searches_on)

    _native.visit_coarse_fits(detector.native, cloud, note)
    return Candidates(np.array(rows), np.array(errors))


def _median_distance(first: Floats, second: Floats) -> float:
    return float(np.median(np.linalg.norm(first - second, axis=1)))
