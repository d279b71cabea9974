"""ICT-FaceKit's folder FaceXModel: a neutral OBJ, and a whole OBJ for each mode and blendshape."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import nasion
from nasion.arrays import Floats
from nasion.errors import ReadError
from nasion.io.files import read_text, reading
from tools.ict import VERTEX_COUNT

_MILLIMETERS_PER_UNIT = 10
_UNLISTED_BLENDSHAPES = ("cheekRaiser_L", "cheekRaiser_R")  # vertex_indices.json omits these files


def convert_ict(folder: Path) -> dict[str, NDArray[Any]]:
    """The arrays that `tools.ict.load_ict` reads, in millimetres."""
    with reading(path := folder / "vertex_indices.json"):
        match json.loads(read_text(path)):
            case {"expressions": list(listed), "idx_to_landmark_verts": list(landmarks)}:
                names = sorted({*listed, *_UNLISTED_BLENDSHAPES})
            case _:
                raise ValueError("must list `expressions` and `idx_to_landmark_verts`")
    identity_paths = sorted(folder.glob("identity[0-9][0-9][0-9].obj"))
    if not identity_paths:
        raise ReadError(f"{folder}: has no identity000.obj")

    neutral = nasion.read(path := folder / "generic_neutral_mesh.obj", scale=_MILLIMETERS_PER_UNIT)
    if neutral.triangles is None or len(neutral.points) < VERTEX_COUNT:
        raise ReadError(f"{path}: must be a mesh of at least {VERTEX_COUNT:,} vertices")
    kept = (neutral.triangles < VERTEX_COUNT).all(axis=1)
    # By number, so that a missing mode is an error and doesn't renumber those after it.
    identity = [f"identity{number:03d}" for number in range(len(identity_paths))]
    return {
        "mean": neutral.points[:VERTEX_COUNT].astype(np.float32),
        "triangles": neutral.triangles[kept].astype(np.int32),
        "identity": _offsets(folder, identity, neutral.points),
        "expression": _offsets(folder, names, neutral.points),
        "expression_names": np.array(names),
        "landmarks68": np.array(landmarks, np.int32),
    }


def _offsets(folder: Path, names: Sequence[str], neutral: Floats) -> Floats:
    """In half precision, which is within 0.02 mm of any offset under 64 mm."""
    offsets = np.empty((len(names), VERTEX_COUNT, 3), np.float16)
    for row, name in enumerate(names):
        points = nasion.read(path := folder / f"{name}.obj", scale=_MILLIMETERS_PER_UNIT).points
        if len(points) != len(neutral):
            counts = f"{len(points):,} vertices, and the neutral mesh has {len(neutral):,}"
            raise ReadError(f"{path}: has {counts}")
        offsets[row] = (points - neutral)[:VERTEX_COUNT]
    return offsets
