import hashlib

import numpy as np
import pytest

from nasion.errors import ReadError
from nasion.models.parameters import BUILTIN_FOLDER
from tools.manifest import mismatches, read_manifest, record


def test_the_shipped_files_are_the_ones_in_the_manifest():
    assert "face_model.npz" in read_manifest(BUILTIN_FOLDER)
    assert mismatches(BUILTIN_FOLDER) == []


def test_changed_missing_and_unlisted_files_are_found(tmp_path):
    for name in ("kept", "changed", "missing"):
        (tmp_path / f"{name}.npz").write_bytes(name.encode())
        record(tmp_path / f"{name}.npz", {}, {}, {})
    assert mismatches(tmp_path) == []
    (tmp_path / "changed.npz").write_bytes(b"other")
    (tmp_path / "missing.npz").rename(tmp_path / "unlisted.npz")
    assert mismatches(tmp_path) == ["changed.npz", "missing.npz", "unlisted.npz"]


def test_an_entry_says_what_made_the_file(tmp_path):
    (source := tmp_path / "source").write_bytes(b"heads")
    (path := tmp_path / "model.npz").write_bytes(b"modes")
    record(path, {"heads": source}, {"template": 7}, {"scans": 12})
    entry = read_manifest(tmp_path)["model.npz"]
    assert entry.pop("versions")["numpy"] == np.__version__
    assert entry == {
        "sha256": hashlib.sha256(b"modes").hexdigest(),
        "sources": {"heads": hashlib.sha256(b"heads").hexdigest()},
        "seeds": {"template": 7},
        "sizes": {"scans": 12},
    }


def test_another_manifest_is_refused(tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "an app"}')
    with pytest.raises(ReadError, match="not a manifest of parameter files"):
        read_manifest(tmp_path)
