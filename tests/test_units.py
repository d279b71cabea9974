"""A unit is settled once, and all that comes from the scan agrees with it."""

import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose

import nasion
from nasion import NasionWarning, NoFaceError, Scan
from nasion.coordinates import parse_unit, unit_name
from nasion.correspondence import Template
from nasion.io import read_landmarks, write_landmarks
from nasion.simulate import Simulator

EYES = ("exocanthion_right", "exocanthion_left")
FOUR = (*EYES, "pronasale", "gnathion")


@pytest.fixture(scope="module")
def shot():
    simulator = Simulator()
    return simulator.scan(simulator.person(2))


def saved(folder, shot, factor):
    """The scan's file, which declares no unit, and four of its landmarks."""
    nasion.write(folder / "a.ply", Scan(shot.scan.points * factor, shot.scan.triangles))
    return folder / "a.ply", {name: shot.landmarks[name] * factor for name in FOUR}


@pytest.fixture
def misread(shot, tmp_path):
    """A head above a wide floor, in centimetres: by its size, a head in millimetres."""
    floor = np.random.default_rng(0).uniform(-1, 1, (30_000, 3)) * [1500, 0, 1500] - [0, 1500, 0]
    nasion.write(tmp_path / "room.ply", Scan(np.vstack([shot.scan.points, floor]) / 10))
    write_landmarks(tmp_path / "marks.csv", {name: shot.landmarks[name] / 10 for name in FOUR})
    scan = nasion.read(tmp_path / "room.ply")
    assert scan.scale == 1
    return scan


@pytest.mark.parametrize("size", [0.5, 0.62, 0.8, 1.3])
@pytest.mark.parametrize("scale", [1, None])
def test_a_small_face_keeps_its_size(shot, tmp_path, size, scale):
    path, given = saved(tmp_path, shot, size)
    scan = nasion.read(path, scale=scale)
    face, mesh = nasion.find_face(scan, given), nasion.correspond(scan, landmarks=given)
    assert face.unit == mesh.unit == scan.scale == 1
    assert_allclose(np.linalg.svd(face.face_from_scan[:3, :3])[1], 1, atol=1e-4)
    for marks in (face.landmarks, mesh.landmarks):
        assert np.linalg.norm(marks.points - shot.landmarks.points * size, axis=1).mean() < 2 * size
    gaps = nasion.KDTree(face.points).nearest(face.vertices[face.observed])[0]
    assert np.median(gaps) < 2 * size and mesh.verdict.ok


@pytest.mark.parametrize("factor", [0.5, 0.1, 0.001, 10])
def test_a_stated_scale_is_never_corrected(shot, tmp_path, factor):
    path, _ = saved(tmp_path, shot, factor)
    for scan in (nasion.read(path, scale=1), Scan(shot.scan.points * factor, unit=1)):
        if factor == 0.5:  # as small as a newborn
            eyes = nasion.find_landmarks(scan).distance(*EYES)
            assert eyes == pytest.approx(factor * shot.landmarks.distance(*EYES), rel=0.04)
        else:
            with pytest.raises(NoFaceError):
                nasion.find_face(scan)


def test_a_wrong_guess_is_corrected_everywhere(shot, misread, tmp_path):
    early = read_landmarks(tmp_path / "marks.csv", misread)
    face = nasion.find_face(misread)
    assert (misread.scale, face.unit) == (10, 1) and face.scan is misread
    assert_allclose(misread.points[:100], shot.scan.points[:100], rtol=1e-5)
    assert face.landmarks.distance(*EYES) == pytest.approx(shot.landmarks.distance(*EYES), abs=3)
    assert np.array_equal(nasion.find_landmarks(misread).points, face.landmarks.points)
    assert_allclose(
        nasion.find_face(misread, early).landmarks["gnathion"], shot.landmarks["gnathion"]
    )
    write_landmarks(tmp_path / "out.csv", early, misread)
    assert_allclose(
        read_landmarks(tmp_path / "out.csv")["gnathion"], shot.landmarks["gnathion"] / 10
    )
    nasion.write(tmp_path / "mesh.ply", nasion.correspond(face))
    assert nasion.read(tmp_path / "mesh.ply").scale == 10


def test_given_landmarks_correct_it_too(shot, misread, tmp_path):
    mesh = nasion.correspond(
        misread, landmarks=dict(read_landmarks(tmp_path / "marks.csv", misread))
    )
    assert misread.scale == 10
    assert_allclose(mesh.landmarks["gnathion"], shot.landmarks["gnathion"], atol=1)


def test_threads_correct_it_once(misread):
    with ThreadPoolExecutor(4) as pool:
        found = [marks.points.tobytes() for marks in pool.map(nasion.find_landmarks, [misread] * 4)]
    assert len(set(found)) == 1 and misread.scale == 10


def test_a_real_room_in_centimetres(data, tmp_path):
    nasion.write(tmp_path / "a.ply", Scan(nasion.read(data / "faces" / "room.pcd").points / 10))
    scan = nasion.read(tmp_path / "a.ply")
    assert scan.scale == 10
    eyes = nasion.find_landmarks(nasion.read(data / "faces" / "room.pcd")).distance(*EYES)
    assert 90 < eyes < 100
    assert nasion.find_landmarks(scan).distance(*EYES) == pytest.approx(eyes, abs=1)


@pytest.mark.parametrize("unit", [25.4, 47, 0.001])
def test_an_unknown_unit_is_never_taken_for_millimetres(shot, tmp_path, unit):
    path, given = saved(tmp_path, shot, 1 / unit)
    scan = nasion.read(path)
    given = {name: point * scan.scale for name, point in given.items()}
    with pytest.warns(NasionWarning, match="no length is known"):
        mesh = nasion.correspond(scan, landmarks=given)
    assert np.isnan(mesh.unit) and "unit is unknown" in str(mesh.verdict)
    write_landmarks(tmp_path / "a.csv", mesh.landmarks, scan)
    assert (tmp_path / "a.csv").read_text().splitlines()[1].split(",")[5] == "unknown"
    assert_allclose(read_landmarks(tmp_path / "a.csv").points * unit, shot.landmarks.points, atol=6)


@pytest.mark.filterwarnings("error")
def test_a_template_needs_no_unit(shot):
    mesh = nasion.correspond(shot.scan)
    template = Template(Scan(mesh.points / 47, mesh.triangles), mesh.landmarks.scaled(1 / 47, None))
    again = nasion.correspond(shot.scan, template=template)
    assert np.linalg.norm(again.landmarks.points - mesh.landmarks.points, axis=1).mean() < 1


@pytest.mark.parametrize(
    ("mesh_unit", "marks_unit", "stated"),
    [
        (0.001, 0.001, "um"),
        (0.001, 0.001, ["um", "UCUM", "micrometer"]),
        (1, 0.001, "um"),
        (1000, 1000, "mm"),
        (1000, 1, "mm"),
    ],
)
def test_slicers_units(shot, tmp_path, mesh_unit, marks_unit, stated):
    scan = nasion.read(saved(tmp_path, shot, 1 / mesh_unit)[0])
    points = [{"label": n, "position": (shot.landmarks[n] / marks_unit).tolist()} for n in FOUR]
    markups = [{"coordinateUnits": stated, "controlPoints": points}]
    (tmp_path / "a.mrk.json").write_text(json.dumps({"markups": markups}))
    face = nasion.find_face(scan, read_landmarks(tmp_path / "a.mrk.json", scan))
    assert (scan.scale, face.unit) == (mesh_unit, 1)
    assert face.landmarks.distance(*EYES) == pytest.approx(shot.landmarks.distance(*EYES))


@pytest.mark.parametrize("suffix", [".csv", ".tps", ".mrk.json", ".fcsv"])
def test_landmarks_of_a_scan_in_metres_come_back(shot, tmp_path, suffix):
    path, _ = saved(tmp_path, shot, 0.001)
    marks = nasion.find_landmarks(scan := nasion.read(path))
    write_landmarks(tmp_path / f"marks{suffix}", marks, scan)
    assert_allclose(
        read_landmarks(tmp_path / f"marks{suffix}", nasion.read(path)).points, marks.points
    )


def test_a_vertex_at_the_origin_is_no_hole(shot):
    nose = nasion.find_landmarks(shot.scan)["pronasale"]
    origin = shot.scan.points[nasion.KDTree(shot.scan.points).nearest([nose])[1][0]]
    moved = Scan(shot.scan.points - origin, shot.scan.triangles)
    assert_allclose(nasion.find_landmarks(moved)["pronasale"] + origin, nose, atol=0.05)


@pytest.mark.parametrize("unit", [1, 10, 1000, 0.001, 25.4, 47, 0.25])
def test_units_by_name(unit):
    assert parse_unit(unit_name(unit)) == unit


def test_masks_and_16_bit_colours():
    scan = Scan(np.ma.masked_equal(np.eye(3), 1), colors=np.full((3, 3), 128 * 257, np.uint16))
    assert np.isnan(scan.points).sum() == 3 and (scan.colors == 128).all()
