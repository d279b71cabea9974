"""The named values of a dictionary, or of an object from a camera's library."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from nasion.arrays import Floats


class Fields:
    """Names are in lower case, without underscores, so that all spellings of one are equal."""

    def __init__(self, source: Any) -> None:
        if isinstance(source, Mapping):
            items = [(str(name), value) for name, value in source.items()]
        else:
            names = (name for name in dir(source) if not name.startswith("_"))
            items = [(name, getattr(source, name, None)) for name in names]
        self._values = {
            name.lower().replace("_", ""): value
            for name, value in items
            if value is not None and not callable(value)
        }

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def get(self, *names: str) -> Any:
        """The value of the first of these names that is there, or None."""
        return next((self._values[name] for name in names if name in self._values), None)

    def numbers(self, *names: str) -> Floats | None:
        value = self.get(*names)
        if isinstance(value, Mapping):  # a matrix in a calibration file of ROS or OpenCV
            value = value["data"]
        return None if value is None else np.asarray(value, np.float64)

    def size(self, first: str, second: str) -> tuple[float, float] | None:
        """Two values, unless one is missing or zero."""
        values = self.get(first), self.get(second)
        return (float(values[0]), float(values[1])) if all(values) else None

    def pair(self, name: str) -> tuple[float, float] | None:
        """A size or a point, as two numbers or with its parts named."""
        if (value := self.get(name)) is None:
            return None
        if isinstance(value, list | tuple | np.ndarray):
            first, second = value
        else:
            parts = Fields(value)
            first, second = parts.get("width", "x"), parts.get("height", "y")
        return float(first), float(second)
