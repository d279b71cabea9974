"""Shape models on disk: our own versioned file of arrays, or statismo's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from nasion.arrays import as_numbers, as_triangles
from nasion.errors import InputError
from nasion.io.files import PathLike, open_file, reading, write_whole
from nasion.io.limits import check_count
from nasion.models import statismo
from nasion.models.pca import PCA
from nasion.models.quality import MEASURES, Curve, Quality
from nasion.models.shape_model import ShapeModel

_VERSION = 1
_MOST_BYTES = 1 << 32
_STATISMO_SUFFIXES = (".h5", ".hdf5")


def save_model(path: PathLike, model: ShapeModel) -> None:
    """Write a model whole or not at all: for statismo if the name ends in .h5, else as NumPy's."""
    arrays = _to_arrays(model)
    with write_whole(path) as file:
        if is_statismo(path):
            statismo.write(file, arrays)
        else:
            np.savez(file, nasion_shape_model=_VERSION, **arrays)


def load_model(path: PathLike) -> ShapeModel:
    """Read what `save_model` wrote, or a model from statismo, scalismo or Basel."""
    with reading(path), open_file(Path(path), _MOST_BYTES) as file:
        arrays = statismo.read(file, _MOST_BYTES) if is_statismo(path) else _read_own(file)
        try:
            return _from_arrays(arrays)
        except KeyError as error:
            raise InputError(f"is not a whole shape model: it has no {error}") from None


def is_statismo(path: PathLike) -> bool:
    return Path(path).suffix.lower() in _STATISMO_SUFFIXES


def _read_own(file: BinaryIO) -> dict[str, Any]:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(file) as archive:
            check_count(sum(item.file_size for item in archive.infolist()), _MOST_BYTES, "bytes")
            if "nasion_shape_model.npy" not in archive.namelist():
                raise InputError("is not a shape model")
        file.seek(0)
        with np.load(file) as stored:
            if not np.array_equal(version := stored["nasion_shape_model"], _VERSION):
                raise InputError(f"has format version {version}, not {_VERSION}: upgrade Nasion")
            return dict(stored)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError("is not a shape model, or is damaged") from None


def _to_arrays(model: ShapeModel) -> dict[str, Any]:
    arrays: dict[str, Any] = {}
    for part, pca in (("shape", model.shape), ("color", model.color)):
        if pca is not None:
            arrays |= {f"{part}_{name}": value for name, value in vars(pca).items()}
    if model.triangles is not None:
        arrays["triangles"] = model.triangles
    if model.quality is not None:
        arrays["quality"] = np.array([(c.values, c.errors) for c in model.quality.curves.values()])
        arrays["shape_count"] = model.quality.shape_count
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
        first, second, third = (Curve(*curve) for curve in curves)
        quality = Quality(first, second, third, int(np.asarray(arrays["shape_count"]).item()))
    return ShapeModel(shape, triangles, color, quality)


def _pca(arrays: Mapping[str, Any], part: str) -> PCA:
    mean, components, variances, total = (
        np.asarray(arrays[f"{part}_{name}"])
        for name in ("mean", "components", "variances", "total_variance")
    )
    whole = mean.ndim == variances.ndim == 1 and mean.size > 0 and mean.size % 3 == 0
    if not whole or components.shape != (variances.size, mean.size) or (variances <= 0).any():
        raise InputError(f"the mean, modes and variances of its {part} don't fit together")
    return PCA(mean, components, variances, float(total.item()))
