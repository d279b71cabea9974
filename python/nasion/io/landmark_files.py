"""Reading and writing landmarks, in whichever format a file's name says."""

import json
import math
import os
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path, PurePosixPath
from types import ModuleType
from typing import Any

import numpy as np

from nasion.arrays import as_numbers
from nasion.errors import InputError, WriteError
from nasion.io.companions import is_file
from nasion.io.files import PathLike, read_text, reading, without_gz, write_whole
from nasion.io.landmark_formats.common import Mark, Specimens
from nasion.landmarks import LANDMARK_NAMES, Landmarks
from nasion.scan import Scan

# The module in `landmark_formats` for each suffix.
_FORMATS = {".csv": "table", ".tsv": "table", ".txt": "table", ".fcsv": "slicer_csv"}
_FORMATS |= {".json": "slicer_json", ".pp": "meshlab", ".tps": "tps"}
_FORMATS |= {".lm3": "bosphorus", ".ljson": "menpo"}


def read_landmarks(
    path: PathLike, scan: Scan | PathLike | None = None, *, names: Sequence[str] | None = None
) -> Landmarks:
    """One scan's landmarks. Those that the file marks as missing are left out.

    scan: which scan's to take from a file that covers several. Given a `Scan`, they come back in
        the units of its points; otherwise they stay in the file's.
    names: names for the file's landmarks, in its order, in place of its own. Landmarks without a
        name are numbered from "1".
    """
    path = Path(path)
    with reading(path):
        specimens = _parse(path.suffix.lower(), read_text(path))
        key = _choose(specimens, path, scan.path if isinstance(scan, Scan) else scan)
        landmarks = _named(specimens[key], names, scan.scale if isinstance(scan, Scan) else 1)
        if not landmarks:
            raise InputError("has no landmark that is placed")
    return landmarks


def read_landmark_table(
    path: PathLike, *, names: Sequence[str] | None = None
) -> dict[str, Landmarks]:
    """Every scan's landmarks, in the file's units, by the path or ID that it gives, or under ""."""
    path = Path(path)
    with reading(path):
        specimens = _parse(path.suffix.lower(), read_text(path))
        return {key: _named(marks, names, 1) for key, marks in specimens.items()}


def write_landmarks(
    path: PathLike, landmarks: Landmarks | Mapping[Any, Landmarks], scan: Scan | None = None
) -> None:
    """Writes `.csv`, `.tps`, or Slicer's `.mrk.json` or `.fcsv`, whole or not at all.

    landmarks: one scan's, or for CSV and TPS those of several, by path.
    scan: the scan that one set lies on; it is then written in the units of that scan's file.
    """
    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".tps", ".json", ".fcsv"):
        raise WriteError(f"{path}: landmarks can be written as .csv, .tps, .mrk.json or .fcsv")
    given: Mapping[Any, Any] = landmarks
    if isinstance(given, Landmarks) or any(not isinstance(v, Mapping) for v in given.values()):
        given = {scan.path if scan and scan.path else "": given}
    if len(given) != 1 and suffix in (".json", ".fcsv"):
        raise WriteError(f"{path}: a Slicer file holds one scan's landmarks, not {len(given)}")
    specimens = {
        key.as_posix() if isinstance(key, Path) else str(key): _placed(marks, scan)
        for key, marks in given.items()
    }
    text = _module(suffix).write(specimens)
    with write_whole(path) as file:
        file.write(text.encode("utf-8", "backslashreplace"))


def _module(suffix: str) -> ModuleType:
    if suffix not in _FORMATS:
        raise InputError(f"is not in a known landmark format; those are {' '.join(_FORMATS)}")
    return import_module(f"nasion.io.landmark_formats.{_FORMATS[suffix]}")


@lru_cache(maxsize=1)  # a batch asks one table for each of its scans in turn
def _parse(suffix: str, text: str) -> Specimens:
    try:
        specimens: Specimens = _module(suffix).parse(text)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: is cut off, or not JSON: {error.msg}") from None
    if not any(specimens.values()):
        raise InputError("has no landmarks")
    return specimens


def _choose(specimens: Specimens, file: Path, scan: PathLike | None) -> str:
    # A lone TPS specimen's ID is often just a number.
    if len(specimens) == 1 and (scan is None or "" in specimens or file.suffix.lower() == ".tps"):
        return next(iter(specimens))
    if scan is None:
        raise InputError(f"has the landmarks of {len(specimens)} scans; say which scan's to take")
    target = Path(scan)
    keys = [key for key in specimens if without_gz(target).stem in key]
    for folder in (file.parent, Path()):
        for key in keys:
            if os.path.abspath(folder / key) == os.path.abspath(target):  # noqa: PTH100
                return key
    matches = [key for key in keys if _could_be(key, file.parent, target)]
    if len(matches) != 1:
        raise InputError(f"has {len(matches) or 'no'} sets of landmarks for {scan}")
    return matches[0]


def _could_be(key: str, folder: Path, scan: Path) -> bool:
    """Whether a name is the end of the scan's path, and not some other file's name."""
    if is_file(folder / key):
        return (folder / key).resolve() == scan.resolve()
    written, whole = PurePosixPath(key).parts, scan.absolute()
    endings = (whole.parts, (*whole.parent.parts, without_gz(whole).stem))
    given = scan.parts if len(scan.parts) > 1 else whole.parts
    return any(parts[-len(written) :] == written for parts in endings) or (
        written[-len(given) :] == given
    )


def _named(marks: list[Mark], names: Sequence[str] | None, scale: float) -> Landmarks:
    if names is not None and len(names) != len(marks):
        raise InputError(f"has {len(marks)} landmarks, and {len(names)} names were given")
    landmarks = Landmarks()
    for index, mark in enumerate(marks):
        name = (mark.name or str(index + 1)) if names is None else names[index]
        if (ours := re.sub(r"[\s-]+", "_", name.strip().lower())) in LANDMARK_NAMES:
            name = ours
        if not any(map(math.isnan, mark.position)):
            if name in landmarks:
                raise InputError(f"{mark.where}: {name!r} is given a second time")
            landmarks[name] = np.array(mark.position, np.float64) * scale
    return landmarks


def _placed(marks: Mapping[str, Any], scan: Scan | None) -> Landmarks:
    placed = Landmarks()
    for name, value in marks.items():
        position = as_numbers(value, name)
        if position.shape != (3,):
            raise InputError(f"{name} must have shape (3,), not {position.shape}")
        if np.isfinite(position).all():
            placed[str(name)] = position.astype(np.float64) / (scan.scale if scan else 1)
    return placed
