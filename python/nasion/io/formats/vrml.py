"""VRML 2.0: the face sets and point sets of a scene, in their places, with their colours."""

import re
from collections.abc import Iterator
from functools import cache

import numpy as np

from nasion.arrays import Bytes, Floats, Ints
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.assembly import Assembly, Shape, placement
from nasion.io.formats.declarations import declared, leading_comments
from nasion.io.formats.vrml_syntax import Node, parse_scene
from nasion.io.images import Texture
from nasion.scan import Scan


def parse(data: bytes, companions: Companions) -> Scan:
    if re.match(rb"\s*#VRML V1", data):
        raise InputError("is VRML 1.0, which isn't read; save it as VRML 2.0 or as PLY")
    if not re.match(rb"\s*#\s*VRML", data):
        raise InputError("is not a VRML file: it doesn't begin with '#VRML'")

    @cache
    def texture_of(node: Node) -> Texture:
        if node.kind == "PixelTexture":
            return _pixels(node.numbers("image"))
        return next(filter(None, map(companions.named, node.strings("url"))), None)

    assembly = Assembly(len(data))
    for node, transform in _shapes(parse_scene(data), np.eye(4)):
        geometry = node.node("geometry")
        if geometry.kind in ("IndexedFaceSet", "PointSet"):
            assembly.spend(geometry.numbers("coordIndex").nbytes)
            shape = _shape(geometry)
            if (texture := node.node("appearance").node("texture")).kind:
                shape.texture, shape.names_texture = texture_of(texture), True
            assembly.add(shape, geometry.node("coord"), transform)
    scan = assembly.scan(companions)
    scan.coordinate_system = declared(leading_comments(data), companions)
    return scan


def _shapes(node: Node, transform: Floats) -> Iterator[tuple[Node, Floats]]:
    children = node.nodes("children")
    if node.kind == "Shape":
        yield node, transform
    elif node.kind == "Transform":
        transform = transform @ _transform(node)
    elif node.kind == "LOD":
        children = node.nodes("level")[:1]
    elif node.kind == "Switch":
        chosen = node.numbers("whichChoice", -1)[0]
        children = [child for i, child in enumerate(node.nodes("choice")) if i == chosen]
    for child in children:
        yield from _shapes(child, transform)


def _transform(node: Node) -> Floats:
    def quaternion(name: str) -> Floats:
        *axis, angle = node.numbers(name, 0, 0, 1, 0)
        direction = np.divide(axis, np.linalg.norm(axis) or 1)
        return np.append(direction * np.sin(angle / 2), np.cos(angle / 2))

    center, ones = node.numbers("center", 0, 0, 0), np.ones(3)
    axes = placement(np.zeros(3), quaternion("scaleOrientation"), ones)
    matrix = placement(node.numbers("translation", 0, 0, 0) + center, quaternion("rotation"), ones)
    matrix[:] = matrix @ axes @ np.diag([*node.numbers("scale", 1, 1, 1), 1]) @ axes.T
    matrix[:3, 3] -= matrix[:3, :3] @ center
    return matrix


def _shape(geometry: Node) -> Shape:
    points = geometry.node("coord").rows("point", 3)
    colors = geometry.node("color").rows("color", 3)
    if geometry.kind == "PointSet":
        given = colors[: len(points)] if len(colors) >= len(points) else None
        return Shape(points, np.empty((0, 3), np.int32), given)

    indices = common.as_indices(geometry.numbers("coordIndex"))
    lengths, is_corner = common.split_runs(indices)
    corners = indices[is_corner]
    triangles = common.triangulate(lengths, corners)

    def at_points(values: Floats, value_of_corner: Ints) -> Floats | None:
        """Attributes that don't fit the faces cost the colour, not the scan."""
        if len(value_of_corner) != len(corners) or not len(corners):
            return None
        if not 0 <= value_of_corner.min() <= value_of_corner.max() < len(values):
            return None
        return common.per_point(corners, values[value_of_corner], len(points), np.nan)

    def indexed(values: Floats, name: str) -> Floats | None:
        own = geometry.numbers(name).astype(np.int32)
        if not len(own) and len(values) == len(points):
            return values
        return at_points(values, own[own != -1] if len(own) else corners)

    shape = Shape(points, triangles[:, ::-1] if geometry.is_off("ccw") else triangles)
    if len(colors) and geometry.is_off("colorPerVertex"):
        faces = np.repeat(np.arange(len(lengths)), lengths)
        own = geometry.numbers("colorIndex").astype(np.int32)
        shape.colors = at_points(colors, own.take(faces, mode="clip") if len(own) else faces)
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
