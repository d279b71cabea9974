"""glTF 2.0, as `.gltf` or `.glb`: the meshes of its scene, in their places, with their colours."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from nasion._core import io as _native
from nasion.arrays import Floats, Ints
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats.assembly import Assembly, Primitive, placement
from nasion.io.formats.common import as_indices, per_point
from nasion.io.formats.gltf_buffers import Document
from nasion.io.limits import MAX_NODES, check_count
from nasion.scan import Scan

_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_COMPRESSIONS = ("draco", "meshopt")


def parse(data: bytes, companions: Companions) -> Scan:
    assembly = Assembly(len(data))
    document = Document(data, companions, assembly)
    try:
        for extension in document.json.get("extensionsRequired", ()):
            if any(name in extension for name in _COMPRESSIONS):
                raise InputError(f"is compressed with {extension}; save it without compression")
        for primitive, transform in _primitives(document):
            assembly.add(
                _shape(document, primitive, companions),
                primitive["attributes"]["POSITION"],
                transform,
            )
    except (LookupError, TypeError, AttributeError) as error:
        raise InputError(f"doesn't follow glTF 2.0: {type(error).__name__} {error}") from None
    return assembly.scan(companions)


def _primitives(document: Document) -> list[tuple[Any, Floats]]:
    primitives = []
    for mesh, transform in _meshes(document):
        primitives += [(primitive, transform) for primitive in mesh["primitives"]]
        check_count(len(primitives), MAX_NODES, "primitives")
    return [item for item in primitives if "POSITION" in item[0]["attributes"]]


def _meshes(document: Document) -> Iterator[tuple[Any, Floats]]:
    if not document.json.get("scenes"):
        yield from ((mesh, np.eye(4)) for mesh in document.json.get("meshes", ()))
        return
    check_count(len(document.json.get("nodes", ())), MAX_NODES, "nodes")
    roots = document.part("scenes", document.json.get("scene", 0)).get("nodes", [])
    waiting: list[tuple[int, Floats]] = [(index, np.eye(4)) for index in reversed(roots)]
    seen = set()
    while waiting:
        index, parent = waiting.pop()
        if index in seen:
            raise InputError(f"its node {index} has two parents, or is its own ancestor")
        seen.add(index)
        node = document.part("nodes", index)
        transform = parent @ _transform(node)
        if "mesh" in node:
            yield document.part("meshes", node["mesh"]), transform
        waiting += [(child, transform) for child in reversed(node.get("children", []))]


def _transform(node: Any) -> Floats:
    if "matrix" in node:
        return np.array(node["matrix"], np.float64).reshape(4, 4).T
    defaults = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
    return placement(*(np.array(node.get(*default), np.float64) for default in defaults.items()))


def _shape(document: Document, primitive: Any, companions: Companions) -> Primitive:
    attributes = primitive["attributes"]
    points = document.array(attributes["POSITION"])
    if points.shape[1] != 3:
        raise InputError("its positions don't have three coordinates")
    if "indices" in primitive:
        corners = as_indices(document.array(primitive["indices"]).ravel())
    else:
        corners = np.arange(len(points), dtype=np.int32)
    shape = Primitive(points, _triangles(corners, primitive.get("mode", _TRIANGLES)))

    def attribute(name: str, width: int) -> Floats | None:
        values = document.array(attributes[name]) if name in attributes else np.empty((0, 0))
        fits = len(values) == len(points) and values.shape[1] >= width
        return values[:, :width].astype(np.float32) if fits else None

    shape.colors = attribute("COLOR_0", 3)
    if shape.colors is None and "COLOR_0" in attributes:
        companions.notice("its COLOR_0 doesn't have a colour for each vertex, and is not used")
    material = document.part("materials", primitive["material"]) if "material" in primitive else {}
    reference, factor = _diffuse(material)
    shape.material_color = None if factor is None else tuple(float(factor[i]) for i in range(3))
    if (uvs := attribute(f"TEXCOORD_{reference.get('texCoord', 0)}", 2)) is not None:
        uvs = _moved(uvs, reference.get("extensions", {}).get("KHR_texture_transform", {}))
        shape.uvs = np.column_stack([uvs[:, 0], 1 - uvs[:, 1]])
        if len(shape.triangles):  # primitives of other materials may own the other points
            shape.uvs = per_point(
                corners, shape.uvs.take(corners, 0, mode="clip"), len(uvs), np.nan
            )
    if reference:
        texture = document.part("textures", reference["index"])
        # Extensions offer the image in other formats, and may be the only ones to have it.
        offers = [texture, *texture.get("extensions", {}).values()]
        sources = [offer["source"] for offer in offers if "source" in offer]
        if not sources:
            companions.notice("its texture has no image")
        shape.texture = document.image(sources[0]) if sources else None
        shape.names_texture = True
    return shape


def _diffuse(material: Any) -> tuple[Any, Any]:
    """The texture and the colour of a surface, under either of glTF's models of shading."""
    glossy = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness", {})
    metallic = material.get("pbrMetallicRoughness", {})
    # A scan that is to look unlit may have its photograph as the light that it emits.
    textures = glossy.get("diffuseTexture"), metallic.get("baseColorTexture")
    texture = textures[0] or textures[1] or material.get("emissiveTexture", {})
    return texture, glossy.get("diffuseFactor", metallic.get("baseColorFactor"))


def _moved(uvs: Floats, change: Any) -> Floats:
    angle = float(change.get("rotation", 0))
    rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    moved: Floats = uvs * change.get("scale", (1, 1)) @ rotation + change.get("offset", (0, 0))
    return moved


def _triangles(corners: Ints, mode: int) -> Ints:
    length = np.array([len(corners)], np.int32)
    if mode == _STRIP:
        return _native.triangulate_strips(length, corners)
    if mode == _FAN:
        return _native.triangulate_polygons(length, corners)
    return corners[: len(corners) // 3 * 3 if mode == _TRIANGLES else 0].reshape(-1, 3)
