"""Depth frames as the camera gives them, with the room behind the face."""

import csv
import pickle

import numpy as np
import pytest

import nasion
from nasion.geometry import Camera, rasterize
from nasion.simulate import Simulator

CAMERA, SHAPE = (600.0, 600.0, 319.5, 239.5), (480, 640)


@pytest.fixture(scope="module")
def head():
    """A depth image with its nose tip on the axis, 900 mm away, and its true landmarks."""
    simulator = Simulator()
    shot = simulator.scan(simulator.person(3))

    def placed(points):
        return (points - shot.landmarks["pronasale"]) * [1, -1, -1] + [0, 0, 900]

    seen = rasterize(placed(shot.scan.points), shot.scan.triangles, Camera(SHAPE, 600, True))
    return np.nan_to_num(seen.depth), placed(shot.landmarks.points)


def frame(head, distance, noise):
    wall = np.random.default_rng(0).normal(distance, noise, SHAPE)
    return np.where(head[0] > 0, head[0], wall).round().astype(np.uint16)


def error(scan, head, unit=1):
    return np.linalg.norm(nasion.find_landmarks(scan).points * unit - head[1], axis=1).mean()


@pytest.mark.parametrize(
    ("distance", "noise"), [(1100, 10), (1500, 10), (6000, 0), (8000, 40), (40_000, 0), (65_535, 0)]
)
def test_the_background_does_not_matter(head, distance, noise):
    scan = nasion.from_depth(frame(head, distance, noise), CAMERA)
    assert error(scan, head) < 2
    assert error(nasion.Scan(scan.points / 1000), head, 1000) < 2


def test_nor_does_something_nearer(head):
    depth = frame(head, 2000, 8)
    depth[:, :150] = 450
    assert error(nasion.from_depth(depth, CAMERA), head) < 2


@pytest.mark.parametrize("unit", [1, 10, 1000])
def test_a_frame_saved_as_a_cloud_is_read_in_millimetres(head, tmp_path, unit):
    points = nasion.from_depth(frame(head, 9000, 20), CAMERA).points
    nasion.write(tmp_path / "a.ply", nasion.Scan(points / unit))
    assert nasion.read(tmp_path / "a.ply").scale == unit


def test_a_wrong_depth_scale_is_named_and_never_made_up_for(head):
    with pytest.raises(nasion.NoFaceError, match=r"9.* m away or more; is the depth scale right"):
        nasion.find_face(nasion.from_depth(head[0] * 10, CAMERA, depth_scale=1000))
    with pytest.raises(nasion.NoFaceError, match="mm across"):
        nasion.find_face(nasion.from_depth(head[0], CAMERA, depth_scale=10_000))


def test_a_scan_keeps_its_camera_and_grid(head):
    scan = pickle.loads(pickle.dumps(nasion.from_depth(head[0], CAMERA)))
    assert np.array_equal(scan.pixels, np.flatnonzero(head[0]))
    nose = scan.camera.project([nasion.find_landmarks(scan)["pronasale"]])
    assert np.abs(nose - CAMERA[2:]).max() < 2


def test_every_frame_of_the_real_video_shows_the_mannequin(data):
    frames = sorted((data / "depth-video" / "depth").glob("*.png"))
    noses = np.array([nasion.find_landmarks(nasion.read(path))["pronasale"] for path in frames])
    assert len(noses) == 90
    assert np.linalg.norm(np.diff(noses, axis=0), axis=1).max() < 15


def test_every_real_frame_in_the_dark_has_its_face_where_the_publisher_marked_it(data):
    folder, misses = data / "kinect-dark", {}
    scans = {e.path: nasion.read(e.path) for e in nasion.io.read_manifest(folder / "scans.csv")}
    marks = {path: nasion.find_landmarks(scan) for path, scan in scans.items()}
    with (folder / "pixels.csv").open() as file:
        for row in csv.DictReader(file):
            path = folder / row["path"]
            (found,) = scans[path].camera.project([marks[path][row["landmark"]]])
            misses.setdefault(path, []).append(np.hypot(*found - [float(row[a]) for a in "uv"]))
    assert len(misses) == 324
    assert max(map(np.mean, misses.values())) < 5  # pixels of 2.5 mm
