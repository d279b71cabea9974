"""Stanford PLY, as text and in both byte orders."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nasion._core import io as _native
from nasion.arrays import Floats, Ints
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.declarations import declared
from nasion.io.formats.ply_header import Element, parse_header
from nasion.io.images import paint
from nasion.scan import Scan

_POSITION = ("x", "y", "z")
_RGB = ("red", "green", "blue")
_COLORS = (_RGB, ("r", "g", "b"), ("diffuse_red", "diffuse_green", "diffuse_blue"))
_UVS = (("s", "t"), ("u", "v"), ("texture_u", "texture_v"))
_CORNERS = ("vertex_indices", "vertex_index")
_WANTED = {
    "vertex": {name for names in (_POSITION, *_COLORS, *_UVS, ["observed"]) for name in names},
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
    scan.coordinate_system = declared(header.comments, companions)
    if "observed" in vertices.numbers:
        scan.observed = vertices.numbers["observed"] > 0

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
    wanted = [name for name in element.properties if name in _WANTED.get(element.name, ())]
    values, end = _view_records(data, offset, element, wanted, encoding) or _walk_records(
        data, offset, element, wanted, encoding
    )
    numbers = values.numbers
    for name in (name for names in _COLORS for name in names if name in numbers):
        if element.properties[name].type == "H" and numbers[name].max() > 255:
            numbers[name] = numbers[name] // 256
        if element.properties[name].type in "bBH":
            numbers[name] = numbers[name].astype(np.uint8, copy=False)
    return values, end


def _view_records(
    data: bytes, offset: int, element: Element, wanted: list[str], encoding: _native.Encoding
) -> tuple[_Values, int] | None:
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
    values = _Values({name: records[name] for name in wanted if name not in guesses}, {})
    for name, guess in guesses.items():
        lengths = records[f"{name} length"].astype(np.int32)
        if (lengths != guess).any():
            return None
        if name in wanted:
            values.lists[name] = lengths, common.side_by_side(list(records[name].T)).ravel()
    return values, offset + records.nbytes


def _walk_records(
    data: bytes, offset: int, element: Element, wanted: list[str], encoding: _native.Encoding
) -> tuple[_Values, int]:
    described = [(*p, name in wanted) for name, p in element.properties.items()]
    flat, runs, end = _native.read_records(data, offset, element.count, described, encoding)
    names = [name for name in wanted if not element.properties[name].length_type]
    numbers = dict(zip(names, flat.reshape(element.count, len(names)).T, strict=True))
    lists = dict(zip([name for name in wanted if name not in names], runs, strict=True))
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
