from pathlib import Path

import numpy as np
import pytest

from nasion import Scan
from nasion.coordinates import CoordinateSystem
from nasion.errors import NasionWarning, ReadError, WriteError
from nasion.io import read_landmark_table, read_landmarks, write_landmarks
from nasion.landmarks import Landmarks
from tests.io.samples import MARKS, NAMED_LANDMARKS, POINTS, UNNAMED_LANDMARKS


def plain(landmarks):
    return {name: position.tolist() for name, position in landmarks.items()}


def landmarks_of(marks):
    return Landmarks({name: np.array(position) for name, position in marks.items()})


@pytest.mark.parametrize("name", NAMED_LANDMARKS)
def test_every_format_gives_the_same_landmarks(save, name):
    assert plain(read_landmarks(save(name, NAMED_LANDMARKS[name]))) == MARKS


@pytest.mark.parametrize("name", UNNAMED_LANDMARKS)
def test_unnamed_landmarks_keep_their_numbers(save, name):
    path = save(name, UNNAMED_LANDMARKS[name])
    assert list(read_landmarks(path)) == ["1", "3"]
    assert plain(read_landmarks(path, names=["pronasale", "nasion", "cheilion_left"])) == MARKS
    with pytest.raises(ReadError, match="3 landmarks, and 1 names"):
        read_landmarks(path, names=["pronasale"])


def test_bosphorus_sides_follow_x_even_off_centre(save):
    text = "2 landmarks:\nInner left eye corner\n40 0 0\nInner right eye corner\n70 0 0\n"
    assert list(read_landmarks(save("a.lm3", text))) == ["endocanthion_right", "endocanthion_left"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffLandmark;X;Y;Z\r\npronasale;1,5;-2,25;30\r\n;;;\r\ncheilion_left;24;-31,125;4",
        'Marks\nz (mm),who,y,x,NAME\n30,,"-2,25","1,5",Pronasale\n4,,"-31,125",24,cheilion left\n',
        "landmark\tx\ty\tz\npronasale\t+1.5\t−2.25\t3E1\ncheilion_left\t24\t-31.125\t4\n",
    ],
)
def test_tables_as_spreadsheets_save_them(save, text):
    assert plain(read_landmarks(save("a.csv", text))) == MARKS


def test_thousands_separators(save):
    path = save("a.csv", "landmark;x;y;z\na;1.234,5;1 234,5;1,234\n")
    assert plain(read_landmarks(path)) == {"a": [1234.5, 1234.5, 1.234]}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "landmark,x,y,z\na,1,5,2,5,3,5\n", "line 2: has 7 cells"),
        ("a.csv", 'landmark,x,y,z\na,1.5,2,"1,234"\n', "line 2: 1,234 may"),
        ("a.csv", "landmark;x;y;z\na;1,5;2;1.234\n", r"line 2: 1\.234 may"),
        ("a.csv", "landmark,x,y,z\na,1,2\n", "line 2: has only some"),
        ("a.csv", "landmark,x,y,z\na,1,2,1_0\n", "line 2: expected a number"),
        ("a.csv", "landmark,x,y,z\na,1,2,3\na,1,2,4\n", "line 3: 'a' is given a second time"),
        ("a.csv", "point,x,y,z\na,1,2,3\n", "no column called landmark"),
        ("a.tps", "LM3=2\n1 2 3\n", "line 1: announces 2 landmarks, and 1 follow"),
        ("a.tps", "LM=1\n1 2\n", "line 2: expected x, y and z"),
        ("a.lm3", "2 landmarks:\nNose tip\n1 2 3\n", "cut off"),
        ("a.fcsv", "# CoordinateSystem = IJK\n", "coordinate system"),
        ("a.mrk.json", '{"markups": [', "cut off"),
        ("a.mrk.json", "[" * 100_000, "nested too deeply|cut off"),
        ("a.pp", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "entities"),
        ("a.doc", "x", "known landmark format"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_explained(save, name, text, message):
    with pytest.raises(ReadError, match=f"{name}: .*({message})"):
        read_landmarks(save(name, text))


@pytest.mark.parametrize("suffix", [".csv", ".fcsv", ".mrk.json", ".tps"])
def test_landmarks_come_back_as_written(tmp_path, suffix):
    marks = {**MARKS, '=a, "ü"': [1 / 3, -1e-9, 1.234]}
    write_landmarks(tmp_path / f"a{suffix}", landmarks_of(marks))
    assert plain(read_landmarks(tmp_path / f"a{suffix}")) == marks


@pytest.mark.parametrize("suffix", [".csv", ".tps"])
def test_several_scans_in_one_file(tmp_path, suffix):
    path, fewer = tmp_path / f"marks{suffix}", {"cheilion_left": [1, 2, 3]}
    write_landmarks(path, {Path("a/1.ply"): landmarks_of(MARKS), "b/1.ply": landmarks_of(fewer)})
    table = {key: plain(marks) for key, marks in read_landmark_table(path).items()}
    assert table == {"a/1.ply": MARKS, "b/1.ply": fewer}
    assert plain(read_landmarks(path, tmp_path / "b/1.ply")) == fewer
    assert plain(read_landmarks(path, tmp_path / "moved/a/1.ply")) == MARKS
    with pytest.raises(ReadError, match="no sets"):
        read_landmarks(path, tmp_path / "c/1.ply")
    with pytest.raises(ReadError, match="2 scans"):
        read_landmarks(path)
    with pytest.raises(WriteError, match="one scan"):
        write_landmarks(tmp_path / "a.fcsv", read_landmark_table(path))


def test_another_scans_landmarks_are_not_taken(save):
    save("front.ply", "x")
    path = save("marks.csv", "path,landmark,x,y,z\nfront.ply,nasion,1,2,3\n")
    with pytest.raises(ReadError, match="no sets"):
        read_landmarks(path, save("other/front.ply", "x"))


def test_files_are_in_the_units_of_the_scans_file(tmp_path):
    scan, path = (
        Scan(
            POINTS, coordinate_system=CoordinateSystem(unit=1, scale=1000), path=tmp_path / "a.ply"
        ),
        tmp_path / "a.csv",
    )
    write_landmarks(path, landmarks_of({"nasion": [500, 250, 0]}), scan)
    assert plain(read_landmarks(path)) == {"nasion": [0.5, 0.25, 0]}
    assert plain(read_landmarks(path, scan)) == {"nasion": [500, 250, 0]}


def test_real_files_agree(data):
    named = read_landmarks(data / "faces/landmarks.csv", data / "faces/james.obj")
    numbered = read_landmarks(data / "faces/james.ljson")
    gaps = np.linalg.norm(named.points[:, None] - numbered.points, axis=2).min(axis=1)
    assert len(numbered) == 68 and gaps.max() < 0.01


@pytest.mark.parametrize(
    "text",
    [
        "1.5,-2.25,30\n24,-31.125,4\n",
        "# made by hand\r\n1.5 -2.25  3e1\r\n\r\n24 -31.125 4",
        "1,5;-2,25;30\n24;-31,125;4\n;;\n",
        "1,1.5,-2.25,30\n2,24,-31.125,4\nTotal,25.5,-33.375,34\n",
    ],
)
def test_bare_rows(save, text):
    assert plain(read_landmarks(save("a.csv", text))) == dict(
        zip("12", MARKS.values(), strict=True)
    )


@pytest.mark.parametrize("last", ["a.ply,Total,1,2,3", "TOTAL:,,1,2,3", ",mean,#DIV/0!,,"])
def test_a_summary_row_is_no_landmark(save, last):
    path = save("a.csv", f"path,landmark,x,y,z\na.ply,nasion,1,2,3\n{last}\n")
    assert {key: list(marks) for key, marks in read_landmark_table(path).items()} == {
        "a.ply": ["nasion"]
    }


def test_a_stray_carriage_return(save):
    path = save("a.fcsv", "# CoordinateSystem = LPS\n1,1,2,3,0,0,0,1,1,1,0,nasion,,\r,2,0\n")
    assert plain(read_landmarks(path)) == {"nasion": [1, 2, 3]}


def test_slicers_points_with_one_label_twice_are_both_read(save):
    rows = "".join(f"{x},{x},2,3,0,0,0,1,1,1,0,F,,\n" for x in (1, 2))
    with pytest.warns(NasionWarning, match="line 3 is a second 'F'"):
        marks = read_landmarks(save("a.fcsv", f"# CoordinateSystem = LPS\n{rows}"))
    assert plain(marks) == {"F": [1, 2, 3], "F_2": [2, 2, 3]}


def test_a_heading_or_a_column_states_the_unit(save):
    for text in ("landmark,x (cm),y (cm),z (cm)\na,1,2,3", "landmark,x,y,z,Unit\na,1,2,3,CM"):
        assert plain(read_landmarks(save("a.csv", text), Scan(POINTS, unit=1))) == {
            "a": [10, 20, 30]
        }
    with pytest.raises(ReadError, match="line 2: 'px' is not a unit"):
        read_landmarks(save("a.csv", "landmark,x,y,z,unit\na,1,2,3,px"))


def test_a_bare_name_is_not_every_folders_scan(save):
    path = save("tables/marks.csv", "path,landmark,x,y,z\nfront.ply,nasion,1,2,3\n")
    ann = save("scans/ann/front.ply", "x")
    assert list(read_landmarks(path, ann)) == ["nasion"]
    save("scans/ben/front.ply", "x")
    with pytest.raises(ReadError, match=r"'front\.ply' could mean .*ann.* or .*ben"):
        read_landmarks(path, ann)


@pytest.mark.parametrize(
    ("setting", "taken", "refused"),
    [
        ("ID=ann", "Ann.ply", "ben.ply"),
        ("IMAGE=ann.jpg", "ann.ply", "ben.ply"),
        ("ID=007", "007.ply", "012.ply"),
        ("ID=0", "ann.ply", "3.ply"),
        ("ID=007", "007.ply", "ann.ply"),
        ("IMAGE=ann.jpg\nID=0", "ann.ply", "ben.ply"),
    ],
)
def test_a_lone_record_goes_only_to_the_scan_that_it_names(save, setting, taken, refused):
    path = save("a.tps", f"LM3=1\n1 2 3\n{setting}\n")
    assert list(read_landmarks(path, taken)) == ["1"]
    with pytest.raises(ReadError, match="no sets"):
        read_landmarks(path, refused)


@pytest.mark.parametrize("column", ["File", "file name", "specimen"])
def test_other_names_for_the_path_column(save, column):
    path = save("a.csv", f"{column},landmark,x,y,z\nann.ply,nasion,1,2,3\n")
    assert list(read_landmarks(path, "ann.ply")) == ["nasion"]
    with pytest.raises(ReadError, match="no sets"):
        read_landmarks(path, "ben.ply")


@pytest.mark.parametrize("key", ["front", "front.ply"])
def test_a_key_that_leads_to_one_scan_is_no_namesakes(save, key):
    path = save("ann/marks.csv", f"path,landmark,x,y,z\n{key},nasion,1,2,3\n")
    assert list(read_landmarks(path, save("ann/front.ply", "x"))) == ["nasion"]
    with pytest.raises(ReadError, match="no sets"):
        read_landmarks(path, save("clinic/ben/front.ply", "x"))


@pytest.mark.parametrize("old", ["/old/project", "D:/old/project"])
def test_a_moved_projects_paths(save, tmp_path, monkeypatch, old):
    monkeypatch.chdir(tmp_path)
    rows = f"{old}/ann/front.ply,nasion,1,2,3\nfollow_up/ben/front.ply,nasion,4,5,6\n"
    path = save("marks.csv", f"path,landmark,x,y,z\n{rows}")
    with pytest.warns(NasionWarning, match="is not there"):
        assert plain(read_landmarks(path, "ann/front.ply")) == {"nasion": [1, 2, 3]}
    with pytest.raises(ReadError, match="no sets"):
        read_landmarks(path, "ben/front.ply")


def test_a_spreadsheets_error_is_no_comment(save):
    with pytest.raises(ReadError, match=r"line 2.*#DIV/0!"):
        read_landmarks(save("a.csv", "1,2,3\n#DIV/0!,#DIV/0!,#DIV/0!\n4,5,6\n"))
    assert list(read_landmarks(save("a.csv", "1,2,3\n#N/A,#N/A,#N/A\n4,5,6\n"))) == ["1", "3"]
