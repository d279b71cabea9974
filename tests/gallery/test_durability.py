"""Killed processes, full disks and crowds of writers."""

import os
import pickle
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from nasion import Gallery, GalleryError
from nasion.gallery.database import Database

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals, limits and fork")

PRELUDE = """
import itertools, os, pickle, resource, signal, sys
from nasion import Gallery, GalleryError
gallery, name = Gallery(sys.argv[1]), sys.argv[2]
face = pickle.load(sys.stdin.buffer)
"""


@pytest.fixture
def start(path, face):
    """Runs code in another process, which has `gallery`, `name` and person 5's `face`."""
    children = []

    def started(code, name=""):
        command = [sys.executable, "-u", "-c", PRELUDE + code, path, name]
        children.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        children[-1].stdin.write(pickle.dumps(face(5)))
        children[-1].stdin.flush()
        return children[-1]

    yield started
    for child in children:
        with child:
            child.kill()


def assert_sound(path):
    counts = Gallery(path).scan_counts()
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for table in ("faces", "templates", "summaries"):
            (rows,) = connection.execute(f"SELECT count(data) FROM {table}").fetchone()
            assert rows == sum(counts.values())


def test_an_enrolment_that_returned_survives_a_kill(start, path, face):
    code = (
        "for i in itertools.count():\n"
        "    gallery.enroll(f'{name}{i}', face, force=True); print(f'{name}{i}')"
    )
    for turn, name in enumerate("abcd"):
        child = start(code, name)
        returned = child.stdout.readline()
        time.sleep(0.011 * turn)
        child.kill()
        returned = (returned + child.stdout.read()).decode().split()
        assert returned and set(returned) <= set(Gallery(path).subjects())
        # Among copies of one face, the gallery's own correction cancels any likeness.
        result = Gallery(path).verify(returned[-1], face(5))
        assert result.score - result.parts["gallery"] > result.threshold
        assert_sound(path)


@pytest.mark.parametrize("first", [True, False])
def test_a_kill_half_way_through_writing_the_file_is_undone(start, path, face, first):
    if not first:
        Gallery(path).enroll("p0", face(0))
    size = 0 if first else path.stat().st_size
    # Writing past the limit kills the process at once, with part of the commit in the file.
    child = start(
        "signal.signal(signal.SIGXFSZ, signal.SIG_DFL)\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size + 16384},) * 2)\n"
        "gallery.enroll('lost', face)"
    )
    assert child.wait() < 0
    assert path.stat().st_size > size and path.with_name("people.db-journal").exists()
    Gallery(path).enroll("p1", face(1))
    assert Gallery(path).subjects() == ["p0", "p1"][first:]
    assert_sound(path)


def test_a_disk_that_fills_at_any_point_loses_nothing(gallery, start, path, face):
    before = path.read_bytes()
    limits = [0, 1000, 9000, *range(len(before), len(before) + 12_000, 3000)]
    child = start(
        f"for limit in {limits}:\n"
        "    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))\n"
        "    try: gallery.enroll('new', face)\n"
        "    except GalleryError as error: print(error)"
    )
    messages = child.stdout.read().decode().splitlines()
    assert len(messages) == len(limits) and all("is full" in message for message in messages)
    assert gallery.identify(face(1)).subject == "p1"
    assert path.read_bytes() == before
    assert gallery.enroll("new", face(5))


def test_a_full_disk_is_named_and_the_same_object_carries_on(gallery, face, monkeypatch):
    connect = Database._connect

    def without_room(self, options):
        connection = connect(self, options)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(Database, "_connect", without_room)
        with pytest.raises(GalleryError, match="the disk is full"):
            gallery.enroll("p3", face(3))
        assert [gallery.identify(face(p)).subject for p in (0, 3)] == ["p0", None]
    assert gallery.enroll("p3", face(3)) and gallery.identify(face(3)).subject == "p3"


def test_processes_make_read_and_write_one_gallery_at_once(start, path):
    code = (
        "print(); sys.stdin.buffer.read(1)\n"
        "print(gallery.enroll('shared', face, force=True))\n"
        "for i in range(8):\n"
        "    gallery.enroll(f'{name}{i}', face, force=True)\n"
        "    found = gallery.identify(face)\n"
        "    assert found.candidates[0].score - found.parts['gallery'] > found.threshold\n"
        "    result = gallery.verify(f'{name}{i}', face)\n"
        "    assert result.score - result.parts['gallery'] > result.threshold\n"
        "    if i % 2: gallery.remove(f'{name}{i}')"
    )
    children = [start(code, name) for name in "abc"]
    for child in children:
        child.stdout.readline()
    for child in children:
        child.stdin.close()
    assert sorted(child.stdout.read().strip() for child in children) == [b"False"] * 2 + [b"True"]
    assert [child.wait() for child in children] == [0] * 3
    kept = [f"{name}{i}" for name in "abc" for i in (0, 2, 4, 6)]
    assert Gallery(path).scan_counts() == dict.fromkeys([*kept, "shared"], 1)
    assert_sound(path)


def test_threads_share_one_object(gallery, face):
    faces = [face(person) for person in range(3, 9)]

    def work(number):
        gallery.enroll(f"t{number}", faces[number])
        return gallery.identify(faces[number]).subject

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(work, range(6))) == [f"t{number}" for number in range(6)]


def test_works_on_both_sides_of_a_fork(gallery, start, face):
    gallery.identify(face(0))
    child = start(
        "gallery.identify(face)\n"
        "if os.fork() == 0: gallery.enroll('forked', face); os._exit(0)\n"
        "os.wait(); print(gallery.identify(face).subject)"
    )
    assert child.stdout.read().strip() == b"forked"
    assert gallery.identify(face(5)).subject == "forked"
