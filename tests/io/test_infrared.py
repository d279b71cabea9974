import json

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nasion import find_face
from nasion.errors import InputError, NasionWarning, ReadError
from nasion.io import from_depth, read, read_depth
from nasion.io.folders import scans_in
from tests.io.samples import image_bytes

CAMERA = {"fx": 100, "fy": 100, "cx": 49.5, "cy": 39.5}
SHAPE = (80, 100)
FACE = np.s_[30:50, 40:60]
PHOTO = np.random.default_rng(0).integers(256, size=(*SHAPE, 3), dtype=np.uint8)


def scene(distance=800):
    """A patch that runs from dark to bright, before a wall."""
    depth, albedo = np.full(SHAPE, 4000, np.uint16), np.full(SHAPE, 0.5)
    depth[FACE], albedo[FACE] = distance, np.linspace(0.05, 0.6, 400).reshape(20, 20)
    return depth, albedo * 1e10 / depth.astype(float) ** 2


DEPTH, COUNTS = scene()[0], scene()[1].astype(np.uint16)


def face_levels(depth, counts):
    colors = from_depth(depth, CAMERA, infrared=counts).colors
    assert (colors == colors[:, :1]).all() and colors.min() > 0
    return colors[:, 0].reshape(SHAPE)[FACE].astype(int)


def test_levels_are_gamma_coded_and_unclipped():
    levels = face_levels(*scene())
    assert 220 < levels.max() < 255
    assert levels.min() / levels.max() == pytest.approx((0.05 / 0.6) ** (1 / 2.2), abs=0.01)


@pytest.mark.parametrize(
    ("gain", "dtype"),
    [(1 / 40, "u1"), (1 / 10, ">i2"), (6, "u2"), (1e5, "u4"), (1e12, "i8"), (1e-4, "f4")],
)
def test_gain_and_number_type_do_not_matter(gain, dtype):
    depth, counts = scene()
    assert_allclose(
        face_levels(depth, (counts * gain).astype(dtype)), face_levels(depth, counts), atol=2
    )


def test_distance_is_compensated():
    slope = np.linspace(500, 1200, 20).astype(np.uint16)
    for distance in (slope, 2200):
        assert_allclose(face_levels(*scene(distance)), face_levels(*scene()), atol=2)


@pytest.mark.parametrize(
    ("place", "distance", "count"),
    [
        (np.s_[:25], 6000, 3000),  # a sunlit wall
        (np.s_[0, :20], 800, np.linspace(2e5, 9e5, 20)),  # glints
        (np.s_[55:, :], 900, 65_535),  # a reflective vest
        (np.s_[55:, :], 300, 50_000),  # a near hand
        (np.s_[55:, :], 900, 1200),  # dark clothes
    ],
)
def test_the_rest_of_the_frame_hardly_matters(place, distance, count):
    depth, counts = scene()
    depth[place], counts[place] = distance, count
    assert_allclose(face_levels(depth, counts), face_levels(*scene()), rtol=0.05)


def test_only_a_missing_count_is_black():
    counts = np.ma.masked_array(COUNTS.astype(float))
    counts[0, :4] = 0, -5, np.nan, np.inf
    counts[0, 4] = np.ma.masked
    assert from_depth(DEPTH, CAMERA, infrared=counts).colors[:5, 0].tolist() == [1, 1, 0, 0, 0]
    masked = np.ma.masked_array(COUNTS, DEPTH > 1000)
    assert np.count_nonzero(from_depth(DEPTH, CAMERA, infrared=masked).colors[:, 0]) == 400
    assert (face_levels(DEPTH, 0 * COUNTS) == 1).all()
    assert from_depth(0 * DEPTH, CAMERA, infrared=COUNTS).colors.shape == (0, 3)


def test_counts_stay_with_their_pixels_among_holes():
    depth = DEPTH.copy()
    depth[::2, :30] = 0
    holed, whole = (from_depth(d, CAMERA, infrared=COUNTS) for d in (depth, DEPTH))
    assert_array_equal(holed.colors, whole.colors[holed.pixels])


def test_with_both_images_the_points_get_the_infrared():
    scan = from_depth(DEPTH, CAMERA, color=PHOTO, infrared=COUNTS[..., None])
    assert_array_equal(scan.colors, from_depth(DEPTH, CAMERA, infrared=COUNTS).colors)
    assert_array_equal(scan.photo, PHOTO)


@pytest.mark.parametrize("gray", [PHOTO[..., 0], PHOTO[..., :1], PHOTO[..., 0] / 255])
def test_a_gray_color_image(gray):
    assert_array_equal(
        from_depth(DEPTH, CAMERA, color=gray).colors, PHOTO[..., [0, 0, 0]].reshape(-1, 3)
    )


@pytest.mark.parametrize(
    ("infrared", "message"),
    [(COUNTS.T, r"shape \(80, 100\).*\(100, 80\)"), (PHOTO, "as color"), ("ir.png", "infrared")],
)
def test_wrong_images(infrared, message):
    with pytest.raises(InputError, match=message):
        from_depth(DEPTH, CAMERA, infrared=infrared)


@pytest.mark.parametrize(
    ("depth", "infrared"),
    [
        ("a.png", "a_infrared.png"),
        ("depth.png", "ir.png"),
        ("s1_depth.png", "s1_IR.tiff"),
        ("s1_depth.png", "s1_depth_amplitude.png"),
        ("frameDepth.png", "frameInfrared.png"),
        ("ir_test.png", "ir_test_ir.png"),
        ("depth/7.png", "infrared/7.png"),
        ("Depth/7.png", "IR/7.png"),
    ],
)
def test_the_image_beside_is_read_and_is_no_scan(save, tmp_path, depth, infrared):
    save("intrinsics.json", json.dumps(CAMERA))
    beside = save(infrared, image_bytes(COUNTS, infrared.rpartition(".")[2]))
    scan = read(path := save(depth, image_bytes(DEPTH)))
    assert_array_equal(scan.colors, from_depth(DEPTH, CAMERA, infrared=COUNTS).colors)
    assert scan.sources[1].samefile(beside)
    assert scans_in(tmp_path) == [path]


def test_color_beside_comes_first_unless_infrared_is_given(save, tmp_path):
    path = save("a.png", image_bytes(DEPTH))
    save("a_color.png", image_bytes(PHOTO))
    np.save(infrared := tmp_path / "a_ir.npy", COUNTS)
    assert_array_equal(read_depth(path, CAMERA).colors, PHOTO.reshape(-1, 3))
    scan = read_depth(path, CAMERA, infrared=infrared)
    assert_array_equal(scan.colors, from_depth(DEPTH, CAMERA, infrared=COUNTS).colors)
    assert_array_equal(scan.photo, PHOTO)


@pytest.mark.parametrize("contents", ["no image", image_bytes(COUNTS[:9])], ids=["text", "small"])
def test_a_bad_image_is_an_error_only_if_it_was_asked_for(save, contents):
    path, infrared = save("a.png", image_bytes(DEPTH)), save("a_ir.png", contents)
    with pytest.warns(NasionWarning, match=r"a_ir\.png is not used"):
        assert read_depth(path, CAMERA).colors is None
    with pytest.raises(ReadError, match=r"a_ir\.png"):
        read_depth(path, CAMERA, infrared=infrared)


def test_a_real_face_keeps_its_levels(data):
    assert len(scans_in(data / "kinect-dark/s00")) == 54
    scan = read(data / "kinect-dark/s03/front_neutral.png")
    dark, bright = np.percentile(scan.colors[find_face(scan).skin, 0], [1, 99.9])
    assert bright < 255 and bright - dark > 80
