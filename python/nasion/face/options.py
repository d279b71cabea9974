"""The face detector's options. `cpp/nasion/face/options.h` says what each is for."""

import math
from typing import Any

from nasion._core import face as _native
from nasion.errors import InputError

DetectorOptions = _native.DetectorOptions


def options_to_dict(options: object) -> dict[str, Any]:
    """Each number or list of them, by a name such as `fit.fine.regularization`."""
    values = {}
    for name, member in vars(type(options)).items():
        if not isinstance(member, property):
            continue
        if isinstance(value := getattr(options, name), int | float | list):
            values[name] = value
        else:
            values |= {f"{name}.{inner}": v for inner, v in options_to_dict(value).items()}
    return values


def options_from_dict(values: dict[str, Any]) -> DetectorOptions:
    options = DetectorOptions()
    for path, value in values.items():
        *groups, name = path.split(".")
        group: object = options
        for part in groups:
            group = getattr(group, part)
        setattr(group, name, value)
    return options


def checked_options(options: DetectorOptions) -> DetectorOptions:
    """A copy. Only scores may be negative, and nothing that is divided by may be zero."""
    if not isinstance(options, DetectorOptions):
        raise InputError(f"options must be DetectorOptions, not {type(options).__name__}")
    values = options_to_dict(options)
    for name, value in values.items():
        for number in value if isinstance(value, list) else [value]:
            may_be_zero = isinstance(number, int) or name.endswith(("_weight", "jaw_openings"))
            allowed = name.endswith("_score") or number > 0 or (number == 0 and may_be_zero)
            if not (allowed and math.isfinite(number)):
                raise InputError(f"the option {name} can't be {number:g}")
    return options_from_dict(values)
