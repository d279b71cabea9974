"""Train the face finder's classifiers on simulated scans. Each needs the ones before it."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats, transformed
from nasion.face import features
from nasion.face.check import fit_evidence
from nasion.face.finder import Cloud
from nasion.face.fitting import rough_fit
from nasion.face.levels import coarse_level
from nasion.face.search import likely_poses, poses_at
from nasion.landmarks import LANDMARK_NAMES
from nasion.models.face_model import builtin_model
from tools.svm import fit_svm, principal_projection
from tools.training_scans import Example

_TIP = LANDMARK_NAMES.index("pronasale")
_CORNERS = [LANDMARK_NAMES.index(f"endocanthion_{side}") for side in ("right", "left")]


Samples = tuple[Floats, Floats]
"""Rows of evidence, and how many millimetres off the truth each one's candidate is."""


def fit_nose(examples: Sequence[Example]) -> dict[str, Floats]:
    right, wrong = _gather(_nose_samples, examples, right=11, wrong=24, most_right=1)
    return fit_svm(right, wrong, principal_projection(right, wrong, 48), penalty=5, sharpness=1)


def fit_eye(examples: Sequence[Example]) -> dict[str, Floats]:
    right, wrong = _gather(_eye_samples, examples[:2000], right=10, wrong=16, most_right=2)
    return fit_svm(right, wrong, principal_projection(right, wrong, 32), penalty=3, sharpness=1)


def fit_pose(examples: Sequence[Example]) -> dict[str, Floats]:
    right, wrong = _gather(_pose_samples, examples, right=9, wrong=20, most_right=1)
    return fit_svm(right, wrong, principal_projection(right, wrong, 64), penalty=3, sharpness=0.7)


def fit_face(examples: Sequence[Example]) -> dict[str, Floats]:
    right, wrong = _gather(_fit_samples, examples, right=8, wrong=16, most_right=1)
    projection = np.diag(1 / np.vstack([right, wrong]).std(0))
    return fit_svm(right, wrong, projection, penalty=1.5, sharpness=0.3)


def _gather(
    sample: Callable[[Floats, Floats], Samples],
    examples: Sequence[Example],
    right: float,
    wrong: float,
    most_right: int,
) -> tuple[Floats, Floats]:
    """Samples within `right` millimetres, and past `wrong`. Those between teach nothing."""

    def split(example: Example) -> tuple[list[Floats], list[Floats]]:
        rows, errors = sample(*_in_cloud(example))
        best = np.argsort(errors)[:most_right]
        others = np.flatnonzero(errors > wrong)
        return list(rows[best[errors[best] < right]]), list(rows[others[:: len(others) // 150 + 1]])

    with ThreadPoolExecutor(2) as pool:
        good, bad = zip(*pool.map(split, examples), strict=True)
    return np.array(list(chain(*good)), np.float32), np.array(list(chain(*bad)), np.float32)


def _nose_samples(cloud: Floats, marks: Floats) -> Samples:
    points = _native.thin(cloud, features.SPACING)
    candidates, images = features.nose_candidates(points)
    return images, np.linalg.norm(candidates[:, :3] - marks[_TIP], axis=1)


def _eye_samples(cloud: Floats, marks: Floats) -> Samples:
    points = _native.thin(cloud, features.SPACING)
    noses = _native.jutting_points(points, features.APART, 1000)
    errors = np.linalg.norm(noses[:, :3] - marks[_TIP], axis=1)
    if errors.min(initial=np.inf) > 12:
        return np.empty(0), np.empty(0)
    hollows, images = features.eye_candidates(points, noses[errors.argmin()])
    return images, np.linalg.norm(hollows[:, None, :3] - marks[_CORNERS], axis=2).min(1)


def _pose_samples(cloud: Floats, marks: Floats) -> Samples:
    points, template = _native.thin(cloud, features.SPACING), _landmarks(builtin_model().mean)
    noses = features.find_noses(points)[:3]
    if len(noses) == 0:
        return np.empty(0), np.empty(0)
    found = (poses_at(points, nose, every_way=True) for nose in noses)
    poses, evidence = map(np.concatenate, zip(*found, strict=True))
    moved = marks @ poses[:, :3, :3].swapaxes(1, 2) + poses[:, None, :3, 3]
    return evidence, np.median(np.linalg.norm(moved - template, axis=2), axis=1)


def _fit_samples(cloud: Floats, marks: Floats) -> Samples:
    """The fits that the search really makes. It goes on past the right one in a sixth of scans."""
    rows, errors = [], []
    for pose in islice(likely_poses(cloud), 5):
        fit = rough_fit(cloud, pose)
        found = _landmarks(fit.vertices(coarse_level()))
        rows.append(fit_evidence(fit))
        errors.append(np.median(np.linalg.norm(fit.in_face_frame(marks) - found, axis=1)))
        if errors[-1] < 8 and len(cloud) % 6:
            break
    return np.array(rows), np.array(errors)


def _in_cloud(example: Example) -> tuple[Floats, Floats]:
    """The cloud and its true landmarks, which lie far away if there is no face."""
    cloud = Cloud.of(example.scan, 1.0)
    if example.landmarks is None:
        return cloud.points, np.full((len(LANDMARK_NAMES), 3), 1e6)
    return cloud.points, transformed(example.landmarks, cloud.from_scan)


def _landmarks(vertices: Floats) -> Floats:
    return vertices[list(builtin_model().landmark_vertices.values())]
