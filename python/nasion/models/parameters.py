"""A folder of trained parameters, by default the one that ships in `nasion/data`."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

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
