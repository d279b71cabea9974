"""The compiled core: the build for the widest instruction set that this processor runs."""

import os
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

_VARIANTS = ("avx512", "avx2", "baseline")


def _choose_variant() -> str:
    widest = os.environ.get("NASION_SIMD", "").lower() or _VARIANTS[0]
    if widest not in _VARIANTS:
        raise ImportError(f"NASION_SIMD is {widest!r}; use one of {', '.join(_VARIANTS)}")
    cpu = import_module("._cpu", __name__)
    allowed = _VARIANTS[_VARIANTS.index(widest) :]
    usable = (name for name in allowed if getattr(cpu, name) and find_spec(f".{name}", __name__))
    return next(usable, "baseline")


variant = _choose_variant()

if not TYPE_CHECKING:  # the stubs beside this file describe the submodules
    _module = import_module(f".{variant}._native", __name__)
    globals().update({name: part for name, part in vars(_module).items() if name[0] != "_"})
