"""Telling scans from the other files that lie among them."""

import os
from pathlib import Path

from nasion.errors import InputError
from nasion.io.depth import DEPTH_MODES
from nasion.io.files import format_suffix, open_file
from nasion.io.images import open_image
from nasion.io.intrinsics import find_intrinsics
from nasion.io.scans import DEPTH_SUFFIXES, FORMATS
from nasion.io.tables import find_header

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
_SAMPLE_BYTES = 1 << 14
_MOST_LANDMARK_LINES = 100


def scans_in(folder: Path) -> list[Path]:
    """The scans in a folder and below it, in order of name, without hidden ones."""

    def fail(error: OSError) -> None:
        raise InputError(f"{error.filename} can't be listed: {error.strerror}")

    scans: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        scans += filter(_is_scan, paths)
    return sorted(scans)


def is_manifest(path: Path) -> bool:
    """Whether this is a table with a `path` column."""
    if path.suffix.lower() not in _TABLE_SUFFIXES:
        return False
    return find_header(_beginning(path).decode("utf-8-sig", "replace"), ["path"]) is not None


def _is_scan(path: Path) -> bool:
    suffix = format_suffix(path)
    if suffix in DEPTH_SUFFIXES:
        return _is_depth_image(path)
    if suffix in (*_TABLE_SUFFIXES, ".pts", ".asc"):
        return _is_table_of_points(path)
    return suffix in FORMATS


def _is_depth_image(path: Path) -> bool:
    """A damaged one, or one without intrinsics, counts if it is named so, and is then reported."""
    named_so = "depth" in path.stem.lower() or path.parent.name.lower() == "depth"
    if not named_so and find_intrinsics(path) is None:
        return False
    try:
        with open_image(path) as image:
            return image.mode in DEPTH_MODES
    except (InputError, OSError):
        return named_so


def _is_table_of_points(path: Path) -> bool:
    from nasion.io.formats.xyz import find_layout

    beginning = _beginning(path)
    try:
        find_layout(beginning)
    except InputError:
        return False
    return len(beginning) == _SAMPLE_BYTES or len(beginning.splitlines()) > _MOST_LANDMARK_LINES


def _beginning(path: Path) -> bytes:
    try:
        with open_file(path) as file:
            return file.read(_SAMPLE_BYTES)
    except (InputError, OSError):
        return b""
