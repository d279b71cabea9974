"""Intrinsics as cameras' libraries give them, and lenses against those libraries' own formulas."""

import json
from types import SimpleNamespace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from nasion import InputError, ReadError, from_depth

FX, FY, CX, CY = 252.0, 252.5, 161.2, 146.4
SIZE = {"width": 320, "height": 288}
K = np.array([[FX, 0, CX], [0, FY, CY], [0, 0, 1]])
NAMED = {"fx": FX, "fy": FY, "cx": CX, "cy": CY}
DEPTH = np.full((288, 320), 800, np.uint16)
FIVE = [0.09, -0.27, 0.002, -0.001, 0.095]
RATIONAL = [3.1, 2.3, 8e-5, -5e-5, 0.13, 3.45, 3.35, 0.66]
TERMS = ("k1", "k2", "p1", "p2", "k3", "k4", "k5", "k6")
ROS_FILE = f"""image_width: 320
image_height: 288
camera_matrix: {{rows: 3, cols: 3, data: {K.ravel().tolist()}}}
distortion_model: plumb_bob
distortion_coefficients: {{rows: 1, cols: 5, data: {FIVE}}}
---
"""


def pixels_of(scan):
    return np.column_stack(np.divmod(scan.pixels, scan.camera.shape[1])[::-1])


def realsense(model, coefficients):
    center = {"ppx": CX, "ppy": CY}
    return SimpleNamespace(fx=FX, fy=FY, **center, **SIZE, model=model, coeffs=coefficients)


@pytest.mark.parametrize(
    "intrinsics",
    [
        realsense("distortion.brown_conrady", [0] * 5),
        SimpleNamespace(K=tuple(K.ravel()), D=(), distortion_model="", **SIZE),
        SimpleNamespace(intrinsic_matrix=K, **SIZE),
        SimpleNamespace(fx=FX, fy=FY, tx=CX, ty=CY),
        {"K": (K.T * [3, 3, 1]).ravel().tolist(), "w": 960, "h": 864, "dw": 320, "dh": 288},
        {"intrinsicMatrix": K.T * [9, 9, 1], "intrinsicMatrixReferenceDimensions": [2880, 2592]},
        {
            "intrinsic_matrix": K * [[2], [2], [1]],
            "intrinsic_matrix_reference_dimensions": {"width": 640, "height": 576},
        },
        NAMED | {"model": "D435"},
    ],
    ids=["RealSense", "ROS", "Open3D", "Record3D live", "Record3D", "Apple", "Apple 2", "name"],
)
def test_forms_of_a_pinhole(intrinsics):
    scan = from_depth(DEPTH, intrinsics)
    assert scan.camera.pinhole == pytest.approx((FX, FY, CX, CY))
    assert (scan.camera.shape, scan.camera.distortion) == (DEPTH.shape, None)


def azure_factory_file():
    k1, k2, p1, p2, *rest = RATIONAL
    center = [(CX + 96.5) / 512, (CY + 90.5) / 512]
    numbers = [*center, FX / 512, FY / 512, k1, k2, *rest, 0, 0, p2, p1]
    cameras = [
        {"Purpose": "CALIBRATION_CameraPurposePhotoVideo"},
        {"Purpose": "CALIBRATION_CameraPurposeDepth", "Intrinsics": {"ModelParameters": numbers}},
    ]
    return {"CalibrationInformation": {"Cameras": cameras}}


@pytest.mark.parametrize(
    ("intrinsics", "coefficients"),
    [
        ((K, np.array([FIVE])), FIVE),
        (NAMED | {"dist_coeffs": FIVE[:4]}, FIVE[:4]),
        (NAMED | {"distortion": dict(zip(TERMS, FIVE, strict=False))}, FIVE),
        (realsense("distortion.brown_conrady", FIVE), FIVE),
        (realsense(4, FIVE), FIVE),
        ({"k": K.ravel(), "d": RATIONAL, "distortion_model": "rational_polynomial"}, RATIONAL),
        (NAMED | dict(zip(TERMS, RATIONAL, strict=True)) | {"codx": 0}, RATIONAL),
        (azure_factory_file(), RATIONAL),
        ((K, prism := [*RATIONAL, 1e-3, 2e-3, -1e-3, 1e-3, 0, 0]), prism),
        (ROS_FILE, FIVE),
        (NAMED | {"kc": FIVE, "camera_model": "FULL_OPENCV"}, FIVE),
    ],
    ids=range(11),
)
def test_opencv_projects_each_point_to_its_own_pixel(save, intrinsics, coefficients):
    cv2 = pytest.importorskip("cv2", exc_type=ImportError)
    scan = from_depth(DEPTH, save("a.yaml", intrinsics) if intrinsics is ROS_FILE else intrinsics)
    seen = np.isfinite(scan.points).all(axis=1)
    assert seen.mean() > 0.75
    points, zero = scan.points[seen].astype(float), np.zeros(3)
    theirs = cv2.projectPoints(points, zero, zero, K, np.array(coefficients))[0][:, 0]
    assert_allclose(theirs, pixels_of(scan)[seen], atol=1e-3)
    assert_allclose(scan.camera.project(points), theirs, atol=1e-6)


@pytest.mark.parametrize(
    "model", [{"distortion_model": "equidistant"}, {"camera_model": "OPENCV_FISHEYE"}]
)
def test_a_fisheye(model):
    cv2, zero, terms = pytest.importorskip("cv2", exc_type=ImportError), np.zeros(3), [*FIVE[2:], 0]
    scan = from_depth(DEPTH, {"K": K, "D": terms} | model)
    theirs = cv2.fisheye.projectPoints(
        scan.points[None].astype(float), zero, zero, K, np.array(terms)
    )
    assert_allclose(theirs[0][0], pixels_of(scan), atol=1e-3)


@pytest.mark.parametrize("model", ["inverse_brown_conrady", "modified_brown_conrady"])
def test_realsenses_own_models(model):
    """The pixel is what pyrealsense2's `rs2_project_point_to_pixel` gives."""
    lens = {"model": model, "coeffs": [0.1, -0.05, 0.01, 0.02, 0.01]}
    camera = from_depth(
        np.zeros((480, 640)), {"fx": 500, "fy": 500, "ppx": 320, "ppy": 240} | lens
    ).camera
    assert_allclose(camera.project([[0.4, 0.3, 1]]), [[531.50226, 398.00171]], atol=1e-4)


def test_apples_lookup_table():
    table = {
        "inverseLensDistortionLookupTable": [0, 0.01, 0.04],
        "lensDistortionCenter": [320, 288],
    }
    matrix = [[500, 0, 320], [0, 500, 288], [0, 0, 1]]
    size = {"intrinsicMatrixReferenceDimensions": [640, 576]}
    scan = from_depth(DEPTH, {"intrinsicMatrix": matrix} | size | table)
    offsets = pixels_of(scan) - [160, 144]
    growth = 1 + np.interp(np.hypot(*offsets.T) / np.hypot(160, 144), [0, 0.5, 1], [0, 0.01, 0.04])
    assert_allclose(scan.points[:, :2], offsets * growth[:, None] * 800 / 250, atol=1e-3)
    assert_allclose(scan.camera.project(scan.points), pixels_of(scan), atol=1e-3)


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ({"model": "ftheta", "coeffs": [0.9, 0, 0, 0, 0]}, "'ftheta' is not known"),
        ({"radial_distortion": [0.1, 0.2]}, "'radialdistortion', a distortion in no known form"),
        ({"lens": [0.1, 0.2]}, "'lens', a distortion in no known form"),
        ({"coeffs": [np.nan] * 5}, "finite"),
        ({"coeffs": [0] * 12 + [0.1, 0]}, "tilted"),
    ],
)
def test_a_distortion_that_cannot_be_undone_is_refused(extra, message):
    with pytest.raises(InputError, match=message):
        from_depth(DEPTH, NAMED | extra)


@pytest.mark.parametrize(
    ("shape", "center"),
    [
        ((480, 640), (421.3, 243.9)),
        ((480, 640), (644.0, 357.1)),
        ((240, 320), (324.7, 236.2)),
        ((160, 213), (324.7, 236.2)),
        ((149, 119), (47.2, 59.2)),
    ],
)
def test_intrinsics_of_another_resolution_are_told_by_their_centre(shape, center):
    with pytest.raises(InputError, match=f"is {shape[1]} × {shape[0]}, and the intrinsics seem"):
        from_depth(np.ones(shape), (600, 600, *center))
    crop = {"fx": 600, "fy": 600, "cx": center[0], "cy": center[1]}
    assert from_depth(np.ones(shape), crop | {"height": shape[0], "width": shape[1]}).camera


@pytest.mark.parametrize(("shape", "center"), [((576, 640), (332, 341)), ((200, 150), (-40, 130))])
def test_a_real_offset_and_a_crop_pass(shape, center):
    assert len(from_depth(np.ones(shape), (500, 500, *center)).points) == np.prod(shape)


@pytest.mark.parametrize("text", ["a: &a [1]\nK: [*a, *a]", "K: !!python/name:os.system", "{"])
def test_only_plain_yaml_is_read(save, text):
    with pytest.raises(ReadError, match=r"a\.yml: .*YAML"):
        from_depth(DEPTH, save("a.yml", text))


def test_a_file_that_is_no_camera_is_named(save):
    with pytest.raises(ReadError, match=r"a\.json: intrinsics must be"):
        from_depth(DEPTH, save("a.json", json.dumps("text")))


def test_opencvs_own_files(tmp_path):
    cv2 = pytest.importorskip("cv2", exc_type=ImportError)
    for name in ("a.yml", "a.xml"):
        storage = cv2.FileStorage(str(tmp_path / name), cv2.FILE_STORAGE_WRITE)
        storage.write("camera_matrix", K)
        storage.write("dist_coeffs", np.array([FIVE]))
        storage.release()
    assert from_depth(DEPTH, tmp_path / "a.yml").camera == from_depth(DEPTH, (K, FIVE)).camera
    with pytest.raises(ReadError, match="is XML"):
        from_depth(DEPTH, tmp_path / "a.xml")
