"""The loop: Nasion writes Slicer files, a user corrects some points, and Nasion takes them back."""

import csv
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from nasion import read, write
from nasion.io import read_landmark_table, read_landmarks, write_landmarks
from nasion.io.outputs import Output
from nasion.io.records import read_record, record_path
from nasion.landmarks import ALL_LANDMARK_NAMES
from nasion.workflows import landmarks as workflow

OUT = "slicer/marks.mrk.json"
ANN, BOB = Path("slicer/marks.ann.mrk.json"), Path("slicer/marks.bob.mrk.json")
AGAIN = ("landmarks", "scans", "--landmarks", "slicer", "-o", OUT)
TO_TABLE = ("landmarks", "scans", "--landmarks", "slicer", "-o", "final.csv")


@pytest.fixture(scope="module")
def first_round(people, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "scans").mkdir()
    for name, subject in (("ann", "s001"), ("bob", "s002")):
        shutil.copy(people / subject / "frontal1.ply", folder / "scans" / f"{name}.ply")
    workflow.landmark_scans([folder / "scans"], output=folder / OUT)
    return folder


@pytest.fixture(autouse=True)
def project(first_round, tmp_path, nasion):
    """Each test has a copy in another place, as after a move."""
    shutil.copytree(first_round, tmp_path, dirs_exist_ok=True)


def edit(file, *, move=None, add=None, delete=(), change=None):
    content = json.loads(file.read_text())
    points = [p for p in content["markups"][0]["controlPoints"] if p["label"] not in delete]
    by_label = {point["label"]: point for point in points}
    for name, shift in (move or {}).items():
        by_label[name]["position"] = np.add(by_label[name]["position"], shift).tolist()
    for name, fields in (change or {}).items():
        by_label[name].update(fields)
    for name, position in (add or {}).items():
        points.append({"id": str(len(points)), "label": name, "position": list(position)})
    content["markups"][0]["controlPoints"] = points
    file.write_text(json.dumps(content))
    return read_landmarks(file)


def given(marks):
    return {name for name, source in marks.source.items() if source == "given"}


def final(name):
    return read_landmark_table("final.csv")[f"scans/{name}.ply"]


def test_only_what_was_moved_or_added_is_given_and_the_rest_is_found_again(nasion):
    before = read_landmarks(ANN)
    mole = before["cheilion_left"] + [5, 5, 0]
    edited = edit(ANN, move={"pronasale": [3, 0, 0]}, add={"mole": mole}, delete=["glabella"])
    assert nasion(*TO_TABLE).code == 0
    after = final("ann")
    assert list(after) == [*before, "mole"]
    assert given(after) == {"pronasale", "mole"}
    for name in after:
        assert after[name] == pytest.approx((before | edited)[name], abs=1e-6)
        assert name in given(after) or after.source[name] == before.source[name]
    assert after.verdict.ok
    assert not given(final("bob"))


def test_three_rounds_in_one_folder_keep_every_correction(nasion):
    placed = {}
    for name in ("labiale_superius", "subnasale", "labiale_inferius"):  # nearly on one line
        placed[name] = edit(ANN, move={name: [0, 2, 0]})[name]
        assert nasion(*AGAIN).code == 0
        marks = read_landmarks(ANN)
        assert given(marks) == set(placed)
        assert all((marks[name] == point).all() for name, point in placed.items())
    edit(ANN, delete=["subnasale"])
    assert nasion(*AGAIN).code == 0
    assert given(read_landmarks(ANN)) == {"labiale_superius", "labiale_inferius"}
    assert not Path("slicer/.stale").exists()


def test_a_point_is_confirmed_by_its_description_and_taken_by_a_new_name(nasion):
    edit(ANN, change={"gnathion": {"description": "given"}, "glabella": {"label": "ophryon"}})
    assert nasion(*TO_TABLE).code == 0
    assert given(final("ann")) == {"gnathion", "ophryon"}


def test_a_run_that_would_lose_corrections_stops_and_a_forced_one_keeps_a_copy(nasion):
    edit(ANN, move={"nasion": [0, 3, 0]})
    for _ in range(2):  # as the user saved it, and then as Nasion wrote it again
        kept = ANN.read_bytes()
        refused = nasion("landmarks", "scans", "-o", OUT)
        assert (refused.code, ANN.read_bytes()) == (1, kept)
        assert "--landmarks slicer" in refused.err
        assert nasion(*AGAIN).code == 0
    assert "are kept in" in nasion("landmarks", "scans", "-o", OUT, "--overwrite").err
    assert [file.read_bytes() for file in Path("slicer/.stale").iterdir()] == [kept]


def test_a_deleted_scans_corrections_are_set_aside(nasion):
    edit(ANN, move={"nasion": [0, 3, 0]})
    assert nasion(*AGAIN).code == 0
    kept = ANN.read_bytes()
    shutil.copy("scans/bob.ply", "scans/cy.ply")
    Path("scans/ann.ply").unlink()
    assert "match no scan here" in nasion(*AGAIN).err
    assert [file.read_bytes() for file in Path("slicer/.stale").iterdir()] == [kept]


def test_a_point_far_from_the_face_fails_its_scan_and_its_file_stays(nasion):
    edit(ANN, move={"pronasale": [0, 0, 120]})
    kept = ANN.read_bytes()
    finished = nasion(*AGAIN)
    assert (finished.code, ANN.read_bytes()) == (4, kept)
    assert re.search(r"ann\.ply.* pronasale is 120 mm from", finished.err)


def test_a_file_that_is_saved_during_the_run_stays(nasion, monkeypatch):
    def find_while_the_user_works(*arguments):
        edit(ANN, move={"nasion": [0, 3, 0]})
        return find_all(*arguments)

    before, find_all = read_landmarks(ANN), workflow._find_all
    monkeypatch.setattr(workflow, "_find_all", find_while_the_user_works)
    assert "saved again during this run" in nasion(*AGAIN).err
    assert read_landmarks(ANN)["nasion"] == pytest.approx(before["nasion"] + [0, 3, 0])


@pytest.mark.parametrize("has_records", [True, False])
def test_a_file_follows_its_scan_whatever_either_is_called(nasion, has_records):
    edit(ANN, move={"nasion": [0, 3, 0]})
    if not has_records:
        shutil.rmtree("slicer/.nasion")
    for old, new in (("ann", "spare"), ("bob", "ann"), ("spare", "bob")):
        Path(f"scans/{old}.ply").rename(f"scans/{new}.ply")
    assert nasion(*TO_TABLE).code == 0
    assert (given(final("ann")), given(final("bob"))) == (set(), {"nasion"})


def test_another_person_under_the_scans_name_gets_nothing(nasion, people):
    edit(ANN, move={"nasion": [0, 3, 0]})
    kept = ANN.read_bytes()
    shutil.copy(people / "s003" / "frontal1.ply", "scans/ann.ply")
    for command in (AGAIN, ("landmarks", "scans/bob.ply", "--landmarks", ANN)):
        finished = nasion(*command)
        assert (finished.code, ANN.read_bytes()) == (4, kept)
        assert "was written for another scan" in finished.err


def test_a_scan_that_was_saved_in_another_format_keeps_its_corrections(nasion):
    edit(ANN, move={"nasion": [0, 3, 0]})
    write("scans/ann.obj", read("scans/ann.ply"))
    Path("scans/ann.ply").unlink()
    assert nasion(*TO_TABLE).code == 0
    assert given(read_landmark_table("final.csv")["scans/ann.obj"]) == {"nasion"}


def test_copies_of_one_scan_have_their_own_corrections(nasion):
    shutil.copy("scans/ann.ply", "scans/bob.ply")
    assert nasion("landmarks", "scans", "-o", OUT, "--overwrite").code == 0
    edit(ANN, move={"nasion": [0, 3, 0]})
    assert nasion(*TO_TABLE).code == 0
    assert (given(final("ann")), given(final("bob"))) == ({"nasion"}, set())
    assert nasion("landmarks", "scans/bob.ply", *TO_TABLE[2:]).code == 0
    assert not given(final("bob"))


def test_a_file_without_stamps_is_all_given_once_it_has_been_changed(nasion):
    """As an earlier release wrote it."""
    marks = read_landmarks(ANN)
    output = Output(ANN, read_record(ANN).role, scan=Path("scans/ann.ply"))
    with output.draft([output.scan]) as draft:
        write_landmarks(draft, marks)
    assert nasion(*TO_TABLE).code == 0
    assert not given(final("ann"))
    edit(ANN, move={"nasion": [0, 3, 0]})
    assert nasion(*TO_TABLE).code == 0
    assert given(final("ann")) == set(marks)


def test_of_two_files_for_a_scan_the_later_counts_and_rivals_are_refused(nasion):
    edit(ANN, move={"nasion": [0, 2, 0]})
    assert nasion(*AGAIN[:-1], "slicer/second.mrk.json").code == 0
    latest = edit(Path("slicer/second.ann.mrk.json"), move={"nasion": [1, 0, 0]})
    assert nasion(*TO_TABLE).code == 0
    assert (final("ann")["nasion"] == latest["nasion"]).all()
    edit(ANN, move={"nasion": [0, 1, 0]})
    assert "both correct nasion" in nasion(*TO_TABLE).err


def test_a_file_of_the_users_own_goes_by_its_name_and_is_all_given(nasion):
    tip = read_landmarks(BOB)["pronasale"].tolist()
    record_path(BOB).unlink()
    BOB.write_text(json.dumps({"markups": [{"controlPoints": []}]}))
    edit(BOB, add={"Pronasale": tip})
    assert "are kept in" in nasion(*AGAIN).err
    assert given(read_landmarks(BOB)) == {"pronasale"}


def test_a_bare_name_that_may_be_another_persons_is_refused(nasion, people):
    Path("own").mkdir()
    Path("own/frontal1.mrk.json").write_text(json.dumps({"markups": [{"controlPoints": []}]}))
    finished = nasion("landmarks", people / "s001" / "frontal1.ply", "--landmarks", "own")
    assert finished.code == 1
    assert "could mean" in finished.err


def test_a_manifest_and_the_name_that_was_written_take_corrections_too(nasion):
    edit(ANN, move={"nasion": [0, 3, 0]})
    Path("list.csv").write_text(f"path,landmarks\nscans/ann.ply,{ANN}\n")
    for inputs in (["list.csv"], ["scans", "--landmarks", OUT], ["scans", "--landmarks", ANN]):
        assert nasion("landmarks", *inputs, "-o", "final.csv").code == 0
        assert given(final("ann")) == {"nasion"}


def test_a_folder_without_slicer_files_is_refused(nasion):
    assert "holds no Slicer files" in nasion("landmarks", "scans", "--landmarks", "scans").err


def test_every_specimen_of_a_tps_file_has_a_name_that_one_scan_has(nasion):
    edit(BOB, add={"mole": read_landmarks(BOB)["glabella"] + [9, 9, 0]})
    assert nasion(*TO_TABLE[:-1], "final.tps").code == 0
    text = Path("final.tps").read_text()
    assert (text.count("LM3=14"), text.count("NA NA NA")) == (2, 1)
    assert given(read_landmarks("final.tps", "scans/bob.ply")) == {"mole"}


def test_the_loop_with_all_38_in_which_a_given_point_replaces_an_unseen_one(nasion):
    def distances():
        with Path("d.csv").open() as file:
            return next(csv.DictReader(file))

    for _ in range(2):  # the second time from the cache
        assert nasion(*AGAIN, "--all", "--distances", "d.csv").code == 0
        assert distances()["nasion.tragion_left"] == ""
        assert "tragion_left" in distances()["unseen"]
    before = read_landmarks(ANN)
    assert tuple(before) == ALL_LANDMARK_NAMES
    edited = edit(ANN, move={"tragion_left": [0, 2, 0], "alare_right": [-1, 0, 0]})
    assert nasion(*AGAIN, "--all", "--distances", "d.csv").code == 0
    after = read_landmarks(ANN)
    assert given(after) == {"tragion_left", "alare_right"}
    assert after.points == pytest.approx(edited.points, abs=0.5)
    expected = edited.distance("nasion", "tragion_left")
    assert float(distances()["nasion.tragion_left"]) == pytest.approx(expected, abs=1e-3)

    assert nasion(*TO_TABLE[:-1], "final.tps", "--all").code == 0
    placed = read_landmarks("final.tps", "scans/ann.ply")
    assert "tragion_left" in placed and "tragion_right" not in placed
    assert nasion(*AGAIN).code == 0  # without --all, they still travel
    assert list(read_landmarks(ANN))[13:] == ["alare_right", "tragion_left"]
