import copy
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from nasion import Scan, find_face, from_depth, read
from nasion.arrays import transformed
from nasion.geometry import Camera, rasterize
from nasion.matchers.network_pictures import ARCFACE_POINTS, face_pictures
from nasion.simulate import Simulator

CAMERA = Camera((300, 300), 600, perspective=True)


@pytest.fixture(scope="module")
def face():
    simulator = Simulator()
    return find_face(simulator.scan(simulator.person(1)).scan)


def with_scan(face, **changes):
    scan = copy.copy(face.scan)
    vars(scan).update(changes)
    return replace(face, scan=scan)


def frame(face):
    """The depth and color that a camera in front of the face sees, and its intrinsics."""
    points = transformed(face.scan.points, face.face_from_scan) * [1, -1, -1] + [0, 0, 600]
    image = rasterize(points, face.scan.triangles, CAMERA)
    color = np.nan_to_num(image.interpolate(face.scan.colors)).astype(np.uint8)
    return image.depth, (600, 600, 149.5, 149.5), color


def difference(first, second):
    """Mean levels, over the eyes, nose and mouth."""
    return np.abs(first.astype(float) - second)[40:100, 30:82].mean()


@pytest.mark.parametrize("mesh", [True, False])
def test_landmarks_fall_on_arcfaces_points(face, mesh):
    marks, colors = face.landmarks, np.full_like(face.scan.colors, 10)
    eye = (marks["exocanthion_right"] + marks["endocanthion_right"]) / 2
    for channel, place in enumerate([eye, marks["pronasale"], marks["cheilion_left"]]):
        colors[np.linalg.norm(face.scan.points - place, axis=1) < 6, channel] = 250
    painted = with_scan(face, colors=colors, triangles=face.scan.triangles if mesh else None)
    for picture in face_pictures(painted):
        assert picture.shape == (112, 112, 3) and picture.dtype == np.uint8
        for channel, expected in enumerate(ARCFACE_POINTS[::2]):
            found = np.argwhere(picture[..., channel] > 130).mean(axis=0)[::-1]
            assert np.linalg.norm(found - expected) < 5


def test_pose_and_unit_do_not_matter(face):
    points = Rotation.random(random_state=0).apply(face.scan.points) / 1000
    other = find_face(Scan(points, colors=face.scan.colors))
    for pair in zip(face_pictures(face), face_pictures(other), strict=True):
        assert difference(*pair) < 5


def test_what_lies_behind_the_face_does_not_show(face):
    behind = face.scan.points - face.scan_from_face[:3, :3] @ face.view * 100
    points = np.vstack([face.scan.points, behind])
    colors = np.vstack([face.scan.colors, np.full_like(face.scan.colors, 255)])
    plain, doubled = (
        with_scan(face, triangles=None),
        with_scan(face, points=points, colors=colors, triangles=None),
    )
    assert difference(face_pictures(plain).seen, face_pictures(doubled).seen) < 5


def test_the_unseen_side_is_mirrored(face):
    left = transformed(face.scan.points, face.face_from_scan)[:, :1] > -5
    colors = np.where(left, face.scan.colors, np.uint8([0, 0, 255]))
    turned = replace(with_scan(face, colors=colors), view=np.array([0.94, 0, 0.342]))
    cheek = np.s_[65:85, 24:36]
    frontal = face_pictures(turned).frontal.astype(float)
    assert np.abs(frontal[cheek] - frontal[:, ::-1][cheek]).mean() < 3
    assert face_pictures(with_scan(face, colors=colors)).frontal[cheek][..., 2].mean() > 240


def test_a_registered_photo_is_used_and_its_holes_are_filled(face):
    depth, camera, color = frame(face)
    holed = color.copy()
    holed[140:146, 170:176] = 0
    found = find_face(from_depth(depth, camera, color=holed, infrared=color[..., 1]))
    seen = face_pictures(found).seen
    assert difference(seen, face_pictures(face).seen) < 8
    assert np.abs(seen - face_pictures(with_scan(found, photo=color)).seen.astype(int)).max() < 30
    for photo in (color // 16, color[::2, ::2], None):  # dark, unregistered, absent
        infrared = face_pictures(with_scan(found, photo=photo)).seen
        assert (infrared == infrared[..., :1]).all() and infrared.max() > 150


def test_no_usable_colors(face):
    colors = face.scan.colors
    mostly_black = colors * (np.arange(len(colors)) % 4 == 0)[:, None]
    for unusable in (None, 0 * colors, 0 * colors + 128, mostly_black):
        assert face_pictures(with_scan(face, colors=unusable)) is None


def test_a_real_photo_and_its_point_cloud_agree(data):
    scans = "depth-image/depth.png", "kinect-near/n00/front.ply"
    image, cloud = (face_pictures(find_face(read(data / name))) for name in scans)
    assert difference(image.frontal, cloud.frontal) < 15
