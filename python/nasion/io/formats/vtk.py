"""Legacy VTK datasets that list their points, as text or binary, up to version 5.1."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion._core import io as _native
from nasion.arrays import Ints
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.vtk_dataset import COLORS, POLYDATA_CELLS, UVS, Arrays, Dataset
from nasion.io.limits import MAX_COLUMNS, MAX_QUOTED_WORD, MAX_TRIANGLES, MOST_POINTS, check_count
from nasion.scan import Scan

_HEADER = re.compile(rb"# vtk DataFile[^\n]*\n([^\n]*)\n\s*(ASCII|BINARY)", re.IGNORECASE)
_LINE = re.compile(rb"\s*([^\n]{0,1024})\n?")
_BLANK_LINE = re.compile(rb"\n[ \t\r]*\n|\Z")
_TYPES = {"float": "f4", "double": "f8", "vtkidtype": "i4", "signed_char": "i1"}
for _name, _size in {"char": 1, "short": 2, "int": 4, "long": 8}.items():
    _TYPES |= {_name: f"i{_size}", f"unsigned_{_name}": f"u{_size}"}
    _TYPES |= {f"vtktypeint{8 * _size}": f"i{_size}", f"vtktypeuint{8 * _size}": f"u{_size}"}
_DATASETS = ("polydata", "unstructured_grid", "structured_grid")
_WIDTHS = {"normals": 3, "tensors": 9, "tensors6": 6}
_WIDTHS |= {"global_ids": 1, "pedigree_ids": 1, "edge_flags": 1}


def _count(word: str) -> int:
    return common.as_count(word, 4 * MAX_TRIANGLES, "values")


class _Sections:
    """Walks through the file: a line of words, then the values that it announces."""

    def __init__(self, data: bytes) -> None:
        if not (header := _HEADER.match(data)):
            raise InputError("is not a legacy VTK file")
        self.data, self.offset = data, header.end()
        self.title = common.as_name(header[1][:1024])
        self.binary = header[2].upper() == b"BINARY"
        self.lines_read = 0

    def line(self) -> list[str]:
        while match := _LINE.match(self.data, self.offset):
            self.lines_read = check_count(self.lines_read + 1, MAX_COLUMNS, "sections")
            self.offset = match.end()
            words = common.as_name(match[1]).lower().split()
            if words != ["metadata"] or not (end := _BLANK_LINE.search(self.data, self.offset - 1)):
                break
            self.offset = end.end()
        return words

    def values(self, count: int, kind: str) -> NDArray[Any]:
        if kind not in _TYPES:
            raise InputError(f"has values of the unknown type {kind!r}")
        if not self.binary:
            numbers, self.offset = _native.read_numbers(self.data, self.offset, count)
            is_byte = _TYPES[kind] == "u1"
            return numbers.astype(np.int64).astype(np.uint8) if is_byte else numbers
        values = common.binary_array(self.data, self.offset, count, ">" + _TYPES[kind])
        self.offset += values.nbytes
        return values.astype(_TYPES[kind])

    def cells(self, count: int, size: int) -> tuple[Ints, Ints]:
        """Each cell's length, and all their corners."""
        if self.data[self.offset : self.offset + 7].upper() == b"OFFSETS":
            offsets = common.as_indices(self.values(count, self.line()[-1]))
            corners = self.values(size, [*self.line(), "", ""][1])
            return np.diff(offsets), common.as_indices(corners)
        counted = common.as_indices(self.values(size, "int")).tobytes()
        native = _native.Encoding.little_endian
        _, ((lengths, corners),), _ = _native.read_records(
            counted, 0, count, [("i", "i", True)], native
        )
        return lengths, common.as_indices(corners)

    def field(self, array_count: int) -> Arrays:
        """A FIELD's arrays of numbers."""
        arrays = {}
        for _ in range(array_count):
            match self.line():
                case [_, width, rows, "string" | "utf8_string"]:
                    self._skip_strings(
                        check_count(_count(width) * _count(rows), MAX_COLUMNS, "strings")
                    )
                case [name, width, rows, kind]:
                    values = self.values(_count(width) * _count(rows), kind)
                    arrays[name] = values.reshape(_count(rows), _count(width))
                case []:
                    raise InputError(common.CUT_OFF)
        return arrays

    def _skip_strings(self, count: int) -> None:
        self.lines_read += count
        for _ in range(count):
            if self.binary:  # the top two bits of a string's length say how long the length is
                size = 8 >> (int(common.binary_array(self.data, self.offset, 1, "u1")[0]) >> 6)
                length = int.from_bytes(self.data[self.offset : self.offset + size], "big")
                self.offset += size + length % (1 << 8 * size - 2)
            else:
                self.offset = self.data.find(b"\n", self.offset) + 1 or len(self.data)
        self.offset = min(self.offset, len(self.data))


def parse(data: bytes, companions: Companions) -> Scan:
    sections = _Sections(data)
    dataset = Dataset(comments=[sections.title])
    arrays: Arrays = {}
    rows = 0
    while words := sections.line():
        match words:
            case ["dataset", kind]:
                if kind not in _DATASETS:
                    raise InputError(
                        f"holds {kind[:MAX_QUOTED_WORD]}, not a surface; extract one and save that"
                    )
            case ["points", count, kind]:
                point_count = common.as_count(count, MOST_POINTS, "points")
                dataset.points = sections.values(3 * point_count, kind).reshape(-1, 3)
            case [kind, count, size] if kind == "cells" or kind in POLYDATA_CELLS:
                dataset.cells[kind] = sections.cells(_count(count), _count(size))
            case ["cell_types", count]:
                dataset.cell_types = sections.values(_count(count), "int")
            case ["dimensions", _, _, _]:
                pass  # a grid is read as points, like those of the other formats
            case ["point_data" | "cell_data" as owner, count]:
                arrays, rows = getattr(dataset, owner), _count(count)
            case _:
                arrays |= _read_attribute(sections, words, rows)
    return dataset.scan(companions)


def _read_attribute(sections: _Sections, words: list[str], rows: int) -> Arrays:
    def table(width: str, kind: str) -> NDArray[Any]:
        return sections.values(rows * _count(width), kind).reshape(rows, _count(width))

    color_type = "unsigned_char" if sections.binary else "float"
    match words:
        case ["color_scalars", _, width]:
            return {COLORS: table(width, color_type)}
        case ["scalars", name, kind, *rest]:
            if sections.data[sections.offset : sections.offset + 12].upper() == b"LOOKUP_TABLE":
                sections.line()
            return {name: table(rest[0] if rest else "1", kind)}
        case ["vectors", name, kind]:
            return {name: table("3", kind)}
        case ["texture_coordinates", _, width, kind]:
            return {UVS: table(width, kind)}
        case ["field", _, count]:
            return sections.field(_count(count))
        case ["lookup_table", _, size]:
            sections.values(4 * _count(size), color_type)
        case [keyword, _, kind] if keyword in _WIDTHS:
            sections.values(rows * _WIDTHS[keyword], kind)
        case _:
            raise InputError(f"is cut off or damaged at {' '.join(words)[:MAX_QUOTED_WORD]!r}")
    return {}
