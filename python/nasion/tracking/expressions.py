"""From the face model's expression weights to the strengths of its named expressions."""

from functools import cache

import numpy as np

from nasion.arrays import Floats
from nasion.models.face_model import FaceModel

_SWEEPS = 16  # of coordinate descent; the named expressions move nearly separate parts of the face
_MAX_STRENGTH = 1.5  # a wide yawn is more than the model's open mouth


def named_strengths(model: FaceModel, weights: Floats) -> dict[str, float]:
    """The blend of them, none negative, that moves the skin most like these weights."""
    projection, gram = _least_squares(model)
    wanted, strengths = projection @ weights, np.zeros(len(gram))
    for k in list(range(len(gram))) * _SWEEPS:
        best = strengths[k] + (wanted[k] - gram[k] @ strengths) / gram[k, k]
        strengths[k] = min(max(best, 0), _MAX_STRENGTH)
    return dict(zip(model.named_expressions, strengths.tolist(), strict=True))


@cache
def _least_squares(model: FaceModel) -> tuple[Floats, Floats]:
    modes = model.expression.reshape(len(model.expression), -1).astype(float)
    named = np.array(list(model.named_expressions.values()))
    projection = named @ modes @ modes.T
    return projection, projection @ named.T
