"""Training the small network that screens candidates, in the form that the C++ core evaluates."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from nasion.arrays import Floats

_HIDDEN = 24  # units; it need only stop nine candidates in ten
_NEGATIVES_PER_POSITIVE = 3  # after positives are repeated: the odds that its scores assume
_MAX_NEGATIVES_PER_POSITIVE = 30  # before that
_INPUT_SCALE = 10  # brings the roots of a spin image to a deviation of about 1
_EPOCHS, _BATCH, _LEARNING_RATE, _WEIGHT_DECAY = 25, 256, 3e-3, 0.03


def fit_screen(positives: Floats, negatives: Floats) -> dict[str, NDArray[Any]]:
    """Its layers, each with its biases as the last row."""
    negatives = negatives[:: len(negatives) // (_MAX_NEGATIVES_PER_POSITIVE * len(positives)) + 1]
    repeats = max(len(negatives) // (_NEGATIVES_PER_POSITIVE * len(positives)), 1)
    samples = np.vstack([negatives, np.tile(positives, (repeats, 1))])
    mean = samples.mean(axis=0)
    network = MLPClassifier(
        (_HIDDEN,),
        alpha=_WEIGHT_DECAY,
        batch_size=_BATCH,
        learning_rate_init=_LEARNING_RATE,
        max_iter=_EPOCHS,
        random_state=0,
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # it is stopped early on purpose
        network.fit((samples - mean) * _INPUT_SCALE, np.arange(len(samples)) >= len(negatives))
    (first, last), (first_bias, last_bias) = network.coefs_, network.intercepts_
    first = first * _INPUT_SCALE
    layers = np.vstack([first, first_bias - mean @ first]), np.vstack([last, last_bias])
    return {f"layer_{depth}": layer.astype(np.float16) for depth, layer in enumerate(layers)}
