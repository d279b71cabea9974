"""Reading and writing landmarks, in whichever format a file's name says."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from nasion.arrays import as_numbers
from nasion.coordinates import CoordinateSystem
from nasion.errors import InputError, WriteError, warn
from nasion.io.files import PathLike, read_text, reading, write_whole
from nasion.io.landmark_formats.common import Mark, Specimens
from nasion.io.landmark_placement import onto_scan
from nasion.io.specimens import match_specimens
from nasion.io.verdict_text import parse_verdict
from nasion.landmarks import ALL_LANDMARK_NAMES, SOURCES, Landmarks, checked_landmarks
from nasion.scan import Scan

# The module in `landmark_formats` for each suffix.
_FORMATS = {".csv": "table", ".tsv": "table", ".txt": "table", ".fcsv": "slicer_csv"}
_FORMATS |= {".json": "slicer_json", ".pp": "meshlab", ".tps": "tps"}
_FORMATS |= {".lm3": "bosphorus", ".ljson": "menpo"}
SLICER_SUFFIXES = (".json", ".fcsv")


def read_landmarks(
    path: PathLike, scan: Scan | PathLike | None = None, *, names: Sequence[str] | None = None
) -> Landmarks:
    """One scan's landmarks. Those that the file marks as missing are left out.

    They have the `source` and the `verdict` that the file states; of a verdict, only its codes.

    scan: which scan's to take from a file that covers several. Given a `Scan`, they come back in
        the frame and units of its points; otherwise they stay in the file's.
    names: names for the file's landmarks, in its order, in place of its own. Landmarks without a
        name are numbered from "1".
    """
    path = Path(path)
    with reading(path):
        specimens = _parse(path.suffix.lower(), read_text(path))
        key = _choose(specimens, path, scan.path if isinstance(scan, Scan) else scan)
        landmarks = named_landmarks(specimens[key], names, path)
        if not landmarks:
            raise InputError("has no landmark that is placed")
    return onto_scan(landmarks, scan) if isinstance(scan, Scan) else landmarks


def read_landmark_table(
    path: PathLike, *, names: Sequence[str] | None = None
) -> dict[str, Landmarks]:
    """Every scan's landmarks, in the file's units, by the path or ID that it gives, or under ""."""
    path = Path(path)
    with reading(path):
        specimens = _parse(path.suffix.lower(), read_text(path))
        return {key: named_landmarks(marks, names, path) for key, marks in specimens.items()}


def write_landmarks(
    path: PathLike,
    landmarks: Landmarks | Mapping[Any, Landmarks],
    scan: Scan | None = None,
    *,
    scan_digest: str = "",
) -> None:
    """Writes `.csv`, `.tps`, or Slicer's `.mrk.json` or `.fcsv`, whole or not at all.

    landmarks: one scan's, or for CSV and TPS those of several, by path.
    scan: the scan that one set lies on; it is then written in the units of that scan's file.
    scan_digest: of the scan's file. With it, Slicer's points say whose they are and where they
        were, so that `read_slicer_file` can tell which have been moved since.
    """
    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".tps", *SLICER_SUFFIXES):
        raise WriteError(f"{path}: landmarks can be written as .csv, .tps, .mrk.json or .fcsv")
    given: Mapping[Any, Any] = landmarks
    if isinstance(given, Landmarks) or any(not isinstance(v, Mapping) for v in given.values()):
        given = {scan.path if scan and scan.path else "": given}
    if len(given) != 1 and suffix in SLICER_SUFFIXES:
        raise WriteError(f"{path}: a Slicer file holds one scan's landmarks, not {len(given)}")
    specimens = {
        key.as_posix() if isinstance(key, Path) else str(key): _placed(marks, scan)
        for key, marks in given.items()
    }
    stamping = [scan_digest] if suffix in SLICER_SUFFIXES else []
    text = _module(suffix).write(specimens, *stamping)
    with write_whole(path, scan.sources if scan else ()) as file:
        file.write(text.encode("utf-8", "backslashreplace"))


def read_slicer_points(path: Path) -> list[Mark]:
    """As the file has them, even if there are none."""
    with reading(path):
        return _parse_any(path.suffix.lower(), read_text(path))[""]


def _module(suffix: str) -> ModuleType:
    if suffix not in _FORMATS:
        raise InputError(f"is not in a known landmark format; those are {' '.join(_FORMATS)}")
    return import_module(f"nasion.io.landmark_formats.{_FORMATS[suffix]}")


@lru_cache(maxsize=1)  # a program asks one table for each of its scans in turn
def _parse(suffix: str, text: str) -> Specimens:
    if not any((specimens := _parse_any(suffix, text)).values()):
        raise InputError("has no landmarks")
    return specimens


def _parse_any(suffix: str, text: str) -> Specimens:
    try:
        specimens: Specimens = _module(suffix).parse(text)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: is cut off, or not JSON: {error.msg}") from None
    return specimens


def _choose(specimens: Specimens, file: Path, scan: PathLike | None) -> str:
    if scan is None:
        if len(specimens) > 1:
            raise InputError(f"has the landmarks of {len(specimens)} scans; say which to take")
        return next(iter(specimens))
    if (key := match_specimens(list(specimens), file, [Path(scan)]).get(Path(scan))) is None:
        others = ", ".join(map(repr, list(specimens)[:3])) + ", ..." * (len(specimens) > 3)
        raise InputError(f"has no sets of landmarks for {scan}, only for {others}")
    return key


def named_landmarks(marks: list[Mark], names: Sequence[str] | None, file: Path) -> Landmarks:
    if names is not None and len(names) != len(marks):
        raise InputError(f"has {len(marks)} landmarks, and {len(names)} names were given")
    landmarks, numbers, source = Landmarks(), count(2), {}
    for index, mark in enumerate(marks):
        name = (mark.name or str(index + 1)) if names is None else names[index]
        if (ours := re.sub(r"[\s-]+", "_", name.strip().lower())) in ALL_LANDMARK_NAMES:
            name = ours
        if any(map(math.isnan, mark.position)):
            continue
        if name in landmarks:
            # In a table it means two scans without a path column. Slicer's labels are free text.
            if file.suffix.lower() not in SLICER_SUFFIXES or names is not None:
                raise InputError(f"{mark.where}: {name!r} is given a second time")
            label = name
            while name in landmarks:
                name = f"{label}_{next(numbers)}"
            warn(f"{file}: {mark.where} is a second {label!r}, and is read as {name!r}")
        landmarks[name] = np.array(mark.position, np.float64)
        if mark.source.lower() in SOURCES:
            source[name] = mark.source.lower()
    if len(systems := {mark.system for mark in marks}) > 1:
        raise InputError("has one scan's landmarks in several units")
    landmarks.coordinate_system = next(iter(systems), None)
    # Of rows that disagree, as after an edit, one that is flagged decides.
    verdicts = filter(None, map(parse_verdict, dict.fromkeys(mark.verdict for mark in marks)))
    return landmarks.with_evidence(source, min(verdicts, key=lambda v: v.ok, default=None))


def _placed(marks: Mapping[str, Any], scan: Scan | None) -> Landmarks:
    """In the numbers to be written, with what is known of those."""
    for name, value in marks.items():
        if (shape := as_numbers(value, name).shape) != (3,):
            raise InputError(f"{name} must have shape (3,), not {shape}")
    if scan is not None:
        placed = checked_landmarks(marks, scan.coordinate_system).in_file_units()
    else:
        own: CoordinateSystem | None = getattr(marks, "coordinate_system", None)
        placed = checked_landmarks(marks, CoordinateSystem())
        placed = placed.scaled(1, own and replace(own, scale=1.0))
    if isinstance(marks, Landmarks):
        placed.unseen = marks.unseen
        return placed.with_evidence(marks.source, marks.verdict)
    return placed
