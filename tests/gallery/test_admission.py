"""The scans that enrolment refuses, unless it is forced."""

from dataclasses import replace

import numpy as np
import pytest

from nasion import EnrollmentError, Gallery, NasionWarning
from nasion.simulate import Capture
from tests.faces import camera_face, posed_face

pytestmark = pytest.mark.filterwarnings("ignore:.*is enrolled, but flagged")


def with_cheek_covered(face):
    return replace(face, covered=face.model.mean[:, 0] > 5)


UNFIT = {
    "as by a mask": lambda: camera_face(4, change="blue masks"),
    "as by dark glasses": lambda: camera_face(4, change="sunglasses"),
    r"\d\d% of its eyes, nose and cheeks is covered": lambda: with_cheek_covered(camera_face(4)),
    r"turned \d\d° from the scanner": lambda: posed_face(3, Capture(yaw=60)),
}


def assert_refused_unless_forced(gallery, subject, face, cause):
    content, count = gallery.path.read_bytes(), gallery.scan_counts().get(subject, 0)
    with pytest.raises(EnrollmentError, match=rf"^the scan is refused: .*{cause}.*force=True"):
        gallery.enroll(subject, face)
    assert gallery.path.read_bytes() == content
    assert gallery.enroll(subject, face, force=True) is True
    assert gallery.enroll(subject, face) is False  # it is there, so there is nothing to refuse
    assert gallery.scan_counts()[subject] == count + 1


@pytest.mark.parametrize("cause", UNFIT, ids=["mask", "glasses", "covered", "turned"])
def test_a_covered_or_turned_face(gallery, tmp_path, cause):
    face, first = UNFIT[cause](), Gallery(tmp_path / "new" / "people.db")
    assert_refused_unless_forced(gallery, "new", face, cause)
    with pytest.raises(EnrollmentError, match=cause):
        first.enroll("new", face)
    assert not first.path.parent.exists()
    assert first.enroll("new", face, force=True) and first.subjects() == ["new"]


@pytest.mark.parametrize("subject", ["new", "p0"])
def test_someone_who_is_enrolled_under_another_name(gallery, face, subject):
    assert_refused_unless_forced(gallery, subject, face(1, "smile"), "seems to be 'p1'")


def test_a_plain_stranger_under_an_existing_name(gallery, face):
    assert_refused_unless_forced(gallery, "p1", face(3), "not like the scans that 'p1' has")


def test_a_forced_covered_face_is_still_flagged(path):
    with pytest.warns(NasionWarning, match="is enrolled, but flagged: .*as by a mask"):
        Gallery(path).enroll("a", camera_face(4, change="blue masks"), force=True)


def test_ordinary_further_scans_are_taken(gallery, face):
    further = [face(0, capture) for capture in ("smile", "open_mouth", "yaw25_left", "light1")]
    further += [camera_face(0), camera_face(0, change="thick glasses")]
    further.append(posed_face(0, Capture(yaw=30)))
    assert all(gallery.enroll("p0", own) for own in further)


def test_a_whole_face_merged_from_views_has_no_turn(path, face):
    aside = replace(face(0), view=np.array([0.87, 0, 0.5], np.float32))
    partial, whole = (replace(aside, verdict=replace(aside.verdict, coverage=c)) for c in (0.6, 1))
    with pytest.raises(EnrollmentError, match="turned 60°"):
        Gallery(path).enroll("a", partial)
    assert Gallery(path).enroll("a", whole)
