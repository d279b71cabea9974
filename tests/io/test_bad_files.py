import gzip
import json
import os
import struct
import subprocess
import sys

import numpy as np
import pytest

from nasion.errors import ReadError
from nasion.io import read
from tests.io import samples
from tests.io.samples import SCANS, face_set, vrml

# These formats state no length, so a cut at the end of a line leaves a valid, shorter file.
_UNCOUNTED = ("a.obj", "a.xyz", "a.csv")


@pytest.mark.parametrize("name", [name for name in SCANS if name not in _UNCOUNTED])
def test_a_file_cut_off_half_way(save, name):
    data = SCANS[name]
    for length in (len(data) // 2, len(data) * 9 // 10):
        with pytest.raises(ReadError, match=f"{name}: .*(cut off|expected|must have)"):
            read(save(name, data[:length]))


@pytest.mark.parametrize("name", {name.rpartition(".")[2]: name for name in SCANS}.values())
def test_empty_missing_and_foreign_files(save, tmp_path, name):
    with pytest.raises(ReadError, match=f"{name}: "):
        read(tmp_path / name)
    with pytest.raises(ReadError, match=f"{name}: is empty"):
        read(save(name, ""))
    for foreign in (
        "<html>Not found</html>\n" * 9,
        bytes(999),
        np.random.default_rng(0).bytes(999),
    ):
        with pytest.raises(ReadError) as caught:
            read(save(name, foreign))
        assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("a.obj", "v 1 2 3\nv 1,5 2 3\n", "line 2: expected a number, found '1,5'"),
        ("a.obj", "v 1 2 3\nv 1 2", "line 2: .*cut off"),
        ("a.obj", "v 1 2 3\nf 1 1", "line 2: .*cut off"),
        ("a.obj", b"v 1 2 3\n" + bytes(99), "binary data"),
        ("a.obj", "v 1 2 3\nf 0 1 1\n", "line 2: .*counted from 1"),
        ("a.obj", "v 1 2 3\nf 1 1 9\n", "vertex 9, and there are 1"),
        ("a.ply", samples.ply().replace(b"property short confidence\n", b""), "match the header"),
        ("a.ply", samples.ply(polygons=[[0, 1, 5]]), "point 5, and there are 5"),
        ("a.ply", samples.ply().replace(b"float x", b"float w"), "x, y and z"),
        ("a.xyz", "1 2 3\n1 2 3\n1 2\n", "line 3: has 2 values, not 3"),
        ("a.xyz", "1 2 x\n1 2 3\n", "line 1: expected a number"),
        ("a.csv", "x,y,z\n1,2,\n3,4,\n", "no values for z"),
        ("a.pts", "3\n1 2 3\n", "cut off"),
        ("a.csv", "x,y,z\n1,5,2,5,3,5\n", "line 2: has 6 values under 3"),
        ("a.csv", "id,a,b,c\n1,2,3,4\n", "which columns"),
        ("a.csv", "path,subject,capture\na.ply,1,2\n", "list of scans"),
        ("a.wrl", "#VRML V1.0 ascii\nSeparator {}", "has no points"),
        ("a.gltf", '{"extensionsRequired": ["KHR_draco_mesh_compression"]}', "draco"),
        ("a.gltf", '{"scenes": [{"nodes": [0]}], "nodes": [{"children": [0]}]}', "own ancestor"),
        ("a.fbx", "x", "doesn't read; convert it to PLY"),
        ("a.doc", "x", "known scan format"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_the_cause_is_named(save, name, contents, message):
    with pytest.raises(ReadError, match=f"{name}: .*{message}"):
        read(save(name, contents))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "a.ply")
    with pytest.raises(ReadError, match="pipe"):
        read(tmp_path / "a.ply")


def bombs():
    """Small files that ask for gigabytes or for ever, and what the refusal must mention."""
    binary = samples.ply("binary_little_endian")
    doubling = "".join(
        f"DEF n{i + 1} Group {{ children [ USE n{i} USE n{i} ] }}" for i in range(60)
    )
    chain = "".join(f"DEF n{i + 1} Group {{ children USE n{i} }}" for i in range(150))
    large = face_set().replace("point [", "point [" + "1 2 3," * 100_000)
    copies = "".join(f"Transform {{ translation {i} 0 0 children USE n0 }}" for i in range(5000))
    document, _ = samples.gltf_parts()
    document["accessors"][0] = {"componentType": 5126, "count": 200_000_000, "type": "VEC3"}
    grid = b"FIELDS x y z\nPOINTS 40000000\nDATA binary_compressed\n"
    tiff = samples.image_bytes(np.ones((3, 3), np.uint16), "TIFF")
    return {
        "claim.ply": (binary.replace(b"vertex 5", b"vertex 2000000000"), "limit"),
        "short.ply": (binary.replace(b"vertex 5", b"vertex 49000000"), "cut off"),
        "faces.ply": (binary.replace(b"face 2", b"face 99000000"), "cut off"),
        "text.ply": (samples.ply().replace(b"vertex 5", b"vertex 49000000"), "cut off"),
        "header.ply": (b"ply\n" + b"comment\n" * 500_000, "limit"),
        "line.pcd": (b"x" * 5_000_000, "limit"),
        "lzf.pcd": (grid + struct.pack("<II", 4, 480_000_000) + bytes(4), "limit"),
        "claim.stl": (bytes(80) + struct.pack("<I", 99_000_000), "cut off"),
        "claim.off": (b"OFF\n49000000 1 0\n", "cut off"),
        "claim.vtk": (samples.vtk().replace(b"POINTS 5", b"POINTS 49000000"), "cut off"),
        "claim.abs": (b"7000 rows\n7000 columns\npixels (flag X Y Z):\n0", "cut off"),
        "claim.bnt": (struct.pack("<HHdHI", 65535, 65535, 0, 0, 0), "limit"),
        "claim.tif": (tiff.replace(b"\1\0\0\0\3\0\0\0", b"\1\0\0\0\x10\x27\0\0", 2), "limit"),
        "zeros.gltf": (json.dumps(document).encode(), "limit"),
        "bomb.abs.gz": (gzip.compress(bytes(10 << 20)) * 1000, "limit"),
        "nested.wrl": (vrml("Group { children [" * 100_000), "nesting"),
        "chain.wrl": (vrml("DEF n0 Group {}" + chain), "nesting"),
        "doubling.wrl": (vrml("DEF n0 Group {}" + doubling), "limit"),
        "copies.wrl": (vrml(f"DEF n0 Shape {{ geometry {large} }}" + copies), "limit"),
    }


_UNDER_CAPS = """
import resource, sys
from nasion.errors import ReadError
from nasion.io import read
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (300 << 20),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
for path in sys.argv[1:]:
    try:
        print(read(path))
    except ReadError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
def test_limits_hold_under_caps_on_memory_and_time(save):
    cases = {save(name, contents): cause for name, (contents, cause) in bombs().items()}
    command = [sys.executable, "-c", _UNDER_CAPS, *cases]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    for line, (path, cause) in zip(lines, cases.items(), strict=True):
        assert line.startswith(f"{path}: ") and cause in line.removeprefix(str(path)), line


def test_ten_million_points(save):
    header = "ply\nformat binary_little_endian 1.0\nelement vertex 10000000\n"
    header += "property uchar x\nproperty uchar y\nproperty uchar z\nend_header\n"
    scan = read(save("a.ply", header.encode() + bytes([1, 2, 3]) * 10_000_000), scale=1)
    assert scan.points.shape == (10_000_000, 3) and scan.points[-1].tolist() == [1, 2, 3]
