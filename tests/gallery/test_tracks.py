"""Decisions over a track, and enrolling one."""

import gc
import weakref
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import nasion
from bench.visits import simulated_visit
from nasion import EnrollmentError, Gallery, PoorScanError
from nasion.gallery import looks as looks_module
from nasion.gallery.crop import pack_face, unpack_face
from nasion.gallery.looks import looks_at, own_face
from nasion.gallery.tables import Tables
from nasion.matchers.default import DefaultMatcher
from nasion.simulate import Scanner, Simulator
from nasion.simulate.actors import Actor, Key
from nasion.simulate.video import Video
from nasion.tracking import TrackerOptions

SIMULATOR = Simulator()
CAMERA = replace(Scanner.room_camera(), field=(520, 420))
pytestmark = pytest.mark.filterwarnings("ignore::nasion.NasionWarning")


@cache
def visit(person, number=1):
    return list(simulated_visit(SIMULATOR, person, number, frames=6))


@cache
def turning(person):
    """Ahead for four frames, then to their left."""
    keys = [Key(0), Key(0.4), Key(0.8, yaw=27), Key(1)]
    video = Video([Actor(SIMULATOR.person(person), keys)], CAMERA, frame_rate=10, wall=False)
    return [frame.scan for frame in video]


def followed(frames, tracker=None):
    tracker = tracker or nasion.Tracker()
    return [tracker.update(scan) for scan in frames][-1][0]


@pytest.fixture
def people(path):
    with Gallery(path) as gallery:
        gallery.enroll("ann", followed(turning(1)[:4]))
        yield gallery


def test_a_track_is_named_and_a_strangers_is_not(people):
    ann, stranger = followed(visit(1)), followed(visit(2))
    found = people.identify(ann)
    assert (found.subject, found.others) == ("ann", 0)
    assert sum(found.parts.values()) == pytest.approx(found.candidates[0].score, abs=1e-3)
    assert found.parts["track"] < 0
    assert found.verdict.coverage > 0.5
    assert people.verify("ann", ann).same_person
    assert people.identify(stranger).subject is None
    assert not people.verify("ann", stranger).same_person
    with pytest.raises(nasion.GalleryError, match="no subject"):
        people.verify("bob", ann)


def test_the_fused_scan_names_someone_whom_no_frame_does(people, monkeypatch):
    rate = 1e-5
    assert people.verify("ann", followed(visit(1)), false_accept_rate=rate).same_person
    monkeypatch.setattr(looks_module, "MIN_FUSED_FRAMES", 100)
    assert not people.verify("ann", followed(visit(1)), false_accept_rate=rate).same_person


def test_looks_grow_rarer_and_dearer_even_if_the_gallery_is_opened_for_each(people, monkeypatch):
    monkeypatch.setattr(looks_module, "MIN_FUSED_FRAMES", 1000)
    tracker, frames = nasion.Tracker(), visit(2)
    for scan in (frames + frames[::-1]) * 6:
        (track,) = tracker.update(scan)
        Gallery(people.path).identify(track)
    handicaps = [look.handicap for look in looks_at(track, people.encoder).taken]
    assert 6 <= len(handicaps) <= 13
    assert handicaps[0] > 0
    assert (np.diff(handicaps) > 0).all()


def test_asking_again_scores_nothing_until_the_gallery_changes(people, monkeypatch):
    track, calls, compare = followed(visit(2)), [], DefaultMatcher.compare
    first = people.identify(track)
    monkeypatch.setattr(DefaultMatcher, "compare", lambda *a: calls.append(1) or compare(*a))
    assert people.identify(track) == first
    assert not calls
    Gallery(people.path).enroll("bob", followed(turning(2)[:4]))
    assert people.identify(track).subject == "bob"
    Gallery(people.path).remove("bob")
    assert [each.subject for each in people.identify(track).candidates] == ["ann"]


def test_a_name_doesnt_pass_to_one_whom_the_tracker_mistook_for_them(path):
    def plain(frames):
        return [nasion.from_depth(scan.frame.depth, scan.camera) for scan in frames]

    gallery = Gallery(path)
    gallery.enroll("ann", followed(plain(turning(1)[:4])))
    ann, stranger = plain(turning(1)[:4] * 3), plain(turning(2)[:4] * 3)
    for returning, name in ((ann, "ann"), (stranger, None)):
        tracker = nasion.Tracker(options=TrackerOptions(max_change=100))
        assert gallery.identify(followed(ann[:4], tracker)).subject == "ann"
        track = followed([None] * 8 + returning, tracker)
        assert (track.id, gallery.identify(track).subject) == (1, name)


def test_nothing_outlives_the_track(people):
    track = followed(visit(1))
    people.identify(track)
    people.enroll("ann", track)
    history, looks = weakref.ref(track.history), weakref.ref(looks_at(track, people.encoder))
    del track
    gc.collect()
    assert history() is looks() is None


def test_a_track_with_no_frame_to_judge_says_why(people):
    with pytest.raises(PoorScanError, match=r"no frame to judge by yet: .*scan closer"):
        Gallery(people.path, DefaultMatcher(min_points=10**6, color=True)).identify(
            followed(visit(1)[:1])
        )


def test_enrolment_says_what_is_missing_and_adds_it_without_duplicates(path):
    gallery, tracker = Gallery(path), nasion.Tracker()
    first = gallery.enroll("ann", track := followed(turning(1)[:4], tracker))
    assert (first.added, first.missing) == (("front", "fused"), ("left", "right", "up", "down"))
    assert first
    assert not gallery.enroll("ann", track)
    later = gallery.enroll("ann", track := followed(turning(1)[4:], tracker))
    assert {"left", "fused"} <= set(later.added)
    assert str(later) == "enrolled front, left; still missing right, up, down"
    assert gallery.scan_counts() == {"ann": 3}
    gallery.remove("ann")
    assert gallery.enroll("ann", track).added == ("front", "fused", "left")


def test_enrolment_is_all_or_nothing(people, monkeypatch):
    add, added = Tables.add, []

    def failing(*arguments):
        if added:
            raise KeyboardInterrupt
        added.append(add(*arguments))

    track = followed(turning(2)[:4])
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Tables, "add", failing)
        people.enroll("bob", track)
    assert people.subjects() == ["ann"]
    assert people.enroll("bob", track).added == ("front", "fused")


def test_a_misnamed_track_is_refused(people):
    with pytest.raises(EnrollmentError, match="track 1 is refused: it seems to be 'ann'"):
        people.enroll("bob", followed(visit(1)))
    with pytest.raises(EnrollmentError, match="not like the scans that 'ann' has"):
        people.enroll("ann", followed(turning(2)[:4]))
    assert people.scan_counts() == {"ann": 2}
    assert people.enroll("bob", followed(visit(1)), force=True)


def test_a_neighbour_is_counted_and_never_taken_for_the_track(people):
    actors = [
        Actor(SIMULATOR.person(person), [Key(0, place)], sway=0)
        for person, place in ((1, (-70, 0, 780)), (2, (70, 0, 830)))
    ]
    tracker = nasion.Tracker()
    for frame in Video(actors, CAMERA, seconds=0.1, wall=False):
        tracks = tracker.update(frame.scan)
    assert [(f.subject, f.others) for f in map(people.identify, tracks)] == [("ann", 1), (None, 1)]

    # Wide enough to show the nearer one whole, with the farther in the middle.
    (left, top, right, bottom), margin = tracks[1].box, 70
    view = frame.scan.frame.cropped(top - 20, bottom + 20, left - margin, right + margin).scan()
    assert nasion.find_face(view).landmarks["pronasale"][0] < 0
    assert own_face(view, people.encoder).landmarks["pronasale"][0] > 0


def test_a_fused_scan_counts_as_a_depth_cameras_also_when_stored():
    fused, matcher = followed(visit(1)).fused(), DefaultMatcher()
    face = nasion.find_face(fused)
    assert not matcher.describe(face).is_clean
    assert not matcher.describe(unpack_face(pack_face(face))).is_clean
    fused.fused_frames = 0
    assert matcher.describe(face).is_clean
