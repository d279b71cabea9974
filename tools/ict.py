"""ICT-FaceKit, the public head model that training and the benchmarks draw people from."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.geometry import closest_points
from nasion.io.files import reading
from nasion.models.barycentric import vertices_as_barycentric
from nasion.simulate import HeadModel, Label
from tools.expressions import EXPRESSIONS, blendshape_weights

# Model-labelled, on the mean head. They are the template's first vertices.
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
# Some landmarks lie beside those vertices, by so many millimetres. Nasion is over the suture, above
# the deepest point of the nose's root. Gnathion is on the jaw's lower border, not the chin's front.
# With these the mean head has the face heights of the 3D Facial Norms.
_LANDMARK_SHIFTS = {
    "nasion": (0, 3.5, 0),
    "gnathion": (0, -2.8, -5.2),
    # These vertices are at the bottom of the lacrimal lake; publishers put the corner higher.
    "endocanthion_right": (0, 1.3, 0),
    "endocanthion_left": (0, 1.3, 0),
}

# The vertices of each part, from the tables in ICT-FaceKit's README.
VERTEX_COUNT = 24591  # the source goes on with tear films and lashes, which no scanner sees
SKIN = np.r_[:11248]
NARROW_FACE = np.r_[:6706]
EYE_SOCKETS = np.r_[13294:14062]
MOUTH = np.r_[11248:13294, 14062:21451]  # its socket, gums, tongue and teeth
FRONT_TEETH = np.r_[17607:18679, 19814:20884]  # all but the molars
SCLERAS = np.r_[21451:22221, 23021:23791]
IRISES = np.r_[22221:23021, 23791:24591]  # they lie inside the scleras


@dataclass(frozen=True, eq=False)
class IctModel:
    """Millimetres, in ICT-FaceKit's own frame: x to the subject's left, y up and z forward."""

    mean: Floats
    triangles: Ints
    identity: Floats
    """(modes, vertices, 3), for standard normal weights."""
    blendshapes: Floats
    """(blendshapes, vertices, 3), for weights from 0 to 1."""
    blendshape_names: list[str]

    def triangles_within(self, *parts: Ints) -> Ints:
        inside: Ints = self.triangles[np.isin(self.triangles, np.concatenate(parts)).all(axis=1)]
        return inside


def data_folder() -> Path:
    return Path(os.environ.get("NASION_DATA", Path(__file__).parents[2] / "shared" / "data"))


def default_ict_path() -> Path:
    return data_folder() / "ict-face-model" / "ict_face_model.npz"


def load_ict(path: Path | None = None) -> IctModel:
    """Reads what `python -m tools.convert ict` wrote."""
    path = path or default_ict_path()
    with reading(path), np.load(path) as stored:
        if "identity" not in stored or stored["mean"].shape != (VERTEX_COUNT, 3):
            raise ValueError("is not ICT-FaceKit; make it with `python -m tools.convert ict`")
        return IctModel(
            mean=stored["mean"].astype(np.float32),
            triangles=stored["triangles"].astype(np.int32),
            identity=stored["identity"].astype(np.float32),
            blendshapes=stored["expression"].astype(np.float32),
            blendshape_names=stored["expression_names"].tolist(),
        )


def landmarks_beside(
    vertices: Iterable[int], points: Floats, triangles: Ints
) -> tuple[Ints, Floats]:
    """Each landmark's triangle and weights, on a mean face that has these `LANDMARK_VERTICES`."""
    vertices = list(vertices)
    chosen, weights = vertices_as_barycentric(vertices, triangles)
    for name, shift in _LANDMARK_SHIFTS.items():
        row = list(LANDMARK_VERTICES).index(name)
        closest = closest_points(points, triangles, points[vertices[row]] + np.array([shift]))
        chosen[row], weights[row] = closest.triangles[0], closest.weights[0]
    return chosen, weights


def ict_head(path: Path | None = None) -> HeadModel:
    """The simulator's head. Its vertices keep their numbers; its nose tip moves to the origin."""
    ict = load_ict(path)
    labels = np.full(VERTEX_COUNT, Label.SKIN, np.uint8)
    labels[np.concatenate([NARROW_FACE, EYE_SOCKETS, SCLERAS])] = Label.FACE
    labels[MOUTH] = Label.MOUTH
    triangles = ict.triangles_within(SKIN, EYE_SOCKETS, MOUTH, SCLERAS)
    landmark_triangles, landmark_weights = landmarks_beside(
        LANDMARK_VERTICES.values(), ict.mean, triangles
    )
    return HeadModel(
        mean=ict.mean - ict.mean[LANDMARK_VERTICES["pronasale"]],
        triangles=triangles,
        identity=ict.identity,
        expression=ict.blendshapes,
        named_expressions={
            name: blendshape_weights(ict.blendshape_names, actions).astype(np.float32)
            for name, actions in EXPRESSIONS.items()
        },
        landmark_names=tuple(LANDMARK_VERTICES),
        landmark_triangles=landmark_triangles,
        landmark_weights=landmark_weights,
        labels=labels,
        eyes=SCLERAS,
        teeth=FRONT_TEETH,
    )
