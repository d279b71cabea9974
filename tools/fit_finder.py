"""Train the face finder's classifiers on simulated scans."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Floats, transformed
from nasion.face import FaceDetector
from nasion.face.finder import as_cloud
from nasion.landmarks import LANDMARK_NAMES
from nasion.threads import get_threads
from tools import finder_candidates
from tools.finder_scans import Example
from tools.screen import fit_screen
from tools.svm import fit_svm, principal_projection, standardizing_projection

_MAX_NEGATIVES = 150  # a scan, so that a large scene doesn't outweigh the rest
_NOWHERE = 1e6  # mm; the landmarks of a scan without a face, so that every candidate is wrong


@dataclass(frozen=True)
class Classifier:
    candidates: Callable[[FaceDetector, Floats, Floats], finder_candidates.Candidates]
    max_positive_error: float
    """Millimetres from the truth, within which the next stage can recover."""
    min_negative_error: float
    """Millimetres. Candidates between the two are neither right nor wrong, and teach nothing."""
    fit: Callable[[Floats, Floats], dict[str, NDArray[Any]]]
    """From the positives and the negatives to its arrays."""
    max_positives: int = 1
    """A scan: as many as a face has."""
    max_scans: int | None = None
    """For one that has enough positives from fewer than all."""
    judges_fits: bool = False
    """The others see a scan enlarged as the search would. This one sees it as it is, and has the
    last word, so it gets more clutter and no faint faces."""


def _svm(
    positives: Floats, negatives: Floats, *, components: int | None, penalty: float, gamma: float
) -> dict[str, NDArray[Any]]:
    """components: principal ones, which set the cost of a decision; None keeps every feature.
    penalty: the SVM's C. It is lower where real scans differ more from simulated ones.
    gamma: as in `fit_svm`. Lower is smoother, for the same reason.
    """
    if components is None:
        projection = standardizing_projection(positives, negatives)
    else:
        projection = principal_projection(positives, negatives, components)
    return fit_svm(positives, negatives, projection, penalty, gamma)


# In the order of the search. A stage's candidates come through the classifiers before it.
CLASSIFIERS = {
    "nose_screen": Classifier(
        finder_candidates.screen_candidates,
        max_positive_error=11,
        min_negative_error=24,
        fit=fit_screen,
        max_positives=3,  # none of the nose's peaks should be stopped
        max_scans=2400,
    ),
    "nose_svm": Classifier(
        finder_candidates.nose_candidates,
        max_positive_error=11,
        min_negative_error=24,
        fit=partial(_svm, components=48, penalty=5, gamma=1),
    ),
    "eye_svm": Classifier(
        finder_candidates.eye_candidates,
        max_positive_error=10,
        min_negative_error=16,
        fit=partial(_svm, components=32, penalty=3, gamma=1),
        max_positives=2,
        max_scans=2000,
    ),
    "pose_svm": Classifier(
        finder_candidates.pose_candidates,
        max_positive_error=9,
        min_negative_error=20,
        fit=partial(_svm, components=64, penalty=3, gamma=0.7),
    ),
    "face_svm": Classifier(
        finder_candidates.fit_candidates,
        max_positive_error=finder_candidates.MAX_FIT_ERROR,
        min_negative_error=16,
        fit=partial(_svm, components=None, penalty=4, gamma=0.8),
        judges_fits=True,
    ),
}


def fit_classifier(
    classifier: Classifier, detector: FaceDetector, examples: Sequence[Example]
) -> dict[str, NDArray[Any]]:
    with ThreadPoolExecutor(get_threads()) as pool:
        labeled = list(pool.map(partial(_labeled_features, classifier, detector), examples))
    positives = np.array([row for rows, _ in labeled for row in rows], np.float32)
    negatives = np.array([row for _, rows in labeled for row in rows], np.float32)
    return classifier.fit(positives, negatives)


def _labeled_features(
    classifier: Classifier, detector: FaceDetector, example: Example
) -> tuple[Floats, Floats]:
    """The rows of one scan's positives, and of its negatives."""
    cloud = as_cloud(example.scan, 1.0)
    if example.landmarks is None:
        landmarks: Floats = np.full((len(LANDMARK_NAMES), 3), _NOWHERE)
    else:
        landmarks = transformed(example.landmarks, cloud.cloud_from_scan)
    if not classifier.judges_fits:
        sizes = np.array([1, *detector.options.search.child_sizes], np.float32)
        size = sizes[np.abs(np.log(sizes / example.size)).argmin()]
        features, errors = classifier.candidates(detector, cloud.points / size, landmarks / size)
    else:
        features, errors = classifier.candidates(detector, cloud.points, landmarks)
    nearest = np.argsort(errors)[
        : 0 if classifier.judges_fits and example.is_faint else classifier.max_positives
    ]
    positives = nearest[errors[nearest] < classifier.max_positive_error]
    negatives = np.flatnonzero(errors > classifier.min_negative_error)
    return features[positives], features[negatives[:: len(negatives) // _MAX_NEGATIVES + 1]]
