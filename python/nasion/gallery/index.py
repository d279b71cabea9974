"""What an open gallery holds in memory, kept in step with its file."""

from collections.abc import Sequence

import numpy as np

from nasion._core import recognition as _native
from nasion.arrays import Ints
from nasion.gallery.checksums import DamageError, summary_checksums
from nasion.gallery.tables import Change, Tables
from nasion.matchers.default import FaceTemplate
from nasion.matchers.default.template import SUMMARY_BYTES


class Index:
    """For each template: its scan's number, its subject's hash, its summary and a checksum."""

    _seen: Change | None
    _held: dict[int, FaceTemplate]

    def __init__(self) -> None:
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
        tables.check_summaries(self._checksum_total)
        self._seen = changes[-1]

    def scans_of(self, tables: Tables, subject: str) -> list[int]:
        rows = np.flatnonzero(self._names[: self._count] == _short_hashes([subject.encode()]))
        return [scan for scan in self._scans[rows].tolist() if tables.subject(scan) == subject]

    def shortlist(self, probe: FaceTemplate, count: int) -> list[int]:
        """The scans whose summaries are most like the probe's, the likeliest first."""
        rows = _native.top_products(self._summaries[: self._count], probe.summary, count)
        scans: list[int] = self._scans[rows].tolist()
        return scans

    def every_template(self, tables: Tables) -> list[FaceTemplate]:
        """In the order of `scans`. They stay in memory, so this is for small galleries."""
        self._held = {scan: self._held.get(scan) or tables.template(scan) for scan in self.scans}
        return list(self._held.values())

    def _forget(self) -> None:
        self._count = self._read_to = self._checksum_total = 0
        self._seen = None
        self._held = {}
        self._scans: Ints = np.empty(0, np.int64)
        self._names: Ints = np.empty(0, np.uint16)
        self._summaries: Ints = np.empty((0, SUMMARY_BYTES), np.int8)
        self._checksums: Ints = np.empty(0, np.uint32)

    def _drop(self, scans: list[int]) -> None:
        if scans:
            kept = np.flatnonzero(~np.isin(self._scans[: self._count], scans))
            self._scans, self._names = self._scans[kept], self._names[kept]
            self._summaries, self._count = self._summaries[kept], len(kept)
            self._checksums = self._checksums[kept]
            self._checksum_total = int(self._checksums.sum(dtype=np.int64))
            for scan in scans:
                self._held.pop(scan, None)

    def _extend(self, tables: Tables) -> None:
        last = tables.last_scan()
        most = self._count + last - self._read_to
        for rows in tables.summaries_after(self._read_to):
            scans, names, summaries = zip(*rows, strict=True)
            new, joined = slice(self._count, self._count + len(rows)), b"".join(summaries)
            if new.stop > most or len(joined) != len(rows) * SUMMARY_BYTES:
                raise DamageError("its summaries have the wrong number or size")
            if most > len(self._scans):
                self._make_room(most + most // 8)
            self._scans[new], self._names[new] = scans, _short_hashes(names)
            self._summaries[new].reshape(-1)[:] = np.frombuffer(joined, np.int8)
            checksums = np.fromiter(summary_checksums(scans, names, summaries), np.uint32)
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
        self._summaries, self._checksums = grown(self._summaries), grown(self._checksums)


def _short_hashes(names: Sequence[bytes]) -> Ints:
    """A million of these are searched in no time, and a name shares one with about 15 others."""
    return np.fromiter(map(hash, names), np.int64).astype(np.uint16)
