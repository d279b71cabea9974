"""The top-level names, called as the reference gives them."""

import pickle
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

import nasion
from nasion.landmarks import Landmarks
from nasion.simulate import Simulator


@pytest.fixture(scope="module")
def shots():
    """Two captures each of two people."""
    simulator = Simulator()
    people = [simulator.person(seed) for seed in (1, 2)]
    return [[simulator.scan(p, capture) for capture in ("frontal1", "frontal2")] for p in people]


@pytest.fixture(scope="module")
def dome():
    x, y = (grid.ravel() for grid in np.meshgrid(*[np.linspace(-20, 20, 21)] * 2))
    corner = np.arange(441).reshape(21, 21)[:-1, :-1].reshape(-1, 1, 1)
    triangles = (corner + np.array([[0, 1, 22], [0, 22, 21]])).reshape(-1, 3)
    return np.column_stack([x, y, -(x**2) / 100 - y**2 / 200 + x**3 / 5000]), triangles


def test_a_file_gives_landmarks_and_a_mesh(shots, tmp_path):
    shot = shots[0][0]
    nasion.write(tmp_path / "a.ply", shot.scan)
    read = nasion.read(str(tmp_path / "a.ply"))
    scan = nasion.Scan(read.points, triangles=read.triangles, colors=read.colors)
    marks, mesh = nasion.find_landmarks(scan), nasion.correspond(scan)
    assert tuple(marks) == tuple(mesh.landmarks) == nasion.LANDMARK_NAMES
    assert np.linalg.norm(marks["pronasale"] - shot.landmarks["pronasale"]) < 4
    assert mesh.observed.dtype == bool and mesh.points.shape == (len(mesh.observed), 3)


def test_a_written_mesh_lies_on_its_scans_file(shots, tmp_path):
    scan = shots[0][0].scan
    nasion.write(tmp_path / "metres.ply", nasion.Scan(scan.points / 1000, scan.triangles))
    mesh = nasion.correspond(nasion.read(tmp_path / "metres.ply"))
    nasion.write(tmp_path / "mesh.ply", mesh)
    written = nasion.read(tmp_path / "mesh.ply", scale=1)
    assert np.allclose(written.points, mesh.points / 1000)
    assert np.array_equal(written.triangles, mesh.triangles)


@pytest.mark.parametrize("wrong", ["a.ply", np.zeros((5, 3))])
def test_a_path_or_an_array_in_place_of_a_scan_is_refused(wrong, tmp_path):
    for call in (nasion.find_landmarks, nasion.correspond, nasion.make_matcher("icp").describe):
        with pytest.raises(nasion.InputError, match="expected a Scan"):
            call(wrong)
    with pytest.raises(nasion.InputError, match="a path and then a Scan"):
        nasion.write(tmp_path / "a.ply", wrong)


def test_compare(shots):
    same = nasion.compare(shots[0][0].scan, shots[0][1].scan)
    other = nasion.compare(shots[0][0].scan, shots[1][1].scan)
    assert same.same_person is True and other.same_person is False and same.score > other.score


@pytest.mark.parametrize("name", ["default", "icp", "range-svm", "color-svm", "shape-model"])
def test_matchers(shots, name):
    matcher = nasion.make_matcher(name)
    templates, probes = ([matcher.describe(own[i].scan) for own in shots] for i in (0, 1))
    assert matcher.fit(templates, ["s01", "s02"]) is matcher
    assert [matcher.subjects_[i] for i in matcher.scores(probes).argmax(axis=1)] == ["s01", "s02"]


def test_gallery(shots, tmp_path):
    with nasion.Gallery(str(tmp_path / "people.db")) as gallery:
        gallery.enroll("s01", shots[0][0].scan)
        assert gallery.identify(shots[0][1].scan).subject == "s01"
        stranger = gallery.identify(shots[1][1].scan)
        assert stranger.subject is None and len(stranger.candidates) == 1
        assert gallery.verify("s01", shots[0][1].scan).same_person
        gallery.remove("s01")
        assert gallery.subjects() == []


@pytest.mark.parametrize("metric", ["point", "plane"])
def test_icp(dome, metric):
    target = dome[0]
    fit = nasion.icp(
        target + 0.3, target, metric=metric, max_iterations=30, tolerance=0, max_distance=None
    )
    assert fit.transform[:3, 3] == pytest.approx([-0.3] * 3, abs=1e-4)
    assert fit.iterations == 30 and fit.rms < 1e-4 and isinstance(fit.converged, bool)


def test_the_other_kernels(dome):
    points, triangles = dome
    top, above = 220, [[0, 0, 2]]
    distances, indices = nasion.KDTree(points).nearest(above)
    assert (distances.tolist(), indices.tolist()) == ([2], [top])
    on_surface = nasion.closest_points(points, triangles, above)
    assert on_surface.points.shape == (1, 3) and on_surface.distances == pytest.approx([2])
    assert nasion.fit_bspline(points, points + 1, levels=3)(points) == pytest.approx(
        points + 1, abs=0.1
    )
    assert nasion.mean_curvature(points, triangles)[top] == pytest.approx(0.015, rel=0.02)
    up = np.tile([0.0, 0, 1], (len(points), 1))
    assert nasion.spin_images(points, up, [top], radius=40, bins=16).shape == (1, 16, 16)
    assert nasion.equal_error_rate([0.9, 0.8, 0.4], [0.5, 0.3, 0.2, 0.1]) == pytest.approx(0.25)


def test_errors_share_a_base(tmp_path, dome):
    errors = [getattr(nasion, name) for name in nasion.__all__ if name.endswith("Error")]
    assert all(issubclass(error, nasion.NasionError) for error in errors)
    with pytest.raises(nasion.ReadError, match=r"missing\.ply"):
        nasion.read(tmp_path / "missing.ply")
    with pytest.raises(nasion.NoFaceError):
        nasion.find_landmarks(nasion.Scan(dome[0] * 4))


DRAWABLE = {
    "scan": lambda scan: scan,
    "scan with no face": lambda scan: nasion.Scan(scan.points[:200]),
    "face": nasion.find_face,
    "landmarks": nasion.find_landmarks,
    "other landmarks": lambda scan: Landmarks({f"${i}^": scan.points[i] for i in range(30)}),
    "no landmarks": lambda scan: Landmarks(),
    "mesh": nasion.correspond,
}


@pytest.mark.parametrize("kind", DRAWABLE)
def test_objects_pickle_print_and_draw_themselves(shots, kind):
    original = DRAWABLE[kind](shots[0][0].scan)
    copy = pickle.loads(pickle.dumps(original))
    assert repr(copy) == repr(original) and "object at" not in repr(copy)
    darkest, lightest = Image.open(BytesIO(copy._repr_png_())).convert("L").getextrema()
    assert darkest < 128 < lightest
