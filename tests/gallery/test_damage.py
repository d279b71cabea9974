"""A damaged byte anywhere gives the same answers, or a GalleryError that names the file."""

import sqlite3
import struct
import warnings
from contextlib import closing
from dataclasses import astuple

import numpy as np
import pytest

from nasion import Gallery, GalleryError, read
from nasion.matchers.default import Calibration, DefaultMatcher, parameters_id

PAGE = 4096
ADAPTED = Calibration(0.00123, 2.345, 1.234, "clean scans in colour")


@pytest.fixture
def old(format_1_gallery):
    """Of format 1, with a calibration and a removed subject."""
    return format_1_gallery


@pytest.fixture
def upgraded(old):
    """With a row in every table."""
    gallery = Gallery(old)
    assert not gallery.enroll("ann", read(old.parent / "scans" / "ann.ply"))
    with gallery._database.transaction("write") as tables:
        tables.set_calibration(tables.settings().calibration, ADAPTED)
    return old


@pytest.fixture
def probe(first_release):
    return DefaultMatcher().describe(read(first_release / "scans" / "ann-open-mouth.ply"))


def places(content, count):
    """Bytes to damage: a sample of the small rows and the pages' headers, and a few of the rest."""
    pages = np.frombuffer(content, np.uint8).reshape(-1, PAGE)
    sparse = np.count_nonzero(pages, axis=1) < PAGE // 2
    structural = (sparse[:, None] & (pages != 0)) | (np.arange(PAGE) < 12)
    rng = np.random.default_rng(0)
    calibration_sample = rng.permutation(np.flatnonzero(structural))[:count]
    return [
        *range(16, 100),
        *calibration_sample.tolist(),
        *rng.integers(len(content), size=count // 8),
    ]


def damage(path, content, place, bits=1):
    damaged = bytearray(content)
    damaged[place] ^= bits
    path.write_bytes(damaged)


def outcome(path, question):
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return question(Gallery(path))
    except GalleryError as error:
        assert str(error).startswith(f"{path}: ") and str(error).isprintable()
        return GalleryError


def questions(probe):
    return Gallery.scan_counts, lambda g: g.calibration, lambda g: g.identify_template(probe)


def test_no_damaged_byte_changes_an_answer(upgraded, probe):
    content, refused = upgraded.read_bytes(), 0
    sound = [outcome(upgraded, question) for question in questions(probe)]
    assert GalleryError not in sound
    for place in places(content, 1500):
        damage(upgraded, content, place, [1, 2, 16, 128, 255][place % 5])
        for question, expected in zip(questions(probe), sound, strict=True):
            found = outcome(upgraded, question)
            assert found in (expected, GalleryError), place
            refused += found is GalleryError
    assert refused > 1000


def test_a_change_never_makes_damage_pass_for_sound(upgraded, probe):
    content, changed = upgraded.read_bytes(), 0
    Gallery(upgraded).remove("007")
    sound = [outcome(upgraded, question) for question in questions(probe)]
    for place in places(content, 200):
        damage(upgraded, content, place)
        if outcome(upgraded, lambda gallery: gallery.remove("007")) == 1:
            changed += 1
            for question, expected in zip(questions(probe), sound, strict=True):
                assert outcome(upgraded, question) in (expected, GalleryError), place
    assert changed > 50


def test_a_file_without_checksums_raises_nothing_else_and_keeps_its_scores(old, probe):
    def scores(gallery):
        return {candidate.score for candidate in gallery.identify_template(probe).candidates}

    content, sound = old.read_bytes(), outcome(old, scores)
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("UPDATE settings SET parameters = 'damaged'")
    sound |= outcome(old, scores)  # of the faces described again
    name = content.index(parameters_id().encode())
    for place in [*places(content, 500), *range(name, name + 2 * len(parameters_id()))]:
        damage(old, content, place, [1, 2, 16, 128, 255][place % 5])
        outcome(old, Gallery.scan_counts)
        found = outcome(old, scores)
        assert found is GalleryError or found <= sound, place


def stored(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchone()[0]


def test_the_error_says_what_is_damaged(upgraded, probe):
    content = upgraded.read_bytes()
    for piece, cause in [
        ("Zoë".encode(), "names and summaries"),
        (stored(upgraded, "SELECT data FROM summaries WHERE scan = 3"), "names and summaries"),
        (stored(upgraded, "SELECT digest FROM scans WHERE scan = 3"), "hash of scan 3"),
        (stored(upgraded, "SELECT data FROM templates WHERE scan = 3")[-9:], "templates of 'Zoë'"),
        (struct.pack(">d", astuple(Gallery(upgraded).calibration)[1]), "calibration"),
        (ADAPTED.kind.encode(), "calibration"),
        *[(struct.pack(">d", value), "calibration") for value in astuple(ADAPTED)[:3]],
        (b"kind TEXT", "tables"),
        (parameters_id().encode(), "settings"),
        (b"subject TEXT", "tables"),
    ]:
        damage(upgraded, content, content.rindex(piece) + 1)
        with pytest.raises(GalleryError, match=rf"people\.db: is damaged: .*{cause}"):
            Gallery(upgraded).identify_template(probe)


@pytest.mark.parametrize(
    "fault",
    [
        "DELETE FROM adaptation",
        "INSERT INTO adaptation SELECT * FROM adaptation",
        "UPDATE adaptation SET kind = NULL",
        "UPDATE adaptation SET score = NULL",
        "UPDATE adaptation SET step = 'text'",
        "DROP TABLE adaptation",
    ],
)
def test_a_lost_or_changed_adaptation_is_noticed(upgraded, fault):
    assert Gallery(upgraded).calibration.kind == ADAPTED.kind
    with closing(sqlite3.connect(upgraded)) as connection:
        connection.executescript(fault)
    assert outcome(upgraded, lambda gallery: gallery.calibration) is GalleryError


def test_damage_to_an_open_gallerys_names_is_noticed(upgraded, probe):
    gallery, content = Gallery(upgraded), upgraded.read_bytes()
    assert gallery.identify_template(probe).subject == "ann"
    damage(upgraded, content, content.index("Zoë".encode()))
    with pytest.raises(GalleryError, match="name or hash of scan 3"):
        gallery.identify_template(probe)


def test_a_damaged_face_is_named_when_it_is_needed_and_can_be_removed(upgraded, probe):
    gallery = Gallery(upgraded)
    gallery.reset_calibration()
    with gallery._database.transaction("write") as tables:
        tables.discard_templates()
    content, face = upgraded.read_bytes(), stored(upgraded, "SELECT data FROM faces WHERE scan = 3")
    damage(upgraded, content, content.index(face[-20:]))
    with pytest.raises(GalleryError, match=r"faces of 'Zoë' .* remove that subject"):
        gallery.identify_template(probe)
    assert gallery.remove("Zoë") == 1
    assert [name for name, _ in gallery.identify_template(probe).candidates] == ["ann", "007"]
