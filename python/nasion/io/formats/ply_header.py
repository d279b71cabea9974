"""The header of a PLY file."""

from dataclasses import dataclass, field
from typing import NamedTuple

from nasion._core import io as _native
from nasion.errors import InputError
from nasion.io.formats.common import as_count, header_lines
from nasion.io.limits import MAX_QUOTED_LINE, MAX_TRIANGLES, MOST_POINTS

# NumPy's character codes, under PLY's first names and its later ones.
TYPE_NAMES = {"b": "char", "B": "uchar", "h": "short", "H": "ushort", "i": "int", "I": "uint"}
TYPE_NAMES |= {"f": "float", "d": "double"}
_TYPES = {name: code for code, name in TYPE_NAMES.items()}
_TYPES |= {"int8": "b", "uint8": "B", "int16": "h", "uint16": "H", "int32": "i", "uint32": "I"}
_TYPES |= {"float32": "f", "float64": "d", "int64": "q", "uint64": "Q"}
_ENCODINGS = {
    "ascii": _native.Encoding.text,
    "binary_little_endian": _native.Encoding.little_endian,
    "binary_big_endian": _native.Encoding.big_endian,
}


class Property(NamedTuple):
    type: str
    length_type: str | None = None  # set for a list


@dataclass
class Element:
    name: str
    count: int
    properties: dict[str, Property] = field(default_factory=dict)


@dataclass
class Header:
    encoding: _native.Encoding
    elements: list[Element]
    textures: list[str]
    comments: list[str]
    end: int


def parse_header(data: bytes) -> Header:
    lines = header_lines(data)
    if data[:64].lstrip()[:3].lower() != b"ply":
        raise InputError("is not a PLY file: it doesn't begin with 'ply'")
    encoding = None
    elements: list[Element] = []
    textures, comments = [], []
    for line, end in lines:
        match line.lower().split():
            case ["property", *description, name] if elements and end < len(data):
                if name in elements[-1].properties:
                    name = f"{name} {end}"  # padding is often given one name many times
                elements[-1].properties[name] = _property(description, line)
            case ["element", "vertex", count]:
                elements.append(Element("vertex", as_count(count, MOST_POINTS, "vertices")))
            case ["element", name, count]:
                elements.append(Element(name, as_count(count, MAX_TRIANGLES, f"{name} records")))
            case ["format", name, *_] if name in _ENCODINGS:
                encoding = _ENCODINGS[name]
            case ["comment", "texturefile", _, *_]:
                textures.append(line.split(maxsplit=2)[2])
            case ["comment" | "obj_info", *_]:
                comments.append(line)
            case ["end_header"]:
                if encoding is None:
                    raise InputError("its header has no 'format' line")
                return Header(encoding, elements, textures, comments, end)
            case ["format" | "element" | "property", *_] if end < len(data):
                raise InputError(f"can't understand the header's line {line[:MAX_QUOTED_LINE]!r}")
    raise InputError("is cut off: its header has no 'end_header'")


def _property(description: list[str], line: str) -> Property:
    match description:
        case [name] if name in _TYPES:
            return Property(_TYPES[name])
        case ["list", length, name] if length in _TYPES and name in _TYPES:
            return Property(_TYPES[name], _TYPES[length])
    raise InputError(f"can't understand the header's line {line[:MAX_QUOTED_LINE]!r}")
