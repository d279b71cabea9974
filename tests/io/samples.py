"""One small mesh in every format, written here from the specifications, not by our writers."""

import base64
import gzip
import io
import json
import struct

import numpy as np
from PIL import Image

POINTS = np.array([[1, 2, 3], [11.5, 2, 4], [11.5, 12.25, 5], [1, 12.25, -6], [6, 20, 7]])
POLYGONS = [[2, 4, 3], [0, 1, 2, 3]]
TRIANGLES = np.array([[2, 4, 3], [0, 1, 2], [0, 2, 3]])
COLORS = np.array([[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0], [255, 0, 0]], np.uint8)
# A 2 × 2 texture, and the coordinates (v upwards) at which it has those colours.
TEXTURE = COLORS[:4].reshape(2, 2, 3)
UVS = np.array([[0.25, 0.75], [0.75, 0.75], [0.25, 0.25], [0.75, 0.25], [0, 1]])


def rows(values, before="", between=" ", after="\n"):
    return "".join(before + between.join(f"{v:g}" for v in row) + after for row in values)


def image_bytes(pixels, kind="PNG"):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, kind)
    return file.getvalue()


def ply(encoding="ascii", polygons=POLYGONS, newline="\n", number="float"):
    """Properties out of order, with further properties and elements before and after."""
    header = f"""ply
format {encoding} 1.0
comment end_header is not here
element camera 1
property list ushort double view
element vertex {len(POINTS)}
property {number} z
property uchar red
property short confidence
property {number} x
property {number} y
property uint8 green
property uchar blue
element face {len(polygons)}
property uchar flags
property list uchar uint vertex_index
element edge 1
property int vertex1
end_header
"""
    code = {"float": "f", "double": "d"}[number]
    records = [("Hdd", [2, 0.5, 1.5])]
    for (x, y, z), (r, g, b) in zip(POINTS.tolist(), COLORS.tolist(), strict=True):
        records.append((f"{code}Bh{code}{code}BB", [z, r, -7, x, y, g, b]))
    records += [(f"BB{len(polygon)}I", [9, len(polygon), *polygon]) for polygon in polygons]
    records.append(("i", [4]))
    if encoding == "ascii":
        return (header + rows(values for _, values in records)).replace("\n", newline).encode()
    order = ">" if "big" in encoding else "<"
    body = b"".join(struct.pack(order + layout, *values) for layout, values in records)
    return header.replace("\n", newline).encode() + body


def obj():
    faces = rows([np.add(polygon, 1) for polygon in POLYGONS], "f ")
    return (rows(np.hstack([POINTS, COLORS / 255]), "v ") + faces).encode()


def off():
    vertices = rows(np.hstack([POINTS, COLORS, np.full((5, 1), 255)]))
    faces = rows([[len(polygon), *polygon, 1, 0, 0] for polygon in POLYGONS])
    return f"COFF\n# a comment\n5 2 0\n\n{vertices}{faces}".encode()


def stl(binary):
    corners = POINTS[TRIANGLES]
    if binary:
        facets = (struct.pack("<12fH", 0, 0, 1, *facet.ravel(), 0) for facet in corners)
        return b"solid, but binary".ljust(80) + struct.pack("<I", 3) + b"".join(facets)
    loop = "facet normal 0 0 1\nouter loop\n{}endloop\nendfacet\n"
    facets = "".join(loop.format(rows(facet, "vertex ")) for facet in corners)
    return f"solid a vertex\n{facets}endsolid a\n".encode()


def lzf_literals(data):
    pieces = (data[start : start + 32] for start in range(0, len(data), 32))
    return b"".join(bytes([len(piece) - 1]) + piece for piece in pieces)


def pcd(kind):
    """A 3 × 2 grid whose third cell is a hole."""
    header = "# .PCD v0.7\nVERSION 0.7\nFIELDS x y z _ rgb\nSIZE 4 4 4 1 4\nTYPE F F F U F\n"
    header += f"COUNT 1 1 1 4 1\nWIDTH 3\nHEIGHT 2\nPOINTS 6\nDATA {kind}\n"
    cells = np.zeros(6, [*((axis, "<f4") for axis in "xyz"), ("_", "u1", 4), ("rgb", "<u4")])
    cells["x"], cells["y"], cells["z"] = np.insert(POINTS, 2, np.nan, axis=0).T
    cells["rgb"] = np.insert(COLORS @ [1 << 16, 1 << 8, 1], 2, 0)
    if kind == "ascii":
        columns = [cells["x"], cells["y"], cells["z"], cells["_"], cells["rgb"].copy().view("<f4")]
        lines = (" ".join(f"{v:.9g}" for v in row) for row in np.column_stack(columns).tolist())
        return (header + "\n".join(lines) + "\n").encode()
    if kind == "binary":
        return header.encode() + cells.tobytes()
    planes = b"".join(cells[name].tobytes() for name in ("x", "y", "z", "rgb"))
    packed = lzf_literals(planes)
    return header.encode() + struct.pack("<II", len(packed), len(planes)) + packed


def vtk():
    cells = rows([[len(polygon), *polygon] for polygon in POLYGONS])
    return (
        f"# vtk DataFile Version 3.0\n\nASCII\nDATASET POLYDATA\nPOINTS 5 float\n{rows(POINTS)}"
        f"POLYGONS 2 9\n{cells}CELL_DATA 2\nSCALARS a int\nLOOKUP_TABLE default\n1 2\n"
        f"POINT_DATA 5\nCOLOR_SCALARS b 3\n{rows(COLORS / 255)}"
    ).encode()


def face_set(fields=""):
    return f"""IndexedFaceSet {{ {fields}
      coord DEF corners Coordinate {{ point [ {rows(POINTS, after=", ")} ] }}  # a [comment
      coordIndex [ 2, 4, 3, -1, 0 1 2 3 ] }}"""


def vrml(scene=None):
    colors = f"color Color {{ color [ {rows(COLORS / 255)} ] }}"
    scene = scene or f"Transform {{ children [ Shape {{ geometry {face_set(colors)} }} ] }}"
    return f'#VRML V2.0 utf8\nWorldInfo {{ title "a }} # \\" point" }}\n{scene}\n'.encode()


def vtk_grid():
    cells = rows([[len(polygon), *polygon] for polygon in [[0], *POLYGONS]])
    return (
        f"# vtk DataFile Version 3.0\n\nASCII\nDATASET UNSTRUCTURED_GRID\nPOINTS 5 float\n"
        f"{rows(POINTS)}CELLS 3 11\n{cells}CELL_TYPES 3\n1 5 9\n"
        f"POINT_DATA 5\nFIELD f 1\nRGB 3 5 unsigned_short\n{rows(257 * COLORS.astype(int))}"
    ).encode()


def vrml1(before="", banner=""):
    return f"""#VRML V1.0 ascii
{banner}
Separator {{ {before}
  Group {{ DEF points Coordinate3 {{ point [ {rows(POINTS, after=", ")} ] }} }}
  Separator {{
    ShapeHints {{ vertexOrdering COUNTERCLOCKWISE shapeType UNKNOWN_SHAPE_TYPE }}
    FontStyle {{ style ( BOLD | ITALIC ) }}
    Material {{ diffuseColor [ {rows(COLORS[:4] / 255)} ] }}
    MaterialBinding {{ value PER_VERTEX_INDEXED }}
    IndexedFaceSet {{ coordIndex [ 2, 4, 3, -1, 0, 1, 2, 3 ] materialIndex [ 2 0 3 -1 0 1 2 3 ] }}
  }}
}}""".encode()


def artec_ply(textures=(0, 0)):
    """The texture's faces come in another order than the mesh's."""
    header = "ply\nformat ascii 1.0\nelement vertex 5\nproperty float x\nproperty float y\n"
    header += "property float z\nelement face 2\nproperty list uchar int vertex_indices\n"
    header += "element multi_texture_vertex 5\nproperty uchar tx\nproperty float u\n"
    header += "property float v\nelement multi_texture_face 2\nproperty uchar tx\n"
    header += "property uint tn\nproperty list uchar int texture_vertex_indices\nend_header\n"
    body = rows(POINTS) + rows([len(p), *p] for p in POLYGONS)
    body += rows([0, u, 1 - v] for u, v in UVS[::-1])
    body += rows([textures[i], i, len(POLYGONS[i]), *np.subtract(4, POLYGONS[i])] for i in (1, 0))
    return (header + body).encode()


def textured_ply(name):
    header = f"ply\nformat ascii 1.0\ncomment TextureFile {name}\nelement vertex 5\n"
    header += "property float x\nproperty float y\nproperty float z\nelement face 2\n"
    header += "property list uchar int vertex_indices\nproperty list uchar float texcoord\n"
    faces = rows([len(p), *p, 2 * len(p), *UVS[p].ravel()] for p in POLYGONS)
    return f"{header}end_header\n{rows(POINTS)}{faces}"


def textured_vrml(texture):
    uvs = f"texCoord TextureCoordinate {{ point [ {rows(UVS[::-1])} ] }}"
    geometry = face_set(f"{uvs} texCoordIndex [ 2 0 1 -1 4 3 2 1 -1 ]")
    return vrml(f"Shape {{ appearance Appearance {{ texture {texture} }} geometry {geometry} }}")


def gltf_parts():
    arrays = [POINTS.astype("<f4"), (UVS * [1, -1] + [0, 1]).astype("<f4"), TRIANGLES.astype("<u2")]
    blocks = [*(array.tobytes() for array in arrays), image_bytes(TEXTURE)]
    starts = np.cumsum([0, *map(len, blocks)]).tolist()
    primitive = {"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"children": [1]}, {"mesh": 0}],
        "meshes": [{"primitives": [primitive]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"bufferView": 3, "mimeType": "image/png"}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 5, "type": "VEC3"},
            {"bufferView": 1, "componentType": 5126, "count": 5, "type": "VEC2"},
            {"bufferView": 2, "componentType": 5123, "count": 9, "type": "SCALAR"},
        ],
        "bufferViews": [
            {"buffer": 0, "byteOffset": start, "byteLength": len(block)}
            for start, block in zip(starts, blocks, strict=False)
        ],
        "buffers": [{"byteLength": starts[-1]}],
    }
    return document, b"".join(blocks)


def gltf(document, buffer):
    uri = "data:application/octet-stream;base64," + base64.b64encode(buffer).decode()
    return json.dumps({**document, "buffers": [{"uri": uri, "byteLength": len(buffer)}]}).encode()


def glb(document, buffer):
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(buffer), b"BIN\0") + buffer
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def notre_dame():
    """A 2 × 3 grid whose third cell is flagged as a hole, though it has coordinates."""
    planes = np.insert(np.column_stack([np.ones(5), POINTS]), 2, [0, 9, 9, 9], axis=0).T
    return f"2 rows\n3 columns\npixels (flag X Y Z):\n{rows(planes.reshape(-1, 4))}".encode()


def bosphorus():
    cells = np.insert(np.column_stack([POINTS, UVS[:, 0], 1 - UVS[:, 1]]), 2, -1e9, axis=0)
    name = b"picture.png"
    header = struct.pack("<HHdH", 2, 3, -1e9, len(name)) + name + struct.pack("<I", 30)
    return header + cells.T.astype("<f8").tobytes()


MESHES = {
    "text.ply": ply(),
    "crlf.ply": ply(newline="\r\n"),
    "little.ply": ply("binary_little_endian", newline="\r\n"),
    "big.ply": ply("binary_big_endian", number="double"),
    "little_triangles.ply": ply("binary_little_endian", TRIANGLES.tolist()),
    "big_triangles.PLY": ply("binary_big_endian", TRIANGLES.tolist()),
    "a.obj": obj(),
    "a.off": off(),
    "a.vtk": vtk(),
    "grid.vtk": vtk_grid(),
    "a.wrl": vrml(),
    "one.wrl": vrml1(),
    "packed.wrl": gzip.compress(vrml(), mtime=0),
    "a.gltf": gltf(*gltf_parts()),
    "a.glb": glb(*gltf_parts()),
}
CLOUDS = {
    "text.pcd": pcd("ascii"),
    "binary.pcd": pcd("binary"),
    "compressed.pcd": pcd("binary_compressed"),
    "a.xyz": rows(np.hstack([POINTS, COLORS])).encode(),
    "a.csv": ("x,y,z,red,green,blue\n" + rows(np.hstack([POINTS, COLORS]), between=",")).encode(),
}
SCANS = MESHES | CLOUDS
SCANS |= {"text.stl": stl(False), "binary.stl": stl(True), "a.bnt": bosphorus()}
SCANS |= {"a.abs": notre_dame(), "a.abs.gz": gzip.compress(notre_dame(), mtime=0)}

MARKS = {"pronasale": [1.5, -2.25, 30.0], "cheilion_left": [24.0, -31.125, 4.0]}
_FCSV = "# Markups fiducial file version = 5.4\n# CoordinateSystem = {}\n# columns = id,x,y,z,"
_FCSV += (
    "ow,ox,oy,oz,vis,sel,lock,label,desc,associatedNodeID\n1,{},0,0,0,1,1,1,0,pronasale,,,2,0\n"
)
_FCSV += "2,0,0,0,0,0,0,1,1,1,0,nasion,,,0,0\n3,{},0,0,0,1,1,1,0,cheilion_left,,,2,0\n"


def markups(system, sign):
    points = [{"label": n, "position": [sign * x, sign * y, z]} for n, (x, y, z) in MARKS.items()]
    points.append({"label": "nasion", "position": "", "positionStatus": "undefined"})
    return json.dumps({"markups": [{"coordinateSystem": system, "controlPoints": points}]})


NAMED_LANDMARKS = {
    "a.csv": "landmark,x,y,z\npronasale,1.5,-2.25,30\nnasion,,,\ncheilion_left,24,-31.125,4\n",
    "ras.csv": "label,r,a,s,defined\npronasale,-1.5,2.25,30,1\nnasion,0,0,0,0\n"
    "cheilion_left,-24,31.125,4,1\n",
    "lps.fcsv": _FCSV.format("LPS", "1.5,-2.25,30", "24,-31.125,4"),
    "one.fcsv": _FCSV.format("1", "1.5,-2.25,30", "24,-31.125,4"),
    "ras.fcsv": _FCSV.format("RAS", "-1.5,2.25,30", "-24,31.125,4"),
    "zero.fcsv": _FCSV.format("0", "-1.5,2.25,30", "-24,31.125,4"),
    "lps.mrk.json": markups("LPS", 1),
    "ras.mrk.json": markups("RAS", -1),
    "a.pp": '<!DOCTYPE PickedPoints>\n<PickedPoints><DocumentData><User name="a"/></DocumentData>'
    '<point y="-2.25" x="1.5" z="30" name="pronasale" active="1"/>'
    '<point x="0" y="0" z="0" name="nasion" active="0"/>'
    '<point x="24" y="-31.125" z="4" name="Cheilion Left"/></PickedPoints>',
    "a.lm3": "# lm3\n2 landmarks:\nNose tip\n1.5 -2.25 30\nRight mouth corner\n24 -31.125 4\n",
}
_POINTS = {"landmarks": {"points": [MARKS["pronasale"], [None] * 3, MARKS["cheilion_left"]]}}
UNNAMED_LANDMARKS = {
    "a.tps": "lm3=3\n3 -4.5 60\nNA NA NA\n48 -62.25 8\nCURVES=1\nPOINTS=1\n1 2 3\n"
    "Id=a\nscale=0.5\n",
    "two.ljson": json.dumps({"version": 2, **_POINTS}),
    "three.ljson": json.dumps({"version": 3, "groups": {"LJSON": _POINTS}}),
}
