"""128 bytes for each template, whose dot product with another's is a first guess of their score.

These numbers shape what galleries store, and none needs retraining.
"""

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.matchers.default.template import Parameters, Records

INDEX_SIZE = 128
_LENGTH = 200  # a typical component is then 18, and a byte holds even a small face's size
_EPSILON = 1e-9  # added to a length, so that a zero vector stays zero


def index_basis(parameters: Parameters) -> Floats:
    """From the fine and robust vectors back to the identity weights and the size that made them.

    It undoes half of their metrics. Those are made for two scans of one kind, and half of them
    serves a depth camera's probe among laser scans far better, and other pairs as well.
    """
    metrics = [parameters[name].astype(float) for name in ("fine", "robust")]
    both = np.hstack([metric / np.linalg.norm(metric, 2) for metric in metrics])
    left, gains, right = np.linalg.svd(both, full_matrices=False)
    basis = (right.T / np.sqrt(gains)) @ left.T
    # The size comes last, and says more than the last weights do.
    kept: Floats = np.zeros((len(basis), INDEX_SIZE))
    weights = basis[:, :-1][:, : INDEX_SIZE - 1]
    kept[:, : weights.shape[1]], kept[:, -1] = weights, basis[:, -1]
    return kept


def index_vectors(records: Records, basis: Floats) -> Ints:
    vectors = np.hstack([records["fine"], records["robust"]]) @ basis
    vectors *= _LENGTH / (np.linalg.norm(vectors, axis=1, keepdims=True) + _EPSILON)
    rounded: Ints = np.rint(vectors).clip(-127, 127).astype(np.int8)
    return rounded
