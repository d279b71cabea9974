import csv
import json
import shutil

import numpy as np
import pytest

from nasion import Scan
from nasion.geometry import KDTree, closest_points
from nasion.io import read, read_landmarks, write, write_landmarks
from nasion.models import load_model
from nasion.simulate.dataset import write_dataset


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


@pytest.fixture(scope="module")
def four(tmp_path_factory):
    return write_dataset(tmp_path_factory.mktemp("four"), 4, captures=("frontal1", "frontal2"))


@pytest.fixture
def scans(four, tmp_path):
    (folder := tmp_path / "scans").mkdir()
    for number in range(1, 5):
        shutil.copy(four.parent / f"s00{number}" / "frontal1.ply", folder / f"{number}.ply")
    return folder


def test_from_mixed_scans_to_a_model(nasion, four, scans, tmp_path):
    metres = read(scans / "2.ply")
    write(scans / "2.ply", Scan(metres.points / 1000, metres.triangles, metres.colors))
    (scans / "4.ply").rename(slid := scans / "4&4.ply")
    truth = read_landmarks(four.with_name("landmarks.csv"), four.parent / "s004/frontal1.ply")
    write_landmarks(
        tmp_path / "marks.csv", {slid: {n: np.add(p, [0, 10, 0]) for n, p in truth.items()}}
    )
    (scans / "empty.ply").touch()
    out = scans / "meshes"
    command = ("correspond", scans, "-o", out, "--landmarks", tmp_path / "marks.csv")

    assert nasion(*command).code == 4
    statuses = [row["status"] for row in rows_of(out / "status.csv")]
    assert statuses == ["failed", "flagged", "ok", "ok", "ok"]
    assert [path.name for path in (out / "checks").glob("*.png")] == ["4&4.png"]
    mesh, marks = (
        read(out / "2.ply", scale=1),
        read_landmarks(out / "landmarks.csv", scans / "2.ply"),
    )
    assert np.median(KDTree(metres.points / 1000).nearest(mesh.points)[0]) < 0.003
    assert np.median(closest_points(mesh.points, mesh.triangles, marks.points).distances) < 1e-4
    assert "4 done (4 unchanged" in nasion(*command).err

    assert json.loads(nasion("model", out, "-o", "faces.npz", "--json").out)["meshes"] == 3
    model = load_model(tmp_path / "faces.npz")
    assert model.distance_from_face_space(read(out / "2.ply")) < 0.01
    assert model.color is not None
    first = rows_of(tmp_path / "faces.coefficients.csv")[0]
    assert float(first["mode1"]) == pytest.approx(model.project(read(first["path"]))[0], abs=1e-4)
    page = (tmp_path / "faces.report.html").read_text("utf-8")
    assert "4&amp;4.ply" in page
    assert page.count('src="data:image/png') == page.count("src=") == 5


def test_nobody_elses_file_is_replaced(nasion, scans, tmp_path):
    before = (scans / "1.ply").read_bytes()
    assert nasion("correspond", scans, "-o", scans).code == 1
    (other := tmp_path / "other").mkdir()
    shutil.copy(scans / "2.ply", other / "1.ply")
    assert nasion("correspond", other, "-o", scans).code == 1
    assert (scans / "1.ply").read_bytes() == before
    assert nasion("correspond", scans / "1.ply", "-o", tmp_path / "out").code == 0
    assert "was made from" in nasion("correspond", other, "-o", "out").err
    assert nasion("model", scans, "-o", scans / "1.ply").code == 1


def test_raw_scans_make_no_model(nasion, scans, tmp_path):
    assert "into correspondence" in nasion("model", scans, "-o", "faces.npz").err
    assert not (tmp_path / "faces.npz").exists()


def test_a_template_with_its_landmarks_and_a_groupwise_round(nasion, scans, tmp_path):
    template = read(scans / "1.ply")
    write_landmarks(tmp_path / "own.csv", {"own": template.points[len(template.points) // 2]})
    options = ("--template", scans / "1.ply", "--template-landmarks", tmp_path / "own.csv")
    out = tmp_path / "out"
    assert (
        nasion("correspond", scans, "-o", out, *options, "--groupwise", 1, "--format", "obj").code
        == 0
    )
    assert np.array_equal(read(out / "3.obj").triangles, template.triangles)
    assert "own" in read_landmarks(out / "landmarks.csv", scans / "3.ply")


def test_the_comparison_counts_a_failed_scan_as_an_error(nasion, four, tmp_path):
    manifest = four.with_name("with_a_missing_scan.csv")
    manifest.write_text(four.read_text("utf-8-sig") + "missing.ply,s001,frontal3\n")
    assert nasion("model", manifest, "--compare", "-o", tmp_path).code == 4
    methods = json.loads((tmp_path / "results.json").read_text())["methods"]
    assert len(methods) == 5
    assert methods["model"]["recognition"]["rank-1"][-1] == pytest.approx(4 / 5)
    assert methods["landmarks"]["landmark_error"] < methods["landmarks-rigid"]["landmark_error"]
    assert "Registrations compared" in (tmp_path / "report.html").read_text("utf-8")


def test_redoing_one_scan_keeps_the_others_rows(nasion, scans, tmp_path):
    out = tmp_path / "meshes"
    nasion("correspond", scans, "-o", out)
    before = [rows_of(out / name) for name in ("status.csv", "landmarks.csv")]
    nasion("correspond", scans / "2.ply", "-o", out)
    for name, rows in zip(("status.csv", "landmarks.csv"), before, strict=True):
        assert sorted(map(str, rows_of(out / name))) == sorted(map(str, rows))


def test_a_scan_written_under_two_names_is_modelled_once(nasion, scans, tmp_path):
    out = tmp_path / "meshes"
    nasion("correspond", scans, "-o", out)
    nasion("correspond", scans, "-o", out, "--format", "obj")
    assert json.loads(nasion("model", out, "-o", "faces.npz", "--json").out)["meshes"] == 4
