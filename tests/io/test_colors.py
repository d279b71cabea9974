import gzip
import json
import os
import socket

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from nasion.errors import NasionWarning, ReadError
from nasion.io import read
from tests.io import samples
from tests.io.samples import (
    COLORS,
    POINTS,
    POLYGONS,
    TEXTURE,
    TRIANGLES,
    UVS,
    face_set,
    image_bytes,
    rows,
    textured_ply,
    textured_vrml,
)

pytestmark = pytest.mark.filterwarnings("error::nasion.errors.NasionWarning")

TEXTURED_OBJ = rows(POINTS, "v ") + rows(UVS[::-1], "vt ") + "usemtl skin\nf 3/3 5/1 4/2\n"
TEXTURED_OBJ += "f 1/5 2/4 3/3 4/2\n"


@pytest.mark.parametrize(
    "written",
    [
        "Haut ü.png",
        "-s 1 1 1 -clamp on Haut ü.png",
        ".\\HAUT Ü.PNG",
        "C:\\Users\\someone\\Haut ü.png",
        "maps\\inner.png",
        "../outer.png",
    ],
)
def test_obj_texture(save, written):
    for name in ("Haut ü.png", "maps/inner.png", "../outer.png"):
        save(f"Müller 顔/{name}", image_bytes(TEXTURE))
    save("Müller 顔/scan 1.mtl", f"newmtl other\nKd 1 1 1\nnewmtl skin\r\n\tmap_Kd {written}\r\n")
    scan = read(save("Müller 顔/scan 1.obj", f"mtllib scan 1.mtl\n{TEXTURED_OBJ}"))
    assert_array_equal(scan.colors, COLORS)
    assert scan.photo is None


def test_obj_with_a_texture_for_each_material(save):
    save("a.png", image_bytes(TEXTURE))
    save("b.png", image_bytes(np.full((1, 1), 7, np.uint8)))
    save("a.mtl", "newmtl skin\nmap_Kd a.png\n")
    save("b.mtl", "newmtl hair\nmap_Kd b.png\n")
    text = TEXTURED_OBJ.replace("f 1/5", "usemtl hair\nf 1/5")
    scan = read(save("a.obj", f"mtllib a.mtl b.mtl\n{text}v 0 0 0\n"))
    assert_array_equal(scan.colors, [[7] * 3, [7] * 3, *COLORS[2:], [128] * 3])


@pytest.mark.parametrize("lost", ["a.mtl", "skin.png"])
@pytest.mark.parametrize("how", ["missing", "damaged", "folder", "pipe"])
def test_a_lost_material_or_image_costs_only_the_colour(save, tmp_path, lost, how):
    save("a.mtl", "newmtl skin\nmap_Kd skin.png\n")
    save("skin.png", image_bytes(TEXTURE))
    beginning = (tmp_path / lost).read_bytes()[:5]
    (tmp_path / lost).unlink()
    if how == "damaged":
        save(lost, beginning)
    elif how == "folder":
        (tmp_path / lost).mkdir()
    elif how == "pipe" and hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / lost)
    with pytest.warns(NasionWarning, match=lost + "|material"):
        scan = read(save("a.obj", f"mtllib a.mtl\n{TEXTURED_OBJ}"))
    assert_array_equal(scan.points, POINTS)
    assert scan.colors is None


def test_ply_and_vrml_textures(save):
    save("my skin.png", image_bytes(TEXTURE))
    files = {
        "a.ply": textured_ply("my skin.png"),
        "a.wrl": textured_vrml('ImageTexture { url [ "gone.png", "my skin.png" ] }'),
        "b.wrl": textured_vrml("PixelTexture { image 2 2 3 0x0000FF 0xffff00 0xFF0000 65280 }"),
    }
    for name, contents in files.items():
        assert_array_equal(read(save(name, contents)).colors, COLORS)


def test_vrml_colours_by_face(save):
    geometry = face_set("colorPerVertex FALSE color Color { color [ 1 0 0, 0 1 0 ] }")
    scan = read(save("a.wrl", samples.vrml(f"Shape {{ geometry {geometry} }}")))
    assert_array_equal(scan.colors, COLORS[[1, 1, 0, 0, 0]])


def test_names_inside_a_scan_reach_no_server_and_no_distant_folder(save):
    elsewhere = save("private/skin.png", image_bytes(TEXTURE))
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/skin.png"
        for name in (address, elsewhere.as_posix(), "../../private/skin.png", "x" * 5000, "a\0b"):
            scene = textured_vrml(f'ImageTexture {{ url "{name}" }}')
            for path in (save("a/b/a.ply", textured_ply(name)), save("a/b/a.wrl", scene)):
                with pytest.warns(NasionWarning, match="not beside it"):
                    assert read(path).colors is None
            document, _ = samples.gltf_parts()
            document["buffers"][0]["uri"] = name
            with pytest.raises(ReadError, match="not beside it"):
                read(save("a/b/a.gltf", json.dumps(document)))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_an_image_of_the_same_name_is_a_photograph_or_a_texture(save):
    save("a.bmp", image_bytes(TEXTURE, "BMP"))
    bare = read(save("a.xyz", rows(POINTS)))
    assert bare.colors is None
    assert_array_equal(bare.photo, TEXTURE)
    assert_array_equal(read(save("a.obj", TEXTURED_OBJ)).colors, COLORS)
    assert read(save("a.ply", samples.ply())).photo is None


@pytest.mark.parametrize("suffix", [".ppm", ".ppm.gz"])
def test_frgc_photograph(save, suffix):
    photo = np.insert(COLORS, 2, 0, axis=0).reshape(2, 3, 3)
    image = image_bytes(photo, "PPM")
    save(f"02463d563{suffix}", gzip.compress(image) if suffix.endswith("gz") else image)
    scan = read(save("02463d562.abs.gz", samples.SCANS["a.abs.gz"]))
    assert_array_equal(scan.colors, COLORS)
    assert_array_equal(scan.photo, photo)


def test_bosphorus_photograph(save):
    save("picture.png", image_bytes(TEXTURE))
    scan = read(save("bs000_N_N_0.bnt", samples.bosphorus()))
    assert_array_equal(scan.colors, COLORS)
    assert_array_equal(scan.photo, TEXTURE)


@pytest.mark.parametrize("library", ["new.mtl", "new.obj.mtl", None])
def test_a_renamed_obj_set(save, library):
    if library:
        save(library, "newmtl skin\nKd 1 1 1\nmap_Kd old.jpg\n")
    save("new.png", image_bytes(TEXTURE))
    assert_array_equal(read(save("new.obj", f"mtllib old.mtl\n{TEXTURED_OBJ}")).colors, COLORS)


def test_a_renamed_set_with_several_textures(save):
    save("new.mtl", "newmtl skin\nmap_Kd old scan_0.png\nnewmtl hair\nmap_Kd old scan_1.png\n")
    save("new_0.png", image_bytes(TEXTURE))
    save("new_1.png", image_bytes(np.full((1, 1), 7, np.uint8)))
    path = save("new.obj", "mtllib old.mtl\n" + TEXTURED_OBJ.replace("f 1/5", "usemtl hair\nf 1/5"))
    assert_array_equal(read(path).colors, [[7] * 3, [7] * 3, *COLORS[2:]])
    save("new_1.obj", "another person's scan")
    with pytest.warns(NasionWarning, match=r"old scan_1\.png"):
        assert_array_equal(read(path).colors, [[128] * 3, [128] * 3, *COLORS[2:]])


def test_other_renamed_sets(save):
    save("new.png", image_bytes(TEXTURE))
    document, buffer = samples.gltf_parts()
    document["images"] = [{"uri": "old.png"}]
    files = {"new.ply": textured_ply("old.png"), "new.gltf": samples.gltf(document, buffer)}
    files["new.wrl"] = textured_vrml('ImageTexture { url "old.png" }')
    for name, contents in files.items():
        assert_array_equal(read(save(name, contents)).colors, COLORS)


def test_a_real_obj_whose_material_file_is_missing(data):
    red, green, blue = np.median(read(data / "faces/james.obj").colors, axis=0)
    assert red > green > blue


@pytest.mark.parametrize("image", ["a_0.png", "a_1.png", "a.png"])
def test_artec_texture(save, image):
    path = save("a.ply", samples.artec_ply())
    with pytest.warns(NasionWarning, match=r"a_0\.jpg"):
        assert read(path).colors is None
    save(image, image_bytes(TEXTURE))
    assert_array_equal(read(path).colors, COLORS)


def test_artec_with_two_textures(save):
    save("a_0.png", image_bytes(np.full((1, 1), 7, np.uint8)))
    save("a_1.png", image_bytes(TEXTURE))
    assert_array_equal(
        read(save("a.ply", samples.artec_ply((0, 1)))).colors, [*COLORS[:4], [7] * 3]
    )


def colored_faces():
    """The first face is red and the second green. Some have MeshLab's white vertices as well."""
    faces = rows([len(p), *p, *color] for p, color in zip(POLYGONS, COLORS, strict=False))
    white = rows(np.hstack([POINTS, np.full((5, 3), 255)]))
    xyz = "".join(f"property float {name}\n" for name in "xyz")
    rgb = "".join(f"property uchar {name}\n" for name in ("red", "green", "blue"))
    ply = "ply\nformat ascii 1.0\nelement vertex 5\n{}element face 2\n"
    ply += f"property list uchar int vertex_indices\n{rgb}end_header\n{{}}{faces}"
    shape = "Shape { appearance Appearance { material Material { diffuseColor %s } } geometry %s }"
    second = "IndexedFaceSet { coord USE corners coordIndex [ 0 1 2 3 ] }"
    scene = shape % ("1 0 0", face_set().replace("0 1 2 3 ]", "]")) + shape % ("0 1 0", second)
    vtk = samples.vtk().partition(b"CELL_DATA")[0] + b"LINES 1 3\n2 2 3\n"
    stl = bytearray(samples.stl(binary=True))
    for facet, code in enumerate([0xFC00, 0x83E0, 0x83E0]):
        stl[132 + 50 * facet : 134 + 50 * facet] = code.to_bytes(2, "little")
    return {
        "a.ply": ply.format(xyz, rows(POINTS)),
        "white.ply": ply.format(xyz + rgb, white),
        "a.off": f"OFF\n5 2 0\n{rows(POINTS)}{faces}",
        "white.off": f"COFF\n5 2 0\n{white}{faces}",
        "a.obj": f"mtllib a.mtl\n{rows(POINTS, 'v ')}usemtl r\nf 3 5 4\nusemtl g\nf 1 2 3 4\n",
        "a.wrl": samples.vrml(scene),
        "one.wrl": samples.vrml1().replace(b"PER_VERTEX_INDEXED", b"PER_FACE"),
        "a.vtk": vtk + b"CELL_DATA 3\nCOLOR_SCALARS c 3\n" + rows(COLORS[[4, 0, 1]] / 255).encode(),
        "a.stl": bytes(stl),
    }


@pytest.mark.parametrize("name", colored_faces())
def test_a_point_takes_its_first_faces_colour(save, name):
    save("a.mtl", "newmtl r\nKd 1 0 0\nnewmtl g\nKd 0 1 0\n")
    scan = read(save(name, colored_faces()[name]))
    assert_array_equal(scan.colors[scan.triangles], COLORS[[1, 1, 0, 0, 0]][TRIANGLES])


def test_one_material_colour_is_not_a_persons(save):
    save("a.mtl", "newmtl r\nKd .8 .6 .5\nnewmtl g\nKd .8 .6 .5\n")
    assert read(save("a.obj", colored_faces()["a.obj"])).colors is None


def test_obj_with_a_material_for_each_face(save):
    colors = np.random.default_rng(0).integers(0, 256, (20_000, 3))
    library = (
        f"newmtl m{i}\nKa 0.2 0.2 0.2\n{rows([c / 255], 'Kd ')}" for i, c in enumerate(colors)
    )
    save("a.mtl", "".join(library))
    faces = (f"usemtl m{i}\nv 1 2 3\nv 2 3 1\nv 3 1 2\nf -3 -2 -1\n" for i in range(len(colors)))
    scan = read(save("a.obj", "mtllib a.mtl\n" + "".join(faces)))
    assert_array_equal(scan.colors, colors.repeat(3, axis=0))


@pytest.mark.parametrize(
    "material",
    [
        {"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseTexture": {"index": 0}}}},
        {"emissiveTexture": {"index": 0}, "pbrMetallicRoughness": {"baseColorFactor": [0] * 4}},
    ],
)
def test_gltf_textures_in_other_places(save, material):
    document, buffer = samples.gltf_parts()
    document["materials"] = [material]
    assert_array_equal(read(save("a.glb", samples.glb(document, buffer))).colors, COLORS)


def test_sixteen_bit_colour_is_scaled(save):
    colors = np.array([[200, 150, 100], [1, 2, 3], [90, 0, 255], [7, 7, 7], [200, 150, 100]])
    table = rows(np.hstack([POINTS, 257 * colors]))
    ply = "ply\nformat ascii 1.0\nelement vertex 5\n"
    ply += "".join(f"property float {name}\n" for name in "xyz")
    ply += "".join(f"property ushort {name}\n" for name in ("red", "green", "blue"))
    files = {"a.xyz": table, "a.txt": f"x y z r g b\n{table}", "a.off": f"COFF 5 0 0\n{table}"}
    files |= {"a.ply": f"{ply}end_header\n{table}"}
    files |= {"a.pcd": f"FIELDS x y z r g b\nPOINTS 5\nDATA ascii\n{table}"}
    for name, contents in files.items():
        assert_array_equal(read(save(name, contents)).colors, colors)
    save("t.ppm", b"P6 2 2 65535\n" + (257 * colors[:4]).astype(">u2").tobytes())
    assert_array_equal(read(save("b.ply", textured_ply("t.ppm"))).colors, colors)


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("a.ply", textured_ply("skin.png").replace("texcoord", "other"), "no texture coordinates"),
        ("a.ply", textured_ply("cut.png"), "cut.png is not used"),
        ("a.ply", samples.ply().replace(b"uchar red", b"uchar rgb"), "property 'rgb'"),
        ("a.obj", f"mtllib a.mtl\n{rows(POINTS, 'v ')}usemtl skin\nf 1 2 3", "no texture coord"),
        ("b.obj", colored_faces()["a.obj"].replace("a.mtl", "gone.mtl"), "gone.mtl"),
        ("a.obj", colored_faces()["a.obj"], "'r' is not in its material file"),
        ("a.off", f"OFF 5 1 0\n{rows(POINTS)}3 0 1 2 17\n", "colour map"),
        ("a.wrl", samples.vrml1().replace(b"[ 2 0 3", b"[ 9 0 3"), "colours don't fit"),
        ("a.csv", "x,y,z,red,green\n1,2,3,4,5\n", "red, green and blue"),
        ("a.csv", "x,y,z,r,g,b\n1,2,3,4,5,\n", "red, green and blue"),
        ("a.bnt", samples.bosphorus(), "picture.png"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_colour_that_cant_be_used_is_reported(save, name, contents, cause):
    save("a.mtl", "newmtl skin\nmap_Kd skin.png\n")
    save("skin.png", image_bytes(TEXTURE))
    save("cut.png", image_bytes(TEXTURE)[:45])
    with pytest.warns(NasionWarning, match=cause):
        assert read(save(name, contents)).colors is None
