"""The layout of statismo and scalismo, to and from the arrays of our own model file."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from nasion.errors import InputError
from nasion.models import hdf5, hdf5_json

# Colours run from 0 to 1 there, as in the Basel face model.
_UNITS = {"shape": 1.0, "color": 255.0}
# What statismo has no place for goes under /nasion, which its readers pass over.
_EXTRAS = (
    "shape_total_variance",
    "color_total_variance",
    "quality",
    "shape_count",
    "observations",
    "template_id",
)
_REPRESENTER = {
    "name": "itkStandardMeshRepresenter",
    "version": "0.1",
    "datasetType": "POLYGON_MESH",
}


def layout(arrays: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, dict[str, str]]]:
    """The items and attributes of version 0.9: the shape at the root, any colour under /color."""
    if "triangles" not in arrays:
        raise InputError("a statismo file needs triangles, and the model's meshes had none")
    items = {"version/majorVersion": np.int32(0), "version/minorVersion": np.int32(9)}
    attributes = {}
    for part, at in (("shape", ""), ("color", "color/")):
        if f"{part}_mean" in arrays:
            items |= {at + path: item for path, item in _part_items(arrays, part).items()}
            attributes[f"{at}representer"] = _REPRESENTER
    extras = {f"nasion/{name}": arrays[name] for name in _EXTRAS if name in arrays}
    return items | extras, attributes


def _part_items(arrays: Mapping[str, Any], part: str) -> dict[str, Any]:
    unit, builder = _UNITS[part], "modelinfo/modelBuilder-0"
    floats = {
        "model/mean": arrays[f"{part}_mean"] / unit,
        "model/pcaBasis": arrays[f"{part}_components"].T,
        "model/pcaVariance": arrays[f"{part}_variances"] / unit**2,
        "model/noiseVariance": 0,
        "representer/points": arrays["shape_mean"].reshape(-1, 3).T,
        "modelinfo/scores": [[0]],
    }
    return {path: np.asarray(values, np.float32) for path, values in floats.items()} | {
        "representer/cells": arrays["triangles"].T.astype(np.int32),
        "modelinfo/build-time": "unrecorded",
        f"{builder}/builderName": "Nasion",
        f"{builder}/buildTime": "unrecorded",
        f"{builder}/parameters": None,
        f"{builder}/dataInfo": None,
    }


def read(tree: hdf5.Hdf5Tree | hdf5_json.JsonTree) -> dict[str, Any]:
    """Versions 0.8 to 1, with the shape at the root or under /shape."""

    def array(path: str) -> Any:
        if (found := tree.numbers(path)) is None:
            raise InputError(f"is not a statismo mesh model: it has no numbers at /{path}")
        return found

    version = (0, 8)
    if "version" in tree:
        version = (array("version/majorVersion").item(), array("version/minorVersion").item())
    if not (0, 8) <= version < (2, 0):
        raise InputError(f"has statismo version {version[0]}.{version[1]}, not 0.8 to 1")
    shape = "" if "model" in tree or "shape" not in tree else "shape/"
    arrays = {"triangles": array(f"{shape}representer/cells").T}
    for part, at in (("shape", shape), ("color", "color/")):
        if part == "shape" or "color/model" in tree:
            stored = (array(f"{at}model/{name}") for name in ("mean", "pcaBasis", "pcaVariance"))
            arrays |= _part(part, version == (0, 8), *stored)
    return arrays | {name: array(f"nasion/{name}") for name in _EXTRAS if f"nasion/{name}" in tree}


def _part(part: str, scaled: bool, mean: Any, basis: Any, variances: Any) -> dict[str, Any]:
    """A mode is a column times its deviation, whatever the column's length; in 0.8, the column."""
    unit, variances = _UNITS[part], variances.ravel().astype(np.float64)
    if basis.shape != (mean.size, len(variances)):
        raise InputError(f"the mean, modes and variances of its {part} don't fit together")
    squares = np.einsum("ij,ij->j", basis, basis, dtype=np.float64, casting="unsafe")
    variances = squares * (np.sign(variances) if scaled else variances) * unit**2
    kept = variances != 0
    return {
        f"{part}_mean": mean.ravel().astype(np.float64) * unit,
        f"{part}_components": basis.T[kept] / np.sqrt(squares[kept])[:, None],
        f"{part}_variances": variances[kept],
        f"{part}_total_variance": variances.sum(),
    }
