"""Shape models on disk: our own versioned file of arrays, or statismo's."""

import codecs
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from nasion.arrays import as_numbers, as_triangles
from nasion.errors import InputError, warn
from nasion.io.files import PathLike, open_file, reading, write_whole
from nasion.io.limits import check_growth
from nasion.models import hdf5, hdf5_json, statismo
from nasion.models.pca import PCA
from nasion.models.quality import MEASURES, Quality, QualityCurve
from nasion.models.shape_model import ShapeModel
from nasion.template_id import TemplateId

_VERSIONS = (1, 2)
# A model with neither is still written as version 1, which 0.1.0 reads.
_NEW_IN_VERSION_2 = frozenset({"observations", "template_id"})
_STATISMO_WRITERS = {".h5": hdf5.write, ".hdf5": hdf5.write, ".json": hdf5_json.write}


def save_model(path: PathLike, model: ShapeModel) -> None:
    """Write a model whole or not at all: as NumPy's .npz, statismo's .h5 or scalismo's .h5.json.

    Any other name gets an .npz, with a warning.
    """
    arrays, suffix = _to_arrays(model), Path(path).suffix.lower()
    if suffix != ".npz" and suffix not in _STATISMO_WRITERS:
        warn(f"{path}: is not named .npz, .h5 or .h5.json, and is written as a NumPy .npz")
    with write_whole(path, model.sources) as file:
        if suffix in _STATISMO_WRITERS:
            _STATISMO_WRITERS[suffix](file, *statismo.layout(arrays))
        else:
            version = 1 if _NEW_IN_VERSION_2.isdisjoint(arrays) else 2
            np.savez(file, nasion_shape_model=version, **arrays)


def check_writer(path: PathLike) -> None:
    """Raise now, before the work, if the library for this name's format is missing."""
    if _STATISMO_WRITERS.get(Path(path).suffix.lower()) is hdf5.write:
        hdf5.require_h5py()


def load_model(path: PathLike) -> ShapeModel:
    """Read what `save_model` wrote, or a model from statismo, scalismo or Basel."""
    with reading(path), open_file(Path(path)) as file, np.errstate(all="ignore"):
        try:
            return _from_arrays(_read(file, Path(path)))
        except KeyError as error:
            raise InputError(f"is not a whole shape model: it has no {error}") from None


def _read(file: BinaryIO, path: Path) -> dict[str, Any]:
    """The contents tell the format: 0.1.0 wrote an .npz under any name but .h5."""
    start, size = file.read(256), path.stat().st_size
    file.seek(0)
    if start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{"):
        return statismo.read(hdf5_json.JsonTree(file.read()))
    if start.startswith(b"\x89HDF") or (path.suffix in (".h5", ".hdf5") and start[:2] != b"PK"):
        with hdf5.opened(file, size) as tree:
            return statismo.read(tree)
    return _read_own(file, size)


def _read_own(file: BinaryIO, size: int) -> dict[str, Any]:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(file) as archive:
            check_growth(sum(item.file_size for item in archive.infolist()), size)
            if "nasion_shape_model.npy" not in archive.namelist():
                raise InputError("is not a shape model")
            # The other methods unpack without bound, whatever size the archive states.
            if any(item.compress_type > zipfile.ZIP_DEFLATED for item in archive.infolist()):
                raise InputError("is packed in a way that NumPy doesn't write")
        file.seek(0)
        with np.load(file) as stored:
            if (version := np.asarray(stored["nasion_shape_model"]).item()) not in _VERSIONS:
                raise InputError(f"has format version {version}, not 1 or 2: upgrade Nasion")
            arrays = dict(stored)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError("is not a shape model, or is damaged") from None
    check_growth(8 * sum(map(np.size, arrays.values())), size)  # as double precision
    if version == 2 and _NEW_IN_VERSION_2.isdisjoint(arrays):
        raise InputError("has format version 2, and neither its observations nor its template")
    return arrays


def _to_arrays(model: ShapeModel) -> dict[str, Any]:
    arrays: dict[str, Any] = {}
    for part, pca in (("shape", model.shape), ("color", model.color)):
        if pca is not None:
            arrays |= {f"{part}_{field.name}": getattr(pca, field.name) for field in fields(pca)}
    if model.triangles is not None:
        arrays["triangles"] = model.triangles
    if model.quality is not None:
        arrays["quality"] = np.array([(c.values, c.errors) for c in model.quality.curves.values()])
        arrays["shape_count"] = model.quality.shape_count
    if model.observations is not None:
        arrays["observations"] = model.observations
    if model.template_id is not None:  # as character codes: every format here holds numbers
        arrays["template_id"] = np.array(list(model.template_id.as_text().encode()), np.int32)
    return arrays


def _from_arrays(arrays: Mapping[str, Any]) -> ShapeModel:
    for name, array in arrays.items():
        if not np.isfinite(as_numbers(array, name)).all():
            raise InputError(f"its {name} is not finite")
    shape = _pca(arrays, "shape")
    color = _pca(arrays, "color") if "color_mean" in arrays else None
    if color is not None and color.mean.shape != shape.mean.shape:
        raise InputError("its colours don't match its vertices")
    triangles = quality = None
    if "triangles" in arrays:
        triangles = as_triangles(arrays["triangles"], len(shape.mean) // 3)
    if "quality" in arrays:
        curves = np.asarray(arrays["quality"])
        if curves.ndim != 3 or curves.shape[:2] != (len(MEASURES), 2) or not curves.size:
            raise InputError("its quality measures are damaged")
        first, second, third = (QualityCurve(*curve) for curve in curves)
        quality = Quality(first, second, third, int(np.asarray(arrays["shape_count"]).item()))
    counts = arrays.get("observations")
    if counts is not None and (counts.shape != (len(shape.mean) // 3,) or (counts > 0).sum() < 3):
        raise InputError("its observations don't match its vertices")
    return ShapeModel(shape, triangles, color, quality, counts, _template_id(arrays))


def _template_id(arrays: Mapping[str, Any]) -> TemplateId | None:
    if "template_id" not in arrays:
        return None
    text = np.asarray(arrays["template_id"]).astype(np.uint8).tobytes().decode("latin-1")
    if (template_id := TemplateId.from_text(text)) is None:
        raise InputError("its record of its template is damaged")
    return template_id


def _pca(arrays: Mapping[str, Any], part: str) -> PCA:
    mean, components, variances, total = (
        np.asarray(arrays[f"{part}_{name}"])
        for name in ("mean", "components", "variances", "total_variance")
    )
    whole = mean.ndim == variances.ndim == 1 and mean.size > 0 and mean.size % 3 == 0
    whole = whole and variances.size <= mean.size
    if not whole or components.shape != (variances.size, mean.size) or (variances <= 0).any():
        raise InputError(f"the mean, modes and variances of its {part} don't fit together")
    return PCA(mean, components, variances, float(total.item()))
