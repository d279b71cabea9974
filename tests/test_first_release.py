"""The files that release 0.1.0 wrote still open whole, and lead to the decisions that it took."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict

import pytest
from numpy.testing import assert_allclose

import nasion
from nasion.cli import main
from nasion.models import load_model

SUBJECTS = {"007": "cy", "Zoë": "bob", "ann": "ann"}


@pytest.fixture
def answers(first_release):
    return json.loads((first_release / "answers.json").read_bytes())


@pytest.fixture
def scan(first_release):
    return lambda name: nasion.read(first_release / "scans" / f"{name}.ply")


def format_version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def assert_answers_as_before(gallery, scan, expected):
    """Its faces are described again by today's model, which leaves no use for its calibration."""
    assert gallery.scan_counts() == dict.fromkeys(SUBJECTS, 1)
    with pytest.warns(UserWarning, match="calibrate it again"):
        found = gallery.identify(scan("ann-open-mouth"))
        for subject, name in SUBJECTS.items():
            assert gallery.verify(subject, scan(name)).same_person
    assert found.subject == "ann"
    passed = {subject: score > found.threshold for subject, score in found.candidates}
    assert passed == {s: old > expected["threshold"] for s, old in expected["candidates"].items()}
    probe = nasion.find_face(scan("ann-open-mouth"))
    afresh = {
        subject: nasion.compare(probe, scan(name)).score for subject, name in SUBJECTS.items()
    }
    assert dict(found.candidates) == pytest.approx(afresh, rel=0.1, abs=1)


def test_a_read_only_gallery_answers_and_is_left_as_it_was(first_release, scan, answers):
    path = first_release / "people.db"
    before = path.read_bytes()
    path.chmod(0o400)
    assert_answers_as_before(nasion.Gallery(path), scan, answers["gallery"])
    assert path.read_bytes() == before


@pytest.mark.filterwarnings("ignore:.*calibrate it again")
def test_a_read_only_gallery_follows_a_change_to_its_file(first_release, scan):
    path = first_release / "people.db"
    path.chmod(0o400)
    assert (reader := nasion.Gallery(path)).identify(scan("ann")).subject == "ann"
    path.chmod(0o600)
    nasion.Gallery(path).remove("ann")
    path.chmod(0o400)
    assert "ann" not in dict(reader.identify(scan("ann")).candidates)


def test_a_gallery_is_brought_up_to_date_and_loses_nobody(first_release, scan, answers):
    path = first_release / "people.db"
    writer, reader = nasion.Gallery(path), nasion.Gallery(path)
    assert_answers_as_before(reader, scan, answers["gallery"])
    assert writer.enroll("new", scan("bob-depth-turned"), force=True) and writer.remove("new") == 1
    assert not any(writer.enroll(subject, scan(name)) for subject, name in SUBJECTS.items())
    for gallery in (writer, reader, nasion.Gallery(path)):
        assert_answers_as_before(gallery, scan, answers["gallery"])
    assert writer.remove("Zoë") == 1 and "Zoë".encode() not in path.read_bytes()


def test_format_1_is_upgraded_by_the_first_change_with_its_calibration(
    format_1_gallery, scan, answers
):
    path = format_1_gallery
    gallery = nasion.Gallery(path)
    gallery.identify(scan("cy"))
    with pytest.raises(nasion.GalleryError, match="no subject 'gone'"):
        gallery.remove("gone")
    assert format_version(path) == 1
    assert gallery.enroll("new", scan("bob-depth-turned"), force=True)
    assert format_version(path) > 1
    assert asdict(nasion.Gallery(path).calibration) == answers["gallery"]["calibration"] | {
        "kind": None
    }


@pytest.mark.parametrize("name", ["faces.npz", "faces.h5"])
def test_a_shape_model_opens_whole(first_release, answers, name):
    if name.endswith(".h5"):
        pytest.importorskip("h5py")
    model, expected = load_model(first_release / name), answers["model"]
    mesh, count = nasion.read(first_release / "meshes" / "ann.ply"), expected["vertices"]
    assert model.mean.shape == (count, 3) and model.triangles.shape == (expected["triangles"], 3)
    assert_allclose(model.variances, expected["variances"], rtol=1e-4)
    assert_allclose(model.project(mesh.points[:count]), expected["coefficients"], atol=1e-3)
    colors = model.project_colors(mesh.colors[:count])
    assert_allclose(colors, expected["color_coefficients"], atol=1e-3)
    if name.endswith(".npz"):
        assert model.quality.generalization.values == pytest.approx([20.5], abs=0.05)


def test_a_mesh_folder_makes_a_model_and_its_record_is_heeded(first_release, capsys):
    record = first_release / "meshes" / ".nasion-meshes.json"
    here = json.dumps(first_release.resolve().as_posix())[:-1]
    record.write_text(record.read_text().replace('"/data', here))

    def exit_code(output):
        with pytest.raises(SystemExit) as stop:
            main(["model", str(record.parent), "-o", str(first_release / output)])
        return stop.value.code

    assert exit_code("whole.npz") == 0
    whole = load_model(first_release / "whole.npz")
    assert whole.mean.shape == (4637, 3) and whole.color is not None
    assert whole.quality.shape_count == 3 and len(whole.variances) == 2
    record.write_text(record.read_text().replace('"problem": ""', '"problem": "torn"', 1))
    assert exit_code("two.npz") == 1 and "flagged" in capsys.readouterr().err
