import gzip
import json
import os
import socket

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from nasion.errors import ReadError
from nasion.io import read
from tests.io import samples
from tests.io.samples import (
    COLORS,
    POINTS,
    TEXTURE,
    UVS,
    face_set,
    image_bytes,
    rows,
    textured_ply,
    textured_vrml,
)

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
    beginning = (tmp_path / lost).read_bytes()[:15]
    (tmp_path / lost).unlink()
    if how == "damaged":
        save(lost, beginning)
    elif how == "folder":
        (tmp_path / lost).mkdir()
    elif how == "pipe" and hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / lost)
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
            assert read(save("a/b/a.ply", textured_ply(name))).colors is None
            scene = textured_vrml(f'ImageTexture {{ url "{name}" }}')
            assert read(save("a/b/a.wrl", scene)).colors is None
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
