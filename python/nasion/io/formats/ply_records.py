"""The values of a PLY file's elements."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nasion._core import io as _native
from nasion.arrays import Ints
from nasion.io.formats import common
from nasion.io.formats.ply_header import Element

POSITION = ("x", "y", "z")
_RGB = ("red", "green", "blue")
COLORS = (_RGB, ("r", "g", "b"), *(tuple(k + c for c in _RGB) for k in ("diffuse_", "ambient_")))
UVS = (("s", "t"), ("u", "v"), ("texture_u", "texture_v"), ("texture_s", "texture_t"))
_CHANNELS = {name for names in COLORS for name in names}
_CORNERS = ("vertex_indices", "vertex_index")
WANTED = {
    "vertex": {*POSITION, *_CHANNELS, "observed", *(name for names in UVS for name in names)},
    "face": {*_CORNERS, *_CHANNELS, "texcoord", "texnumber"},
    "tristrips": set(_CORNERS),
    "multi_texture_vertex": {"u", "v"},
    "multi_texture_face": {"tx", "tn", "texture_vertex_indices"},
}


class Values(NamedTuple):
    """What an element holds, by property. A list is its lengths, and its items end to end."""

    numbers: dict[str, NDArray[Any]]
    lists: dict[str, tuple[Ints, NDArray[Any]]]

    def table(self, *choices: tuple[str, ...]) -> NDArray[Any] | None:
        for names in choices:
            if all(name in self.numbers for name in names):
                return common.side_by_side([self.numbers[name] for name in names])
        return None

    def corners(self) -> tuple[Ints, NDArray[Any]] | None:
        return next((self.lists[name] for name in _CORNERS if name in self.lists), None)


def read_element(
    data: bytes, offset: int, element: Element, encoding: _native.Encoding
) -> tuple[Values, int]:
    wanted = [name for name in element.properties if name in WANTED.get(element.name, ())]
    values, end = _view_records(data, offset, element, wanted, encoding) or _walk_records(
        data, offset, element, wanted, encoding
    )
    for name in _CHANNELS & values.numbers.keys():
        if (
            kind := element.properties[name].type
        ) not in "fd":  # text gives every number as a float
            whole = np.uint8 if kind in "bB" else np.int64
            values.numbers[name] = values.numbers[name].astype(whole, copy=False)
    return values, end


def _view_records(
    data: bytes, offset: int, element: Element, wanted: list[str], encoding: _native.Encoding
) -> tuple[Values, int] | None:
    """Binary records of one size need no walk, and a mesh of triangles has such records.

    The guess is safe: if each length stands where it is expected, so does the next.
    """
    if encoding == _native.Encoding.text or not element.properties:
        return None
    order = ">" if encoding == _native.Encoding.big_endian else "<"
    layout: list[tuple[Any, ...]] = []
    guesses = {}
    for name, (kind, length_type) in element.properties.items():
        if length_type:
            guesses[name] = 6 if name == "texcoord" else 3
            layout += [(f"{name} length", order + length_type), (name, order + kind, guesses[name])]
        else:
            layout.append((name, order + kind))
    dtype = np.dtype(layout)
    if guesses and offset + element.count * dtype.itemsize > len(data):
        return None
    records = common.binary_array(data, offset, element.count, dtype)
    values = Values({name: records[name] for name in wanted if name not in guesses}, {})
    for name, guess in guesses.items():
        lengths = records[f"{name} length"].astype(np.int32)
        if (lengths != guess).any():
            return None
        if name in wanted:
            values.lists[name] = lengths, common.side_by_side(list(records[name].T)).ravel()
    return values, offset + records.nbytes


def _walk_records(
    data: bytes, offset: int, element: Element, wanted: list[str], encoding: _native.Encoding
) -> tuple[Values, int]:
    described = [(*p, name in wanted) for name, p in element.properties.items()]
    flat, runs, end = _native.read_records(data, offset, element.count, described, encoding)
    names = [name for name in wanted if not element.properties[name].length_type]
    numbers = dict(zip(names, flat.reshape(element.count, len(names)).T, strict=True))
    list_names = [name for name in wanted if name not in names]
    return Values(numbers, dict(zip(list_names, runs, strict=True))), end
