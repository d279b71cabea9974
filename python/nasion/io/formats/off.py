"""Geomview's OFF, with its variants for colours, normals and texture coordinates."""

import re

from nasion._core import io as _native
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.declarations import declared, leading_comments
from nasion.io.limits import MOST_POINTS, MOST_TRIANGLES
from nasion.scan import Scan


def parse(data: bytes, companions: Companions) -> Scan:
    variant, counts, offset = _parse_header(data)
    point_count = common.as_count(counts[0], MOST_POINTS, "vertices")
    face_count = common.as_count(counts[1], MOST_TRIANGLES, "faces")
    wanted = [True] * 3 + [False] * (3 * ("N" in variant)) + [True] * (3 * ("C" in variant))
    loose = _native.Encoding.loose_text
    columns = [("d", None, keep) for keep in wanted]
    numbers, _, offset = _native.read_records(data, offset, point_count, columns, loose)
    _, (polygons,), _ = _native.read_records(data, offset, face_count, [("i", "i", True)], loose)
    vertices = numbers.reshape(point_count, sum(wanted))
    colors = vertices[:, 3:] if "C" in variant else None
    scan = Scan(vertices[:, :3], common.triangulate(*polygons), colors)
    scan.coordinate_system = declared(leading_comments(data), companions)
    return common.with_image(scan, companions)


def _parse_header(data: bytes) -> tuple[str, list[str], int]:
    """The letters before OFF, the counts, and where the vertices begin."""
    variant = None
    for line, end in common.header_lines(data):
        text = line.partition("#")[0].upper()
        if text and variant is None:
            if not (match := re.match(r"((?:ST)?C?N?|NC)OFF|(?=\d)", text)):
                raise InputError("is not an OFF file of three dimensions")
            variant, text = match[1] or "", text[match.end() :]
        if "BINARY" in text:
            raise InputError("is binary OFF, which isn't read; save it as text or as PLY")
        if len(counts := text.split()) >= 2:
            return variant or "", counts, end
    raise InputError("is cut off: it has no line of counts")
