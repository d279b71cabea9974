"""Train the landmarks' regressors: a small network each, which says where its landmark is."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from nasion.arrays import Bools, Floats
from nasion.threads import get_threads
from tools.landmark_patches import Patches

_HIDDEN = (96, 48)  # units; more were no better on real scans, and each step pays for them
# The further landmarks' are smaller, and their first weights rounded, to keep the package small.
_COMPACT_HIDDEN, _COMPACT_STEP = (48, 24), 1 / 64
_OUTPUTS = 5  # as `Regressor::Step`, with the logarithms of the deviations
_EPOCHS, _BATCH = 36, 256
_LEARNING_RATE, _WEIGHT_DECAY = 2e-3, 0.05  # of AdamW; the rate falls to nothing along a cosine
_MOMENTUM, _SECOND_MOMENTUM = 0.9, 0.99
_FEATURE_NOISE = 0.1  # added afresh each time, so that no regressor leans on what a simulator draws
_MIN_DEVIATION = 0.3  # mm; no landmark is defined more sharply
_MAX_STEP = 9  # mm to a landmark, beyond which a place has no step to learn
_PRESENT_WITHIN, _ABSENT_BEYOND = 3, 6  # mm; places between the two teach nothing of presence


def fit_regressors(
    patches: Sequence[Patches], landmarks: Sequence[str], compact: bool
) -> dict[str, NDArray[Any]]:
    """The arrays of a file of regressors. A pair of landmarks shares one."""
    names = [name.removesuffix("_right").removesuffix("_left") for name in landmarks]

    def fit(name: str) -> list[Floats]:
        rows = [row for row, own in enumerate(names) if own == name]
        features = np.concatenate(
            [p.features[rows].reshape(-1, p.features.shape[2]) for p in patches]
        )
        steps = np.concatenate([p.steps[rows].reshape(-1, 2) for p in patches])
        bare = np.concatenate([p.bare[rows].ravel() for p in patches])
        rng, hidden = np.random.default_rng(rows[0]), _COMPACT_HIDDEN if compact else _HIDDEN
        layers = fit_network(features, steps, bare, rng, hidden)
        if compact:
            layers[0] = np.rint(layers[0] / _COMPACT_STEP) * _COMPACT_STEP
        return layers

    distinct = list(dict.fromkeys(names))
    with ThreadPoolExecutor(get_threads()) as pool:
        networks = dict(zip(distinct, pool.map(fit, distinct), strict=True))
    return {
        f"{name}_{depth}": layer.astype(np.float16)
        for name, layers in networks.items()
        for depth, layer in enumerate(layers)
    }


def fit_network(
    features: Floats,
    steps: Floats,
    bare: Bools,
    rng: np.random.Generator,
    hidden: Sequence[int] = _HIDDEN,
) -> list[Floats]:
    """Its layers, each with its biases as the last row."""
    mean = features.mean(axis=0, dtype=np.float32)
    widths = pairwise([features.shape[1], *hidden, _OUTPUTS])
    layers = [rng.normal(0, n**-0.5, (n + 1, m)).astype(np.float32) for n, m in widths]
    momenta, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    noise = rng.normal(0, _FEATURE_NOISE, (16 * _BATCH, len(mean))).astype(np.float32) - mean
    total = _EPOCHS * len(features) // _BATCH
    for update in range(1, total + 1):
        batch, first = rng.integers(len(features), size=_BATCH), rng.integers(15 * _BATCH)
        inputs = features[batch] + noise[first : first + _BATCH]
        rate = _LEARNING_RATE * (1 + float(np.cos(np.pi * update / total))) / 2
        changes = gradients(layers, inputs, steps[batch], bare[batch])
        for layer, change, momentum, square in zip(layers, changes, momenta, squares, strict=True):
            momentum += (1 - _MOMENTUM) * (change - momentum)
            square += (1 - _SECOND_MOMENTUM) * (change * change - square)
            layer -= rate * (momentum / (np.sqrt(square) + 1e-8) + _WEIGHT_DECAY * layer)
    layers[0][-1] -= mean @ layers[0][:-1]
    return layers


def gradients(layers: Sequence[Floats], inputs: Floats, steps: Floats, bare: Bools) -> list[Floats]:
    """Of minus the mean log likelihood: Laplace's for the steps, and Bernoulli's for presence."""
    activations = [inputs]
    for layer in layers[:-1]:
        activations.append(np.maximum(activations[-1] @ layer[:-1] + layer[-1], 0))
    outputs = activations[-1] @ layers[-1][:-1] + layers[-1][-1]

    distances = np.linalg.norm(steps, axis=1)
    misses, deviations = outputs[:, :2] - steps, np.exp(outputs[:, 2:4].clip(-5, 3))
    errors = np.sqrt(misses**2 + _MIN_DEVIATION**2)
    has_step = (bare & (distances < _MAX_STEP))[:, None]
    present, absent = bare & (distances < _PRESENT_WITHIN), ~bare | (distances > _ABSENT_BEYOND)
    change = np.column_stack(
        [
            has_step * misses / errors / deviations,
            has_step * (1 - errors / deviations),
            (present | absent) * (expit(outputs[:, 4]) - present),
        ]
    ) / len(inputs)
    changes = []
    for layer, before in zip(layers[::-1], activations[::-1], strict=True):
        changes.append(np.vstack([before.T @ change, change.sum(axis=0)]))
        if before is not inputs:
            change = (change @ layer[:-1].T) * (before > 0)
    return changes[::-1]
