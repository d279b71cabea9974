"""The three ways in which a PLY file lays a texture on its mesh."""

from pathlib import Path

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.ply_records import UVS, Values
from nasion.io.formats.textures import NO_UVS, find_textures, image_ending_in
from nasion.io.images import paint
from nasion.io.limits import MAX_TEXTURES
from nasion.scan import Scan


def with_textures(
    scan: Scan, elements: dict[str, Values], names: list[str], companions: Companions
) -> Scan:
    """names: those of the header's `TextureFile` comments."""
    uvs, texture_of_point = elements["vertex"].table(*UVS), None
    is_artec = any(elements["multi_texture_face"])
    if is_artec:
        uvs, texture_of_point = _artec_uvs(elements, len(scan.points))
    elif "texcoord" in elements["face"].lists:
        uvs, texture_of_point = _uvs_from_faces(elements["face"], len(scan.points))
    if uvs is None and (names or is_artec):
        companions.notice(NO_UVS)
    if uvs is None or not (names or is_artec):
        return common.with_image(scan, companions, uvs)

    count = 1 if texture_of_point is None else int(texture_of_point.max(initial=0)) + 1
    if names:
        found = find_textures(names, companions)
        textures = [found.get(name) for name in names]
        if count > len(names):
            companions.notice(f"its faces use {count:,} textures, and it names {len(names):,}")
    else:
        textures = _artec_textures(min(count, MAX_TEXTURES), companions)
    scan.colors = paint(uvs, textures, companions, texture_of_point, scan.colors)
    return scan


def _uvs_from_faces(faces: Values, point_count: int) -> tuple[Floats | None, Ints | None]:
    if (polygons := faces.corners()) is None:
        return None, None
    (lengths, corners), (uv_lengths, uvs) = polygons, faces.lists["texcoord"]
    textured = uv_lengths == 2 * lengths
    corners = common.as_indices(corners)[np.repeat(textured, lengths)]
    uvs = uvs[np.repeat(textured, uv_lengths)].astype(np.float64).reshape(-1, 2)
    textures = faces.numbers.get("texnumber", np.zeros(len(lengths))).astype(np.int32)
    return _at_points(corners, uvs, np.repeat(textures[textured], lengths[textured]), point_count)


def _artec_uvs(elements: dict[str, Values], point_count: int) -> tuple[Floats | None, Ints | None]:
    """Artec lists, for face number `tn` and texture `tx`, its corners in a table of (u, v)."""
    records, polygons = elements["multi_texture_face"], elements["face"].corners()
    table = elements["multi_texture_vertex"].table(("u", "v"))
    if polygons is None or table is None or "texture_vertex_indices" not in records.lists:
        return None, None
    (face_lengths, corners), (lengths, rows) = polygons, records.lists["texture_vertex_indices"]
    faces = records.numbers.get("tn", np.arange(len(lengths))).astype(np.int64)
    rows = rows.astype(np.int64)
    if not (
        common.are_below(faces, len(face_lengths))
        and common.are_below(rows, len(table))
        and np.array_equal(face_lengths[faces], lengths)
    ):
        return None, None
    shifts = np.cumsum(face_lengths)[faces] - np.cumsum(lengths)
    corners = common.as_indices(corners)[np.arange(len(rows)) + np.repeat(shifts, lengths)]
    uvs = table[rows] * [1.0, -1.0] + [0, 1]  # its v runs downwards
    textures = records.numbers.get("tx", np.zeros(len(lengths))).astype(np.int32)
    return _at_points(corners, uvs, np.repeat(textures, lengths), point_count)


def _at_points(
    corners: Ints, uvs: Floats, textures: Ints, point_count: int
) -> tuple[Floats | None, Ints | None]:
    if not len(corners):
        return None, None
    return (
        common.per_point(corners, uvs, point_count, np.nan),
        common.per_point(corners, textures, point_count, -1),
    )


def _artec_textures(count: int, companions: Companions) -> list[Path | None]:
    """The file doesn't name them: they have its own name and their number, from 0 or from 1."""
    found = [image_ending_in(f"_{number}", companions) for number in range(count + 1)]
    textures = found[1:] if found[-1] and not found[0] else found[:-1]
    if count == 1 and not found[0]:
        textures = [image_ending_in("", companions) or found[1]]
    if None in textures:
        name = f"{companions.path.stem}_{textures.index(None)}"
        companions.notice(f"its texture {name}.jpg or {name}.png is not beside it")
    return textures
