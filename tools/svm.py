"""Training a support vector machine in the form that the C++ core evaluates."""

import numpy as np
from sklearn.svm import SVC

from nasion.arrays import Bools, Floats


def principal_projection(samples: Floats, width: int) -> Floats:
    """Onto the first principal components, partly whitened."""
    variances, axes = np.linalg.eigh(np.cov(samples.T))
    return axes[:, -width:] / variances[-width:] ** 0.25


def fit_svm(
    samples: Floats, truth: Bools, projection: Floats, penalty: float, sharpness: float
) -> dict[str, Floats]:
    """`sharpness` is the kernel's, relative to the spread of the projected samples."""
    projection = projection * np.sqrt(sharpness / (samples @ projection).var(0).sum())
    machine = SVC(C=penalty, gamma=1.0, cache_size=1000).fit(samples @ projection, truth)
    return {
        "projection": projection.astype(np.float32),
        "support": machine.support_vectors_.astype(np.float16),
        "weights": machine.dual_coef_[0].astype(np.float32),
        "bias": machine.intercept_[0],
    }
