"""Training a support vector machine in the form that the C++ core evaluates."""

import numpy as np
from sklearn.svm import SVC

from nasion._core import face as _native
from nasion.arrays import Floats
from nasion.models.parameters import as_native

_ROUNDS = 3


def principal_projection(right: Floats, wrong: Floats, width: int) -> Floats:
    """Onto the first principal components of both classes alike, partly whitened."""
    variances, axes = np.linalg.eigh(np.cov(np.vstack([right, _some(wrong, len(right))]).T))
    return axes[:, -width:] / variances[-width:] ** 0.25


def fit_svm(
    right: Floats, wrong: Floats, projection: Floats, penalty: float, sharpness: float
) -> dict[str, Floats]:
    """`sharpness` is the kernel's, relative to the spread of the projected samples.

    Wrong samples far outnumber right ones, so each round adds those that the last one liked best.
    """
    chosen = _some(np.arange(len(wrong)), len(right))
    spread = (np.vstack([right, wrong[chosen]]) @ projection).var(0).sum()
    projection = (projection * np.sqrt(sharpness / spread)).astype(np.float32)
    for _ in range(_ROUNDS):
        samples = np.vstack([right, wrong[chosen]]) @ projection
        truth = np.arange(len(samples)) < len(right)
        machine = SVC(C=penalty, gamma=1.0, cache_size=1000).fit(samples, truth)
        parameters = {
            "projection": projection,
            "support": machine.support_vectors_.astype(np.float16),
            "weights": machine.dual_coef_[0].astype(np.float32),
            "bias": machine.intercept_[0],
        }
        decisions = _native.svm_decisions(as_native({"svm": parameters}), "svm", wrong)
        chosen = np.union1d(chosen, np.argsort(-decisions, kind="stable")[: len(right)])
    return parameters


def _some(values: Floats, count: int) -> Floats:
    return values[:: max(len(values) // count, 1)]
