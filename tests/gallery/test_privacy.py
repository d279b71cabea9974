import os
import stat

import numpy as np
import pytest

from nasion import Gallery
from nasion.gallery.enrollment import Enrollment, StoredTemplate


def pieces(data, length=12):
    """But for those of few values, such as the blank margin that every template has."""
    cut = (data[at : at + length] for at in range(0, len(data) - length + 1, 97))
    return [piece for piece in cut if len(set(piece)) > length / 2]


@pytest.mark.skipif(os.name != "posix", reason="has no file modes")
@pytest.mark.parametrize("made_empty_first", [False, True])
def test_the_file_and_its_journal_are_private(path, face, made_empty_first):
    before = os.umask(0)
    try:
        if made_empty_first:
            path.touch()
        gallery = Gallery(path)
        gallery.enroll("p0", face(0))
        with gallery._database.transaction("write") as tables:
            tables.remove(1)
            modes = {p.name: stat.S_IMODE(p.stat().st_mode) for p in path.parent.iterdir()}
    finally:
        os.umask(before)
    assert modes == {"people.db": 0o600, "people.db-journal": 0o600}


def test_removing_leaves_no_trace(gallery, path, face):
    enrollment = Enrollment.of(face(3), gallery.encoder)
    secrets = [b"Mallory Secret", enrollment.digest, enrollment.face, *enrollment.template]
    gallery.enroll("Mallory Secret", face(3))
    gallery.enroll("p4", face(4))
    with gallery._database.transaction("read") as tables:
        checksums = tables._run("SELECT * FROM checksums WHERE scan = 4").fetchone()[1:]
    content = path.read_bytes()
    assert all(checksum in content for checksum in checksums)
    assert all(any(piece in content for piece in pieces(secret)) for secret in secrets)
    gallery.remove("Mallory Secret")
    assert list(path.parent.iterdir()) == [path]
    content = path.read_bytes()
    assert not any(piece in content for secret in secrets for piece in pieces(secret[100:]))
    assert not any(secret[-12:] in content for secret in secrets)
    assert b"".join(checksums) not in content


def test_no_trace_is_left_after_much_coming_and_going(gallery, path):
    """Deleting rows, in place of blanking them, fails this: pages get rebalanced."""
    rng, secrets, removed = np.random.default_rng(0), {}, []

    def marked(most):
        return rng.bytes(8) * int(rng.integers(2, most))

    for _ in range(8):
        with gallery._database.transaction("write") as tables:
            for _ in range(250):
                name = rng.bytes(int(rng.integers(4, 40))).hex()
                row = Enrollment(
                    marked(3), marked(700), StoredTemplate(marked(700), marked(17)), ""
                )
                tables.add(name, row)
                parts = name.encode(), row.digest, row.face, *row.template
                secrets[tables.last_scan()] = [part[:8] for part in parts]
            for scan in rng.permutation(list(secrets))[:180].tolist():
                tables.remove(scan)
                removed += secrets.pop(scan)
    content = path.read_bytes()
    words = [np.frombuffer(content[i : i - 8], np.uint64) for i in range(8)]
    present = np.concatenate([w[w != 0] for w in words])
    assert not np.isin(np.frombuffer(b"".join(removed), np.uint64), present).any()
    assert all(part in content for part in next(iter(secrets.values())))
