"""Galleries made by other releases."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from nasion import Gallery, GalleryError, KDTree, NoFaceError, PoorScanError, Scan, find_face, read
from nasion.gallery import crop, migration
from nasion.gallery.database import Database
from nasion.matchers.default import DefaultMatcher, builtin_calibration

FIXTURES = Path(__file__).parent / "fixtures"


def age(path, more=""):
    """As if another release, with templates of another size, had made it."""
    with Database(path, DefaultMatcher()).transaction("write") as tables:
        tables._run("UPDATE settings SET parameters = 'old'")
        tables._run("UPDATE templates SET data = x'00'")
        tables._run("UPDATE summaries SET data = x'0102'")
        tables._run(more)


def test_the_first_format_still_opens(path):
    """Never make these files again: they stand for the galleries that users have."""
    shutil.copy(FIXTURES / "version1.db", path)
    gallery = Gallery(path)
    assert gallery.scan_counts() == {"007": 1, "Zoë": 1}
    with pytest.warns(UserWarning, match="calibrate it again"):
        assert gallery.identify(read(FIXTURES / "007.ply")).subject == "007"
    assert gallery.remove("Zoë") == 1


def test_other_parameters_templates_are_made_again(gallery, path, face):
    gallery.remove("p2")
    probe = face(1, "frontal2")
    before = gallery.identify(probe)
    age(path)
    untouched = path.read_bytes()
    assert gallery.subjects() == ["p0", "p1"] and path.read_bytes() == untouched
    after = gallery.identify(probe)
    assert after.subject == "p1"
    assert after.candidates[0].score == pytest.approx(before.candidates[0].score, rel=0.1)
    assert gallery.enroll("p1", face(1)) is False


def test_the_templates_that_were_replaced_leave_no_trace(gallery, path, face):
    age(path, f"UPDATE templates SET data = CAST('{'stale' * 30_000}' AS BLOB)")
    assert b"stale" * 3 in path.read_bytes()
    gallery.identify(face(0))
    assert b"stale" * 3 not in path.read_bytes()


def test_a_long_migration_is_announced(gallery, path, face, monkeypatch):
    age(path)
    monkeypatch.setattr(migration, "_MIN_FACES_FOR_NOTICE", 2)
    with pytest.warns(UserWarning, match="describing its 3 faces again"):
        assert gallery.enroll("p3", face(3))
    assert [gallery.identify(face(p)).subject for p in (0, 3)] == ["p0", "p3"]


def test_a_calibration_is_dropped_with_a_warning_until_the_user_acts(gallery, path, face):
    age(path, "UPDATE settings SET (calibrated_with, rate, score, step) = ('old', 0.01, -99, 1)")
    with pytest.warns(UserWarning, match="calibrate it again"):
        assert gallery.calibration == builtin_calibration()
    for _ in range(2):
        with pytest.warns(UserWarning, match="calibrate it again"):
            assert not Gallery(path).verify("p0", face(1)).same_person
    gallery.reset_calibration()
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT calibrated_with FROM settings").fetchone() == (None,)


def test_an_interrupted_migration_goes_on_and_respects_a_removal(gallery, path, face, monkeypatch):
    age(path)
    describe, calls = migration._describe, []

    def eventful(encoder, packed):
        calls.append(packed)
        if len(calls) == 2:
            raise KeyboardInterrupt
        if len(calls) == 3:
            Gallery(path).remove("p1")
        return describe(encoder, packed)

    monkeypatch.setattr(migration, "_FACES_PER_STEP", 1)
    monkeypatch.setattr(migration, "_describe", eventful)
    with pytest.raises(KeyboardInterrupt):
        gallery.identify(face(0))
    assert [gallery.identify(face(p)).subject for p in range(3)] == ["p0", None, "p2"]
    assert len(calls) == 4
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT scan FROM templates").fetchall() == [(1,), (3,)]


def test_a_face_that_this_release_refuses_is_kept_and_named(gallery, path, face, monkeypatch):
    def refuse(packed, model):
        raise PoorScanError("too poor")

    age(path)
    with monkeypatch.context() as patch, pytest.warns(UserWarning, match="scan of p. .too poor"):
        patch.setattr(migration, "unpack_face", refuse)
        assert gallery.identify(face(0)).subject is None
    with pytest.raises(GalleryError, match="no usable scan of p0"):
        gallery.verify("p0", face(0))
    assert gallery.remove("p2") == 1
    age(path)
    assert gallery.identify(face(0)).subject == "p0"


@pytest.mark.parametrize("in_color", [True, False])
def test_the_stored_face_has_every_skin_point_and_its_colour(face, in_color):
    scan = face(0).scan
    points = np.vstack([scan.points / 1000, [[np.nan] * 3, [0] * 3, [np.inf] * 3]])
    colors = np.vstack([scan.colors, np.zeros((3, 3), np.uint8)]) if in_color else None
    original = find_face(Scan(points, colors=colors))
    stored = crop.unpack_face(crop.pack_face(original)).scan
    distances, nearest = KDTree(stored.points).nearest(original.points)
    assert distances.max() < 0.03
    if in_color:
        assert np.array_equal(stored.colors[nearest], colors[original.skin])
    else:
        assert stored.colors is None


def test_a_face_that_the_finder_misses_is_fitted_at_its_landmarks(face, monkeypatch):
    def blind(scan, landmarks=None, *, detector):
        if landmarks is None:
            raise NoFaceError("found no face")
        return find_face(scan, landmarks, detector=detector)

    monkeypatch.setattr(crop, "find_face", blind)
    matcher = DefaultMatcher()
    first, again = map(matcher.describe, (face(0), crop.unpack_face(crop.pack_face(face(0)))))
    itself, restored = matcher.compare([first], [first, again])[0]
    assert restored > 0.8 * itself
