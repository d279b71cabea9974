"""Train the face finder's three classifiers on simulated scans."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats, transformed
from nasion.face import features
from nasion.face.check import fit_features
from nasion.face.finder import Cloud
from nasion.face.fitting import Fit, rough_fit
from nasion.face.levels import fine_level
from nasion.face.search import likely_poses
from nasion.models.face_model import builtin_model
from nasion.scan import Scan
from nasion.simulate import Shot
from tools.svm import fit_svm, principal_projection

# A candidate or fit is right within the first distance and wrong past the second, in millimetres.
_NOSE, _EYE, _FIT = (11, 20), (9, 16), (8, 16)


def fit_detectors(
    shots: Iterable[Shot], clutter: Iterable[Scan], seed: int
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    """The classifiers of nose tips and of inner eye corners."""
    rng = np.random.default_rng(seed)
    noses: list[tuple[Floats, bool]] = []
    eyes: list[tuple[Floats, bool]] = []
    for shot in shots:
        cloud = Cloud.of(shot.scan, 1.0)
        points = _native.thin(cloud.points, features.SPACING)
        marks = dict(zip(shot.landmarks, transformed(shot.landmarks.points, cloud.from_scan)))
        candidates, images = features.nose_candidates(points)
        errors = np.linalg.norm(candidates[:, :3] - marks["pronasale"], axis=1)
        noses += _examples(images, errors, _NOSE, 12, rng)
        if errors.min(initial=np.inf) < _NOSE[0]:
            hollows, images = features.eye_candidates(points, candidates[errors.argmin()])
            corners = np.array([marks["endocanthion_right"], marks["endocanthion_left"]])
            errors = np.linalg.norm(hollows[:, None, :3] - corners, axis=2).min(1)
            eyes += _examples(images, errors, _EYE, 3, rng)
    for scan in clutter:
        points = _native.thin(Cloud.of(scan, 1.0).points, features.SPACING)
        images = features.nose_candidates(points)[1]
        noses += _examples(images, np.full(len(images), np.inf), _NOSE, 12, rng)
    return _fit_detector(noses), _fit_detector(eyes[:8000])


def check_examples(shots: Iterable[Shot], clutter: Iterable[Scan]) -> Iterator[tuple[Floats, bool]]:
    """The features of the fits that the search really makes, right and wrong."""
    for shot in shots:
        cloud = Cloud.of(shot.scan, 1.0)
        truth = transformed(shot.landmarks.points, cloud.from_scan)
        found = False
        for pose in islice(likely_poses(cloud.points), 3):
            fit = rough_fit(cloud.points, pose)
            error = np.median(np.linalg.norm(_landmarks(fit) - truth, axis=1))
            if error > _FIT[1] or (error < _FIT[0] and not found):
                yield fit_features(cloud.points, fit), error < _FIT[0]
            found |= error < _FIT[0]
    for scan in clutter:
        cloud = Cloud.of(scan, 1.0)
        for pose in islice(likely_poses(cloud.points), 4):
            yield fit_features(cloud.points, rough_fit(cloud.points, pose)), False


def fit_check(examples: Iterable[tuple[Floats, bool]]) -> dict[str, Floats]:
    """The classifier of whole fits."""
    samples, truth = map(np.array, zip(*examples, strict=True))
    return fit_svm(samples, truth, np.diag(1 / samples.std(0)), penalty=3, sharpness=0.3)


def _examples(
    images: Floats, errors: Floats, limits: tuple[int, int], wrong: int, rng: np.random.Generator
) -> list[tuple[Floats, bool]]:
    others = rng.permutation(np.flatnonzero(errors > limits[1]))[:wrong]
    return [
        (images[i], errors[i] < limits[0]) for i in (*np.flatnonzero(errors < limits[0]), *others)
    ]


def _fit_detector(examples: list[tuple[Floats, bool]]) -> dict[str, Floats]:
    images, truth = map(np.array, zip(*examples, strict=True))
    return fit_svm(images, truth, principal_projection(images, 32), penalty=10, sharpness=1)


def _landmarks(fit: Fit) -> Floats:
    vertices = fine_level().fitter.shape(fit.weights)
    at = list(builtin_model().landmark_vertices.values())
    return transformed(vertices[at], np.linalg.inv(fit.face_from_cloud))
