"""VRML 1.0, whose nodes set a state for those that follow, as the shapes of VRML 2.0."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np

from nasion.arrays import Floats
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats.vrml_syntax import Node, Value
from nasion.io.formats.vrml_transforms import node_transform

Placed: TypeAlias = list[tuple[Node, Floats]]

_SEPARATORS = ("Separator", "WWWAnchor", "LOD")
_MOVES = ("Transform", "Translation", "Rotation", "Scale")
_PROPERTIES = {"Coordinate3", "ShapeHints", "Material", "MaterialBinding"}
_PROPERTIES |= {"Texture2", "TextureCoordinate2"}
_VIVID_VIEWING_SCALE = 0.5
_NOTHING = Node("")


@dataclass
class _State:
    transform: Floats = field(default_factory=lambda: np.eye(4))
    latest: dict[str, Node] = field(default_factory=dict)

    def __getitem__(self, kind: str) -> Node:
        return self.latest.get(kind, _NOTHING)


def shapes(scene: Node) -> Placed:
    return list(_traverse(scene, _State()))


def at_true_size(
    placed: Placed, comments: list[str], companions: Companions
) -> tuple[Placed, float | None]:
    """The shapes without a viewing scale, and their unit if that makes it known.

    The software of Minolta's VIVID scanners, which made GavabDB, writes millimetres and then
    halves the whole scene for display. Without its banner, only that very factor is taken as such.
    """
    is_vivid = any(re.search("VIVID|Minolta", comment) for comment in comments)
    matrices = np.array([transform[:3, :3] for _, transform in placed])
    if not placed or not np.isfinite(matrices).all():
        return placed, None
    scales = np.linalg.svd(matrices, compute_uv=False)
    scale = scales[0, 0] if is_vivid else _VIVID_VIEWING_SCALE
    if not (scale > 0 and np.allclose(scales, scale, atol=0)):
        return placed, None
    if not is_vivid:
        companions.notice("its scaleFactor of 0.5 is taken as a viewing scale, and is not applied")
    undo = np.diag([1 / scale] * 3 + [1])
    return [(node, undo @ transform) for node, transform in placed], 1.0 if is_vivid else None


def _traverse(node: Node, state: _State) -> Iterator[tuple[Node, Floats]]:
    children = node.nodes("children")
    if node.kind in _MOVES:
        state.transform = state.transform @ node_transform(node, "scaleFactor")
    elif node.kind == "MatrixTransform":
        matrix = node.numbers("matrix", *np.eye(4).ravel()).reshape(4, 4)
        state.transform = state.transform @ matrix.T
    elif node.kind in ("IndexedFaceSet", "PointSet"):
        yield _as_shape(node, state), state.transform
    elif node.kind == "WWWInline":
        yield node, state.transform
    elif node.kind == "LOD":
        children = children[:1]
    elif node.kind == "Switch" and (chosen := node.numbers("whichChild", -1)[0]) != -3:  # all
        children = [child for i, child in enumerate(children) if i == chosen]
    elif node.kind in _PROPERTIES:
        state.latest[node.kind] = node

    if node.kind in _SEPARATORS:
        state = _State(state.transform, dict(state.latest))
    elif node.kind == "TransformSeparator":
        state = _State(state.transform, state.latest)
    for child in children:
        yield from _traverse(child, state)


def _as_shape(node: Node, state: _State) -> Node:
    geometry: dict[str, Value] = {
        "coord": [state["Coordinate3"]],
        "coordIndex": node.numbers("coordIndex"),
        "texCoord": [state["TextureCoordinate2"]],
        "texCoordIndex": _indices(node, "textureCoordIndex"),
        "ccw": state["ShapeHints"].strings("vertexOrdering") != ["CLOCKWISE"],
    }
    points = state["Coordinate3"].rows("point", 3)
    if node.kind == "PointSet":
        kept = points[_point_range(node, len(points))]
        if len(kept) < len(points):
            geometry["coord"] = [Node("Coordinate", {"point": kept.ravel()})]

    colors = state["Material"].rows("diffuseColor", 3)
    binding = "".join(state["MaterialBinding"].strings("value"))
    if binding.startswith("PER_") and len(colors) > 1:
        per_vertex = binding.startswith("PER_VERTEX")
        geometry["color"] = [Node("Color", {"color": colors.ravel()})]
        geometry["colorPerVertex"] = per_vertex
        if binding.endswith("INDEXED"):
            geometry["colorIndex"] = _indices(node, "materialIndex")
        else:  # not a field of VRML 2.0, which has no such binding
            geometry["colorPerCorner"] = per_vertex and len(colors) != len(points)

    appearance: dict[str, Value] = {"material": [state["Material"]]}
    texture = state["Texture2"]
    if any(texture.strings("filename")) or len(texture.numbers("image")) > 3:
        appearance["texture"] = [texture]
    shape = Node("Shape", {"geometry": [Node(node.kind, geometry)]})
    shape.fields["appearance"] = [Node("Appearance", appearance)]
    return shape


def _indices(node: Node, name: str) -> Floats:
    """A lone −1 is the default, and says to use those of the coordinates."""
    indices = node.numbers(name)
    return indices if (indices != -1).any() else indices[:0]


def _point_range(node: Node, count: int) -> slice:
    start, length = node.numbers("startIndex", 0)[0], node.numbers("numPoints", -1)[0]
    end = count if length == -1 else start + length
    if not 0 <= start <= end <= count:
        raise InputError(f"a PointSet reaches outside the {count:,} points before it")
    return slice(int(start), int(end))
