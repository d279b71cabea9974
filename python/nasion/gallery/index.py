"""What an open gallery holds in memory, kept in step with its file."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from nasion._core import recognition as _native
from nasion.arrays import Ints
from nasion.gallery.checksums import DamageError, index_checksums
from nasion.gallery.encoder import AdaptiveEncoder, CohortScorer, EncodedFace
from nasion.gallery.tables import Change, Tables

_SPARE_ROWS_DIVISOR = 8  # an eighth more room than is needed, so that few enrolments copy it all
_MAX_HELD_TEMPLATES = 2100  # all that a full search reads, in about 80 MB
MIN_COHORT, MAX_COHORT = 5, 24  # people: a handful, and as many as give their mean well


class Index:
    """For each template: its scan's number, its subject's hash, its index vector, a checksum."""

    _seen: Change | None
    _templates: dict[int, EncodedFace]
    _cohort_scans: dict[int, str] | None
    _cohort: tuple[dict[int, str], CohortScorer] | None

    def __init__(self, vector_size: int) -> None:
        self._vector_size = vector_size
        self._forget()

    def __len__(self) -> int:
        return self._count

    @property
    def scans(self) -> list[int]:
        scans: list[int] = self._scans[: self._count].tolist()
        return scans

    @property
    def subject_count(self) -> int:
        return self._by_name.distinct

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
        rows = self._by_name.rows_of(_short_hashes([subject.encode()])[0])
        return [scan for scan in self._scans[rows].tolist() if tables.subject(scan) == subject]

    def shortlist(self, probe: Ints, count: int) -> list[int]:
        """The scans whose index vectors are most like this one, the likeliest first."""
        rows = _native.top_products(self._vectors[: self._count], probe, count)
        scans: list[int] = self._scans[rows].tolist()
        return scans

    def templates(self, tables: Tables, scans: Sequence[int]) -> list[EncodedFace]:
        """A small gallery's all stay in memory."""
        held = self._templates
        new = {scan: tables.template(scan) for scan in scans if scan not in held}
        if len(held) + len(new) <= _MAX_HELD_TEMPLATES:
            held.update(new)
        return [new[scan] if scan in new else held[scan] for scan in scans]

    def cohort_scans(self, tables: Tables) -> dict[int, str]:
        """The first scan of each of the first subjects, with the name."""
        if self._cohort_scans is None:
            _, rows = np.unique(
                self._names[: min(self._count, _MAX_HELD_TEMPLATES)], return_index=True
            )
            scans = self._scans[np.sort(rows)[:MAX_COHORT]].tolist()
            self._cohort_scans = {scan: str(tables.subject(scan)) for scan in scans}
        return self._cohort_scans

    def cohort(self, tables: Tables, encoder: AdaptiveEncoder) -> CohortScorer | None:
        """All that the gallery learns. It is made from the templates, and never stored."""
        if len(scans := self.cohort_scans(tables)) < MIN_COHORT:
            return None
        if self._cohort is None or self._cohort[0] != scans:
            templates = self.templates(tables, list(scans))
            self._cohort = scans, encoder.cohort(templates, list(scans.values()))
        return self._cohort[1]

    def _forget(self) -> None:
        self._count = self._read_to = self._checksum_total = 0
        self._seen = self._cohort_scans = self._cohort = None
        self._templates, self._by_name = {}, _RowsByName()
        self._scans: Ints = np.empty(0, np.int64)
        self._names: Ints = np.empty(0, np.uint32)
        self._vectors: Ints = np.empty((0, self._vector_size), np.int8)
        self._checksums: Ints = np.empty(0, np.uint32)

    def _drop(self, scans: list[int]) -> None:
        if scans:
            self._cohort_scans = self._cohort = None
            kept = np.flatnonzero(~np.isin(self._scans[: self._count], scans))
            self._scans, self._names = self._scans[kept], self._names[kept]
            self._vectors, self._count = self._vectors[kept], len(kept)
            self._checksums, self._by_name = self._checksums[kept], _RowsByName()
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
            self._count, self._cohort_scans = new.stop, None
        self._by_name.catch_up(self._names[: self._count])
        self._read_to = last

    def _make_room(self, rows: int) -> None:
        def grown(array: Ints) -> Ints:
            larger = np.empty((rows, *array.shape[1:]), array.dtype)
            larger[: self._count] = array[: self._count]
            return larger

        self._scans, self._names = grown(self._scans), grown(self._names)
        self._vectors, self._checksums = grown(self._vectors), grown(self._checksums)


class _RowsByName:
    """Rows in the order of their names' hashes. New ones are merged in, without a sort of all."""

    def __init__(self) -> None:
        self.distinct = 0
        self._hashes: Ints = np.empty(0, np.uint32)
        self._rows: Ints = np.empty(0, np.uint32)

    def catch_up(self, hashes: Ints) -> None:
        """With every row's hash, of which the first are known already."""
        known = len(self._rows)
        if len(hashes) == known:
            return
        rows = known + np.argsort(hashes[known:], kind="stable")
        added = hashes[rows]
        first, after = (self._hashes.searchsorted(added, side) for side in ("left", "right"))
        self.distinct += len(np.unique(added[first == after]))
        self._hashes = np.insert(self._hashes, after, added)
        self._rows = np.insert(self._rows, after, rows)

    def rows_of(self, name_hash: int) -> Ints:
        """In the order of enrolment."""
        wanted = np.uint32(name_hash)
        return self._rows[
            self._hashes.searchsorted(wanted) : self._hashes.searchsorted(wanted, "right")
        ]


def _short_hashes(names: Sequence[bytes]) -> Ints:
    """A million of these take little memory, and two names seldom share one."""
    return np.fromiter(map(crc32, names), np.uint32)
