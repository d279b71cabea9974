import pickle
from dataclasses import replace
from itertools import combinations
from unittest.mock import Mock

import numpy as np
import pytest

import nasion
from nasion import InputError, PoorScanError, Scan
from nasion._core import recognition
from nasion.io import read_manifest
from nasion.matchers.default import Calibration, DefaultMatcher, FaceTemplate, builtin_calibration
from nasion.matchers.default.evidence import gather_evidence
from nasion.matchers.default.score import SHAPE, Weights, weigh
from nasion.models.parameters import load_parameters
from nasion.simulate import Label, Simulator
from tests.faces import camera_face, simulated_face

PEOPLE = 8


@pytest.fixture(scope="module")
def shots():
    simulator = Simulator()
    people = [simulator.person(seed) for seed in range(PEOPLE)]
    captures = ("frontal1", "smile", "open_mouth", "yaw25_left", "light1")
    return {capture: [simulator.scan(person, capture) for person in people] for capture in captures}


@pytest.fixture(scope="module")
def templates(shots):
    describe = DefaultMatcher().describe
    return {capture: [describe(shot.scan) for shot in row] for capture, row in shots.items()}


def score(first, second, color=True):
    matcher = DefaultMatcher(color)
    return matcher.compare([matcher.describe(first)], [matcher.describe(second)])[0, 0]


@pytest.mark.parametrize("color", [True, False])
@pytest.mark.parametrize("capture", ["smile", "open_mouth", "yaw25_left", "light1"])
def test_true_pairs_are_accepted_and_strangers_are_not(templates, capture, color):
    scores = DefaultMatcher(color).compare(templates[capture], templates["frontal1"])
    assert ((scores > builtin_calibration().threshold()) == np.eye(PEOPLE)).all()


def test_a_score_depends_on_its_two_faces_alone(templates):
    probes, gallery, matcher = templates["smile"], templates["frontal1"], DefaultMatcher()
    table = matcher.compare(probes, gallery)
    np.testing.assert_allclose(matcher.compare(gallery, probes).T, table, atol=1e-5)
    assert matcher.compare(probes[3:4], gallery[5:6])[0, 0] == pytest.approx(table[3, 5], abs=1e-5)
    assert sum(matcher.explain(probes[3], gallery[5]).values()) == pytest.approx(
        table[3, 5], abs=1e-5
    )


def test_a_comparison_gives_parts_that_sum_to_its_score_in_either_order():
    faces = [simulated_face(0), simulated_face(0, "smile"), camera_face(0), camera_face(1)]
    faces += [camera_face(0, change=change) for change in ("in grey", "blue masks")]
    for first, second in combinations(faces, 2):
        result, swapped = nasion.compare(first, second), nasion.compare(second, first)
        assert list(result.parts) == ["fine", "robust", "relief", "detail", "color", "conditions"]
        assert sum(result.parts.values()) == pytest.approx(result.score, abs=1e-4)
        assert swapped.parts == pytest.approx(result.parts, abs=1e-4)
        assert swapped.left_out == result.left_out
        assert [result.parts[name] for name in result.left_out] == [0] * len(result.left_out)


def test_likeness_counts_for_less_at_a_size_that_no_adult_has():
    matcher, weights = DefaultMatcher(), Weights(*load_parameters("matcher")["weights"])
    faces = [camera_face(0, c, "two thirds of the size") for c in ("frontal1", "frontal2")]
    first, *others = (matcher.describe(face) for face in (*faces, camera_face(0)))
    evidence = gather_evidence([first], others)
    assert evidence.odd_size.tolist() == [[1, pytest.approx(0, abs=0.3)]]
    odd, usual = (
        weigh(own, weights).log_odds[0, 0, SHAPE]
        for own in (evidence, evidence._replace(odd_size=0))
    )
    assert odd < usual - 0.3


@pytest.mark.parametrize("index", range(3))
def test_seat_and_lamp_hardly_change_a_score(shots, index):
    scan, other = shots["smile"][index].scan, shots["frontal1"][index].scan
    colors = (scan.colors * [0.6, 0.7, 0.8]).astype(int)
    changed = Scan(scan.points[:, [1, 2, 0]] + 500, scan.triangles, colors)
    assert score(changed, other) == pytest.approx(score(scan, other), abs=0.4)


def test_hair_and_clothes_hardly_change_a_score(shots):
    for index in range(3):
        shot, other = shots["smile"][index], shots["frontal1"][index].scan
        outside = np.isin(shot.labels, [Label.HAIR, Label.CLOTHES])
        colors = np.where(outside[:, None], [20, 200, 90], shot.scan.colors)
        changed = Scan(shot.scan.points, shot.scan.triangles, colors)
        assert score(changed, other) == pytest.approx(score(shot.scan, other), abs=0.4)


@pytest.mark.parametrize("paint", [None, 0, 180])
def test_no_colour_or_one_flat_colour_means_shape_alone(shots, paint):
    first, second = shots["smile"][0].scan, shots["frontal1"][0].scan
    colors = None if paint is None else np.full_like(first.colors, paint)
    plain = Scan(first.points, first.triangles, colors)
    assert score(plain, second) == pytest.approx(score(first, second, color=False), abs=1e-5)


def test_the_summary_puts_the_right_person_first(templates):
    probes, gallery = (
        [DefaultMatcher().index_vector(t).astype(int) for t in templates[c]]
        for c in ("smile", "frontal1")
    )
    assert np.dot(probes, np.transpose(gallery)).argmax(1).tolist() == list(range(PEOPLE))


def test_index_vectors_tell_a_depth_cameras_probe_among_laser_scans(templates):
    matcher = DefaultMatcher()
    probes = [matcher.describe(camera_face(person, "frontal2")) for person in range(PEOPLE)]
    asked, enrolled = (
        np.array([matcher.index_vector(t) for t in side], float)
        for side in (probes, templates["frontal1"])
    )
    cosines = asked @ enrolled.T / np.outer(*np.linalg.norm([asked, enrolled], axis=2))
    strangers = cosines[~np.eye(PEOPLE, dtype=bool)]
    assert np.median(cosines.diagonal()) > strangers.mean() + 3.5 * strangers.std()


def test_a_comparison_correlates_its_pair_once(monkeypatch):
    spy = Mock(wraps=recognition.correlate_maps)
    monkeypatch.setattr(recognition, "correlate_maps", spy)
    nasion.compare(camera_face(0), camera_face(1))
    assert spy.call_count == 1


def test_a_face_whose_scan_has_lost_points_is_refused():
    face = camera_face(0)
    fewer = Scan(face.scan.points[:100], colors=face.scan.colors[:100])
    with pytest.raises(ValueError, match="skin"):
        DefaultMatcher().describe(replace(face, scan=fewer))


def test_compare_decides_at_the_chosen_rate(shots):
    first, second = shots["frontal1"][0].scan, shots["smile"][0].scan
    result = nasion.compare(first, second)
    assert result.same_person is True
    assert nasion.compare(first, shots["smile"][1].scan).same_person is False
    assert nasion.compare(first, second, false_accept_rate=1e-6).threshold > result.threshold
    assert pickle.loads(pickle.dumps(result)) == result
    for rate in (0, 1, np.nan):
        with pytest.raises(InputError, match="false accept rate"):
            nasion.compare(first, second, false_accept_rate=rate)


def test_a_scan_too_sparse_to_judge_is_refused_with_the_reason(shots):
    shot = shots["frontal1"][0]
    face = nasion.find_face(Scan(shot.scan.points[::7]), shot.landmarks)
    with pytest.raises(PoorScanError, match="points on the face"):
        DefaultMatcher().describe(face)


def test_a_scan_is_not_a_template(shots):
    with pytest.raises(InputError, match="describe"):
        DefaultMatcher().compare([shots["smile"][0].scan], [shots["smile"][0].scan])


def test_equal_scores_cannot_calibrate():
    with pytest.raises(InputError, match="different scans"):
        Calibration.from_strangers(np.zeros(2000))


def test_a_cut_off_template_is_refused(templates):
    with pytest.raises(InputError, match="bytes"):
        FaceTemplate(templates["smile"][0].data[:-1])


@pytest.mark.parametrize("count", [3000, 200_000])
def test_a_calibration_keeps_its_rate_on_new_strangers(count):
    rng = np.random.default_rng(0)
    calibration, new = (
        Calibration.from_strangers(rng.normal(2, 1.5, count)),
        rng.normal(2, 1.5, 2**21),
    )
    for rate in (1e-2, 1e-3, 1e-4):
        assert rate / 40 < np.mean(new > calibration.threshold(rate)) < 1.3 * rate


@pytest.mark.parametrize("scores", [np.zeros(999), [np.nan, *np.zeros(2000)]])
def test_a_calibration_needs_enough_finite_scores(scores):
    with pytest.raises(InputError, match="finite scores"):
        Calibration.from_strangers(scores)


def test_real_people_are_recognised_and_real_strangers_refused(data):
    entries, matcher = read_manifest(data / "kinect-near" / "scans.csv"), DefaultMatcher()
    templates = [matcher.describe(nasion.read(entry.path)) for entry in entries]
    scores, subjects = matcher.compare(templates, templates), np.array([e.subject for e in entries])
    strangers = scores[subjects[:, None] != subjects]
    assert np.mean(strangers > builtin_calibration().threshold()) <= 0.001
    front = np.array([entry.capture == "front" for entry in entries])
    best = subjects[front][scores[~front][:, front].argmax(1)]
    assert np.mean(best == subjects[~front]) >= 0.95
