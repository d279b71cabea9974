"""The tables that each version of a gallery's format has."""

from typing import TYPE_CHECKING

from nasion.gallery.checksums import DamageError

if TYPE_CHECKING:
    from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"NASG", "big")
FORMAT_VERSION = 2
_TABLES_SINCE = {
    1: (
        # While `described_to` is set, the faces after that scan still await these parameters.
        "settings (parameters TEXT NOT NULL, described_to INTEGER, calibrated_with TEXT,"
        " rate REAL, score REAL, step REAL)",
        "scans (scan INTEGER PRIMARY KEY, subject TEXT, digest BLOB)",
        "faces (scan INTEGER PRIMARY KEY, data BLOB)",
        "templates (scan INTEGER PRIMARY KEY, data BLOB)",
        # The index vectors.
        "summaries (scan INTEGER PRIMARY KEY, data BLOB)",
        # Tells other processes what to read again. `mark` is random, to tell two histories apart.
        "changes (number INTEGER PRIMARY KEY, mark BLOB NOT NULL, removed INTEGER)",
    ),
    # Tables of their own, so that upgrading a file moves none of its rows.
    2: (
        # Of the scan's row in each of these three tables.
        "checksums (scan INTEGER PRIMARY KEY, scans BLOB, faces BLOB, templates BLOB)",
        # One row. `checksum` covers the rest of it, and the settings.
        "totals (last_scan INTEGER, names INTEGER, summaries INTEGER, checksum INTEGER)",
        # A row while there is a calibration: its kind of scan, and its line for adapted scores.
        "adaptation (kind TEXT, rate REAL, score REAL, step REAL)",
    ),
}


def extend_schema(connection: "Connection", version: int) -> None:
    """Add the tables that a file of this version lacks; 0 is an empty file."""
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for later in range(version + 1, FORMAT_VERSION + 1):
        for table in _TABLES_SINCE[later]:
            connection.execute(f"CREATE TABLE {table}")


def check_schema(connection: "Connection", version: int) -> None:
    """The file has its version's tables and no later one's. A user's own tables don't matter."""
    rows = connection.execute("SELECT CAST(sql AS BLOB), rootpage FROM sqlite_master").fetchall()
    definitions, roots = {sql for sql, _ in rows}, [root for _, root in rows if root]
    as_expected = all(
        (f"CREATE TABLE {table}".encode() in definitions) == (since <= version)
        for since, tables in _TABLES_SINCE.items()
        for table in tables
    )
    if not as_expected or len(set(roots)) < len(roots):
        raise DamageError(f"its tables are not those of format {version}")
