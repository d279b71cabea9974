"""Training a support vector machine in the form that the C++ core evaluates."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.svm import SVC

from nasion._core import face as _native
from nasion.arrays import Floats, Ints
from nasion.models.parameters import as_native

_MINING_ROUNDS = 3  # each adds support vectors, which every search then pays for
_WHITENING_POWER = 0.25  # of the variances; 0.5 would whiten fully, and raise the noise with it
_KERNEL_CACHE = 1000  # megabytes; it changes only the time taken


def principal_projection(positives: Floats, negatives: Floats, count: int) -> Floats:
    """Onto the first principal components of both classes alike, partly whitened."""
    balanced = np.vstack([positives, negatives[_evenly_spaced(len(negatives), len(positives))]])
    variances, axes = np.linalg.eigh(np.cov(balanced.T))
    projection: Floats = axes[:, -count:] / variances[-count:] ** _WHITENING_POWER
    return projection


def standardizing_projection(positives: Floats, negatives: Floats) -> Floats:
    """For features in unlike units: each is kept, with a deviation of 1."""
    return np.diag(1 / np.vstack([positives, negatives]).std(axis=0))


def fit_svm(
    positives: Floats, negatives: Floats, projection: Floats, penalty: float, gamma: float
) -> dict[str, NDArray[Any]]:
    """With a Gaussian kernel, whose `gamma` is relative to the projected samples' total variance.

    Negatives far outnumber positives, so each round mines those that the last one scored highest.
    """
    chosen = _evenly_spaced(len(negatives), len(positives))
    variance = (np.vstack([positives, negatives[chosen]]) @ projection).var(axis=0).sum()
    projection = (projection * np.sqrt(gamma / variance)).astype(np.float32)
    for _ in range(_MINING_ROUNDS):
        samples = np.vstack([positives, negatives[chosen]]) @ projection
        is_positive = np.arange(len(samples)) < len(positives)
        machine = SVC(C=penalty, gamma=1.0, cache_size=_KERNEL_CACHE).fit(samples, is_positive)
        parameters = {
            "projection": projection,
            "support": machine.support_vectors_.astype(np.float16),
            "weights": machine.dual_coef_[0].astype(np.float32),
            "bias": machine.intercept_[0],
        }
        decisions = _native.svm_decisions(as_native({"svm": parameters}), "svm", negatives)
        chosen = np.union1d(chosen, np.argsort(-decisions, kind="stable")[: len(positives)])
    return parameters


def _evenly_spaced(total: int, count: int) -> Ints:
    """About `count` indices below `total`."""
    return np.arange(0, total, max(total // count, 1))
