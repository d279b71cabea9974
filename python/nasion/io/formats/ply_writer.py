"""Writing binary PLY."""

from collections.abc import Mapping
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nasion.arrays import as_numbers
from nasion.errors import InputError
from nasion.io.formats.ply_header import TYPE_NAMES
from nasion.scan import Scan


def write(file: BinaryIO, scan: Scan, properties: Mapping[str, ArrayLike]) -> None:
    columns: dict[str, NDArray[Any]] = dict(zip("xyz", scan.points.T, strict=True))
    if scan.colors is not None:
        columns |= zip(("red", "green", "blue"), scan.colors.T, strict=True)
    for name, values in properties.items():
        if name.lower() in columns or not (name.isascii() and name.isidentifier()):
            raise InputError(f"{name!r} can't be the name of a further property")
        columns[name] = _as_property(name, values, len(scan.points))
    layout = [(name, "<" + column.dtype.char) for name, column in columns.items()]
    vertices = np.empty(len(scan.points), layout)
    for name, column in columns.items():
        vertices[name] = column

    lines = ["ply", "format binary_little_endian 1.0", f"element vertex {len(vertices)}"]
    lines += [f"property {TYPE_NAMES[code[1]]} {name}" for name, code in layout]
    faces = np.empty(0 if scan.triangles is None else len(scan.triangles), "u1, (3,)<i4")
    if scan.triangles is not None:
        lines += [f"element face {len(faces)}", "property list uchar int vertex_indices"]
        faces["f0"], faces["f1"] = 3, scan.triangles
    file.write("\n".join([*lines, "end_header\n"]).encode())
    file.write(vertices.data)
    file.write(faces.data)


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
