import os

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


@pytest.mark.parametrize("suffix", [".ply", ".obj"])
@given(
    points=arrays(st.sampled_from([np.float32, np.float64]), (6, 3)),
    triangles=st.none() | arrays(np.int32, (4, 3), elements=st.integers(0, 5)),
    colors=st.none() | arrays(np.uint8, (6, 3)),
)
def test_a_scan_comes_back_as_written(tmp_path, suffix, points, triangles, colors):
    write(tmp_path / f"a{suffix}", Scan(points, triangles, colors))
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
