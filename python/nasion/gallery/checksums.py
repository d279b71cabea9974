"""The checksums of a gallery's file. Their definitions are part of its format.

Each starts from its scan's number, so that a row which damage has renumbered fails too. One a row
shows that the row is as it was written; a sum over a table shows that no row has gone missing.
"""

import json
from collections.abc import Iterable, Iterator
from zlib import crc32


class DamageError(Exception):
    """Says what is wrong in a file. `Database` turns it into a `GalleryError`."""

    def __init__(self, problem: str, remedy: str = "restore it from a backup") -> None:
        super().__init__(f"{problem}; {remedy}")


def row_checksum(scan: int, *fields: bytes | None) -> bytes:
    """Always four bytes, so that SQLite overwrites it in place and leaves no copy."""
    checksum = scan
    for field in fields:
        checksum = crc32(field or b"", checksum)
    return checksum.to_bytes(4, "little")


def settings_checksum(*values: str | float | None) -> int:
    return crc32(json.dumps(values).encode())


# These take whole columns, since a call in Python for each of a million rows would be felt.


def name_checksums(scans: Iterable[int], names: Iterable[bytes]) -> Iterator[int]:
    return map(crc32, names, scans)


def index_checksums(
    scans: Iterable[int], names: Iterable[bytes], index_vectors: Iterable[bytes]
) -> Iterator[int]:
    return map(crc32, index_vectors, name_checksums(scans, names))
