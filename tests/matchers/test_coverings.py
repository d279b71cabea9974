"""Masks and dark glasses are found, and what they hide has no say."""

import numpy as np
import pytest

import nasion
from nasion import compare
from nasion.io import read_manifest
from nasion.matchers.default import DefaultMatcher, builtin_calibration
from nasion.matchers.default.feature_maps import MAPS
from nasion.simulate import Capture, Scanner
from tests.faces import CAMERA, LASER, camera_face, posed_face, simulated_face

PEOPLE = range(6)


def coverings(face):
    return {"mask", "dark_glasses"} & set(face.verdict.codes)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("blue masks", {"mask"}),
        ("masks of the skin's colour", {"mask"}),
        ("masks, without colour", {"mask"}),
        ("sunglasses", {"dark_glasses"}),
        ("thick glasses", set()),
        ("dim", set()),
        (None, set()),
    ],
)
def test_the_verdict_names_a_covering(change, expected):
    assert [coverings(camera_face(person, change=change)) for person in PEOPLE] == [expected] * 6


@pytest.mark.parametrize("scanner", [LASER, CAMERA], ids=["laser", "camera"])
def test_a_mask_that_stands_off_the_face_is_found_and_an_expression_is_none(scanner):
    for person in range(3):
        face = posed_face(person, Capture(occluder="mask"), scanner)
        assert coverings(face) == {"mask"} and "as by a mask" in str(face.verdict)
        for capture in ("smile", "open_mouth"):
            assert not coverings(simulated_face(person, capture, scanner))


def test_strangers_in_taut_masks_are_not_accepted_near_a_fine_camera():
    matcher, scanner = DefaultMatcher(), Scanner.depth_camera(600, 1)
    faces = [camera_face(p, "frontal1", "masks, without colour", scanner) for p in range(12)]
    templates = [matcher.describe(face) for face in faces]
    strangers = matcher.compare(templates, templates)[np.triu_indices(len(faces), 1)]
    assert strangers.max() < builtin_calibration().threshold()


@pytest.mark.parametrize(
    ("change", "reason", "hidden_rows", "shown_rows"),
    [
        ("masks of the skin's colour", "a face wears a mask", slice(28, 56), slice(8, 14)),
        ("sunglasses", "a face wears dark glasses", slice(16, 26), slice(34, 44)),
    ],
)
def test_what_a_covering_hides_is_left_out(change, reason, hidden_rows, shown_rows):
    covered, bare = camera_face(2, change=change), camera_face(2, "frontal2")
    for result in (compare(covered, bare), compare(bare, covered)):
        assert result.left_out["fine"] == result.left_out["robust"] == reason
        assert result.parts["fine"] == result.parts["robust"] == 0 < result.parts["relief"]
        assert sum(result.parts.values()) == pytest.approx(result.score, abs=1e-4)
    maps = DefaultMatcher().describe(covered).record["maps"].view(MAPS)[0]
    for name in ("shape_seen", "color_seen"):
        assert not maps[name][hidden_rows, 16:48].any()
        assert maps[name][shown_rows, 16:48].mean() > 50


@pytest.mark.parametrize("change", ["masks of the skin's colour", "sunglasses"])
def test_the_rest_of_a_covered_face_still_tells_people_apart(change):
    matcher = DefaultMatcher()
    covered = [matcher.describe(camera_face(person, change=change)) for person in PEOPLE]
    bare = [matcher.describe(camera_face(person, "frontal2")) for person in PEOPLE]
    scores, same = matcher.compare(covered, bare), np.eye(len(bare), dtype=bool)
    assert np.median(scores[same]) > max(np.percentile(scores[~same], 90), 1)


@pytest.mark.parametrize("change", ["blue masks", "sunglasses"])
def test_the_rest_of_a_covered_face_keeps_its_colour(change):
    results = [compare(camera_face(p, change=change), camera_face(p, "frontal2")) for p in PEOPLE]
    reasons = [result.left_out["color"] for result in results if "color" in result.left_out]
    assert len(reasons) <= 1, reasons


def test_real_bare_faces_are_not_called_covered(data):
    entries = read_manifest(data / "kinect-near" / "scans.csv")
    faces = [nasion.find_face(nasion.read(e.path)) for e in entries if e.capture == "front"]
    assert len(faces) > 10 and not any(map(coverings, faces))
