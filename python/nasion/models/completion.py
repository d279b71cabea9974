"""A model's estimate of the part of one shape that was not observed."""

import numpy as np

from nasion.arrays import Bools, Floats
from nasion.models.pca import PCA
from nasion.models.procrustes import aligned, rigid_modes

_MAX_ROUNDS = 8  # of pose and weights in turn; each takes out most of the pose's error
_TOLERANCE = 1e-5  # a round's change of the coefficients, in standard deviations
# What a model leaves of a face is smooth: about this many independent numbers, not one a vertex.
_RESIDUAL_DIMENSIONS = 30
_MIN_NOISE = 1e-9  # of the last mode's variance; keeps the equations solvable


def completed(pca: PCA, values: Floats, observed: Bools, *, align: bool) -> Floats:
    """(vertices, 3) values, with the unobserved replaced by their likeliest, given the others.

    align: the values are a shape in any pose, which is found along with its weights.
    """
    mean, count = pca.mean.reshape(-1, 3), len(pca.variances)
    known, mask = observed[:, None], observed.repeat(3)
    observed_mean = np.where(known, mean, np.nan)
    values = np.where(known, values, np.nan)
    if count == 0:
        return np.where(known, aligned(values, observed_mean) if align else values, mean)
    basis, hidden = pca.components, pca.components[:, ~mask].astype(np.float64)
    motions = np.zeros((6 if align else 0, mean.size))
    if align:
        motions[:, mask], values = rigid_modes(mean[observed]), aligned(values, observed_mean)
    coupling = basis @ motions.T
    # The pose is free, so what a motion can explain is taken out of the equations.
    normal = pca.gram - hidden @ hidden.T - coupling @ coupling.T
    scales = pca.deviations
    eigenvalues, eigenvectors = np.linalg.eigh(normal * scales * scales[:, None])
    eigenvalues, last, weights = eigenvalues.clip(0), pca.variances.min(), np.zeros(count)
    for _ in range(_MAX_ROUNDS if align else 1):
        offsets = np.where(known, values - mean, 0).ravel()
        offsets -= motions @ offsets @ motions
        evidence = (scales * (basis @ offsets)) @ eigenvectors
        residual = offsets @ offsets - evidence @ (evidence / (eigenvalues + _MIN_NOISE * last))
        noise = np.clip(residual / _RESIDUAL_DIMENSIONS, _MIN_NOISE * last, last)
        previous, weights = weights, scales * (eigenvectors @ (evidence / (eigenvalues + noise)))
        fitted = pca.reconstruct(weights).reshape(-1, 3)
        if align:
            values = aligned(values, fitted)
        if np.abs((weights - previous) / scales).max() < _TOLERANCE:
            break
    return np.where(known, values, fitted)
