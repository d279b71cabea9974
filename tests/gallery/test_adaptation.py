"""What a gallery learns from its people, and how it weighs further scans and ties."""

import numpy as np
import pytest

import nasion
from nasion import Gallery, compare
from nasion.io import read_manifest
from tests.faces import camera_face

pytestmark = pytest.mark.filterwarnings("ignore:.*is enrolled, but flagged")


def filled(path, people, change=None):
    gallery = Gallery(path)
    for person in people:
        gallery.enroll(f"p{person}", camera_face(person, change=change), force=True)
    return gallery


def test_adaptation_begins_at_five_people(path):
    gallery, probe = filled(path, range(4)), camera_face(0, "frontal2")
    alone = compare(probe, camera_face(0))
    gallery.enroll("p1", camera_face(1, "frontal2"))  # a fifth scan is no fifth person
    result = gallery.verify("p0", probe)
    assert result.parts == pytest.approx(alone.parts | {"gallery": 0}, abs=1e-4)
    gallery.enroll("p4", camera_face(4))
    result, found = gallery.verify("p0", probe), gallery.identify(probe)
    assert abs(result.parts["gallery"]) > 0.01
    assert result.score == pytest.approx(alone.score + result.parts["gallery"], abs=1e-4)
    assert found.candidates[0] == ("p0", pytest.approx(result.score, abs=1e-4))
    assert sum(found.parts.values()) == pytest.approx(result.score, abs=1e-4)
    gallery.remove("p4")
    assert gallery.verify("p0", probe).parts["gallery"] == 0


def test_it_lowers_scores_among_people_who_share_a_trait(tmp_path):
    def correction(name, change):
        gallery = filled(tmp_path / name, range(5), change)
        probe = camera_face(5, change=change)
        return np.mean([gallery.verify(s, probe).parts["gallery"] for s in gallery.subjects()])

    assert correction("masked.db", "masks, without colour") < -0.3
    assert correction("bare.db", "without colour") > -0.1


def test_it_lifts_no_stranger_and_a_match_by_about_a_third_at_most(path):
    gallery, probe = filled(path, range(6)), camera_face(0, "frontal2")
    for subject in gallery.subjects():
        result = gallery.verify(subject, probe)
        alone = result.score - result.parts["gallery"]
        assert result.parts["gallery"] <= 0.36 * max(alone, 0) + 1e-4


def test_a_subject_is_not_measured_against_their_own_scan(path):
    """A true match would count as likeness to strangers, and cost its own score dearly."""
    gallery = filled(path, range(6))
    for person in range(6):
        assert gallery.verify(f"p{person}", camera_face(person)).parts["gallery"] > -0.5


@pytest.mark.parametrize("people", [5, 7])
def test_a_removed_person_leaves_no_trace_in_it(tmp_path, people):
    probe = camera_face(0, "frontal2")
    expected = filled(tmp_path / "never.db", set(range(people)) - {2}).identify(probe)
    gallery = filled(tmp_path / "once.db", range(people))
    bystander = Gallery(gallery.path)
    for opened in (gallery, bystander):
        assert opened.identify(probe).candidates != expected.candidates
    gallery.remove("p2")
    for opened in (gallery, bystander, Gallery(gallery.path)):
        assert opened.identify(probe) == expected


def test_an_open_gallery_learns_of_people_whom_another_enrols(path):
    early, probe = filled(path, range(5)), camera_face(0, "frontal2")
    before = early.identify(probe)
    late = filled(path, [5])
    assert early.identify(probe) == late.identify(probe)
    assert early.identify(probe).candidates[0] != before.candidates[0]


@pytest.mark.parametrize("people", [2, 6])
def test_a_further_scan_never_lowers_a_score_or_raises_the_threshold(path, people):
    gallery = filled(path, range(people))
    probes = [camera_face(person, "frontal2") for person in (0, 1, 6)]

    def state():
        results = [gallery.verify(s, probe) for s in ("p0", "p1") for probe in probes]
        thresholds = results[0].threshold, gallery.identify(probes[0]).threshold
        return np.array([result.score for result in results]), thresholds

    first, thresholds = state()
    before = first
    for capture in ("open_mouth", "yaw25_left", "frontal3", "frontal2"):
        gallery.enroll("p0", camera_face(0, capture), force=True)
        after, now = state()
        assert (after >= before - 1e-5).all() and now == thresholds
        before = after
    assert after[0] > first[0] + 5


def test_a_later_scan_bears_the_cost_of_its_further_chance(gallery, face):
    costs = []
    for capture in ("frontal1", "frontal2", "smile", "light1"):
        gallery.enroll("p0", probe := face(0, capture))
        result = gallery.verify("p0", probe)
        costs.append(compare(probe, probe).score - result.score)
        assert result.parts["gallery"] == pytest.approx(-costs[-1], abs=1e-4)
    assert costs[0] == pytest.approx(0, abs=1e-4)
    assert (np.diff(costs) > 0.05).all() and costs[-1] < 3


@pytest.mark.parametrize("people", [1, 6])
@pytest.mark.parametrize("is_second_scan", [False, True])
def test_an_exact_tie_names_nobody(path, people, is_second_scan):
    gallery, probe = filled(path, range(people)), camera_face(0, "frontal2")
    assert gallery.identify(probe).subject == "p0"
    if is_second_scan:
        gallery.enroll("twin", camera_face(7))
    gallery.enroll("twin", camera_face(0), force=True)
    found = gallery.identify(probe)
    first, second, *_ = found.candidates
    assert first.score == second.score > found.threshold and found.subject is None
    assert {first.subject, second.subject} == {"p0", "twin"}
    assert str(found).startswith(f"unknown: {first.subject} and {second.subject} tie at score")
    assert gallery.verify("p0", probe).same_person and gallery.verify("twin", probe).same_person


def test_a_result_says_what_was_left_out(path):
    gallery, probe = filled(path, range(2)), camera_face(0, change="dark and noisy")
    for result in (gallery.identify(probe), gallery.verify("p0", probe)):
        assert result.left_out == {"color": "a scan is too dark"} and result.parts["color"] == 0


def test_real_people_are_named_and_real_strangers_are_not(path, data):
    entries, gallery = read_manifest(data / "kinect-near" / "scans.csv"), Gallery(path)
    enrolled = sorted({entry.subject for entry in entries})[::2]
    for entry in entries:
        if entry.capture == "front" and entry.subject in enrolled:
            gallery.enroll(entry.subject, nasion.read(entry.path))
    probes = [entry for entry in entries if entry.capture != "front"][::3]
    answers = [(e.subject, gallery.identify(nasion.read(e.path)).subject) for e in probes]
    assert all(named in (subject, None) for subject, named in answers)
    assert np.mean([named is not None for subject, named in answers if subject in enrolled]) > 0.6
