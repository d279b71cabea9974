"""The depth frame that a scan keeps, and the arrays that are worked out from it."""

import copy
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from nasion import Scan
from nasion.io import from_depth, read, write

RNG = np.random.default_rng(0)
DEPTH = (RNG.integers(500, 900, (12, 16)) * (RNG.random((12, 16)) > 0.2)).astype(np.uint16)
PHOTO = RNG.integers(1, 256, (12, 16, 3), dtype=np.uint8)
INFRARED = RNG.integers(100, 4000, (12, 16), dtype=np.uint16)
CAMERA = {"fx": 20, "fy": 21, "cx": 7.2, "cy": 5.9}
LENS = CAMERA | {"k1": 0.1, "p1": 0.01, "p2": -0.02}


@pytest.mark.parametrize(
    ("kind", "kept"), [("u2", "u2"), (">u2", "f4"), ("i4", "f4"), ("f8", "f4")]
)
def test_the_frame_is_a_contiguous_copy(kind, kept):
    depth, color, infrared = np.asfortranarray(DEPTH.astype(kind)), PHOTO.copy(), INFRARED.copy()
    scan = from_depth(depth, CAMERA, depth_scale=2000, color=color, infrared=infrared)
    depth[:], color[:], infrared[:] = 0, 0, 0  # the camera's next frame
    frame, again = scan.frame, from_depth(DEPTH, CAMERA, depth_scale=2000, infrared=INFRARED)
    assert frame.depth.dtype == kept and frame.depth.flags.c_contiguous
    assert (frame.millimeters_per_count, frame.camera) == (0.5, scan.camera)
    assert_array_equal(frame.depth, DEPTH)
    assert_array_equal(scan.points, again.points)
    assert_array_equal(frame.color[DEPTH > 0], again.colors)
    assert_array_equal(scan.photo, PHOTO)


def test_points_wait_for_their_first_use_and_copies_share_them():
    scan = from_depth(DEPTH, CAMERA, color=PHOTO)
    other = copy.copy(scan)
    assert "points" not in vars(scan)
    assert other.points is scan.points and other.colors is scan.colors
    assert scan.frame.scan().points is not scan.points


def test_drawing_on_the_photo_leaves_the_colors():
    scan = from_depth(DEPTH, CAMERA, color=PHOTO)
    scan.photo[:] = 0
    assert_array_equal(scan.colors, PHOTO[DEPTH > 0])


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))])
def test_a_scan_goes_to_another_process_before_its_first_use(duplicate):
    scan = from_depth(DEPTH, LENS, color=PHOTO, infrared=INFRARED)
    other = duplicate(scan)
    for name in ("points", "colors", "pixels", "photo"):
        assert_array_equal(getattr(other, name), getattr(scan, name))
    assert_array_equal(other.frame.depth, DEPTH)


def test_other_points_end_the_frame_and_other_colors_repaint_it():
    scan = from_depth(DEPTH, CAMERA, color=PHOTO)
    moved, inverted, bare = (copy.copy(scan) for _ in range(3))
    inverted.colors, bare.colors = 255 - scan.colors, None
    assert_array_equal(inverted.frame.color[DEPTH > 0], 255 - PHOTO[DEPTH > 0])
    assert bare.frame.color is None
    moved.points += 1
    assert moved.frame is None and Scan(scan.points).frame is None
    assert_array_equal(moved.colors, PHOTO[DEPTH > 0])
    assert_array_equal(scan.frame.color, PHOTO)


@given(st.tuples(*[st.integers(-3, 20)] * 4), st.sampled_from([CAMERA, LENS]), st.booleans())
def test_a_crop_has_the_same_points(box, camera, dark):
    scan = from_depth(DEPTH, camera, color=PHOTO, infrared=INFRARED if dark else None)
    frame = scan.frame.cropped(*box)
    part, (top, bottom, left, right) = frame.scan(), box
    rows, columns = np.divmod(scan.pixels, 16)
    inside = (rows >= top) & (rows < bottom) & (columns >= left) & (columns < right)
    assert_allclose(part.points, scan.points[inside], atol=1e-3)
    assert_array_equal(part.colors, scan.colors[inside])
    assert part.camera.shape == frame.depth.shape == part.photo.shape[:2]
    assert frame.depth.base is None
    at = np.rint(part.camera.project(part.points))
    assert_array_equal(at @ [1, frame.depth.shape[1]], part.pixels)


@pytest.mark.parametrize("name", ["a.ply", "a.obj"])
@pytest.mark.parametrize("count", [0, 57])
def test_a_file_says_that_it_was_fused(tmp_path, name, count):
    scan = from_depth(DEPTH, CAMERA)
    scan.fused_frames = count
    write(tmp_path / name, scan)
    assert read(tmp_path / name).fused_frames == count
