"""The HDF5 layout of statismo and scalismo, to and from the arrays of our own model file."""

from collections.abc import Mapping
from typing import Any, BinaryIO

import numpy as np

from nasion.errors import InputError, NasionError
from nasion.io.limits import check_count

# Colours run from 0 to 1 there, as in the Basel face model.
_UNITS = {"shape": 1.0, "color": 255.0}


def require_h5py() -> Any:
    try:
        import h5py
    except ImportError:
        raise NasionError("statismo files need h5py: pip install 'nasion[statismo]'") from None
    return h5py


def write(file: BinaryIO, arrays: Mapping[str, Any]) -> None:
    """Version 0.9: the shape at the root, and any colour under /color."""
    if "triangles" not in arrays:
        raise InputError("a statismo file needs triangles, and the model's meshes had none")
    with require_h5py().File(file, "w") as root:
        root["version/majorVersion"], root["version/minorVersion"] = np.int32(0), np.int32(9)
        _write_part(root, arrays, "shape")
        if "color_mean" in arrays:
            _write_part(root.create_group("color"), arrays, "color")


def _write_part(group: Any, arrays: Mapping[str, Any], part: str) -> None:
    unit = _UNITS[part]
    for name, values in {
        "model/mean": arrays[f"{part}_mean"] / unit,
        "model/pcaBasis": arrays[f"{part}_components"].T,
        "model/pcaVariance": arrays[f"{part}_variances"] / unit**2,
        "model/noiseVariance": 0,
        "representer/points": arrays["shape_mean"].reshape(-1, 3).T,
    }.items():
        group[name] = np.asarray(values, np.float32)
    group["representer/cells"] = arrays["triangles"].T.astype(np.int32)
    # Fixed-length strings and a record of the builder, as their own writers leave them.
    group["representer"].attrs.update(
        name=np.bytes_("itkStandardMeshRepresenter"),
        version=np.bytes_("0.1"),
        datasetType=np.bytes_("POLYGON_MESH"),
    )
    group["modelinfo/build-time"] = np.bytes_("unrecorded")
    group["modelinfo/scores"] = np.zeros((1, 1), np.float32)
    builder = group.create_group("modelinfo/modelBuilder-0")
    builder.update(builderName=np.bytes_("Nasion"), buildTime=np.bytes_("unrecorded"))
    builder.create_group("parameters")
    builder.create_group("dataInfo")


def read(file: BinaryIO, most_bytes: int) -> dict[str, Any]:
    """Versions 0.8 to 1, with the shape at the root or under /shape."""
    h5py = require_h5py()
    with h5py.File(file, "r") as root:

        def array(name: str) -> Any:
            found = root.get(name)
            if not isinstance(found, h5py.Dataset) or found.dtype.kind not in "fiu":
                raise InputError(f"is not a statismo mesh model: it has no numbers at /{name}")
            if found.external or found.is_virtual or found.file != root:
                raise InputError(f"keeps /{name} in another file")
            check_count(found.nbytes, most_bytes, "bytes")
            return np.asarray(found)

        version = (0, 8)
        if "version" in root:
            version = (array("version/majorVersion").item(), array("version/minorVersion").item())
        if not (0, 8) <= version < (2, 0):
            raise InputError(f"has statismo version {version[0]}.{version[1]}, not 0.8 to 1")
        shape = "" if "model" in root or "shape" not in root else "shape/"
        arrays = {"triangles": array(f"{shape}representer/cells").T}
        for part, at in (("shape", shape), ("color", "color/")):
            if part == "shape" or "color/model" in root:
                stored = (
                    array(f"{at}model/{name}") for name in ("mean", "pcaBasis", "pcaVariance")
                )
                arrays |= _part(part, version == (0, 8), *stored)
        return arrays


def _part(part: str, scaled: bool, mean: Any, basis: Any, variances: Any) -> dict[str, Any]:
    unit, variances = _UNITS[part], variances.ravel().astype(np.float64)
    if basis.shape != (mean.size, len(variances)):
        raise InputError(f"the mean, modes and variances of its {part} don't fit together")
    components, variances = basis.T[variances != 0], variances[variances != 0]
    if scaled:
        components = components / np.sqrt(np.abs(variances))[:, None]
    return {
        f"{part}_mean": mean.ravel() * unit,
        f"{part}_components": components,
        f"{part}_variances": variances * unit**2,
        f"{part}_total_variance": variances.sum() * unit**2,
    }
