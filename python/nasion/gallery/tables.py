"""Every query on a gallery's file. What one returns has passed its checksum.

SQLite zeroes what it deletes, but when it moves rows between pages it leaves copies behind. So no
row here ever moves: rows are only appended, in the order of their numbers, and are blanked in place
instead of deleted. For the same reason there is no index on the names.
"""

import math
import os
import zlib
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from nasion.gallery.checksums import (
    DamageError,
    index_checksums,
    name_checksums,
    row_checksum,
    settings_checksum,
)
from nasion.gallery.encoder import EncodedFace, Encoder
from nasion.gallery.enrollment import Enrollment, StoredTemplate, unpack_template
from nasion.gallery.schema import FORMAT_VERSION, check_schema, extend_schema
from nasion.matchers.decisions import Calibration

if TYPE_CHECKING:
    from sqlite3 import Connection

_ROWS_AT_ONCE = 4096  # few calls in Python, and little memory
_FIRST_RELEASE_PARAMETERS = "1-4f5338b5e4b7c616"
# Damage can change a value's type, so whatever a row holds is read as bytes.
_NAME, _DATA = "CAST(subject AS BLOB)", "CAST(data AS BLOB)"
_FIELDS = {"scans": f"{_NAME}, CAST(digest AS BLOB)", "faces": _DATA, "templates": _DATA}
_Table: TypeAlias = Literal["scans", "faces", "templates"]


@dataclass(frozen=True)
class GallerySettings:
    parameters: str
    described_to: int | None
    calibrated_with: str | None
    """The parameters that the user last calibrated under."""
    calibration: Calibration | None = None
    adapted_calibration: Calibration | None = None
    """For scores that a cohort has corrected."""


@dataclass
class _Totals:
    """The highest scan number, and the sums of the checksums of all names and index vectors."""

    last_scan: int = 0
    names: int = 0
    index_vectors: int = 0


class Change(NamedTuple):
    number: int
    mark: bytes
    removed: int | None


class Tables:
    """For use within one transaction, on a file of this format version; 0 is an empty file.

    A file of format 1 has no checksums, and can only be read until it is upgraded.
    """

    def __init__(self, connection: "Connection", version: int, encoder: Encoder) -> None:
        self._encoder = encoder
        self._connection, self._run = connection, connection.execute
        self._version, self._totals = version, _Totals()
        check_schema(connection, version)
        if self._has_checksums:
            *totals, checksum = self._only_row("totals", int, int, int, int)
            self._totals = _Totals(*totals)
            if checksum != self._settings_checksum():
                raise DamageError("its settings and calibration fail their checksum")
        elif version:
            self._check_without_checksums()

    def upgrade(self) -> None:
        """Bring the file to the present format. Checksums vouch for what it holds now."""
        if self._has_checksums:
            return
        extend_schema(self._connection, self._version)
        self._run("INSERT INTO totals VALUES (0, 0, 0, 0)")
        if self._version == 0:
            self._run("INSERT INTO settings (parameters) VALUES (?)", [self._encoder.parameters_id])
            self._note_change()
        for scan in range(1, self.last_scan() + 1):
            template = self._one(f"SELECT {_DATA} FROM templates WHERE scan = ?", scan)
            name, digest = self._row("scans", scan)
            (face,) = self._row("faces", scan)
            self._add_checksums(scan, name, digest, face, template)
            self._count_in_totals(scan, name, +1)
        self._version = FORMAT_VERSION

    def seal(self) -> None:
        """Call after the last change, before the commit."""
        if self._connection.total_changes:
            values = *astuple(self._totals), self._settings_checksum()
            columns = "last_scan, names, summaries, checksum"
            self._run(f"UPDATE totals SET ({columns}) = (?, ?, ?, ?)", values)

    def settings(self) -> GallerySettings:
        parameters, described_to, user, *values = self._settings_row()
        if values == [None] * 3:
            return GallerySettings(parameters, described_to, user)
        kind, *adapted = self._adaptation_row() or (None, *values)
        lines = (_checked_calibration(line, kind) for line in (values, adapted))
        return GallerySettings(parameters, described_to, user, *lines)

    def is_current(self) -> bool:
        """Whether every template is there, and was made by this encoder."""
        settings = self.settings()
        return settings.parameters == self._encoder.parameters_id and settings.described_to is None

    def set_calibration(
        self, calibration: Calibration | None, adapted: Calibration | None = None
    ) -> None:
        values = (
            (self._encoder.parameters_id, *astuple(calibration)[:3]) if calibration else (None,) * 4
        )
        self._run("UPDATE settings SET (calibrated_with, rate, score, step) = (?, ?, ?, ?)", values)
        self._run("DELETE FROM adaptation")
        if adapted:
            self._run(
                "INSERT INTO adaptation (rate, score, step, kind) VALUES (?, ?, ?, ?)",
                astuple(adapted),
            )

    def add(self, subject: str, enrollment: Enrollment) -> None:
        scan = self._totals.last_scan = self.last_scan() + 1
        name, template = subject.encode(), enrollment.template.data
        self._run("INSERT INTO scans VALUES (?, ?, ?)", [scan, subject, enrollment.digest])
        self._run("INSERT INTO faces VALUES (?, ?)", [scan, enrollment.face])
        self._insert_template(scan, enrollment.template)
        self._add_checksums(scan, name, enrollment.digest, enrollment.face, template)
        self._count_in_totals(scan, name, +1)
        self._note_change()

    def add_template(self, scan: int, template: StoredTemplate) -> None:
        """Of a scan whose old one was discarded."""
        name, _ = self._row("scans", scan)
        self._insert_template(scan, template)
        self._set_checksum("templates", scan, template.data)
        self._totals.index_vectors += sum(index_checksums([scan], [name], [template.index_vector]))

    def remove(self, scan: int) -> None:
        """It doesn't read the face or the template, so it also rids a file of a damaged one."""
        self._count_in_totals(scan, self._row("scans", scan)[0], -1)
        self._run("UPDATE scans SET subject = NULL, digest = NULL WHERE scan = ?", [scan])
        if not self._run("UPDATE faces SET data = NULL WHERE scan = ?", [scan]).rowcount:
            raise DamageError(f"scan {scan} is missing from its faces")
        for table in ("templates", "summaries"):
            self._run(f"UPDATE {table} SET data = NULL WHERE scan = ?", [scan])
        for table in _FIELDS:
            self._set_checksum(table, scan, None)
        self._note_change(scan)

    def discard_templates(self) -> None:
        """Drop all that other parameters made. Emptying a whole table zeroes its pages."""
        for table in ("templates", "summaries", "changes", "adaptation"):
            self._run(f"DELETE FROM {table}")
        self._totals.index_vectors = 0
        self._run(
            "UPDATE settings SET parameters = ?, described_to = 0,"
            " rate = NULL, score = NULL, step = NULL",
            [self._encoder.parameters_id],
        )
        self._note_change()

    def set_described_to(self, scan: int | None) -> None:
        self._run("UPDATE settings SET described_to = ?", [scan])

    def subject(self, scan: int) -> str | None:
        """None once the scan has been removed."""
        name, _ = self._row("scans", scan)
        return None if name is None else str(name, "utf-8")

    def digest(self, scan: int) -> bytes:
        digest: bytes = self._row("scans", scan)[1]
        return digest

    def template(self, scan: int) -> EncodedFace:
        try:
            (packed,) = self._row("templates", scan)
            return unpack_template(packed, self._encoder, verify=not self._has_checksums)
        except (zlib.error, ValueError):
            raise self._damaged_row("templates", scan) from None

    def face(self, scan: int) -> bytes | None:
        """Packed. None once the scan has been removed."""
        face: bytes | None = self._row("faces", scan)[0]
        return face

    def scans_of(self, subject: str) -> list[int]:
        """Reads every name; the index in memory is quicker."""
        wanted = subject.encode()
        return [scan for scan, name in self._named_scans() if name == wanted]

    def names(self) -> list[str]:
        """The subject of each scan, in the order of enrolment."""
        return [name.decode() for _, name in self._named_scans()]

    def last_scan(self) -> int:
        """Scans are numbered from 1 without a gap, since a removed one keeps its row."""
        return self._totals.last_scan

    def index_vectors_after(self, scan: int) -> Iterator[list[tuple[int, bytes, bytes]]]:
        """Each scan's number, encoded subject and index vector, some thousands at a time.

        These alone are unchecked: keep the sum of their checksums, for `check_index`.
        """
        return self._in_batches(
            f"SELECT scan, {_NAME}, {_DATA} FROM summaries JOIN scans USING (scan)"
            " WHERE scan > ? AND data NOTNULL AND subject NOTNULL ORDER BY scan",
            scan,
        )

    def check_index(self, total: int) -> None:
        if self._has_checksums and total != self._totals.index_vectors:
            raise DamageError("its index of names and summaries fails its checksum")

    def changes_from(self, number: int) -> list[Change]:
        query = "SELECT number, mark, CAST(removed AS INTEGER) FROM changes WHERE number >= ?"
        return [Change(*row) for row in self._run(f"{query} ORDER BY number", [number])]

    def last_change(self) -> Change:
        if not (changes := self.changes_from(self._one("SELECT max(number) FROM changes"))):
            raise DamageError("its list of changes is missing")
        return changes[0]

    @property
    def _has_checksums(self) -> bool:
        return self._version >= 2

    def _check_without_checksums(self) -> None:
        """What can be told of a file of format 1."""
        last = self._totals.last_scan = self._one("SELECT max(scan) FROM scans") or 0
        if last not in (0, 1):
            self._row("scans", last - 1)  # missing if the last one's number is wrong
        # Other parameters' names differ nearly everywhere. Taking this for one would change scores.
        pairs = zip(self.settings().parameters, _FIRST_RELEASE_PARAMETERS, strict=False)
        if sum(stored != known for stored, known in pairs) == 1:
            raise DamageError("the name of its parameters has changed")

    def _settings_row(self) -> tuple[Any, ...]:
        return self._only_row("settings", str, int | None, str | None, *[float | None] * 3)

    def _adaptation_row(self) -> tuple[Any, ...]:
        if not self._has_checksums or not self._one("SELECT count(*) FROM adaptation"):
            return ()
        return self._only_row("adaptation", str | None, float, float, float)

    def _settings_checksum(self) -> int:
        return settings_checksum(
            *self._settings_row(), *self._adaptation_row(), *astuple(self._totals)
        )

    def _only_row(self, table: str, *types: Any) -> tuple[Any, ...]:
        rows: list[tuple[Any, ...]] = self._run(f"SELECT * FROM {table}").fetchmany(2)
        if len(rows) != 1 or not all(map(isinstance, rows[0], types)):
            raise DamageError(f"its {table} make no sense")
        return rows[0]

    def _row(self, table: _Table, scan: int) -> tuple[Any, ...]:
        query = f"SELECT {_FIELDS[table]} FROM {table} WHERE scan = ?"
        fields: tuple[Any, ...] | None = self._run(query, [scan]).fetchone()
        if fields is None:
            raise DamageError(f"scan {scan} is missing from its {table}")
        if self._has_checksums:
            stored = self._one(f"SELECT {table} FROM checksums WHERE scan = ?", scan)
            if stored != row_checksum(scan, *fields):
                raise self._damaged_row(table, scan)
        return fields

    def _damaged_row(self, table: _Table, scan: int) -> DamageError:
        if table == "scans":
            return DamageError(f"the name or hash of scan {scan} fails its checksum")
        return DamageError(
            f"one of the {table} of {self.subject(scan)!r} fails its checksum",
            "remove that subject and enrol them again, or restore a backup",
        )

    def _named_scans(self) -> Iterator[tuple[int, bytes]]:
        """Raises at its end if any was wrong, so read all before using one."""
        total, query = 0, f"SELECT scan, {_NAME} FROM scans WHERE subject NOTNULL ORDER BY scan"
        for rows in self._in_batches(query):
            total += sum(name_checksums(*zip(*rows, strict=True)))
            yield from rows
        if self._has_checksums and total != self._totals.names:
            raise DamageError("its names fail their checksum")

    def _insert_template(self, scan: int, template: StoredTemplate) -> None:
        self._run("INSERT INTO templates VALUES (?, ?)", [scan, template.data])
        self._run("INSERT INTO summaries VALUES (?, ?)", [scan, template.index_vector])

    def _add_checksums(
        self, scan: int, name: bytes, digest: bytes, face: bytes, template: bytes
    ) -> None:
        rows = (name, digest), (face,), (template,)
        checksums = [row_checksum(scan, *fields) for fields in rows]
        self._run("INSERT INTO checksums VALUES (?, ?, ?, ?)", [scan, *checksums])

    def _set_checksum(self, table: str, scan: int, data: bytes | None) -> None:
        checksum = row_checksum(scan, data)
        self._run(f"UPDATE checksums SET {table} = ? WHERE scan = ?", [checksum, scan])

    def _count_in_totals(self, scan: int, name: bytes | None, sign: int) -> None:
        """Add a scan's name and its index vector to the sums, or take them out."""
        if name is None:
            return
        self._totals.names += sign * sum(name_checksums([scan], [name]))
        index_vector = self._one(f"SELECT {_DATA} FROM summaries WHERE scan = ?", scan)
        if index_vector is not None:
            self._totals.index_vectors += sign * sum(
                index_checksums([scan], [name], [index_vector])
            )

    def _note_change(self, removed: int | None = None) -> None:
        self._run("INSERT INTO changes VALUES (NULL, ?, ?)", [os.urandom(8), removed])

    def _in_batches(self, query: str, *values: object) -> Iterator[list[Any]]:
        rows = self._run(query, values)
        return iter(lambda: rows.fetchmany(_ROWS_AT_ONCE), [])

    def _one(self, query: str, *values: object) -> Any:
        row = self._run(query, values).fetchone()
        return None if row is None else row[0]


def _checked_calibration(values: list[Any], kind: str | None) -> Calibration:
    if None in values or not all(map(math.isfinite, values)) or values[0] <= 0:
        raise DamageError("its calibration makes no sense")
    rate, score, step = values
    return Calibration(rate, score, step, kind)
