"""Writing PLY, as binary or text."""

from collections.abc import Mapping
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nasion.arrays import as_numbers
from nasion.errors import InputError
from nasion.io.formats.common import exact_format, write_lines
from nasion.io.formats.declarations import as_comments
from nasion.io.formats.ply_header import TYPE_NAMES
from nasion.scan import Scan

_RGB = ("red", "green", "blue")
_WIDER = {"f": "d", "B": "i"}


def write(file: BinaryIO, scan: Scan, properties: Mapping[str, ArrayLike], text: bool) -> None:
    columns: dict[str, NDArray[Any]] = dict(zip("xyz", scan.points.T, strict=True))
    if scan.colors is not None:
        columns |= zip(_RGB, scan.colors.T, strict=True)
    if scan.observed is not None:
        properties = {"observed": scan.observed, **properties}
    for name, values in properties.items():
        if name.lower() in columns or not (name.isascii() and name.isidentifier()):
            raise InputError(f"{name!r} can't be the name of a further property")
        columns[name] = _as_property(name, values, len(scan.points))
    (_write_text if text else _write_binary)(file, scan, columns)


def _write_binary(file: BinaryIO, scan: Scan, columns: dict[str, NDArray[Any]]) -> None:
    types = {name: column.dtype.char for name, column in columns.items()}
    face_count = None if scan.triangles is None else len(scan.triangles)
    file.write(_header("binary_little_endian", scan, types, face_count))
    vertices = np.empty(len(scan.points), [(name, "<" + code) for name, code in types.items()])
    for name, column in columns.items():
        vertices[name] = column
    file.write(vertices.data)
    if scan.triangles is not None:
        faces = np.empty(len(scan.triangles), "u1, (3,)<i4")
        faces["f0"], faces["f1"] = 3, scan.triangles
        file.write(faces.data)


def _write_text(file: BinaryIO, scan: Scan, columns: dict[str, NDArray[Any]]) -> None:
    # geomorph's `read.ply` looks for x, y and z among the `float` properties, takes any `uchar`
    # for a sign of colour, and needs a count of faces. The text keeps a double's digits anyway.
    types = {name: _WIDER.get(c.dtype.char, c.dtype.char) for name, c in columns.items()}
    types |= dict.fromkeys("xyz", "f")
    if scan.colors is not None:
        types |= dict.fromkeys(_RGB, "B")
    triangles = np.empty((0, 3), np.int32) if scan.triangles is None else scan.triangles
    file.write(_header("ascii", scan, types, len(triangles)))
    line = " ".join(map(exact_format, columns.values()))
    write_lines(file, line, np.column_stack(list(columns.values())))
    write_lines(file, "3 %d %d %d", triangles)


def _header(encoding: str, scan: Scan, types: Mapping[str, str], face_count: int | None) -> bytes:
    lines = ["ply", f"format {encoding} 1.0"]
    lines += [f"comment {text}" for text in as_comments(scan)]
    lines.append(f"element vertex {len(scan.points)}")
    lines += [f"property {TYPE_NAMES[code]} {name}" for name, code in types.items()]
    if face_count is not None:
        lines += [f"element face {face_count}", "property list uchar int vertex_indices"]
    return "\n".join([*lines, "end_header\n"]).encode()


def _as_property(name: str, values: ArrayLike, count: int) -> NDArray[Any]:
    column = as_numbers(values, name)
    if column.shape != (count,):
        raise InputError(f"{name} must have shape ({count},), not {column.shape}")
    if column.dtype.char in TYPE_NAMES:
        return column
    if column.dtype.kind == "b":
        return column.astype(np.uint8)
    fits = column.dtype.kind in "iu" and np.array_equal(column.astype(np.intc), column)
    return column.astype(np.intc if fits else np.float64)
