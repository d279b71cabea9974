"""The trained parameters that ship in `nasion/data`."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


def parameters_path(name: str) -> Path:
    return Path(__file__).parents[1] / "data" / f"{name}.npz"


@cache
def load_parameters(name: str) -> dict[str, NDArray[Any]]:
    """One file's arrays, read-only because every caller shares them."""
    with np.load(parameters_path(name)) as file:
        arrays = dict(file)
    for array in arrays.values():
        array.flags.writeable = False
    return arrays
