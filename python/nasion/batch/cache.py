"""What earlier runs worked out, so that a rerun need not."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from nasion.batch.cache_format import from_npz, to_npz

_FORMAT = 2
_CHECKSUM_BYTES = 32  # of SHA-256, at the start of each file
_NAME_LENGTH = 32  # hexadecimal digits, too many for two names to collide


class Cache:
    """A private folder with a file for each value. Deleting it costs only time.

    It keeps None, numbers, text, bytes, paths, arrays, landmarks, verdicts, and lists, tuples and
    dictionaries of them. Any other value is worked out again on each run.

    settings: whatever else the values depend on, as an object whose `repr` says all of it. A value
        saved under other settings, or by another build of Nasion, is missing.
    records: the dataclasses and named tuples that values may hold too.
    """

    def __init__(
        self, folder: Path, settings: object = None, *, records: Iterable[type] = ()
    ) -> None:
        self._records = tuple(records)
        self.folder = Path(folder)
        self._salt = hashlib.sha256(ascii((_FORMAT, _installation(), settings)).encode()).digest()

    def load(self, name: str) -> Any:
        """The value saved under this name, or None."""
        try:
            content = self._file(name).read_bytes()
            checksum, packed = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
            return from_npz(packed, self._records) if checksum == self._checksum(packed) else None
        except (OSError, TypeError, ValueError):
            return None

    def save(self, name: str, value: object) -> None:
        """Keep a value if its kind and the disk allow; the work can always be redone."""
        with suppress(OSError, TypeError):
            packed = to_npz(value, self._records)
            self.folder.parent.mkdir(parents=True, exist_ok=True)
            self.folder.mkdir(mode=0o700, exist_ok=True)
            # A file that a crash cut short fails its checksum, so none needs syncing.
            self._file(name).write_bytes(self._checksum(packed) + packed)

    def keep_only(self, names: Iterable[str]) -> None:
        """Erase every other value, so that nothing stays of a person who has left."""
        kept = {self._file(name) for name in names}
        for file in self.folder.glob("[0-9a-f]" * _NAME_LENGTH):
            if file not in kept:
                file.unlink(missing_ok=True)

    def _file(self, name: str) -> Path:
        return self.folder / hashlib.sha256(os.fsencode(name)).hexdigest()[:_NAME_LENGTH]

    def _checksum(self, packed: bytes) -> bytes:
        return hashlib.sha256(self._salt + packed).digest()

    def __repr__(self) -> str:
        return f"<Cache in {self.folder}>"


@cache
def _installation() -> list[tuple[str, int, int]]:
    """Changes with any of Nasion's code or parameters, released or not."""
    files = Path(__file__).parents[1].rglob("*.*")
    statuses = ((path.name, path.stat()) for path in files if "__pycache__" not in path.parts)
    return sorted((name, status.st_size, status.st_mtime_ns) for name, status in statuses)
