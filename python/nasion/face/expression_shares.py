"""Which of the model's named expressions a fitted face shows."""

import numpy as np

from nasion.face.face import Face

# Of the model's full blink and smile. Faces at rest read under 0.2, and those who do it over 0.4.
_MIN_SHARE = 0.35


def shows_expression(face: Face, expression: str) -> bool:
    """Judged beside the other named expressions. False for one that the model lacks."""
    named = face.model.named_expressions
    if expression not in named:
        return False
    shares = np.linalg.lstsq(np.transpose(list(named.values())), face.expression, rcond=None)[0]
    return bool(shares[list(named).index(expression)] > _MIN_SHARE)
