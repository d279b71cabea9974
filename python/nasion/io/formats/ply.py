"""Stanford PLY, as text and in both byte orders."""

import numpy as np

from nasion._core import io as _native
from nasion.arrays import Bytes, Ints
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.colors import NAMES_A_COLOR, as_rgb, with_face_colors
from nasion.io.formats.declarations import declared, declared_fused_frames, declared_template
from nasion.io.formats.ply_header import Header, parse_header
from nasion.io.formats.ply_records import COLORS, POSITION, WANTED, Values, read_element
from nasion.io.formats.ply_textures import with_textures
from nasion.io.limits import MAX_QUOTED_WORD
from nasion.scan import Scan


def parse(data: bytes, companions: Companions) -> Scan:
    header = parse_header(data)
    elements = dict.fromkeys(WANTED, Values({}, {}))
    offset = header.end
    for element in header.elements:
        if element.count:
            elements[element.name], offset = read_element(data, offset, element, header.encoding)
    vertices, faces = elements["vertex"], elements["face"]
    if (points := vertices.table(POSITION)) is None:
        raise InputError("has no vertices with x, y and z")
    triangles = _triangles(faces, elements["tristrips"])
    if triangles is None and any(e.name == "face" and e.count for e in header.elements):
        companions.notice("its faces have no list of vertex_indices, so only its points are read")
    colors = with_face_colors(_colors(vertices), _colors(faces), faces.corners(), len(points))
    scan = Scan(points, triangles, colors, coordinate_system=declared(header.comments, companions))
    scan.template_id = declared_template(header.comments)
    scan.fused_frames = declared_fused_frames(header.comments)
    if "observed" in vertices.numbers:
        scan.observed = vertices.numbers["observed"] > 0
    scan = with_textures(scan, elements, header.textures, companions)
    if scan.colors is None:
        _report_unused_color(header, companions)
    return scan


def _colors(values: Values) -> Bytes | None:
    table = values.table(*COLORS)
    return None if table is None else as_rgb(table)


def _report_unused_color(header: Header, companions: Companions) -> None:
    for element in header.elements:
        # A single material is an exporter's default, and not a person's colour.
        if element.count > (element.name == "material"):
            for name in filter(NAMES_A_COLOR.search, element.properties):
                where = f"{name[:MAX_QUOTED_WORD]!r} of {element.name[:MAX_QUOTED_WORD]!r}"
                companions.notice(f"the colour in its property {where} is in no form that is read")
                return


def _triangles(faces: Values, strips: Values) -> Ints | None:
    if polygons := faces.corners():
        return common.triangulate(*polygons)
    if runs := strips.corners():
        indices = np.insert(common.as_indices(runs[1]), np.cumsum(runs[0]), -1)
        lengths, is_corner = common.split_runs(indices)
        return _native.triangulate_strips(lengths, indices[is_corner])
    return None
