"""Train the face finder's classifiers on simulated scans. Each needs the ones before it."""

from collections.abc import Sequence
from itertools import islice

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats, transformed
from nasion.face import features
from nasion.face.check import fit_evidence
from nasion.face.finder import Cloud
from nasion.face.fitting import rough_fit
from nasion.face.levels import fine_level
from nasion.face.search import likely_poses, poses_at
from nasion.landmarks import LANDMARK_NAMES
from nasion.models.face_model import builtin_model
from tools.svm import fit_svm, principal_projection
from tools.training_scans import Example

_TIP = LANDMARK_NAMES.index("pronasale")
_CORNERS = [LANDMARK_NAMES.index(f"endocanthion_{side}") for side in ("right", "left")]


class _Samples:
    """Right within the first limit and wrong past the second, in millimetres; else left out."""

    def __init__(self, right: float, wrong: float) -> None:
        self.limits, self.right, self.wrong = (right, wrong), [], []

    def add(self, samples: Floats, errors: Floats, most_right: int = 1) -> None:
        best = np.argsort(errors)[:most_right]
        self.right.append(samples[best[errors[best] < self.limits[0]]].astype(np.float32))
        self.wrong.append(samples[errors > self.limits[1]].astype(np.float32))

    def fit(self, width: int, penalty: float, sharpness: float) -> dict[str, Floats]:
        right, wrong = np.concatenate(self.right), np.concatenate(self.wrong)
        projection = principal_projection(right, wrong, width)
        return fit_svm(right, wrong, projection, penalty, sharpness)


def fit_nose(examples: Sequence[Example]) -> dict[str, Floats]:
    samples = _Samples(12, 24)
    for example in examples:
        cloud, marks = _in_cloud(example)
        candidates, images = features.nose_candidates(_native.thin(cloud, features.SPACING))
        samples.add(images, np.linalg.norm(candidates[:, :3] - marks[_TIP], axis=1))
    return samples.fit(width=48, penalty=5, sharpness=1)


def fit_eye(examples: Sequence[Example]) -> dict[str, Floats]:
    samples = _Samples(10, 16)
    for example in examples:
        cloud, marks = _in_cloud(example)
        points = _native.thin(cloud, features.SPACING)
        noses = _native.jutting_points(points, 1000)
        errors = np.linalg.norm(noses[:, :3] - marks[_TIP], axis=1)
        if errors.min(initial=np.inf) < 12:
            hollows, images = features.eye_candidates(points, noses[errors.argmin()])
            errors = np.linalg.norm(hollows[:, None, :3] - marks[_CORNERS], axis=2).min(1)
            samples.add(images, errors, most_right=2)
    return samples.fit(width=32, penalty=3, sharpness=1)


def fit_pose(examples: Sequence[Example]) -> dict[str, Floats]:
    samples, template = _Samples(9, 20), _landmarks(builtin_model().mean)
    for example in examples:
        cloud, marks = _in_cloud(example)
        points = _native.thin(cloud, features.SPACING)
        for nose in features.find_noses(points)[:3]:
            poses, evidence = poses_at(points, nose, every_way=True)
            moved = marks @ poses[:, :3, :3].swapaxes(1, 2) + poses[:, None, :3, 3]
            samples.add(evidence, np.median(np.linalg.norm(moved - template, axis=2), axis=1))
    return samples.fit(width=64, penalty=3, sharpness=0.7)


def fit_face(examples: Sequence[Example]) -> dict[str, Floats]:
    samples = _Samples(8, 16)
    for example in examples:
        cloud, marks = _in_cloud(example)
        for pose in islice(likely_poses(cloud), 2):
            fit = rough_fit(cloud, pose)
            found = _landmarks(fine_level().fitter.shape(fit.weights))
            errors = np.linalg.norm(transformed(marks, fit.face_from_cloud) - found, axis=1)
            samples.add(fit_evidence(cloud, fit)[None], np.median(errors, keepdims=True))
    right, wrong = np.concatenate(samples.right), np.concatenate(samples.wrong)
    projection = np.diag(1 / np.vstack([right, wrong]).std(0))
    return fit_svm(right, wrong, projection, penalty=2, sharpness=0.3)


def _in_cloud(example: Example) -> tuple[Floats, Floats]:
    """The cloud and its true landmarks, which lie far away if there is no face."""
    cloud = Cloud.of(example.scan, 1.0)
    if example.landmarks is None:
        return cloud.points, np.full((len(LANDMARK_NAMES), 3), 1e6)
    return cloud.points, transformed(example.landmarks, cloud.from_scan)


def _landmarks(vertices: Floats) -> Floats:
    return vertices[list(builtin_model().landmark_vertices.values())]
