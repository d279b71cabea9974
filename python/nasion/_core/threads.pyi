# Generated from cpp/bindings by `python .ci/stubs.py`. Don't edit.
from __future__ import annotations
import typing

__all__: list[str] = ["count", "set_count"]

def count() -> int: ...
def set_count(count: typing.SupportsInt | typing.SupportsIndex) -> None: ...
