"""Awkward inputs for the property tests."""

import numpy as np
from hypothesis import strategies as st

seeds = st.integers(0, 2**32 - 1)

_SHAPES = {
    "ball": lambda points: points,
    "sheet": lambda points: points * [1, 1, 0],
    "line": lambda points: points[:, :1] * [1, 2, 3],
    "ties": np.round,
    "copies": lambda points: points[np.arange(len(points)) % 3],
    "far from the origin": lambda points: points / 100 + 1e6,
    "outlier": lambda points: np.vstack([points[1:], [[1e25, 0, 0]]]),
    "every scale": lambda points: points * 0.8 ** np.arange(len(points))[:, None],
    "float32": lambda points: (points + 1000).astype(np.float32),
}


def cloud(shape, count, seed):
    return _SHAPES[shape](np.random.default_rng(seed).normal(0, 2, (count, 3)))


cloud_shapes = list(_SHAPES)
