"""VRML 1.0 and 2.0: a scene's face sets and point sets, in their places, with their colours."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from nasion.arrays import Bytes, Floats, Ints
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common, vrml1
from nasion.io.formats.assembly import Assembly, Primitive
from nasion.io.formats.declarations import declared, leading_comments
from nasion.io.formats.textures import find_textures
from nasion.io.formats.vrml_syntax import Node, parse_scene
from nasion.io.formats.vrml_transforms import node_transform
from nasion.io.images import Texture
from nasion.scan import Scan

_UNREAD_NODES = ("Inline", "ElevationGrid", "WWWInline")


def parse(data: bytes, companions: Companions) -> Scan:
    if not (header := re.match(rb"\s*#\s*VRML\s*(V1)?", data)):
        raise InputError("is not a VRML file: it doesn't begin with '#VRML'")
    comments = list(leading_comments(data))
    system = declared(comments, companions)
    scene = parse_scene(data, version=1 if header[1] else 2)
    if header[1]:
        placed, unit = vrml1.at_true_size(vrml1.shapes(scene), comments, companions)
        system = replace(system, unit=system.unit or unit)
    else:
        placed = list(_shapes(scene, np.eye(4)))

    textures = {node.node("appearance").node("texture") for node, _ in placed}
    urls = {url for texture in textures for url in _urls(texture)[:1]}

    @cache
    def texture_of(node: Node) -> Texture:
        if not (names := _urls(node)):
            if (pixels := _pixels(node.numbers("image"))) is None:
                companions.notice(f"its {node.kind} holds no image that can be used")
            return pixels
        found = next(filter(None, map(companions.named, names)), None)
        return found or find_textures(names[:1], companions, alone=len(urls) == 1).get(names[0])

    assembly = Assembly(len(data))
    for node, transform in placed:
        geometry, appearance = node.node("geometry"), node.node("appearance")
        if geometry.kind in ("IndexedFaceSet", "PointSet"):
            assembly.spend(geometry.numbers("coordIndex").nbytes)
            shape = _shape(geometry)
            if shape.colors is None and len(geometry.node("color").numbers("color")):
                companions.notice("its colours don't fit its faces or points, and are not used")
            if (texture := appearance.node("texture")).kind:
                shape.texture, shape.names_texture = texture_of(texture), True
            if len(diffuse := appearance.node("material").numbers("diffuseColor")) >= 3:
                shape.material_color = tuple(diffuse[:3])
            assembly.add(shape, geometry.node("coord"), transform)
        elif (kind := geometry.kind or node.kind) in _UNREAD_NODES:
            companions.notice(f"its {kind} node is not read")
    scan = assembly.scan(companions)
    scan.coordinate_system = system
    return scan


def _urls(texture: Node) -> list[str]:
    return list(filter(None, texture.strings("url") + texture.strings("filename")))


def _shapes(node: Node, transform: Floats) -> Iterator[tuple[Node, Floats]]:
    children = node.nodes("children")
    if node.kind in ("Shape", "Inline"):
        yield node, transform
    elif node.kind == "Transform":
        transform = transform @ node_transform(node)
    elif node.kind == "LOD":
        children = node.nodes("level")[:1]
    elif node.kind == "Switch":
        chosen = node.numbers("whichChoice", -1)[0]
        children = [child for i, child in enumerate(node.nodes("choice")) if i == chosen]
    for child in children:
        yield from _shapes(child, transform)


def _shape(geometry: Node) -> Primitive:
    points = geometry.node("coord").rows("point", 3)
    colors = geometry.node("color").rows("color", 3)
    if geometry.kind == "PointSet":
        given = colors[: len(points)] if len(colors) >= len(points) else None
        return Primitive(points, np.empty((0, 3), np.int32), given)

    indices = common.as_indices(geometry.numbers("coordIndex"))
    lengths, is_corner = common.split_runs(indices)
    corners = indices[is_corner]
    triangles = common.triangulate(lengths, corners)

    def at_points(values: Floats, value_of_corner: Ints) -> Floats | None:
        """Attributes that don't fit the faces cost the colour, not the scan."""
        if len(value_of_corner) != len(corners) or not len(corners):
            return None
        if not common.are_below(value_of_corner, len(values)):
            return None
        return common.per_point(corners, values[value_of_corner], len(points), np.nan)

    def indexed(values: Floats, name: str) -> Floats | None:
        own = geometry.numbers(name).astype(np.int32)
        if not len(own) and len(values) == len(points):
            return values
        return at_points(values, own[own != -1] if len(own) else corners)

    shape = Primitive(points, triangles[:, ::-1] if geometry.is_off("ccw") else triangles)
    if len(colors) and geometry.is_off("colorPerVertex"):
        faces = np.repeat(np.arange(len(lengths)), lengths)
        own = geometry.numbers("colorIndex").astype(np.int32)
        shape.colors = at_points(colors, own.take(faces, mode="clip") if len(own) else faces)
    elif geometry.fields.get("colorPerCorner"):
        shape.colors = at_points(colors, np.arange(len(corners)))
    elif len(colors):
        shape.colors = indexed(colors, "colorIndex")
    if len(uvs := geometry.node("texCoord").rows("point", 2)):
        shape.uvs = indexed(uvs, "texCoordIndex")
    return shape


def _pixels(image: Floats) -> Bytes | None:
    """Width, height and bytes a pixel, then one number a pixel, from the bottom row up."""
    if len(image) < 4 or not np.isfinite(image[:3]).all():
        return None
    width, height, size = map(int, image[:3])
    if width < 1 or width * height != len(image) - 3 or not 1 <= size <= 4:
        return None
    packed = image[3:].astype(np.int64).reshape(height, width, 1)[::-1]
    shifts = 8 * (size - 1 - np.arange(3) * (size >= 3))
    return (packed >> shifts).astype(np.uint8)
