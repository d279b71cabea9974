"""Train the face finder's classifiers on simulated scans. Each needs the ones before it."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats, transformed
from nasion.face import DetectorOptions, FaceDetector
from nasion.face.finder import as_cloud
from nasion.landmarks import LANDMARK_NAMES
from tools.svm import fit_svm, principal_projection
from tools.training_scans import Example

_KEYPOINTS = DetectorOptions().keypoints
_TIP = LANDMARK_NAMES.index("pronasale")
_CORNERS = [LANDMARK_NAMES.index(f"endocanthion_{side}") for side in ("right", "left")]


Samples = tuple[Floats, Floats]
"""Rows of evidence, and how many millimetres off the truth each one's candidate is."""


def fit_nose(detector: FaceDetector, examples: Sequence[Example]) -> dict[str, Floats]:
    right, wrong = _gather(_nose_samples, detector, examples, right=11, wrong=24, most_right=1)
    return fit_svm(right, wrong, principal_projection(right, wrong, 48), penalty=5, sharpness=1)


def fit_eye(detector: FaceDetector, examples: Sequence[Example]) -> dict[str, Floats]:
    right, wrong = _gather(
        _eye_samples, detector, examples[:2000], right=10, wrong=16, most_right=2
    )
    return fit_svm(right, wrong, principal_projection(right, wrong, 32), penalty=3, sharpness=1)


def fit_pose(detector: FaceDetector, examples: Sequence[Example]) -> dict[str, Floats]:
    right, wrong = _gather(_pose_samples, detector, examples, right=9, wrong=20, most_right=1)
    return fit_svm(right, wrong, principal_projection(right, wrong, 64), penalty=3, sharpness=0.7)


def fit_face(detector: FaceDetector, examples: Sequence[Example]) -> dict[str, Floats]:
    right, wrong = _gather(_fit_samples, detector, examples, right=8, wrong=16, most_right=1)
    projection = np.diag(1 / np.vstack([right, wrong]).std(0))
    return fit_svm(right, wrong, projection, penalty=1.5, sharpness=0.3)


def _gather(
    sample: Callable[[FaceDetector, Floats, Floats], Samples],
    detector: FaceDetector,
    examples: Sequence[Example],
    right: float,
    wrong: float,
    most_right: int,
) -> tuple[Floats, Floats]:
    """Samples within `right` millimetres, and past `wrong`. Those between teach nothing."""

    def split(example: Example) -> tuple[list[Floats], list[Floats]]:
        rows, errors = sample(detector, *_in_cloud(example))
        best = np.argsort(errors)[:most_right]
        others = np.flatnonzero(errors > wrong)
        return list(rows[best[errors[best] < right]]), list(rows[others[:: len(others) // 150 + 1]])

    with ThreadPoolExecutor(2) as pool:
        good, bad = zip(*pool.map(split, examples), strict=True)
    return np.array(list(chain(*good)), np.float32), np.array(list(chain(*bad)), np.float32)


def _nose_samples(detector: FaceDetector, cloud: Floats, marks: Floats) -> Samples:
    points = _native.voxel_downsample(cloud, _KEYPOINTS.voxel_size)
    noses, images = _native.nose_candidates(detector.native, points, _KEYPOINTS.nms_radius)
    rows = images.reshape(-1, _KEYPOINTS.spin_bins**2)
    return rows, np.linalg.norm(noses[:, :3] - marks[_TIP], axis=1)


def _eye_samples(detector: FaceDetector, cloud: Floats, marks: Floats) -> Samples:
    points = _native.voxel_downsample(cloud, _KEYPOINTS.voxel_size)
    noses = _native.nose_candidates(detector.native, points, _KEYPOINTS.nms_radius)[0][:1000]
    errors = np.linalg.norm(noses[:, :3] - marks[_TIP], axis=1)
    if errors.min(initial=np.inf) > 12:
        return np.empty(0), np.empty(0)
    eyes, images = _native.eye_candidates(detector.native, points, noses[errors.argmin()].tolist())
    rows = images.reshape(-1, _KEYPOINTS.spin_bins**2)
    return rows, np.linalg.norm(eyes[:, None, :3] - marks[_CORNERS], axis=2).min(1)


def _pose_samples(detector: FaceDetector, cloud: Floats, marks: Floats) -> Samples:
    points = _native.voxel_downsample(cloud, _KEYPOINTS.voxel_size)
    on_mean, rows, errors = detector.model.landmarks_on(detector.model.mean).points, [], []
    for nose in _native.nose_tips(detector.native, points)[:3]:
        poses, evidence = _native.pose_hypotheses(detector.native, points, nose.tolist())
        rows += list(evidence.reshape(len(poses), -1))
        errors += [_median_distance(transformed(marks, pose), on_mean) for pose in poses]
    return np.array(rows), np.array(errors)


def _fit_samples(detector: FaceDetector, cloud: Floats, marks: Floats) -> Samples:
    """The fits that the search really makes. It goes on past the right one in a sixth of scans."""
    rows, errors = [], []

    def note(evidence: Floats, landmarks: Floats) -> bool:
        rows.append(evidence)
        errors.append(_median_distance(landmarks, marks))
        return len(rows) == 5 or (errors[-1] < 8 and len(cloud) % 6 > 0)

    _native.visit_coarse_fits(detector.native, cloud, note)
    return np.array(rows), np.array(errors)


def _in_cloud(example: Example) -> tuple[Floats, Floats]:
    """The cloud and its true landmarks, which lie far away if there is no face."""
    cloud = as_cloud(example.scan, 1.0)
    if example.landmarks is None:
        return cloud.points, np.full((len(LANDMARK_NAMES), 3), 1e6)
    return cloud.points, transformed(example.landmarks, cloud.cloud_from_scan)


def _median_distance(first: Floats, second: Floats) -> float:
    return float(np.median(np.linalg.norm(first - second, axis=1)))
