"""The expressions that people bring to a scanner, as blends of ICT-FaceKit's facial actions."""

import numpy as np

from nasion.arrays import Floats

NAMED = {
    "smile": {"mouthSmile": 0.8, "cheekSquint": 0.4, "cheekRaiser": 0.2, "mouthUpperUp": 0.15},
    "open_mouth": {"jawOpen": 0.6},
    "blink": {"eyeBlink": 1.0},
    "frown": {"browDown": 0.8, "mouthFrown": 0.5},
    "brows_up": {"browInnerUp": 0.8, "browOuterUp": 0.8},
    "pucker": {"mouthPucker": 0.8},
}

# Each kind of mouth: how common it is, and the range of each of its actions.
_MOUTHS = {
    "neutral": (0.55, {}),
    "smile": (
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
    "open": (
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
    "free": (0.15, {}),
}
_EYES = {"open": (0.7, (-0.15, 0.15)), "shut": (0.3, (0.3, 1.0))}
_RESTLESSNESS = 0.02  # no face is quite still


def blend(names: list[str], actions: dict[str, float]) -> Floats:
    """Weights of ICT-FaceKit's shapes, with each action on both sides."""
    return np.array([actions.get(name.split("_")[0], 0.0) for name in names])


def draw_kinds(
    names: list[str], count: int, rng: np.random.Generator
) -> list[tuple[float, Floats]]:
    """For each kind of expression, neutral first: its share, and `count` draws of its weights."""
    actions = sorted({name.split("_")[0] for name in names})
    kinds = []
    for eye_share, blink in _EYES.values():
        for mouth, (share, ranges) in _MOUTHS.items():
            draws = []
            for _ in range(count):
                chosen = {a: rng.uniform(*r) for a, r in {"eyeBlink": blink, **ranges}.items()}
                extras = rng.integers(1, 6) if mouth == "free" else 0
                chosen |= {a: rng.uniform(0.1, 0.8) for a in rng.choice(actions, extras)}
                lopsided = rng.normal(1, 0.25 if mouth == "free" else 0.08, len(names))
                draws.append(blend(names, chosen).clip(0) * lopsided)
            jitter = rng.normal(0, _RESTLESSNESS, (count, len(names)))
            kinds.append((share * eye_share, np.array(draws) + jitter))
    return kinds
