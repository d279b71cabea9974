"""What a scan's coordinates mean: their unit, and how they lie in the file that they came from."""

import math
import re
from dataclasses import dataclass, replace
from numbers import Real
from typing import Literal, TypeAlias

from nasion.errors import InputError

Space: TypeAlias = Literal["LPS", "RAS"]

# Millimetres in each unit that has a symbol.
UNITS = {"mm": 1.0, "cm": 10.0, "m": 1000.0, "um": 0.001, "in": 25.4}
_SPELLINGS = {
    "mm": "mm|millimet(?:er|re)s?",
    "cm": "cm|centimet(?:er|re)s?",
    "m": "m|met(?:er|re)s?",
    "um": "[uµμ]m|microns?|micromet(?:er|re)s?",
    "in": "in|inch(?:es)?",
}
_MULTIPLE = r"(\d+\.?\d*(?:e[-+]?\d{1,2})?)?\s*"


@dataclass(frozen=True)
class CoordinateSystem:
    """Settled where a scan is made, and shared by its landmarks, its face and its mesh."""

    unit: float | None = None
    """Millimetres in one unit of the points. None if unknown, as an array's is at first."""
    scale: float = 1.0
    """What the file's coordinates were multiplied by, to give the points."""
    guessed: bool = False
    """Whether the unit rests on a size or a default alone, so that a face may correct it."""
    wrong_guess: float | None = None
    """The scale before such a correction, which landmarks that were read earlier still have."""
    space: Space | None = None
    """The anatomical axes that the file declares. Slicer takes a file without any as LPS."""

    @property
    def settled(self) -> bool:
        return self.unit is not None and not self.guessed

    @property
    def file_unit(self) -> float | None:
        """Millimetres in one unit of the file, or of the array."""
        return None if self.unit is None else self.unit * self.scale

    def with_file_unit(self, file_unit: float | None) -> "CoordinateSystem":
        """Settled at this unit. An array keeps its numbers, and a file's become millimetres."""
        if file_unit is None or self.unit is None:
            return replace(self, unit=file_unit and file_unit / self.scale, guessed=False)
        scale = file_unit / self.unit
        wrong_guess = None if scale == self.scale else self.scale
        return replace(self, scale=scale, guessed=False, wrong_guess=wrong_guess)

    def of_file(self) -> "CoordinateSystem":
        """That of the file's own numbers."""
        return CoordinateSystem(self.file_unit, guessed=self.guessed, space=self.space)


MILLIMETERS = CoordinateSystem(unit=1.0)


def checked_unit(millimeters: float, name: str) -> float:
    if not (isinstance(millimeters, Real) and math.isfinite(millimeters) and millimeters > 0):
        raise InputError(f"{name} must be a positive number, not {millimeters!r}")
    return float(millimeters)


def unit_name(millimeters: float) -> str:
    """`m` for 1,000, and `47mm` for a unit without a symbol."""
    symbols = (symbol for symbol, size in UNITS.items() if math.isclose(size, millimeters))
    return next(symbols, f"{millimeters:.12g}mm")


def parse_unit(text: str) -> float | None:
    """The millimetres in `cm`, `Inches` or `0.1 mm`; None if the text is no unit of length."""
    for symbol, spellings in _SPELLINGS.items():
        if match := re.fullmatch(f"{_MULTIPLE}(?:{spellings})", text.strip(), re.IGNORECASE):
            millimeters = float(match[1] or 1) * UNITS[symbol]
            return millimeters if 0 < millimeters < math.inf else None
    return None
