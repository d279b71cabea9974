"""Wavefront OBJ, with the textures of its material files."""

import re
from pathlib import Path
from typing import BinaryIO

import numpy as np

from nasion._core import io as _native
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.files import open_file
from nasion.io.formats.common import as_name, exact_format, with_image, write_lines
from nasion.io.formats.declarations import as_comments, declared, leading_comments
from nasion.io.images import GREY, paint
from nasion.io.limits import MOST_HEADER_BYTES, MOST_MATERIALS
from nasion.scan import Scan

_STATEMENT = re.compile(rb"(?:^|[\r\n]|\xef\xbb\xbf)[ \t]*(newmtl|map_kd)[ \t]([^\r\n]*)", re.I)
# What may stand before a texture's name: -s 1 1 1, -clamp on, -imfchan r.
_OPTIONS = re.compile(r"(?:-(?:imfchan\s+\w\s+|[a-z]+\s+(?:(?:[-+.\d]+|on|off)\s+)+))*")


def parse(data: bytes, companions: Companions) -> Scan:
    points, colors, triangles, uvs, material_of_point, materials, libraries = _native.read_obj(data)
    if triangles.max(initial=-1) >= len(points):
        raise InputError(f"a face uses vertex {triangles.max() + 1}, and there are {len(points)}")
    if len(colors):
        to_one = np.fmax.reduce(colors, axis=None) < 2
        colors = np.nan_to_num(colors, nan=GREY / 255 if to_one else GREY)
    scan = Scan(points, triangles, colors if len(colors) else None)
    scan.coordinate_system = declared(leading_comments(data), companions)
    if not len(uvs) or not libraries:
        return with_image(scan, companions, uvs if len(uvs) else None)

    textures: dict[str, Path | None] = {}
    for library in _find_libraries(libraries, companions):
        textures |= _read_textures(library)
    if len(materials) == 1 and len(textures) == 1:  # no `usemtl`, and only one to mean
        textures = {"": textures.popitem()[1]}
    painted = paint(uvs, [textures.get(as_name(name)) for name in materials], material_of_point)
    scan.colors = scan.colors if painted is None else painted
    return scan


def _find_libraries(lines: list[bytes], companions: Companions) -> list[Path]:
    """A line is one name with blanks in it, or several names."""
    found: list[Path | None] = []
    for line in map(as_name, lines):
        whole = companions.named(line)
        found += [whole] if whole else map(companions.named, line.split(maxsplit=16))
    return [path for path in dict.fromkeys(found) if path]


def _read_textures(library: Path) -> dict[str, Path | None]:
    try:
        with open_file(library, MOST_HEADER_BYTES) as file:
            statements = _STATEMENT.findall(file.read())
    except (InputError, OSError):
        return {}
    companions = Companions(library)
    textures, material = {}, ""
    for keyword, argument in statements[: 2 * MOST_MATERIALS]:
        if keyword.lower() == b"newmtl":
            material = as_name(argument)
        else:
            textures[material] = companions.named(_OPTIONS.sub("", as_name(argument), count=1))
    return textures


def write(file: BinaryIO, scan: Scan) -> None:
    file.write("".join(f"# {text}\n" for text in as_comments(scan.coordinate_system)).encode())
    line = "v" + f" {exact_format(scan.points)}" * 3
    if scan.colors is None:
        write_lines(file, line, scan.points)
    else:
        write_lines(file, line + " %.4f" * 3, np.hstack([scan.points, scan.colors / 255]))
    if scan.triangles is not None:
        write_lines(file, "f %d %d %d", scan.triangles + 1)
