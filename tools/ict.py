"""The ICT-FaceKit head as a `HeadModel`, for training and benchmarks."""

import os
from pathlib import Path

import numpy as np

from nasion.arrays import Floats
from nasion.models.barycentric import vertices_as_barycentric
from nasion.simulate import HeadModel, Label

LANDMARK_VERTICES = {
    "glabella": 2015,
    "nasion": 1358,
    "pronasale": 4857,
    "subnasale": 1147,
    "gnathion": 966,
    "endocanthion_right": 1528,
    "endocanthion_left": 3742,
    "exocanthion_right": 1507,
    "exocanthion_left": 3721,
    "cheilion_right": 5708,
    "cheilion_left": 6213,
    "labiale_superius": 0,
    "labiale_inferius": 5518,
}

_FACE = np.r_[:6706, 13294:14062]  # with the eye sockets
_MOUTH = np.r_[11248:13294, 14062:21451]
_FRONT_TEETH = np.r_[17607:18679, 19814:20884]
_EYEBALLS = np.r_[21451:22221, 23021:23791]
_UNSEEN = np.r_[22221:23021, 23791:24591]  # the irises lie inside the eyeballs

# A name without _L or _R moves both sides.
_EXPRESSIONS = {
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


def data_folder() -> Path:
    return Path(os.environ.get("NASION_DATA", Path(__file__).parents[2] / "shared" / "data"))


def ict_head(path: Path | None = None) -> HeadModel:
    """The whole head. Its vertices keep their numbers; its nose tip moves to the origin."""
    with np.load(path or data_folder() / "ict-face-model" / "ict_face_model.npz") as stored:
        mean, identity, expression = (
            stored[key].astype(np.float32) for key in ("mean", "identity", "expression")
        )
        triangles, names = stored["triangles"].astype(np.int32), stored["expression_names"].tolist()
    labels = np.full(len(mean), Label.SKIN, np.uint8)
    labels[_FACE] = labels[_EYEBALLS] = Label.FACE
    labels[_MOUTH] = Label.MOUTH
    triangles = triangles[~np.isin(triangles[:, 0], _UNSEEN)]
    landmark_triangles, landmark_weights = vertices_as_barycentric(
        LANDMARK_VERTICES.values(), triangles
    )
    return HeadModel(
        mean=mean - mean[LANDMARK_VERTICES["pronasale"]],
        triangles=triangles,
        identity=identity,
        expression=expression,
        named_expressions={name: _weights(mix, names) for name, mix in _EXPRESSIONS.items()},
        landmark_names=tuple(LANDMARK_VERTICES),
        landmark_triangles=landmark_triangles,
        landmark_weights=landmark_weights,
        labels=labels,
        eyes=_EYEBALLS,
        teeth=_FRONT_TEETH,
    )


def _weights(mix: dict[str, float], names: list[str]) -> Floats:
    return np.array([mix.get(name, mix.get(name.split("_")[0], 0)) for name in names], np.float32)
