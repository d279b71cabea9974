"""A face's verdict and its landmarks' sources reach every command's output."""

import csv
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from nasion import Gallery, NasionWarning, compare, find_face, read
from nasion.cli.evidence import verdict_json
from nasion.face import FaceDetector
from nasion.io import read_landmarks
from nasion.workflows import correspond
from tests.evidence import FLAGGED, FLAGGED_JSON, FLAGGED_TEXT, NOT_MEASURED, OK, judged

NAMED = f"flagged: {Path('scans/bad.ply')}: {FLAGGED}\n"


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def table(path):
    return rows(Path(path).read_text("utf-8"))


@pytest.fixture(autouse=True)
def scans(nasion, people, monkeypatch):
    """In the folder `scans`, bad.ply is flagged and good.ply is ok. They show one person."""
    Path("scans").mkdir()
    shutil.copy(people / "s001" / "frontal1.ply", "scans/good.ply")
    shutil.copy(people / "s001" / "frontal2.ply", "scans/bad.ply")

    def by_name(function):
        def call(*arguments, **options):
            result = function(*arguments, **options)
            return judged(result, FLAGGED if "bad.ply" in str(arguments[:2]) else OK)

        return call

    monkeypatch.setattr(FaceDetector, "detect", by_name(FaceDetector.detect))
    monkeypatch.setattr(correspond, "correspond", by_name(correspond.correspond))


def test_printed_landmarks(nasion):
    code, out, err = nasion("landmarks", "scans/bad.ply")
    assert (code, err) == (0, NAMED)
    assert out.startswith("path,landmark,x,y,z,source,verdict\n")
    assert {
        r["landmark"]: r["source"] for r in rows(out) if r["source"] != "measured"
    } == NOT_MEASURED
    assert {row["verdict"] for row in rows(out)} == {FLAGGED_TEXT}
    assert nasion("landmarks", "scans/good.ply").err == ""


def test_the_tables_of_landmarks_also_from_the_cache(nasion):
    for unchanged in ("", " (2 unchanged since the last run)"):
        code, _, err = nasion("landmarks", "scans", "-o", "marks.csv", "--distances", "d.csv")
        assert (code, err) == (0, f"{NAMED}2 done{unchanged}, 0 failed; 1 flagged\n")
        bad, good = (list(row.values())[1:] for row in table("marks.status.csv"))
        assert bad == ["flagged", f"'{FLAGGED}", "0.6", "2.5", "covered mouth"]
        assert good == ["ok", "", "0.9", "0.5", ""]
        bad, good = table("d.csv")
        assert list(bad)[:2] == ["path", "glabella.nasion"]
        assert list(bad)[79:] == ["verdict", "estimated", "given"]
        assert list(bad.values())[79:] == [FLAGGED_TEXT, "gnathion cheilion_left", "nasion"]
        assert list(good.values())[79:] == ["ok", "", ""]


@pytest.mark.parametrize("command", [["landmarks"], ["correspond", "-o", "meshes"]])
def test_json(nasion, command):
    Path("scans/empty.ply").touch()
    code, out, err = nasion(*command, "scans", "--json")
    found = {Path(row["path"]).stem: row for row in json.loads(out)}
    assert code == 4 and NAMED in err
    assert (found["bad"]["status"], found["bad"]["verdict"]) == ("flagged", FLAGGED_JSON)
    assert found["bad"]["source"].items() >= NOT_MEASURED.items()
    assert found["good"]["verdict"]["ok"] and len(found["good"]["landmarks"]) == 13
    assert (found["empty"]["verdict"], found["empty"]["source"]) == (None, None)


def test_an_endless_severity_is_still_json():
    assert verdict_json(replace(FLAGGED, severity=float("inf")))["severity"] is None


def test_the_tables_of_meshes_keep_them_through_reruns(nasion):
    for inputs in ("scans", "scans", "scans/good.ply"):
        assert nasion("correspond", inputs, "-o", "meshes").code == 0
        statuses = [(row["status"], row["codes"]) for row in table("meshes/status.csv")]
        assert statuses == [("flagged", "covered mouth"), ("ok", "")]
        marks = read_landmarks("meshes/landmarks.csv", "scans/bad.ply")
        assert marks.verdict.codes == FLAGGED.codes and marks.source["gnathion"] == "estimated"
    assert [path.name for path in Path("meshes/checks").glob("*.png")] == ["bad.png"]
    assert "1 of these 2 are flagged" in nasion("model", "meshes", "-o", "faces.npz").err


def test_the_recognition_commands(nasion):
    pair = "scans/good.ply", "scans/bad.ply"
    code, out, err = nasion("enroll", "g.db", "--subject", "ann", "scans")
    assert code == 0 and NAMED in err
    enrolled = [(row["status"], row["added"], row["verdict"]) for row in rows(out)]
    assert enrolled == [("ok", "True", FLAGGED_TEXT), ("ok", "True", "ok")]
    (row,) = json.loads(nasion("enroll", "g.db", "--subject", "twin", pair[1], "--json").out)
    assert row["verdict"] == FLAGGED_JSON
    for command in (["identify", "g.db"], ["verify", "g.db", "ann"], ["compare", pair[0]]):
        assert "flagged" not in nasion(*command, pair[0]).out
        code, out, _ = nasion(*command, pair[1])
        assert code == 0 and out.endswith(f"scan flagged: {FLAGGED})\n")
        assert json.loads(nasion(*command, pair[1], "--json").out)["verdict"] == FLAGGED_JSON
    both = json.loads(nasion("compare", *pair, "--json").out)["verdicts"]
    assert [verdict["ok"] for verdict in both] == [True, False]


def test_in_python_a_flag_is_carried_and_changes_no_score():
    other, bad = find_face(read("scans/good.ply")), find_face(read("scans/bad.ply"))
    gallery, good = Gallery("g.db"), judged(bad, OK)
    gallery.enroll("ann", other)
    for decide in (
        gallery.identify,
        lambda f: gallery.verify("ann", f),
        lambda f: compare(f, other),
    ):
        assert decide(bad).verdict == FLAGGED and decide(good).verdict.ok
        assert str(decide(bad)).startswith(f"{decide(good)} (")
    assert "(second scan flagged" in str(compare(other, bad))
    with pytest.warns(NasionWarning, match="bad.ply is enrolled, but flagged: =a patch"):
        assert gallery.enroll("ann", bad) is True
