"""Values as bytes, without pickle: a line of JSON, then the arrays' contents.

It takes None, numbers, text, bytes, paths, arrays, lists, tuples and dictionaries of them, and
Nasion's own records: its dataclasses, named tuples and landmarks.
"""

import dataclasses
import json
import math
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from nasion.landmarks import Landmarks

_SEQUENCES = {"list": list, "tuple": tuple}
_MAPPINGS = {"dict": dict}


def pack(value: object) -> bytes:
    """Raises TypeError for a value of any other kind."""
    contents = bytearray()
    return json.dumps(_encode(value, contents)).encode() + b"\n" + contents


def unpack(packed: bytes) -> Any:
    """The value that `pack` was given."""
    tree, _, contents = packed.partition(b"\n")
    return _decode(json.loads(tree), contents)


def _encode(value: Any, contents: bytearray) -> Any:
    kind = type(value)
    if value is None or kind in (bool, int, float, str):
        return value
    if isinstance(value, Path):
        return ["path", str(value)]
    if kind is bytes:
        contents += value
        return ["bytes", len(contents) - len(value), len(contents)]
    if (kind is np.ndarray or isinstance(value, np.generic)) and value.dtype.kind in "biufcU":
        start = len(contents)
        contents += value.tobytes()
        return ["array" if kind is np.ndarray else "scalar", value.dtype.str, value.shape, start]
    if kind in _SEQUENCES.values():
        return [kind.__name__, *(_encode(item, contents) for item in value)]
    if kind is Landmarks:
        return ["Landmarks", _encode((dict(value), value.coordinate_system), contents)]
    if kind in _MAPPINGS.values():
        return [kind.__name__, *(_encode(item, contents) for item in value.items())]
    fields = {name: getattr(value, name) for name in _record_fields(kind)}
    return ["record", kind.__module__, kind.__name__, _encode(fields, contents)]


def _decode(node: Any, contents: bytes) -> Any:
    if not isinstance(node, list):
        return node
    tag, *parts = node
    if tag == "path":
        return Path(parts[0])
    if tag == "bytes":
        return contents[parts[0] : parts[1]]
    if tag in ("array", "scalar"):
        dtype, shape, start = parts
        array = np.frombuffer(contents, dtype, math.prod(shape), start).reshape(shape).copy()
        return array if tag == "array" else array[()]
    if tag == "Landmarks":
        points, system = _decode(parts[0], contents)
        return Landmarks(points).scaled(1, system)
    if container := _SEQUENCES.get(tag) or _MAPPINGS.get(tag):
        return container(_decode(part, contents) for part in parts)
    module, name, fields = parts
    if not module.startswith("nasion."):
        raise ValueError(f"{module} is not part of Nasion")
    kind = getattr(import_module(module), name)
    _record_fields(kind)
    return kind(**_decode(fields, contents))


def _record_fields(kind: Any) -> list[str]:
    if isinstance(kind, type) and kind.__module__.startswith("nasion."):
        if dataclasses.is_dataclass(kind) and all(f.init for f in dataclasses.fields(kind)):
            return [field.name for field in dataclasses.fields(kind)]
        if hasattr(kind, "_fields"):
            return list(kind._fields)
    raise TypeError(f"{kind!r} can't be packed")
