import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from nasion import Scan
from nasion.io import read, read_landmarks, write, write_landmarks


def rows(path):
    with Path(path).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_landmarks_are_in_each_files_own_units_and_distances_in_millimetres(nasion, people):
    scan = read(people / "s001" / "frontal1.ply")
    for name, unit in {"mm": 1, "cm": 10, "m": 1000}.items():
        write(f"scans/{name}.ply", Scan(scan.points / unit, scan.triangles))
    assert nasion("landmarks", "scans", "-o", "marks.csv", "--distances", "d.csv")[:2] == (0, "")
    assert list(rows("marks.csv")[0]) == [
        "path",
        "landmark",
        "x",
        "y",
        "z",
        "unit",
        "source",
        "verdict",
    ]
    found = {name: read_landmarks("marks.csv", f"scans/{name}.ply") for name in ("mm", "cm", "m")}
    truth = read_landmarks(people / "landmarks.csv", scan)
    assert np.linalg.norm(found["mm"].points - truth.points, axis=1).mean() < 3
    np.testing.assert_allclose(found["cm"].points * 10, found["mm"].points, atol=0.2)
    np.testing.assert_allclose(found["m"].points * 1000, found["mm"].points, atol=0.2)
    heights = [float(row["nasion.gnathion"]) for row in rows("d.csv")]
    assert heights == pytest.approx([found["mm"].distance("nasion", "gnathion")] * 3, abs=0.2)


def test_scale_covers_other_units(nasion, people):
    scan = read(people / "s001" / "frontal1.ply")
    write("inches.ply", Scan(scan.points / 25.4))
    code, out, _ = nasion("landmarks", "inches.ply", "--scale", 25.4, "--json")
    tip = np.array(json.loads(out)[0]["landmarks"]["pronasale"])
    truth = read_landmarks(people / "landmarks.csv", scan)["pronasale"]
    assert code == 0
    assert np.linalg.norm(tip * 25.4 - truth) < 4


def test_bad_files_get_a_row_each_and_a_rerun_leaves_the_rest_alone(nasion, people):
    shutil.copytree(people / "s001", "scans")
    Path("scans/empty.ply").touch()
    Path("scans/cut.ply").write_bytes(Path("scans/frontal1.ply").read_bytes()[:9000])
    write("scans/board.ply", Scan(np.random.default_rng(0).uniform(0, [200, 200, 1], (2000, 3))))
    command = ("landmarks", "scans", "-o", "scans/marks.csv", "--picture", "scans")
    code, _, err = nasion(*command)
    assert (code, err.splitlines()[-1]) == (4, "2 done, 3 failed")
    assert [row["status"] for row in rows("scans/marks.status.csv")] == ["failed"] * 3 + ["ok"] * 2
    assert len(rows("scans/marks.csv")) == 26
    pictures = sorted(Path("scans").glob("*.png"))
    assert [path.name.split(".")[0] for path in pictures] == ["board", "frontal1", "frontal2"]
    before = pictures[1].stat().st_mtime_ns, rows("scans/marks.csv")
    assert "2 done (2 unchanged since the last run), 3 failed" in nasion(*command).err
    assert (pictures[1].stat().st_mtime_ns, rows("scans/marks.csv")) == before


def test_slicer_gets_a_file_for_each_scan_and_tps_one_for_all(nasion, people):
    scans = [people / subject / "frontal1.ply" for subject in ("s001", "s002")]
    assert nasion("landmarks", *scans, "-o", "marks.mrk.json").code == 0
    assert nasion("landmarks", *scans, "-o", "marks.tps").code == 0
    slicer = read_landmarks("marks.s002_frontal1.mrk.json").points
    np.testing.assert_allclose(slicer, read_landmarks("marks.tps", scans[1]).points, atol=1e-4)


def test_a_users_landmarks_take_over_for_the_scans_that_they_cover(nasion, people):
    scans = [people / subject / "frontal1.ply" for subject in ("s001", "s002")]
    truth = read_landmarks(people / "landmarks.csv", scans[0])
    write_landmarks("mine.csv", {scans[0]: truth})
    code, out, _ = nasion("landmarks", *scans, "--landmarks", "mine.csv", "--json")
    assert code == 0
    assert json.loads(out)[0]["landmarks"]["nasion"] == pytest.approx(truth["nasion"])
    write_landmarks("mine.fcsv", truth)
    assert "doesn't say which" in nasion("landmarks", *scans, "--landmarks", "mine.fcsv").err
    assert "none of these scans" in nasion("landmarks", scans[1], "--landmarks", "mine.csv").err


@pytest.mark.parametrize("option", ["-o", "--distances"])
def test_an_input_is_never_overwritten(nasion, people, option):
    before = (people / "scans.csv").read_bytes()
    code, _, err = nasion("landmarks", people / "scans.csv", option, people / "scans.csv")
    assert (code, (people / "scans.csv").read_bytes()) == (1, before)
    assert "is an input" in err
