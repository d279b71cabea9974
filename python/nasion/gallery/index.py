"""What an open gallery holds in memory, kept in step with its file."""

from collections.abc import Sequence

import numpy as np

from nasion._core import recognition as _native
from nasion.arrays import Ints
from nasion.gallery.checksums import DamageError, index_checksums
from nasion.gallery.encoder import EncodedFace
from nasion.gallery.tables import Change, Tables

_SPARE_ROWS_DIVISOR = 8  # an eighth more room than is needed, so that few enrolments copy it all


class Index:
    """For each template: its scan's number, its subject's hash, its index vector, a checksum."""

    _seen: Change | None
    _templates: dict[int, EncodedFace]

    def __init__(self, vector_size: int) -> None:
        self._vector_size = vector_size
        self._forget()

    def __len__(self) -> int:
        return self._count

    @property
    def scans(self) -> list[int]:
        scans: list[int] = self._scans[: self._count].tolist()
        return scans

    def update(self, tables: Tables) -> None:
        """Read what any process has changed since the last call."""
        seen, self._seen = self._seen, None  # so that an interrupted update starts afresh
        changes = tables.changes_from(seen.number) if seen else []
        if not changes or changes[0] != seen:
            self._forget()
            changes = [tables.last_change()]
        self._drop([change.removed for change in changes[1:] if change.removed])
        self._extend(tables)
        tables.check_index(self._checksum_total)
        self._seen = changes[-1]

    def scans_of(self, tables: Tables, subject: str) -> list[int]:
        rows = np.flatnonzero(self._names[: self._count] == _short_hashes([subject.encode()]))
        return [scan for scan in self._scans[rows].tolist() if tables.subject(scan) == subject]

    def shortlist(self, probe: Ints, count: int) -> list[int]:
        """The scans whose index vectors are most like this one, the likeliest first."""
        rows = _native.top_products(self._vectors[: self._count], probe, count)
        scans: list[int] = self._scans[rows].tolist()
        return scans

    def every_template(self, tables: Tables) -> list[EncodedFace]:
        """In the order of `scans`. They stay in memory, so this is for small galleries."""
        held = self._templates
        self._templates = {s: held[s] if s in held else tables.template(s) for s in self.scans}
        return list(self._templates.values())

    def _forget(self) -> None:
        self._count = self._read_to = self._checksum_total = 0
        self._seen = None
        self._templates = {}
        self._scans: Ints = np.empty(0, np.int64)
        self._names: Ints = np.empty(0, np.uint16)
        self._vectors: Ints = np.empty((0, self._vector_size), np.int8)
        self._checksums: Ints = np.empty(0, np.uint32)

    def _drop(self, scans: list[int]) -> None:
        if scans:
            kept = np.flatnonzero(~np.isin(self._scans[: self._count], scans))
            self._scans, self._names = self._scans[kept], self._names[kept]
            self._vectors, self._count = self._vectors[kept], len(kept)
            self._checksums = self._checksums[kept]
            self._checksum_total = int(self._checksums.sum(dtype=np.int64))
            for scan in scans:
                self._templates.pop(scan, None)

    def _extend(self, tables: Tables) -> None:
        last = tables.last_scan()
        max_count = self._count + last - self._read_to
        for rows in tables.index_vectors_after(self._read_to):
            scans, names, index_vectors = zip(*rows, strict=True)
            new, joined = slice(self._count, self._count + len(rows)), b"".join(index_vectors)
            if new.stop > max_count or len(joined) != len(rows) * self._vector_size:
                raise DamageError("its summaries have the wrong number or size")
            if max_count > len(self._scans):
                self._make_room(max_count + max_count // _SPARE_ROWS_DIVISOR)
            self._scans[new], self._names[new] = scans, _short_hashes(names)
            self._vectors[new].reshape(-1)[:] = np.frombuffer(joined, np.int8)
            checksums = np.fromiter(index_checksums(scans, names, index_vectors), np.uint32)
            self._checksums[new] = checksums
            self._checksum_total += int(checksums.sum(dtype=np.int64))
            self._count = new.stop
        self._read_to = last

    def _make_room(self, rows: int) -> None:
        def grown(array: Ints) -> Ints:
            larger = np.empty((rows, *array.shape[1:]), array.dtype)
            larger[: self._count] = array[: self._count]
            return larger

        self._scans, self._names = grown(self._scans), grown(self._names)
        self._vectors, self._checksums = grown(self._vectors), grown(self._checksums)


def _short_hashes(names: Sequence[bytes]) -> Ints:
    """A million of these are searched in no time, and a name shares one with about 15 others."""
    return np.fromiter(map(hash, names), np.int64).astype(np.uint16)
