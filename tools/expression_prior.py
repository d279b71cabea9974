"""The expressions that people bring to a scanner, as a mixture of kinds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from nasion.arrays import Floats
from tools.expressions import action_of, blendshape_weights


@dataclass(frozen=True)
class _Kind:
    share: float
    """Of all scans."""
    ranges: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """Each action's strength is uniform in its range. A draw below 0 leaves the action out."""
    grimace: bool = False
    """Whether it adds actions at random, so that no expression is ruled out."""


_MOUTHS = {
    "neutral": _Kind(0.55),
    "smile": _Kind(
        0.17,
        {
            "mouthSmile": (0.2, 1.0),
            "cheekSquint": (-0.2, 0.7),
            "cheekRaiser": (-0.3, 0.6),
            "eyeSquint": (-0.3, 0.5),
            "mouthDimple": (-0.3, 0.4),
            "mouthStretch": (-0.3, 0.3),
            "mouthUpperUp": (-0.3, 0.5),
            "mouthLowerDown": (-0.3, 0.5),
            "jawOpen": (-0.2, 0.25),
        },
    ),
    "open": _Kind(
        0.13,
        {
            "jawOpen": (0.08, 1.0),
            "mouthFunnel": (-0.4, 0.4),
            "mouthStretch": (-0.3, 0.3),
            "mouthLowerDown": (-0.3, 0.4),
            "mouthUpperUp": (-0.3, 0.3),
            "browInnerUp": (-0.5, 0.5),
            "browOuterUp": (-0.5, 0.5),
        },
    ),
    "grimace": _Kind(0.15, grimace=True),
}
_EYES = {
    "open": _Kind(0.7, {"eyeBlink": (-0.15, 0.15)}),
    "shut": _Kind(0.3, {"eyeBlink": (0.3, 1.0)}),
}
_MAX_GRIMACE_ACTIONS = 5  # few faces do more at once
_GRIMACE_STRENGTH = (0.1, 0.8)  # blendshape weights, short of the extremes
_ASYMMETRY_STD = 0.08  # share of each side's weight; no expression is quite even
_GRIMACE_ASYMMETRY_STD = 0.25  # likewise; smirks and winks are far from it
_JITTER_STD = 0.02  # blendshape weight; no face is quite still


@dataclass(frozen=True)
class Component:
    share: float
    weights: Floats
    """(draws, blendshapes)."""


def draw_components(names: Sequence[str], count: int, rng: np.random.Generator) -> list[Component]:
    """`count` draws for each pair of a kind of eyes and a kind of mouth, neutral first."""
    components = []
    for eyes in _EYES.values():
        for mouth in _MOUTHS.values():
            draws = np.array([_draw(names, eyes, mouth, rng) for _ in range(count)])
            jitter = rng.normal(0, _JITTER_STD, draws.shape)
            components.append(Component(mouth.share * eyes.share, draws + jitter))
    return components


def _draw(names: Sequence[str], eyes: _Kind, mouth: _Kind, rng: np.random.Generator) -> Floats:
    ranges = {**eyes.ranges, **mouth.ranges}
    strengths = {action: rng.uniform(low, high) for action, (low, high) in ranges.items()}
    if mouth.grimace:
        actions = sorted({action_of(name) for name in names})
        for action in rng.choice(actions, rng.integers(1, _MAX_GRIMACE_ACTIONS + 1)):
            strengths[action] = rng.uniform(*_GRIMACE_STRENGTH)
    asymmetry_std = _GRIMACE_ASYMMETRY_STD if mouth.grimace else _ASYMMETRY_STD
    even: Floats = blendshape_weights(names, strengths).clip(0)
    return even * rng.normal(1, asymmetry_std, len(names))
