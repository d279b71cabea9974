"""The files that release 0.1.0 wrote still open whole, and give the answers that it gave."""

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
    assert gallery.scan_counts() == dict.fromkeys(SUBJECTS, 1)
    assert asdict(gallery.calibration) == expected["calibration"]
    found = gallery.identify(scan("ann-open-mouth"))
    assert (found.subject, found.threshold) == ("ann", pytest.approx(expected["threshold"]))
    assert dict(found.candidates) == pytest.approx(expected["candidates"], abs=0.12)


def test_a_read_only_gallery_answers_and_is_left_as_it_was(first_release, scan, answers):
    path = first_release / "people.db"
    before = path.read_bytes()
    path.chmod(0o400)
    assert_answers_as_before(nasion.Gallery(path), scan, answers["gallery"])
    assert nasion.Gallery(path).verify("Zoë", scan("bob")).same_person
    assert path.read_bytes() == before


def test_a_gallerys_first_change_upgrades_it_and_loses_nothing(first_release, scan, answers):
    path = first_release / "people.db"
    writer, reader = nasion.Gallery(path), nasion.Gallery(path)
    assert reader.identify(scan("cy")).subject == "007"
    with pytest.raises(nasion.GalleryError, match="no subject 'gone'"):
        writer.remove("gone")
    assert format_version(path) == 1
    assert writer.enroll("new", scan("bob-depth-turned")) and format_version(path) > 1
    assert writer.remove("new") == 1
    assert not any(writer.enroll(subject, scan(name)) for subject, name in SUBJECTS.items())
    for gallery in (writer, reader, nasion.Gallery(path)):
        assert_answers_as_before(gallery, scan, answers["gallery"])
    assert writer.remove("Zoë") == 1 and "Zoë".encode() not in path.read_bytes()


def test_a_gallerys_stored_faces_can_be_described_again(first_release, scan, answers):
    path = first_release / "people.db"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE settings SET parameters = 'those of another release'")
    with pytest.warns(UserWarning, match="calibrate it again"):
        found = nasion.Gallery(path).identify(scan("ann-open-mouth"))
    assert dict(found.candidates) == pytest.approx(answers["gallery"]["candidates"], abs=1)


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
