from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from nasion import Scan
from nasion.face.finder import find_face
from nasion.plots import plot_face, plot_scan, png_bytes
from nasion.plots.scans import thumbnail
from nasion.plots.shading import ShadedMesh, yaw_rotation
from nasion.simulate import Simulator
from tests.evidence import OK, judged


@pytest.fixture(scope="module")
def scan():
    simulator = Simulator()
    return simulator.scan(simulator.person(1)).scan


def test_a_bare_cloud_is_drawn_solid_upright_and_lit_from_above():
    points = np.random.default_rng(0).normal(size=(20_000, 3))
    points *= 40 / np.linalg.norm(points, axis=1, keepdims=True)
    red_on_top = np.where(points[:, 1:2] > 0, [255, 0, 0], [0, 0, 255])
    surface = ShadedMesh.of(Scan(points, colors=red_on_top), np.eye(4), 100)
    clay = surface.image(yaw_rotation(0), 100, 100, color=False).astype(int)
    radius = np.hypot(*np.mgrid[-49.5:50, -49.5:50])
    assert (clay[radius < 38, 0] < 250).all()
    assert (clay[radius > 44] == 255).all()
    assert clay[25, 50, 0] > clay[75, 50, 0] + 30
    painted = surface.image(yaw_rotation(90), 100, 100, color=True)
    assert (painted[25, 50].argmax(), painted[75, 50].argmax()) == (0, 2)


def test_a_face_looks_the_same_in_any_pose_and_unit(scan):
    moved = Scan(scan.points[:, [1, 2, 0]] / 1000, scan.triangles, scan.colors)
    first, second = (thumbnail(find_face(each), 64, False).astype(int) for each in (scan, moved))
    assert np.abs(first - second).mean() < 2 < first.std()


def test_landmarks_are_drawn_where_the_face_has_them(scan):
    face = find_face(scan)
    front, side, _ = plot_face(judged(face, OK)).axes
    drawn = dict(zip(face.landmarks, front.lines[0].get_xydata(), strict=True))
    assert drawn["exocanthion_right"][0] < -30 < 30 < drawn["exocanthion_left"][0]
    assert drawn["glabella"][1] > drawn["pronasale"][1] > drawn["gnathion"][1]
    assert len(side.lines[0].get_xydata()) == 10


@pytest.mark.parametrize(
    "points",
    [np.empty((0, 3)), [[1, 2, 3]], np.full((20, 3), np.nan), np.ones((20, 3)), [[1e300] * 3]],
)
@pytest.mark.filterwarnings("error")
def test_any_scan_has_a_picture(points):
    assert Image.open(BytesIO(png_bytes(plot_scan(Scan(points))))).size == (1200, 440)
