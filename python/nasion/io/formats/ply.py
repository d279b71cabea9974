"""Stanford PLY, as text and in both byte orders."""

from collections.abc import Mapping
from typing import Any, BinaryIO, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nasion._core import io as _native
from nasion.arrays import Floats, Ints, as_numbers
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.ply_header import TYPE_NAMES, Element, parse_header
from nasion.io.images import paint
from nasion.scan import Scan

_POSITION = ("x", "y", "z")
_RGB = ("red", "green", "blue")
_COLORS = (_RGB, ("r", "g", "b"), ("diffuse_red", "diffuse_green", "diffuse_blue"))
_UVS = (("s", "t"), ("u", "v"), ("texture_u", "texture_v"))
_CORNERS = ("vertex_indices", "vertex_index")
_WANTED = {
    "vertex": {name for names in (_POSITION, *_COLORS, *_UVS) for name in names},
    "face": {*_CORNERS, "texcoord", "texnumber"},
    "tristrips": set(_CORNERS),
}


class _Values(NamedTuple):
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


def parse(data: bytes, companions: Companions) -> Scan:
    header = parse_header(data)
    elements = dict.fromkeys(_WANTED, _Values({}, {}))
    offset = header.end
    for element in header.elements:
        if element.count:
            elements[element.name], offset = _read_element(data, offset, element, header.encoding)
    vertices, faces = elements["vertex"], elements["face"]
    if (points := vertices.table(_POSITION)) is None:
        raise InputError("has no vertices with x, y and z")
    scan = Scan(points, _triangles(faces, elements["tristrips"]), vertices.table(*_COLORS))

    uvs, texture_of_point = vertices.table(*_UVS), None
    if "texcoord" in faces.lists:
        uvs, texture_of_point = _uvs_from_faces(faces, len(points))
    if uvs is None or not header.textures:
        return common.with_image(scan, companions, uvs)
    painted = paint(uvs, [companions.named(name) for name in header.textures], texture_of_point)
    scan.colors = scan.colors if painted is None else painted
    return scan


def _read_element(
    data: bytes, offset: int, element: Element, encoding: _native.Encoding
) -> tuple[_Values, int]:
    properties = element.properties
    wanted = {name: p for name, p in properties.items() if name in _WANTED.get(element.name, ())}
    has_lists = any(p.length_type for p in properties.values())
    lists = {}
    if properties and encoding != _native.Encoding.text and not has_lists:
        order = ">" if encoding == _native.Encoding.big_endian else "<"
        layout = np.dtype([(name, order + p.type) for name, p in properties.items()])
        records = common.binary_array(data, offset, element.count, layout)
        numbers, end = {name: records[name] for name in wanted}, offset + records.nbytes
    else:
        described = [(*p, name in wanted) for name, p in properties.items()]
        flat, runs, end = _native.read_records(data, offset, element.count, described, encoding)
        names = [name for name, p in wanted.items() if not p.length_type]
        numbers = dict(zip(names, flat.reshape(element.count, len(names)).T, strict=True))
        lists = dict(zip([name for name in wanted if name not in names], runs, strict=True))
    for name in (name for names in _COLORS for name in names if name in numbers):
        if wanted[name].type == "H" and numbers[name].max() > 255:
            numbers[name] = numbers[name] // 256
        if wanted[name].type in "bBH":
            numbers[name] = numbers[name].astype(np.uint8, copy=False)
    return _Values(numbers, lists), end


def _triangles(faces: _Values, strips: _Values) -> Ints | None:
    if polygons := faces.corners():
        return common.triangulate(*polygons)
    if runs := strips.corners():
        indices = np.insert(common.as_indices(runs[1]), np.cumsum(runs[0]), -1)
        lengths, is_corner = common.split_runs(indices)
        return _native.triangulate_strips(lengths, indices[is_corner])
    return None


def _uvs_from_faces(faces: _Values, point_count: int) -> tuple[Floats | None, Ints | None]:
    if (polygons := faces.corners()) is None:
        return None, None
    (lengths, corners), (uv_lengths, uvs) = polygons, faces.lists["texcoord"]
    textured = uv_lengths == 2 * lengths
    corners = common.as_indices(corners)[np.repeat(textured, lengths)]
    uvs = uvs[np.repeat(textured, uv_lengths)].astype(np.float64).reshape(-1, 2)
    textures = faces.numbers.get("texnumber", np.zeros(len(lengths))).astype(np.int32)
    textures = np.repeat(textures[textured], lengths[textured])
    return (
        common.per_point(corners, uvs, point_count, np.nan),
        common.per_point(corners, textures, point_count, -1),
    )


def write(file: BinaryIO, scan: Scan, properties: Mapping[str, ArrayLike]) -> None:
    columns: dict[str, NDArray[Any]] = dict(zip(_POSITION, scan.points.T, strict=True))
    if scan.colors is not None:
        columns |= zip(_RGB, scan.colors.T, strict=True)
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
