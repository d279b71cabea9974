"""The record of each file that a command wrote, in a hidden folder beside it.

One small file for each, so that workers and other commands never write the same one.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from nasion.errors import InputError
from nasion.io.companions import is_file
from nasion.io.files import open_file, read_text, reading

RECORD_FOLDER = ".nasion"
MESH, CHECK_PICTURE, MESH_TABLE = "corresponded mesh", "check picture", "table of meshes"
_VERSION = 2
# Version 1 is one file for a folder of meshes, without digests. It was saved just before the
# tables, so what is more than these seconds newer has been changed since.
_FOLDER_RECORD, _SAME_RUN_SECONDS = ".nasion-meshes.json", 5


@dataclass(frozen=True)
class Origin:
    """The scan that a file was made from."""

    path: str
    """Absolute."""
    digest: str
    root: str
    """The folder in which the command was told to find it."""


@dataclass(frozen=True)
class Record:
    name: str
    role: str
    """What the file is, such as "table of distances"."""
    digests: list[str] | None
    """Of the contents that were written. None where they are known only by their date."""
    origin: Origin | None = None
    details: dict[str, Any] = field(default_factory=dict)

    def as_json(self) -> bytes:
        return json.dumps({"version": _VERSION, **asdict(self)}).encode()


def file_digest(path: Path) -> str:
    """Empty for what can't be read."""
    state = hashlib.sha256()
    try:
        with open_file(path, limit=1 << 62) as file:
            while piece := file.read(1 << 20):
                state.update(piece)
    except (OSError, InputError):
        return ""
    return state.hexdigest()


def record_path(path: Path) -> Path:
    """Named by a hash, since the file's own name may be as long as names can be."""
    real = Path(os.path.realpath(path))
    return (
        real.parent / RECORD_FOLDER / f"{hashlib.sha256(os.fsencode(real.name)).hexdigest()[:32]}"
    )


def read_record(path: Path) -> Record | None:
    real = Path(os.path.realpath(path))
    return _load(record_path(real)) or _from_version_1(real.parent).get(real.name)


def records_in(folder: Path) -> Iterator[Record]:
    """Of the files that are still there."""
    current = filter(None, map(_load, sorted((folder / RECORD_FOLDER).glob("[0-9a-f]*"))))
    by_name = _from_version_1(Path(os.path.realpath(folder))) | {r.name: r for r in current}
    return (record for name, record in by_name.items() if is_file(folder / name))


def is_unchanged(path: Path, record: Record) -> bool:
    if record.digests is not None:
        return file_digest(path) in record.digests
    return bool(path.stat().st_mtime < record.details["written"] + _SAME_RUN_SECONDS)


def _load(file: Path) -> Record | None:
    """A record that is missing or damaged protects its file, which then counts as the user's."""
    try:
        stored = json.loads(read_text(file))
        version, origin = stored.pop("version"), stored.pop("origin")
        record = Record(**stored, origin=origin and Origin(**origin))
        plain = Path(record.name).name == record.name and isinstance(record.details, dict)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return record if version == _VERSION and plain and isinstance(record.digests, list) else None


def _from_version_1(folder: Path) -> dict[str, Record]:
    home, prefix = (folder.parent, "checks/") if folder.name == "checks" else (folder, "")
    if not is_file(file := home / _FOLDER_RECORD):
        return {}
    return _parse_version_1(file, file.stat().st_mtime, prefix)


@lru_cache(maxsize=4)  # it is asked about each of its files in turn
def _parse_version_1(file: Path, written: float, prefix: str) -> dict[str, Record]:
    records = {}
    with reading(file):
        try:
            stored = json.loads(read_text(file))
            if stored["version"] != 1:
                raise InputError(f"has format version {stored['version']}: upgrade Nasion")
            sources = [it["source"] for it in stored["files"].values() if it["source"]]
            root = os.path.commonpath([Path(source).parent for source in sources] or [file.parent])
            for key, it in stored["files"].items():
                if key == prefix + (name := Path(key).name):
                    role = CHECK_PICTURE if prefix else MESH if it["source"] else MESH_TABLE
                    origin = Origin(it["source"], "", root) if it["source"] else None
                    details = {"unit": it["unit"], "problem": it["problem"], "written": written}
                    records[name] = Record(name, role, None, origin, details)
        except (KeyError, TypeError, AttributeError):
            raise InputError("is damaged; write the meshes to a new folder") from None
    return records
