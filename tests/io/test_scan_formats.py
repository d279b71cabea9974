import json
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nasion.errors import InputError
from nasion.io import read
from tests.io import samples
from tests.io.samples import COLORS, POINTS, TRIANGLES, face_set, rows, vrml


@pytest.mark.parametrize("name", [*samples.MESHES, *samples.CLOUDS])
def test_every_format_gives_the_same_scan(save, name):
    path = save(name, samples.SCANS[name])
    scan = pickle.loads(pickle.dumps(read(path)))
    assert_array_equal(scan.points, POINTS)
    assert_array_equal(scan.colors, COLORS)
    assert_array_equal(scan.triangles, TRIANGLES if name in samples.MESHES else None)
    assert (scan.path, scan.scale) == (path, 1)
    assert scan.points.flags.writeable and scan.points.flags.aligned


@pytest.mark.parametrize("name", ["a.abs", "a.abs.gz", "a.bnt"])
def test_grids_drop_their_holes(save, name):
    save("picture.png", samples.image_bytes(samples.TEXTURE))
    assert_array_equal(read(save(name, samples.SCANS[name])).points, POINTS)


@pytest.mark.parametrize("name", ["text.stl", "binary.stl"])
def test_stl_welds_equal_corners(save, name):
    scan = read(save(name, samples.SCANS[name]))
    assert len(scan.points) == len(POINTS)
    assert_array_equal(scan.points[scan.triangles], POINTS[TRIANGLES])


@pytest.mark.parametrize(
    "name", ["text.ply", "a.obj", "a.off", "a.vtk", "a.wrl", "text.pcd", "a.csv"]
)
def test_text_as_windows_saves_it(save, name):
    text = b"\xef\xbb\xbf" + samples.SCANS[name].replace(b"\n", b"\r\n").rstrip()
    assert_array_equal(read(save(name, text)).points, POINTS)


@pytest.mark.parametrize("unit", [1, 10, 1000])
def test_units_are_told_apart(save, unit):
    head = np.random.default_rng(0).uniform(-100, 100, (2000, 3))
    path = save("a.xyz", rows(head / unit))
    assert read(path).scale == unit
    assert_allclose(read(path).points, head, atol=1e-3)
    assert_allclose(read(path, scale=25.4).points, head / unit * 25.4, rtol=1e-5)


@pytest.mark.parametrize("scale", [0, -1, np.nan, np.inf])
def test_a_scale_must_be_positive(save, scale):
    with pytest.raises(InputError, match="scale"):
        read(save("a.obj", samples.obj()), scale=scale)


@pytest.mark.parametrize(
    "faces",
    [
        "f 3 5 4\nf 1 2 3 4",
        "f -3 -1 -2\nf -5 -4 -3 -2 # a quad",
        "vn 0 0 1\nf 3//1 5//1 4//1\ng other\nf 1//1 2//1 \\\r\n 3//1 4//1",
        "vt 0 0\nvt 1 1\nusemtl a\nf 3/1 5/1 4/1\nusemtl b\nf 1/2/1 2/2/1 3/2/1 4/2/1\nl 1 2",
    ],
)
def test_obj_vertices_are_its_v_lines_whatever_the_faces(save, faces):
    scan = read(save("a.obj", f"{rows(POINTS, 'v ')}{faces}\nv +1e1 .5 -0 1.0\n"))
    assert_array_equal(scan.points, [*POINTS, [10, 0.5, 0]])
    assert_array_equal(scan.triangles, TRIANGLES)


def test_a_mesh_keeps_vertices_that_are_holes(save):
    scan = read(save("a.obj", "v nan 0 0\nv -1.#IND00 0 0\nv 0 0 0\nv 1 2 3\nf 2 3 4\n"))
    assert_array_equal(scan.points, [[np.nan, 0, 0], [np.nan, 0, 0], [0, 0, 0], [1, 2, 3]])


def test_ply_strips(save):
    header = "ply\nformat ascii 1.0\nelement vertex 5\nproperty float x\nproperty float y\n"
    header += "property float z\nelement tristrips 1\nproperty list int int vertex_indices\n"
    scan = read(save("a.ply", f"{header}end_header\n{rows(POINTS)}8 0 1 3 2 -1 3 2 4\n"))
    assert_array_equal(scan.triangles, [[0, 1, 3], [3, 1, 2], [3, 2, 4]])


_NORMALS = np.tile([0.0, 0.6, 0.8], (5, 1))


@pytest.mark.parametrize(
    ("text", "colors"),
    [
        (rows(POINTS, "  ", "\t ") + "\n\n# end\n", None),
        (rows(POINTS, between=", "), None),
        (rows(POINTS, between=",", after=",\n"), None),
        (rows(POINTS).replace(".", ","), None),
        ("Scan 1\n\nX;Y;Z\n" + rows(POINTS, between=";").replace(".", ",") + ";;\n", None),
        ("x,y,z\n" + rows(POINTS, '"', '"|"', '"\n').replace(".", ",").replace("|", ","), None),
        ("note,Z (mm),x,y\n" + rows(POINTS[:, [2, 0, 1]], '"a, b",', ","), None),
        ("# x y z\n" + rows(POINTS), None),
        (rows(np.hstack([POINTS, _NORMALS])), None),
        (rows(np.hstack([POINTS, _NORMALS, COLORS])), COLORS),
        (rows(np.hstack([POINTS, COLORS / 255])), COLORS),
        ("5\n" + rows(np.hstack([POINTS, np.full((5, 1), 40), COLORS])), COLORS),
        ("//X Y Z R G B\n5\n" + rows(np.hstack([POINTS, COLORS])), COLORS),
    ],
)
def test_rows_of_points_as_people_save_them(save, text, colors):
    scan = read(save("a.txt", text))
    assert_array_equal(scan.points, POINTS)
    assert_array_equal(scan.colors, colors)


def test_vrml_transforms_nest(save):
    inner = f"Transform {{ scale 2 1 1 center 1 0 0 children Shape {{ geometry {face_set()} }} }}"
    scene = f"Transform {{ children [ {inner} ] rotation 0 0 2 1.5707963268 translation 0 0 9 }}"
    x, y, z = POINTS.T
    assert_allclose(read(save("a.wrl", vrml(scene))).points.T, [-y, 2 * x - 1, z + 9], atol=1e-6)


def test_vrml_scales_along_its_scale_orientation(save):
    fields = "scale 2 1 1 scaleOrientation 0 0 1 1.5707963268"
    scene = f"Transform {{ {fields} children Shape {{ geometry {face_set()} }} }}"
    assert_allclose(read(save("a.wrl", vrml(scene))).points, POINTS * [1, 2, 1], atol=1e-6)


@pytest.mark.parametrize(("fields", "scale"), [("ccw FALSE", "1 1 1"), ("", "-1 1 1")])
def test_vrml_triangles_stay_outward(save, fields, scale):
    scene = f"Transform {{ scale {scale} children Shape {{ geometry {face_set(fields)} }} }}"
    assert_array_equal(read(save("a.wrl", vrml(scene))).triangles, TRIANGLES[:, ::-1])


def test_vrml_shapes_join_and_share_their_points(save):
    scene = f"""PROTO P [ field SFFloat a 1 ] {{ Group {{ children IS b }} }}
        DEF one Shape {{ geometry {face_set()} }}
        Shape {{ appearance NULL
          geometry IndexedFaceSet {{ coord USE corners coordIndex [0 1 4] }} }}
        Switch {{ choice USE one }} Script {{ eventIn SFBool c }} ROUTE a.b TO c.d
        Transform {{ translation 0 0 1 children USE one }}"""
    scan = read(save("a.wrl", vrml(scene)))
    assert_array_equal(scan.points, [*POINTS, *(POINTS + np.array([0, 0, 1]))])
    assert_array_equal(scan.triangles, [*TRIANGLES, [0, 1, 4], *(TRIANGLES + 5)])


def test_gltf_nodes_place_their_meshes(save):
    document, buffer = samples.gltf_parts()
    document["nodes"][0]["matrix"] = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 9, 1]
    document["nodes"][1] |= {"rotation": [0, 0, 0.5**0.5, 0.5**0.5], "scale": [2, 1, 1]}
    document["buffers"][0]["uri"] = "my%20data.bin"
    save("my data.bin", buffer)
    x, y, z = POINTS.T
    scan = read(save("a.gltf", json.dumps(document)))
    assert_allclose(scan.points.T, [-y, 2 * x, z + 9], atol=1e-6)


def test_gltf_sparse_and_strided_accessors(save):
    document, buffer = samples.gltf_parts()
    indices = {"bufferView": 2, "componentType": 5123}
    sparse = {"count": 1, "indices": indices, "values": {"bufferView": 0}}
    document["accessors"][0] |= {"count": 3, "sparse": sparse}
    document["bufferViews"][0]["byteStride"] = 24
    document["meshes"][0]["primitives"] = [{"attributes": {"POSITION": 0}, "mode": 0}]
    assert_array_equal(read(save("a.glb", samples.glb(document, buffer))).points, POINTS[[0, 2, 0]])


@pytest.mark.parametrize(
    ("name", "count", "scale"),
    [
        ("faces/james.obj", 6393, 1),
        ("faces/dense.obj", 45216, 1),
        ("faces/phone.ply", 45428, 1000),
        ("faces/room_crop.pcd", 1397, 1000),
        ("not-faces/milk.pcd", 12575, 1000),
    ],
)
def test_real_files(data, name, count, scale):
    scan = read(data / name)
    assert (len(scan.points), scan.scale) == (count, scale)
