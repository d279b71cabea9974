"""The record of each file that a command wrote, in a hidden folder beside it.

One small file for each, so that workers and other commands never write the same one.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from nasion.errors import InputError
from nasion.io.companions import is_file
from nasion.io.files import open_file, read_text, reading

RECORD_FOLDER = ".nasion"
MESH, CHECK_PICTURE, MESH_TABLE = "corresponded mesh", "check picture", "table of meshes"
SIGNED_MAP, GROUP_RESULT = "signed map", "result of `nasion groups`"
_VERSION = 2
# Version 1 is one file for a folder of meshes, without digests. It was saved just before the
# tables, so what is more than these seconds newer has been changed since.
_SAME_RUN_SECONDS = 5
_FOLDER_RECORD = ".nasion-meshes.json"
_NAME_LENGTH = 32  # hexadecimal digits, too many for two names to collide
_ANY_SIZE = 1 << 62  # bytes; a file is hashed piece by piece, so none is too large
_PIECE_BYTES = 1 << 20  # read at once, to bound memory


@dataclass(frozen=True)
class Origin:
    """The scan that a file was made from."""

    path: str
    """Absolute."""
    digest: str
    root: str
    """The folder in which the command was told to find it."""
    output_folder: str
    """Where the file was written, or empty if that isn't known."""
    moved: bool = False
    """Whether the file has moved since, and `path` and `root` were moved along with it."""

    def seen_from(self, folder: Path) -> "Origin":
        """As it is now, if a whole project was moved or copied, and the file lies in `folder`."""
        if self.output_folder in ("", str(folder)):
            return self
        if Path(self.path).drive != Path(self.output_folder).drive:
            return self
        path, root = (
            os.path.normpath(folder / os.path.relpath(old, self.output_folder))
            for old in (self.path, self.root)
        )
        # A root that holds the file itself is there wherever the file goes, so it proves nothing.
        root_came_along = Path(root).is_dir() and not folder.is_relative_to(root)
        if os.path.lexists(path) or root_came_along or not os.path.lexists(self.root):
            return replace(self, path=path, root=root, moved=True)
        return self


@dataclass(frozen=True)
class OutputRecord:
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
        with open_file(path, limit=_ANY_SIZE) as file:
            while piece := file.read(_PIECE_BYTES):
                state.update(piece)
    except (OSError, InputError):
        return ""
    return state.hexdigest()


def record_path(path: Path) -> Path:
    """Named by a hash, since the file's own name may be as long as names can be."""
    real = Path(os.path.realpath(path))
    name = hashlib.sha256(os.fsencode(real.name)).hexdigest()[:_NAME_LENGTH]
    return real.parent / RECORD_FOLDER / name


def read_record(path: Path) -> OutputRecord | None:
    real = Path(os.path.realpath(path))
    return _load(record_path(real)) or _from_version_1(real.parent).get(real.name)


def records_in(folder: Path) -> Iterator[OutputRecord]:
    """Of the files that are still there."""
    current = filter(None, map(_load, sorted((folder / RECORD_FOLDER).glob("[0-9a-f]*"))))
    by_name = _from_version_1(Path(os.path.realpath(folder))) | {r.name: r for r in current}
    return (record for name, record in by_name.items() if is_file(folder / name))


def is_unchanged(path: Path, record: OutputRecord) -> bool:
    if record.digests is not None:
        return file_digest(path) in record.digests
    return bool(path.stat().st_mtime < record.details["written"] + _SAME_RUN_SECONDS)


def _load(file: Path) -> OutputRecord | None:
    """A record that is missing or damaged protects its file, which then counts as the user's."""
    folder = Path(os.path.realpath(file.parents[1]))
    try:
        stored = json.loads(read_text(file))
        version, origin = stored.pop("version"), stored.pop("origin")
        record = OutputRecord(**stored, origin=origin and Origin(**origin).seen_from(folder))
        plain = Path(record.name).name == record.name and isinstance(record.details, dict)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return record if version == _VERSION and plain and isinstance(record.digests, list) else None


def _from_version_1(folder: Path) -> dict[str, OutputRecord]:
    home, prefix = (folder.parent, "checks/") if folder.name == "checks" else (folder, "")
    if not is_file(file := home / _FOLDER_RECORD):
        return {}
    return _parse_version_1(file, file.stat().st_mtime, prefix)


@lru_cache(maxsize=4)  # it is asked about each of its files in turn
def _parse_version_1(file: Path, written: float, prefix: str) -> dict[str, OutputRecord]:
    records = {}
    with reading(file):
        try:
            stored = json.loads(read_text(file))
            if stored["version"] != 1:
                raise InputError(f"has format version {stored['version']}: upgrade Nasion")
            sources = [entry["source"] for entry in stored["files"].values() if entry["source"]]
            root = os.path.commonpath([Path(source).parent for source in sources] or [file.parent])
            for key, entry in stored["files"].items():
                name = Path(key).name
                if key == prefix + name:
                    records[name] = _record_of_version_1(name, entry, root, written, bool(prefix))
        except (KeyError, TypeError, AttributeError):
            raise InputError("is damaged; write the meshes to a new folder") from None
    return records


def _record_of_version_1(
    name: str, entry: dict[str, Any], root: str, written: float, is_picture: bool
) -> OutputRecord:
    """It stated no roles: of the files beside the record, a mesh has a scan and a table none."""
    origin = Origin(entry["source"], "", root, "") if entry["source"] else None
    role = MESH if origin else MESH_TABLE
    details = {"unit": entry["unit"], "problem": entry["problem"], "written": written}
    return OutputRecord(name, CHECK_PICTURE if is_picture else role, None, origin, details)
