"""Wavefront OBJ."""

import re
from typing import BinaryIO

import numpy as np

from nasion._core import io as _native
from nasion.arrays import Bools
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats.colors import as_rgb
from nasion.io.formats.common import as_name, exact_format, with_image, write_lines
from nasion.io.formats.declarations import (
    as_comments,
    declared,
    declared_fused_frames,
    declared_template,
    leading_comments,
)
from nasion.io.formats.obj_materials import material_colors
from nasion.scan import Scan

# OBJ has no vertex properties, so `observed` ends the file as comments, a digit a vertex.
_OBSERVED, _FLAGS_A_LINE = b"# observed ", 64


def parse(data: bytes, companions: Companions) -> Scan:
    points, colors, triangles, uvs, material_of_point, materials, libraries = _native.read_obj(data)
    if triangles.max(initial=-1) >= len(points):
        raise InputError(f"a face uses vertex {triangles.max() + 1}, and there are {len(points)}")
    comments = list(leading_comments(data))
    scan = Scan(points, triangles, coordinate_system=declared(comments, companions))
    scan.template_id = declared_template(comments)
    scan.fused_frames = declared_fused_frames(comments)
    scan.observed = _read_observed(data, len(points))
    scan.colors = material_colors(
        as_rgb(colors) if len(colors) else None,
        uvs if len(uvs) else None,
        material_of_point if len(material_of_point) else None,
        list(map(as_name, materials)),
        list(map(as_name, libraries)),
        companions,
    )
    return scan if len(uvs) else with_image(scan, companions)


def _read_observed(data: bytes, count: int) -> Bools | None:
    lines = re.findall(b"\n" + _OBSERVED + rb"([01]+)(?=[\r\n]|\Z)", data[-2 * count - 64 :])
    flags = np.frombuffer(b"".join(lines), np.uint8) == ord("1")
    return flags if len(flags) == count else None


def write(file: BinaryIO, scan: Scan) -> None:
    file.write("".join(f"# {text}\n" for text in as_comments(scan)).encode())
    line = "v" + f" {exact_format(scan.points)}" * 3
    if scan.colors is None:
        write_lines(file, line, scan.points)
    else:
        write_lines(file, line + " %.4f" * 3, np.hstack([scan.points, scan.colors / 255]))
    if scan.triangles is not None:
        write_lines(file, "f %d %d %d", scan.triangles + 1)
    if scan.observed is not None:
        digits = np.where(scan.observed, b"1", b"0").tobytes()
        for start in range(0, len(digits), _FLAGS_A_LINE):
            file.write(_OBSERVED + digits[start : start + _FLAGS_A_LINE] + b"\n")
