"""A folder of trained parameters, by default the one that ships in `nasion/data`."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion._core import face as _native
from nasion.io.files import reading

BUILTIN_FOLDER = Path(__file__).parents[1] / "data"


def parameters_path(name: str, folder: Path = BUILTIN_FOLDER) -> Path:
    return folder / f"{name}.npz"


@cache
def load_parameters(name: str, folder: Path = BUILTIN_FOLDER) -> dict[str, NDArray[Any]]:
    """One file's arrays, read-only because every caller shares them."""
    with reading(path := parameters_path(name, folder)), np.load(path) as file:
        arrays = dict(file)
    for array in arrays.values():
        array.flags.writeable = False
    return arrays


def native_parameters(folder: Path, names: Iterable[str]) -> _native.Parameters:
    """Those of these files that the folder has, for the C++ core."""
    present = (name for name in names if parameters_path(name, folder).exists())
    return as_native({name: load_parameters(name, folder) for name in present})


def as_native(archives: Mapping[str, Mapping[str, NDArray[Any]]]) -> _native.Parameters:
    parameters = _native.Parameters()
    for archive, arrays in archives.items():
        for name, array in arrays.items():
            if array.dtype.kind == "U":
                parameters.add_words(f"{archive}/{name}", array.tolist())
            else:
                parameters.add_numbers(f"{archive}/{name}", array)
    return parameters
