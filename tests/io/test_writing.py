import os
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose, assert_array_equal

from nasion import Scan
from nasion.coordinates import CoordinateSystem
from nasion.errors import InputError, WriteError
from nasion.io import read, write, write_whole
from tests.io.samples import COLORS, POINTS, TRIANGLES


@pytest.mark.parametrize(("suffix", "text"), [(".ply", False), (".ply", True), (".obj", False)])
@given(
    points=arrays(st.sampled_from([np.float32, np.float64]), (6, 3)),
    triangles=st.none() | arrays(np.int32, (4, 3), elements=st.integers(0, 5)),
    colors=st.none() | arrays(np.uint8, (6, 3)),
)
def test_a_scan_comes_back_as_written(tmp_path, suffix, text, points, triangles, colors):
    write(tmp_path / f"a{suffix}", Scan(points, triangles, colors), text=text)
    scan = read(tmp_path / f"a{suffix}", scale=1)
    assert_array_equal(scan.points.astype(points.dtype), points)
    assert_array_equal(scan.triangles, triangles)
    assert_array_equal(scan.colors, colors)


def test_a_scan_is_written_in_its_files_units(tmp_path):
    write(
        tmp_path / "a.ply",
        Scan(1000 * POINTS, coordinate_system=CoordinateSystem(unit=1, scale=1000)),
    )
    assert_allclose(read(tmp_path / "a.ply", scale=1).points, POINTS)


def test_further_properties(tmp_path):
    scan, path = Scan(POINTS, TRIANGLES, COLORS), tmp_path / "a.ply"
    write(path, scan, {"observed": POINTS[:, 2] > 0, "label": np.arange(5)})
    header, _, body = path.read_bytes().partition(b"end_header\n")
    assert b"property uchar observed\nproperty int label\n" in header
    vertices = np.frombuffer(body, "(3,)<f8, (3,)u1, u1, <i4", 5)
    assert_array_equal([vertices["f2"], vertices["f3"]], [[1, 1, 1, 0, 1], range(5)])
    for wrong in ({"x": np.ones(5)}, {"two words": np.ones(5)}, {"short": np.ones(4)}):
        with pytest.raises(InputError):
            write(path, scan, wrong)
    assert_array_equal(read(path).triangles, TRIANGLES)


@pytest.mark.parametrize("colors", [COLORS, None])
@pytest.mark.parametrize("triangles", [TRIANGLES, None])
def test_text_ply_has_what_geomorph_looks_for(tmp_path, triangles, colors):
    further = {"observed": np.ones(5, bool), "x_error": np.full(5, 0.5, np.float32)}
    write(tmp_path / "a.ply", Scan(POINTS, triangles, colors), further, text=True)
    header, _, body = (tmp_path / "a.ply").read_text().partition("end_header\n")
    assert re.findall("format .*", header) == ["format ascii 1.0"]
    assert re.findall("property float (.*)", header) == ["x", "y", "z"]
    assert ("property uchar" in header) == (colors is not None)
    assert f"element face {0 if triangles is None else 3}\n" in header
    table = [[float(word) for word in line.split(" ")] for line in body.splitlines()]
    parts = [POINTS, colors, *further.values()]
    assert_array_equal(table[:5], np.column_stack([part for part in parts if part is not None]))
    assert table[5:] == ([] if triangles is None else [[3, *row] for row in TRIANGLES])


def test_formats_that_cant_be_written(tmp_path):
    with pytest.raises(WriteError, match=r"a\.stl"):
        write(tmp_path / "a.stl", Scan(POINTS))
    with pytest.raises(WriteError, match="observed"):
        write(tmp_path / "a.obj", Scan(POINTS), {"observed": np.ones(5)})


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(OSError(28, "No space"), WriteError), (KeyboardInterrupt, KeyboardInterrupt)],
)
def test_a_failed_write_leaves_what_was_there(save, tmp_path, failure, seen):
    path = save("a.txt", "old")
    with pytest.raises(seen), write_whole(path) as file:
        file.write(b"new")
        raise failure
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_only_files_are_replaced(save, tmp_path):
    for path in (tmp_path, save("a.txt", "old") / "b.txt", tmp_path / "a\0b"):
        with pytest.raises(WriteError), write_whole(path):
            pass


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and permissions")
def test_links_and_permissions_survive(save, tmp_path):
    target, link = save("a.txt", "old"), tmp_path / "link.txt"
    target.chmod(0o600)
    link.symlink_to(target)
    with write_whole(link) as file:
        file.write(b"new")
    assert link.is_symlink()
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)
