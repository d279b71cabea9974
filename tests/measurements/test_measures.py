import math
import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nasion
from nasion import InputError, ReadError, Scan, find_face, measure
from nasion.arrays import transformed
from nasion.geometry import MeshTree
from nasion.geometry.geodesics import path_length, shortest_paths
from nasion.measurements.measure_kinds import KINDS
from nasion.measurements.measure_table import read_measure_table
from nasion.measurements.surface_paths import surface_lengths
from nasion.simulate import Capture, Scanner
from tests.faces import flagged, posed_face, simulated_face

ABBREVIATIONS = """g glabella n nasion se sellion prn pronasale c columella sn subnasale sto stomion
    ls labiale_superius li labiale_inferius sl sublabiale pg pogonion gn gnathion ch cheilion
    en endocanthion ex exocanthion ps palpebrale_superius pi palpebrale_inferius al alare
    ac alar_curvature sbal subalare cph crista_philtri zy zygion go gonion t tragion
    obi otobasion_inferius"""
HEADER = "name,kind,a,b,c,d\n"


@pytest.fixture(scope="module")
def face():
    return simulated_face(1)


@pytest.fixture(scope="module")
def plain(face):
    return measure(face)


@pytest.fixture
def table(tmp_path):
    def written(text, header=HEADER):
        (tmp_path / "own.csv").write_text(header + text, encoding="utf-8")
        return tmp_path / "own.csv"

    return written


def test_a_name_spells_its_landmarks():
    """The table is data, in which a slip would give a plausible wrong number."""
    words = ABBREVIATIONS.split()
    short = dict(zip(words[1::2], words[::2], strict=True))
    for each in read_measure_table().definitions:
        stem = each.name.removesuffix("_right").removesuffix("_left")
        if each.kind == "ratio":
            assert [term.partition("_")[0] for term in each.terms] == stem.split("/")
            continue
        spelled = stem.replace("_to_", "-").partition("_")[0].split("-")
        own = [short[t.removesuffix("_right").removesuffix("_left")] for t in each.terms]
        assert spelled in (own[: len(spelled)], own[::-1]), each.name
        assert len(set(each.terms)) == len(each.terms) or each.kind == "inclination"


def test_values_are_those_of_the_landmarks(plain, face):
    marks = nasion.find_landmarks(face, "all")
    assert plain["al-al"] == pytest.approx(marks.distance("alare_right", "alare_left"))
    left = marks.distance("endocanthion_left", "exocanthion_left")
    assert plain["en-ex_left"] == plain["EX-EN_left"] == pytest.approx(left)
    assert plain["al-al/n-sn"] == pytest.approx(plain["al-al"] / plain["n-sn"])
    assert plain.source["en-en"] == "measured"
    assert plain.source["zy-zy"] == plain.source["n-gn/zy-zy"] == "estimated"
    assert plain.verdict is face.verdict and not plain.notes
    assert pickle.loads(pickle.dumps(plain)).source == plain.source
    assert "al-al" in repr(plain)
    with pytest.raises(KeyError, match=r"try .*en-ex_left"):
        plain["en-ex"]


def test_a_blank_has_a_reason_and_a_value_has_none(plain):
    assert {name for name, value in plain.items() if math.isnan(value)} == set(plain.reasons)
    assert plain.reasons["t-t"] == "tragion_right is not in the scan"
    assert len(plain.source) > 70


def test_profile_angles_are_taken_on_the_usual_side(plain):
    usual = {"g-n-prn": 140, "c-sn-ls": 110, "li-sl-pg": 135, "n-prn-sn": 100, "g-sn-pg": 168}
    usual |= {"n-prn-c": 115, "n-sn-pg": 165, "g-prn-pg": 140, "n-prn-pg": 132}
    assert {name: plain[name] for name in usual} == pytest.approx(usual, abs=15)


@pytest.mark.parametrize(
    ("kind", "points", "expected"),
    [
        ("angle", [[1, 0, 0], [0, 0, 0], [1, 1, 0]], 45),
        ("angle", [[0, 0, 0], [1, 0, 0], [5, 5, 5], [4, 6, 5]], 135),
        ("profile angle", [[0, -1, -1], [7, 0, 0], [0, 1, -1]], 90),
        ("profile angle", [[0, -1, 1], [0, 0, 0], [0, 1, 1]], 270),
        ("offset", [[0, 3, -4], [-1, 0, 0], [2, 0, 0]], -5),
        ("inclination", [[0, 0, 0], [-1, 1, 9], [0, 0, 0], [1, 0, 0]], 45),
        ("inclination", [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 0, 0]], -45),
    ],
)
def test_the_kinds(kind, points, expected):
    assert KINDS[kind].of_points(np.array(points, float)) == pytest.approx(expected)


@given(st.sampled_from([k for k in KINDS.values() if k.of_points]), st.integers(0, 10_000))
def test_no_kind_tells_a_face_from_its_mirror_image(kind, seed):
    points = np.random.default_rng(seed).normal(0, 30, (kind.counts[-1], 3))
    assert kind.of_points(points * [-1, 1, 1] + 7) == pytest.approx(kind.of_points(points))


def test_lengths_are_millimeters_in_any_unit_and_pose_and_a_child_keeps_its_size(face, plain):
    scan = face.scan
    moved = measure(Scan(scan.points[:, [1, 2, 0]] / 1000 + 1, scan.triangles, scan.colors))
    child = measure(Scan(scan.points * 0.7, scan.triangles, scan.colors, unit=1))
    for name in ("ex-ex", "n-sn", "n-prn_surface"):
        assert moved[name] == pytest.approx(plain[name], abs=0.5)
        assert child[name] == pytest.approx(plain[name] * 0.7, abs=1.5)


def test_without_a_unit_only_lengths_are_blank(face, plain):
    inches = {name: point / 25.4 for name, point in face.landmarks.items()}
    with pytest.warns(nasion.NasionWarning, match="unit"):
        found = measure(Scan(face.scan.points / 25.4, face.scan.triangles), landmarks=inches)
    lengths = [name for name, unit in found.units.items() if unit == "mm"]
    assert {found.reasons[name] for name in lengths} == {"the scan's unit is unknown"}
    assert found["en-en/ex-ex"] == pytest.approx(plain["en-en/ex-ex"])
    assert found["g-n-prn"] == pytest.approx(plain["g-n-prn"], abs=0.5)


def test_paths_are_as_long_as_on_the_scans_own_triangles_also_for_a_cloud(face, plain):
    marks, mesh = plain.landmarks, MeshTree(face.scan.points, face.scan.triangles)
    cloud = measure(Scan(face.scan.points), landmarks=marks)
    ends = {"n-prn_surface": "nasion", "ac-prn_surface_left": "alar_curvature_left"}
    for name, end in ends.items():
        (path,) = shortest_paths(mesh, [marks[end]], [marks["pronasale"]])
        assert [plain[name], cloud[name]] == pytest.approx([path_length(path)] * 2, abs=0.7)
        assert plain[name] > plain[name.replace("_surface", "")] + 0.5


def test_a_path_crosses_shut_lips_and_not_open_ones(plain, face, table):
    own = table("lips,surface,labiale_superius,labiale_inferius\n")
    assert plain["ls-li"] < measure(face, table=own)["lips"] < 1.8 * plain["ls-li"]
    opened = measure(simulated_face(1, "open_mouth"), table=own)
    assert opened.reasons["lips"] == "its path crosses the open mouth"
    assert opened.reasons["n-gn"] == opened.reasons["n-sn/n-gn"] == "the mouth is open"
    assert opened["en-en"] > 0


def test_a_path_through_a_hole_is_blank(face, plain):
    middle = (face.landmarks["nasion"] + face.landmarks["pronasale"]) / 2
    holed = measure(Scan(face.scan.points[np.linalg.norm(face.scan.points - middle, axis=1) > 11]))
    assert holed.reasons["n-prn_surface"] == "its path crosses skin that the scan doesn't show"
    assert holed["n-prn"] == pytest.approx(plain["n-prn"], abs=3)


def test_a_path_goes_on_to_an_ear_and_to_nothing_further(face, plain):
    whole = replace(face, observed=np.ones_like(face.observed))
    points = transformed(plain.landmarks.points, face.face_from_scan)
    points = dict(zip(plain.landmarks, points, strict=True)) | {"air": np.array([0, 0, 30.0])}
    legs = [("subnasale", "tragion_left"), ("air", "nasion"), ("air", "tragion_left")]
    arc, lost, both = map(surface_lengths(whole, points, legs).get, legs)
    assert 1.04 < arc.value / math.dist(points["subnasale"], points["tragion_left"]) < 1.2
    assert lost.reason == "air is off the face's mesh"
    assert both.reason == "both its ends are off the face's mesh"


def test_shut_eyes_have_no_height_and_a_smile_is_told():
    shut = measure(posed_face(2, Capture(expression={"blink": 1}), Scanner.laser()))
    assert shut.reasons["ps-pi_left"] == "the eyes are shut"
    assert shut["en-ex_left"] > 20
    assert shut.landmarks.source["palpebrale_superius_left"] == "estimated"
    assert "smile" in measure(simulated_face(1, "smile")).notes[0]


@pytest.mark.parametrize(
    ("code", "blank", "kept"),
    [("mask", "al-al", "en-en"), ("dark_glasses", "en-en", "al-al"), ("mouth", "ch-ch", "n-sn")],
)
def test_what_a_verdict_rules_out_is_blank_unless_it_was_given(face, plain, code, blank, kept):
    found = measure(flagged(face, code))
    assert blank in found.reasons and found[kept] == plain[kept]
    pinned = measure(flagged(find_face(face.scan, plain.landmarks), code))
    assert (pinned.source[blank], pinned[blank]) == ("given", pytest.approx(plain[blank]))


def test_a_landmark_under_a_finger_gives_blanks(face):
    near = np.linalg.norm(face.surface - face.surface[3], axis=1) < 8
    marks = face.landmarks.with_evidence({**face.landmarks.source, "subnasale": "estimated"}, None)
    covered = replace(face, covered=near, landmarks=marks)
    assert measure(flagged(covered, "covered")).reasons["n-sn"] == "subnasale is covered"
    assert measure(covered).source["n-sn"] == "estimated"


def test_a_users_table_takes_their_own_landmarks_and_pairs_by_side(face, plain, table):
    own = table(
        "Title\n\nNAME;Kind;A;B;C\n"
        "mole-n;Distance;my mole;Nasion\n;;;\n"
        "ex-ch;distance;exocanthion;cheilion\n"
        "index;ratio;ex-ch;ex-ex\n"
        "scar-n;distance;scar;nasion\n"
        "flat;Profile-Angle;nasion;nasion;pronasale\n",
        header="",
    )
    mole = face.landmarks["nasion"] + [3, 4, 0]
    found = measure(face.scan, landmarks={"my mole": mole}, table=own)
    assert (found["mole-n"], found.details["mole-n"].given) == (pytest.approx(5), ("my mole",))
    right = face.landmarks.distance("exocanthion_right", "cheilion_right")
    assert found["index_right"] == pytest.approx(right / plain["ex-ex"])
    assert found.reasons["scar-n"] == "scar was not given"
    assert found.reasons["flat"] == "its landmarks coincide"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("x,eval,nasion,gnathion", "not a kind of measure"),
        ("x,angle,nasion,gnathion", "takes 3 or 4"),
        ("x,ratio,n-gn,x", "'x' is not a built-in measure"),
        ("n-gn,distance,sellion,gnathion", "name of another measure"),
        ("verdict,distance,nasion,gnathion", "heading of two columns"),
        (",distance,nasion,gnathion", "has no name"),
    ],
)
def test_a_bad_row_is_named(table, row, cause):
    with pytest.raises(ReadError, match=f"own.csv: line 2: .*{cause}"):
        read_measure_table(table(row))


def test_arguments_that_would_be_ignored_are_refused(face):
    with pytest.raises(InputError, match="give norms"):
        measure(face, age=7)
    with pytest.raises(InputError, match="find_face"):
        measure(face, landmarks={})


def test_real_adults_are_within_the_range_of_adults(data):
    usual = {"en-en": 33, "ex-ex": 88, "n-gn": 124, "n-sn": 56, "ch-ch": 50, "t-sn-t_surface": 295}
    for name in ("dense.obj", "shoulders.obj"):
        found = measure(nasion.read(data / "faces" / name))
        assert {name: found[name] for name in usual} == pytest.approx(usual, rel=0.15)
