"""Wavefront OBJ, with the textures of its material files."""

import re
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from nasion._core import io as _native
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.files import open_file
from nasion.io.formats.common import as_name, with_image
from nasion.io.images import GREY, paint
from nasion.io.limits import MOST_HEADER_BYTES, MOST_MATERIALS
from nasion.scan import Scan

_STATEMENT = re.compile(rb"(?:^|[\r\n]|\xef\xbb\xbf)[ \t]*(newmtl|map_kd)[ \t]([^\r\n]*)", re.I)
# What may stand before a texture's name: -s 1 1 1, -clamp on, -imfchan r.
_OPTIONS = re.compile(r"(?:-(?:imfchan\s+\w\s+|[a-z]+\s+(?:(?:[-+.\d]+|on|off)\s+)+))*")
_LINES_AT_ONCE = 1 << 16


def parse(data: bytes, companions: Companions) -> Scan:
    points, colors, triangles, uvs, material_of_point, materials, libraries = _native.read_obj(data)
    if triangles.max(initial=-1) >= len(points):
        raise InputError(f"a face uses vertex {triangles.max() + 1}, and there are {len(points)}")
    if len(colors):
        to_one = np.fmax.reduce(colors, axis=None) < 2
        colors = np.nan_to_num(colors, nan=GREY / 255 if to_one else GREY)
    scan = Scan(points, triangles, colors if len(colors) else None)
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
    # Nine digits give a float32 back exactly, and `repr` does the same for a float64.
    line = "v" + (" %.9g" if scan.points.dtype == np.float32 else " %r") * 3
    if scan.colors is None:
        _write_lines(file, line, scan.points)
    else:
        _write_lines(file, line + " %.4f" * 3, np.hstack([scan.points, scan.colors / 255]))
    if scan.triangles is not None:
        _write_lines(file, "f %d %d %d", scan.triangles + 1)


def _write_lines(file: BinaryIO, line: str, rows: NDArray[Any]) -> None:
    for start in range(0, len(rows), _LINES_AT_ONCE):
        block = rows[start : start + _LINES_AT_ONCE]
        file.write((f"{line}\n" * len(block) % tuple(block.ravel().tolist())).encode())
