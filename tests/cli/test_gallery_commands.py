import json
import shutil
from pathlib import Path

import pytest

from nasion.gallery import calibration
from nasion.io import read_manifest
from nasion.matchers.default import Calibration
from nasion.workflows import enroll


@pytest.fixture
def scans(people):
    """Each subject's two files."""
    found = {}
    for entry in read_manifest(people / "scans.csv"):
        found.setdefault(entry.subject, []).append(entry.path)
    return found


def test_from_enrolment_to_removal(nasion, people, scans):
    (first, (_, probe)), (second, _), _ = scans.items()
    enrolled = nasion("enroll", "g.db", people / "scans.csv", "--capture", "frontal1")
    assert enrolled.code == 0 and enrolled.out.startswith("path,status,message,subject,added")
    assert nasion("identify", "g.db", probe).out.startswith(f"{first}: score")
    assert nasion("verify", "g.db", first, probe).out.startswith("same person")
    assert json.loads(nasion("verify", "g.db", second, probe, "--json").out)["same_person"] is False
    assert nasion("remove", "g.db", first).out == f"removed {first}: 1 scan\n"
    assert nasion("remove", "g.db", first).code == 1
    found = json.loads(nasion("identify", "g.db", probe, "--json").out)
    assert found["subject"] is None and len(found["candidates"]) == 2
    assert nasion("enroll", "g.db", "--subject", "007", *scans[first]).code == 0
    assert json.loads(nasion("list", "g.db", "--json").out)[0] == {"subject": "007", "scans": 2}
    assert nasion("list", "g.db").out.split().count("007") == 1
    assert list(Path().iterdir()) == [Path("g.db")]


def test_a_rerun_works_only_on_what_is_missing(nasion, scans, monkeypatch):
    (a, _), (b, _), (c, _) = scans.values()
    shutil.copy(a, "a.ply")
    Path("m.csv").write_text(f"path,subject\na.ply,007\nlate.ply,8\n{b},9\n./a.ply,007\n")
    monkeypatch.setattr(enroll, "_SCANS_PER_ROUND", 3)
    first = nasion("enroll", "g.db", "m.csv", "--json")
    assert first.code == 4 and "late.ply" in first.err
    assert [row["added"] for row in json.loads(first.out)] == [True, False, True, False]

    shutil.copy(c, "late.ply")
    described, describe = [], enroll.Enrollment.of
    monkeypatch.setattr(enroll.Enrollment, "of", lambda f, e: described.append(f) or describe(f, e))
    second = nasion("enroll", "g.db", "m.csv")
    assert second.code == 0 and "3 unchanged" in second.err
    assert [face.scan.path.name for face in described] == ["late.ply"]
    assert [row["scans"] for row in json.loads(nasion("list", "g.db", "--json").out)] == [1] * 3


def test_mistakes_are_one_line_and_make_no_file(nasion, people, scans):
    scan, manifest = next(iter(scans.values()))[0], people / "scans.csv"
    for arguments, cause in [
        (("identify", "typo.db", scan), "no such gallery"),
        (("verify", "typo.db", "a", scan), "no such gallery"),
        (("remove", "typo.db", "a"), "no such gallery"),
        (("list", "typo.db"), "no such gallery"),
        (("calibrate", "typo.db", manifest), "no such gallery"),
        (("compare", scan, scan, "--calibration", "typo.db"), "no such gallery"),
        (("enroll", manifest, "g.db"), "is not a gallery"),
        (("enroll", "g.db", scan), "Give --subject"),
        (("enroll", "g.db", manifest, "--subject", "a"), "leave out --subject"),
        (("enroll", "g.db", manifest, "--capture", "x"), "there are frontal1, frontal2"),
    ]:
        finished = nasion(*arguments)
        assert finished.code == 1 and cause in finished.err and finished.err.count("\n") == 1
    assert list(Path().iterdir()) == []


def test_a_calibration_decides_for_compare_too(nasion, people, scans, monkeypatch):
    pair, manifest = next(iter(scans.values())), people / "scans.csv"
    nasion("enroll", "g.db", "--subject", "a", pair[0])
    assert "20 people or more" in nasion("calibrate", "g.db", manifest).err
    monkeypatch.setattr(calibration, "_MIN_PEOPLE", 3)
    monkeypatch.setattr(Calibration, "from_strangers", lambda _: Calibration(0.001, 999, 1))
    result = json.loads(nasion("calibrate", "g.db", manifest, "--json").out)
    assert (result["threshold"], result["stranger_pairs"], result["true_pairs"]) == (999, 12, 3)
    assert "threshold 999" in nasion("compare", *pair, "--calibration", "g.db").out
    assert "built-in" in nasion("calibrate", "g.db", "--reset").out
    assert nasion("compare", *pair, "--calibration", "g.db").out.startswith("same person")


def test_a_dropped_calibration_is_reported_in_a_plain_line(nasion):
    fixtures = Path(__file__).parents[1] / "gallery" / "fixtures"
    shutil.copy(fixtures / "version1.db", "g.db")
    finished = nasion("identify", "g.db", fixtures / "007.ply")
    assert finished.out.startswith("007: score")
    assert finished.err.startswith("nasion: g.db: its calibration")
    assert finished.err.count("\n") == 1
