"""Named expressions, as blends of ICT-FaceKit's facial actions."""

from collections.abc import Mapping, Sequence

import numpy as np

from nasion.arrays import Floats

# Strengths run from 0 to 1. An action without _L or _R moves both sides.
EXPRESSIONS = {
    "smile": {"mouthSmile": 0.9, "cheekSquint": 0.35, "cheekRaiser": 0.25, "eyeSquint": 0.25},
    "open_mouth": {"jawOpen": 0.7, "mouthLowerDown": 0.1},
    "blink": {"eyeBlink": 1.0},
    "frown": {"browDown": 0.9, "mouthFrown": 0.6},
    "brows_up": {"browInnerUp": 0.9, "browOuterUp": 0.9, "eyeWide": 0.4},
    "pucker": {"mouthPucker": 0.9, "mouthFunnel": 0.2},
    "bare_teeth": {"mouthUpperUp": 0.7, "mouthLowerDown": 0.7, "mouthSmile": 0.3},
    "smirk_left": {"mouthSmile_L": 0.8, "mouthDimple_L": 0.4},
    "smirk_right": {"mouthSmile_R": 0.8, "mouthDimple_R": 0.4},
    "wink_left": {"eyeBlink_L": 1.0, "cheekSquint_L": 0.7},
    "wink_right": {"eyeBlink_R": 1.0, "cheekSquint_R": 0.7},
    "sneer": {"noseSneer": 0.8, "mouthUpperUp": 0.3},
    "squint": {"eyeSquint": 0.9, "cheekSquint": 0.5},
    "puff": {"cheekPuff": 0.9},
    "funnel": {"mouthFunnel": 0.8, "jawOpen": 0.15},
    "press": {"mouthPress": 0.8, "mouthRollLower": 0.4, "mouthRollUpper": 0.4},
    "pout": {"mouthShrugLower": 0.8, "mouthShrugUpper": 0.5},
    "stretch": {"mouthStretch": 0.8},
    "dimple": {"mouthDimple": 0.8},
    "mouth_left": {"mouthLeft": 0.7, "jawLeft": 0.4},
    "mouth_right": {"mouthRight": 0.7, "jawRight": 0.4},
    "jaw_forward": {"jawForward": 0.7},
    "look_down": {"eyeLookDown": 0.8},
    "look_up": {"eyeLookUp": 0.8},
}

# The ones that a face model stores, since the simulator needs them of any head. Its `open_mouth`
# is also a unit: the fit tries multiples of it, and tells rigid skin by how far it moves. So that
# one moves the jaw alone, and stays put when the simulated people's expressions are tuned.
FACE_MODEL_EXPRESSIONS = {
    name: EXPRESSIONS[name]
    for name in ("smile", "open_mouth", "blink", "frown", "brows_up", "pucker")
} | {"open_mouth": {"jawOpen": 0.6}}


def action_of(blendshape_name: str) -> str:
    """The name without its side."""
    return blendshape_name.split("_")[0]


def blendshape_weights(names: Sequence[str], actions: Mapping[str, float]) -> Floats:
    """A weight for each of the blendshapes called `names`."""
    return np.array([actions.get(name, actions.get(action_of(name), 0.0)) for name in names])
