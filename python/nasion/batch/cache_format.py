"""A cached value as an .npz file: its arrays, and JSON that says how they are arranged.

In the JSON, anything but a list or a plain value is an object with one key, which names its kind.
Nothing is pickled, and no class is built but verdicts and those that the caller lists.
"""

import dataclasses
import json
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np

from nasion.coordinates import CoordinateSystem
from nasion.landmarks import Landmarks
from nasion.verdict import Problem, Verdict


def to_npz(value: object, records: tuple[type, ...] = ()) -> bytes:
    """Raises TypeError for a value of a kind that `Cache` doesn't list."""
    arrays: list[Any] = []
    records = _with_verdicts(records)

    def place_of(array: Any) -> int:
        if array.dtype.hasobject:
            raise TypeError("an array of objects would need a pickle")
        arrays.append(array)
        return len(arrays) - 1

    def as_json(item: Any) -> Any:
        kind = type(item)
        if item is None or kind in (bool, int, float, str):
            return item
        if kind is list:
            return [as_json(part) for part in item]
        if kind is tuple:
            return {"tuple": as_json(list(item))}
        if kind is dict:
            return {"dict": as_json([list(pair) for pair in item.items()])}
        if kind is np.ndarray:
            return {"array": place_of(item)}
        if isinstance(item, np.generic):
            return {"scalar": place_of(item)}
        if kind is bytes:
            return {"bytes": place_of(np.frombuffer(item, np.uint8))}
        if isinstance(item, Path):
            return {"path": str(item)}
        if kind is Landmarks:
            system = item.coordinate_system and dataclasses.astuple(item.coordinate_system)
            evidence = [dict(item.source), item.verdict, sorted(item.unseen)]
            return {"landmarks": as_json([dict(item), system, *evidence])}
        if kind is Problem:
            return {"problem": [item.code, item.sentence]}
        if kind in records:
            return {"record": as_json([_name_of(kind), _fields_of(item)])}
        raise TypeError(f"a {kind.__name__} can't be cached")

    layout, file = json.dumps(as_json(value)).encode(), BytesIO()
    np.savez(file, *arrays, layout=np.frombuffer(layout, np.uint8))
    return file.getvalue()


def from_npz(content: bytes, records: tuple[type, ...] = ()) -> Any:
    """The value that `to_npz` was given. Raises ValueError for a record that isn't listed."""
    classes = {_name_of(kind): kind for kind in _with_verdicts(records)}

    def from_json(node: Mapping[str, Any]) -> Any:
        match next(iter(node.items())):
            case "tuple", items:
                return tuple(items)
            case "dict", pairs:
                return dict(pairs)
            case "array", place:
                return file[f"arr_{place}"]
            case "scalar", place:
                return file[f"arr_{place}"][()]
            case "bytes", place:
                return file[f"arr_{place}"].tobytes()
            case "path", text:
                return Path(text)
            case "landmarks", (points, system, source, verdict, unseen):
                landmarks = Landmarks(points).with_evidence(source, verdict)
                landmarks.unseen = frozenset(unseen)
                return landmarks.scaled(1, system and CoordinateSystem(*system))
            case "problem", (code, sentence):
                return Problem(code, sentence)
            case "record", (name, fields) if name in classes:
                return classes[name](**fields)
        raise ValueError("the value holds a kind of record that isn't listed")

    with np.load(BytesIO(content), allow_pickle=False) as file:
        return json.loads(file["layout"].tobytes(), object_hook=from_json)


def _with_verdicts(records: tuple[type, ...]) -> tuple[type, ...]:
    """Landmarks may hold any kind, such as a mesh's, which this package comes too early to name."""
    return (*records, Verdict, *Verdict.__subclasses__())


def _name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def _fields_of(record: Any) -> dict[str, Any]:
    if dataclasses.is_dataclass(record):
        return {f.name: getattr(record, f.name) for f in dataclasses.fields(record) if f.init}
    return dict(zip(record._fields, record, strict=True))
