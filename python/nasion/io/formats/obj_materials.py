"""The colour that an OBJ file's materials give it: their textures, and their diffuse colours."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nasion.arrays import Bytes, Floats, Ints
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.files import open_file, without_gz
from nasion.io.formats.colors import as_rgb, varies
from nasion.io.formats.common import as_name
from nasion.io.formats.textures import NO_UVS, find_textures, image_ending_in
from nasion.io.images import paint
from nasion.io.limits import MAX_MATERIAL_BYTES, MAX_QUOTED_LINE

_STATEMENT = re.compile(
    rb"(?:^|[\r\n]|\xef\xbb\xbf)[ \t]*(newmtl|map_k[dae]|kd)[ \t]([^\r\n]*)", re.IGNORECASE
)
# What may stand before a texture's name: -s 1 1 1, -clamp on, -imfchan r.
_OPTIONS = re.compile(r"(?:-(?:imfchan\s+\w\s+|[a-z]+\s+(?:(?:[-+.\d]+|on|off)\s+)+))*")
_NO_COLOR = (np.nan,) * 3


@dataclass(slots=True)
class _Material:
    library: Path | None = None
    texture: str = ""
    color: tuple[float, ...] = _NO_COLOR


def material_colors(
    colors: Bytes | None,
    uvs: Floats | None,
    material_of_point: Ints | None,
    names: list[str],
    library_lines: list[str],
    companions: Companions,
) -> Bytes | None:
    """A colour a point: a texture's, else the vertices' own, else that of differing materials.

    names: of the materials. The first is for faces above any `usemtl`.
    """
    defined: dict[str, _Material] = {}
    for library in _find_libraries(library_lines, companions):
        defined |= _read_library(library, companions)
    materials = _match(names, defined)
    textures = _textures(materials, uvs, companions)
    if material_of_point is None:
        return colors

    if not any(material.texture for material in materials):
        # The image of the scan's own name is then the only one that the coordinates can be for.
        textures = [None if uvs is None else image_ending_in("", companions)] * len(names)
        if varies(colors):
            return colors
    used = np.flatnonzero(np.bincount(material_of_point + 1)[1:])
    unknown = [names[i] for i in used if not (materials[i].library or textures[i])]
    if any(unknown) and defined:
        companions.notice(
            f"its material {max(unknown)[:MAX_QUOTED_LINE]!r} is not in its material file"
        )
    elif unknown and library_lines and not defined and (uvs is not None or len(unknown) > 1):
        companions.notice(
            f"its material file {library_lines[0][-MAX_QUOTED_LINE:]!r} is missing or empty"
        )

    palette = np.array([_NO_COLOR if m.texture else m.color for m in materials] + [_NO_COLOR])
    plain = palette[used][np.isfinite(palette[used, 0])]
    # One diffuse colour throughout is an exporter's default, and not a person's.
    if not varies(colors) and (varies(plain) or (len(plain) and any(textures) and varies(used))):
        colors = as_rgb(palette)[material_of_point]
    return colors if uvs is None else paint(uvs, textures, companions, material_of_point, colors)


def _find_libraries(lines: list[str], companions: Companions) -> list[Path]:
    """A line is one name with blanks in it, or several names."""
    found: list[Path | None] = []
    for line in lines:
        whole = companions.named(line)
        found += [whole] if whole else map(companions.named, line.split(maxsplit=16))
    if lines and not any(found):  # renamed along with the scan
        own_name = without_gz(companions.path).name
        found = [companions.with_suffix([".mtl"]) or companions.with_suffix([".mtl"], own_name)]
    return [path for path in dict.fromkeys(found) if path]


def _read_library(library: Path, companions: Companions) -> dict[str, _Material]:
    try:
        with open_file(library, MAX_MATERIAL_BYTES) as file:
            text = file.read()
    except (InputError, OSError) as error:
        companions.notice(f"its material file {library.name} can't be used: {error}")
        return {}
    materials: dict[str, _Material] = {}
    material = None
    for statement in _STATEMENT.finditer(text):
        keyword, argument = statement[1].lower(), as_name(statement[2])
        if keyword == b"newmtl" or material is None:
            material = materials[argument if keyword == b"newmtl" else ""] = _Material(library)
        if keyword == b"kd":
            material.color = _as_color(argument)
        # Some scanners give their photograph as the ambient or emitted light alone.
        elif keyword == b"map_kd" or (keyword != b"newmtl" and not material.texture):
            material.texture = _OPTIONS.sub("", argument, count=1)
    return materials


def _as_color(argument: str) -> tuple[float, ...]:
    """One number stands for all three."""
    try:
        numbers = tuple(map(float, argument.split(maxsplit=3)[:3]))
    except ValueError:
        return _NO_COLOR
    return {1: numbers * 3, 3: numbers}.get(len(numbers), _NO_COLOR)


def _match(names: list[str], defined: dict[str, _Material]) -> list[_Material]:
    """The material of each name. A file with one material, or none, can only mean one texture."""
    textured = [material for material in defined.values() if material.texture]
    if len(names) <= 2 and names[-1] not in defined and len(textured) == 1:
        defined = {names[-1]: textured[0]}
    undefined = _Material()
    return [defined.get(name, undefined) for name in names]


def _textures(
    materials: list[_Material], uvs: Floats | None, companions: Companions
) -> list[Path | None]:
    names: dict[Path, list[str]] = {}
    for material in materials:
        if material.library and material.texture:
            names.setdefault(material.library, []).append(material.texture)
    if names and uvs is None:
        companions.notice(NO_UVS)
        names = {}
    found: dict[Path | None, dict[str, Path]] = {
        library: find_textures(named, companions, Companions(library), len(names) == 1)
        for library, named in names.items()
    }
    return [found.get(material.library, {}).get(material.texture) for material in materials]
