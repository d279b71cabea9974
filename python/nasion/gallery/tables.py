"""What a gallery's file holds, and every query on it.

SQLite zeroes what it deletes, but when it moves rows between pages it leaves copies behind. So no
row here ever moves: rows are only appended, in the order of their numbers, and are blanked in place
instead of deleted. For the same reason there is no index on the names.
"""

import os
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from nasion.gallery.enrolment import Description, Enrolment, unpack_template
from nasion.matchers.default import Calibration, FaceTemplate, parameters_id

if TYPE_CHECKING:
    from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"NASG", "big")
FORMAT_VERSION = 1
_SCHEMA = (
    # While `described_to` is set, the faces after that scan still await these parameters.
    "settings (parameters TEXT NOT NULL, described_to INTEGER, calibrated_with TEXT,"
    " rate REAL, score REAL, step REAL)",
    "scans (scan INTEGER PRIMARY KEY, subject TEXT, digest BLOB)",
    "faces (scan INTEGER PRIMARY KEY, data BLOB)",
    "templates (scan INTEGER PRIMARY KEY, data BLOB)",
    "summaries (scan INTEGER PRIMARY KEY, data BLOB)",
    # Tells other processes what to read again. `mark` is random, to tell two histories apart.
    "changes (number INTEGER PRIMARY KEY, mark BLOB NOT NULL, removed INTEGER)",
)
_ROWS_AT_ONCE = 4096


@dataclass(frozen=True)
class Settings:
    parameters: str
    described_to: int | None
    calibrated_with: str | None
    """The parameters that the user last calibrated under."""
    calibration: Calibration | None

    @property
    def current(self) -> bool:
        """Whether every template is there, and made by this release's parameters."""
        return self.parameters == parameters_id() and self.described_to is None


class Change(NamedTuple):
    number: int
    mark: bytes
    removed: int | None


class Tables:
    """For use within one transaction."""

    def __init__(self, connection: "Connection") -> None:
        self._run = connection.execute

    def create(self) -> None:
        self._run(f"PRAGMA application_id = {APPLICATION_ID}")
        self._run(f"PRAGMA user_version = {FORMAT_VERSION}")
        for table in _SCHEMA:
            self._run(f"CREATE TABLE {table}")
        self._run("INSERT INTO settings (parameters) VALUES (?)", [parameters_id()])
        self._note_change()

    def settings(self) -> Settings:
        parameters, described_to, user, *values = self._run("SELECT * FROM settings").fetchone()
        calibration = None if values[0] is None else Calibration(*values)
        return Settings(parameters, described_to, user, calibration)

    def set_calibration(self, calibration: Calibration | None) -> None:
        values = (parameters_id(), *astuple(calibration)) if calibration else (None,) * 4
        self._run("UPDATE settings SET (calibrated_with, rate, score, step) = (?, ?, ?, ?)", values)

    def add(self, subject: str, enrolment: Enrolment) -> None:
        row = self._run("INSERT INTO scans VALUES (NULL, ?, ?)", [subject, enrolment.digest])
        self._run("INSERT INTO faces VALUES (?, ?)", [row.lastrowid, enrolment.face])
        self.add_description(row.lastrowid or 0, enrolment.description)
        self._note_change()

    def add_description(self, scan: int, description: Description) -> None:
        self._run("INSERT INTO templates VALUES (?, ?)", [scan, description.template])
        self._run("INSERT INTO summaries VALUES (?, ?)", [scan, description.summary])

    def remove(self, scan: int) -> None:
        self._run("UPDATE scans SET subject = NULL, digest = NULL WHERE scan = ?", [scan])
        for table in ("faces", "templates", "summaries"):
            self._run(f"UPDATE {table} SET data = NULL WHERE scan = ?", [scan])
        self._note_change(scan)

    def discard_descriptions(self) -> None:
        """Drop all that other parameters made. Emptying a whole table zeroes its pages."""
        for table in ("templates", "summaries", "changes"):
            self._run(f"DELETE FROM {table}")
        self._run(
            "UPDATE settings SET parameters = ?, described_to = 0,"
            " rate = NULL, score = NULL, step = NULL",
            [parameters_id()],
        )
        self._note_change()

    def set_described_to(self, scan: int | None) -> None:
        self._run("UPDATE settings SET described_to = ?", [scan])

    def subject(self, scan: int) -> str | None:
        """None once the scan has been removed."""
        subject: str | None = self._one("SELECT subject FROM scans WHERE scan = ?", scan)
        return subject

    def digest(self, scan: int) -> bytes:
        digest: bytes = self._one("SELECT digest FROM scans WHERE scan = ?", scan)
        return digest

    def template(self, scan: int) -> FaceTemplate:
        return unpack_template(self._one("SELECT data FROM templates WHERE scan = ?", scan))

    def scans_of(self, subject: str) -> list[int]:
        """Reads every name; the index in memory is quicker."""
        return [row[0] for row in self._run("SELECT scan FROM scans WHERE subject = ?", [subject])]

    def names(self) -> Iterator[str]:
        """The subject of each scan, in the order of enrolment."""
        rows = self._run("SELECT subject FROM scans WHERE subject NOTNULL ORDER BY scan")
        return (row[0] for row in rows)

    def faces_after(self, scan: int, count: int) -> list[tuple[int, bytes]]:
        query = "SELECT scan, data FROM faces WHERE scan > ? AND data NOTNULL ORDER BY scan LIMIT ?"
        return self._run(query, [scan, count]).fetchall()

    def last_scan(self) -> int:
        return int(self._one("SELECT max(scan) FROM scans") or 0)

    def summaries_after(self, scan: int) -> Iterator[list[tuple[int, str, bytes]]]:
        """Each scan's number, subject and summary, some thousands at a time."""
        rows = self._run(
            "SELECT scan, subject, data FROM summaries JOIN scans USING (scan)"
            " WHERE scan > ? AND data NOTNULL ORDER BY scan",
            [scan],
        )
        return iter(lambda: rows.fetchmany(_ROWS_AT_ONCE), [])

    def changes_from(self, number: int) -> list[Change]:
        rows = self._run("SELECT * FROM changes WHERE number >= ? ORDER BY number", [number])
        return [Change(*row) for row in rows]

    def last_change(self) -> Change:
        return self.changes_from(self._one("SELECT max(number) FROM changes"))[0]

    def _note_change(self, removed: int | None = None) -> None:
        self._run("INSERT INTO changes VALUES (NULL, ?, ?)", [os.urandom(8), removed])

    def _one(self, query: str, *values: object) -> Any:
        row = self._run(query, values).fetchone()
        return None if row is None else row[0]
