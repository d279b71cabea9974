"""Telling scans from the other files that lie among them."""

import os
from pathlib import Path

from nasion.errors import InputError
from nasion.io.files import format_suffix, open_file
from nasion.io.scans import FORMATS
from nasion.io.tables import find_header

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")


def scans_in(folder: Path) -> list[Path]:
    """The scans in a folder and below it, in order of name, without hidden ones."""

    def fail(error: OSError) -> None:
        raise InputError(f"{error.filename} can't be listed: {error.strerror}")

    scans = []
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        scans += filter(_is_scan, paths)
    return sorted(scans)


def is_manifest(path: Path) -> bool:
    """Whether this is a table with a `path` column."""
    return path.suffix.lower() in _TABLE_SUFFIXES and bool(find_header(_beginning(path), ["path"]))


def _is_scan(path: Path) -> bool:
    return format_suffix(path) in FORMATS


def _beginning(path: Path) -> str:
    try:
        with open_file(path) as file:
            return file.read(1 << 14).decode("utf-8-sig", "replace")
    except (InputError, OSError):
        return ""
