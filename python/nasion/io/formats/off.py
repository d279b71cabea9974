"""Geomview's OFF, with its variants for colours, normals and texture coordinates."""

import re

import numpy as np

from nasion._core import io as _native
from nasion.arrays import Bytes, Floats, Ints
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.colors import as_rgb, with_face_colors
from nasion.io.formats.declarations import declared, leading_comments
from nasion.io.limits import MAX_TRIANGLES, MOST_POINTS
from nasion.scan import Scan

# A small n says that the dimension comes first, and 4 that each point has a divisor.
_KEYWORD = re.compile(r"((?:ST|C|N){0,3}4?n?)OFF|((?:st|c|n){0,3}4?)[Oo]ff|(?=\d)")
_NUMBER, _OPTIONAL, _LIST = ("d", None, True), ("?", None, True), ("i", "i", True)
_LOOSE = _native.Encoding.loose_text


def parse(data: bytes, companions: Companions) -> Scan:
    prefix, counts, offset = _parse_header(data)
    point_count = common.as_count(counts[0], MOST_POINTS, "vertices")
    face_count = common.as_count(counts[1], MAX_TRIANGLES, "faces")
    width = 3 + ("4" in prefix)
    further = 3 * ("N" in prefix) + 4 * ("C" in prefix) + 2 * ("ST" in prefix)
    columns = [_NUMBER] * width + [_OPTIONAL] * further * ("C" in prefix or "ST" in prefix)
    numbers, _, offset = _native.read_records(data, offset, point_count, columns, _LOOSE)
    vertices = numbers.reshape(point_count, len(columns))

    def read_faces(channels: int) -> tuple[Floats, tuple[Ints, Ints | Floats]]:
        record = [_LIST, *[_OPTIONAL] * channels]
        numbers, (polygons,), _ = _native.read_records(data, offset, face_count, record, _LOOSE)
        return numbers.reshape(face_count, channels), polygons

    reds, polygons = read_faces(1)  # few files have any, and three take longer to look for
    face_colors = None if np.isnan(reds).all() else _as_colors(read_faces(3)[0], companions)

    points = vertices[:, :3] / vertices[:, 3:4] if "4" in prefix else vertices[:, :3]
    colors, uvs = _colors_and_uvs(vertices[:, width:], prefix, companions)
    colors = with_face_colors(colors, face_colors, polygons, point_count)
    system = declared(leading_comments(data), companions)
    scan = Scan(points, common.triangulate(*polygons), colors, coordinate_system=system)
    return common.with_image(scan, companions, uvs)


def _parse_header(data: bytes) -> tuple[str, list[str], int]:
    """The letters before OFF, the counts, and where the vertices begin."""
    prefix = None
    counts: list[str] = []
    for line, end in common.header_lines(data):
        text = line.partition("#")[0]
        if text and prefix is None:
            if not (match := _KEYWORD.match(text)):
                raise InputError("is not an OFF file")
            prefix, text = match[1] or (match[2] or "").upper(), text[match.end() :]
        if "BINARY" in text.upper():
            raise InputError("is binary OFF, which isn't read; save it as text or as PLY")
        counts += text.split()
        if prefix and prefix.endswith("n") and counts:
            if counts.pop(0) != "3":
                raise InputError("is not an OFF file of three dimensions")
            prefix = prefix[:-1]
        if len(counts) >= 2:
            return prefix or "", counts, end
    raise InputError("is cut off: it has no line of counts")


def _colors_and_uvs(
    values: Floats, prefix: str, companions: Companions
) -> tuple[Bytes | None, Floats | None]:
    """From what follows each position: a normal, a colour with or without alpha, and (s, t)."""
    values = values[:, : np.count_nonzero(~np.isnan(values).all(axis=0))]
    uvs = None
    if "ST" in prefix and values.shape[1] >= 2:
        values, uvs = values[:, :-2], values[:, -2:]
    if "C" not in prefix:
        return None, uvs
    if "N" in prefix:
        # Geomview's CNOFF has the normal first, and MeshLab's NCOFF the colour. Other programs
        # mix the two, so the numbers may overrule the name.
        choices = [values[:, 3:], values[:, :-3]][:: -1 if "NC" in prefix else 1]
        values = next(filter(_could_be_colors, choices), choices[0])
    return _as_colors(values[:, :3], companions), uvs


def _could_be_colors(values: Floats) -> bool:
    fractions = (values != np.rint(values)).any()
    return not ((values < 0).any() or (fractions and (values > 1).any()))


def _as_colors(values: Floats, companions: Companions) -> Bytes | None:
    if np.isnan(values[:, :1]).all():
        return None
    if np.isnan(values[:, 2:]).all():
        companions.notice("its colours are numbers in a colour map that it doesn't hold")
        return None
    return as_rgb(values)
