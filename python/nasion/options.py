"""Groups of tuning numbers that check themselves."""

import math
from dataclasses import dataclass, fields
from numbers import Integral, Real

from nasion.errors import InputError


@dataclass(frozen=True)
class CheckedOptions:
    """Every field is a positive number, or another group of options."""

    def __post_init__(self) -> None:
        for field in fields(self):
            value, name = getattr(self, field.name), f"{type(self).__name__}.{field.name}"
            if field.type in (int, float):
                kind, noun = (Integral, "integer") if field.type is int else (Real, "number")
                if not (isinstance(value, kind) and 0 < float(value) < math.inf):
                    raise InputError(f"{name} must be a finite positive {noun}, not {value!r}")
            elif isinstance(field.type, type) and not isinstance(value, field.type):
                raise InputError(f"{name} must be {field.type.__name__}, not {value!r}")
