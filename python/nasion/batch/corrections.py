"""Giving each scan the Slicer files that are its own, and no other person's."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nasion.batch.naming import output_names
from nasion.errors import InputError, NoFaceError
from nasion.io.companions import folded
from nasion.io.corrections import Corrections, SlicerFile, scan_digest, slicer_stem
from nasion.io.files import location, reading
from nasion.io.landmark_placement import onto_scan
from nasion.io.records import read_record
from nasion.io.specimens import match_specimens
from nasion.landmarks import Landmarks
from nasion.scan import Scan

# Mean millimetres between a file's found landmarks and the scan's own. Saving a scan in another
# format moves them by far less, and another face, however well aligned, by over twice as much.
_MAX_DRIFT = 0.5
_MIN_COMPARED = 5  # landmarks; fewer might agree by chance


def assign_files(files: Sequence[SlicerFile], scans: Sequence[Path]) -> dict[Path, Corrections]:
    """By the contents of the scan that a file was written for, and failing that by its name.

    `given_landmarks` then checks one that went by its name.
    """
    by_digest = defaultdict(list)
    for scan in scans:
        by_digest[scan_digest(scan)].append(scan)
    by_name = dict(zip(map(folded, output_names(scans)), scans, strict=True))
    by_place = {location(scan): scan for scan in scans}

    own: dict[Path, list[SlicerFile]] = defaultdict(list)
    of_a_copy: dict[Path, list[SlicerFile]] = defaultdict(list)
    namesakes: dict[Path, list[SlicerFile]] = defaultdict(list)
    for file in files:
        record = read_record(file.path)
        origin = record.origin.path if record and record.origin else None
        recorded = by_place.get(origin or "")
        if copies := by_digest.get(file.scan_digest or "none"):
            meant = recorded or (_named_in(file, by_name) if len(copies) > 1 else None)
            for scan in [meant] if meant in copies else copies:
                (own if scan == meant else of_a_copy)[scan].append(file)
        elif recorded:
            namesakes[recorded].append(file)
        elif not (origin and os.path.lexists(origin)) and (named := _named_in(file, by_name)):
            (namesakes if file.scan_digest else own)[named].append(file)

    # A file's record may be lost, so those without one count too, unless they are a copy's.
    for scan, theirs in of_a_copy.items():
        has_own = scan in own
        own[scan] += [file for file in theirs if not (has_own and _is_anothers(file, scan))]
    return {scan: Corrections(theirs) for scan, theirs in (namesakes | own).items()}


def given_landmarks(corrections: Corrections, scan: Scan) -> Landmarks | None:
    """In the frame of `scan.points`. Raises InputError for a file that isn't this scan's."""
    for file in corrections.files:
        is_tied = file.given and file.scan_digest
        if is_tied and file.scan_digest != scan_digest(Path(scan.name)) and not _agrees(file, scan):
            raise InputError(
                f"{file.path} was written for another scan than {scan.name}, or before that was "
                "changed; give it its own scan, or move it away"
            )
    return onto_scan(given, scan) if (given := corrections.given()) else None


def _named_in(file: SlicerFile, by_name: dict[str, Path]) -> Path | None:
    """The scan whose name is the file's, or follows the first dot in it, as in `marks.NAME`."""
    stem = slicer_stem(file.path)
    for name in (stem, stem.partition(".")[2]):
        if scan := by_name.get(folded(name)):
            if not file.scan_digest:  # nothing will check it, so the name must mean no other scan
                with reading(file.path):
                    if folded(name) == folded(scan.name.partition(".")[0]):
                        return scan if match_specimens([name], file.path, [scan]) else None
            return scan
    return None


def _is_anothers(file: SlicerFile, scan: Path) -> bool:
    record = read_record(file.path)
    origin = record and record.origin
    return bool(origin and os.path.lexists(origin.path) and origin.path != location(scan))


def _agrees(file: SlicerFile, scan: Scan) -> bool:
    """Whether the scan, though saved again since, has its landmarks where the file had them."""
    from nasion.face.finder import find_face

    try:
        face = find_face(scan)
    except NoFaceError:
        return False
    names = [name for name in file.found if name in face.landmarks]
    if len(names) < _MIN_COMPARED:
        return False
    found = onto_scan(file.found, scan)
    drift = np.mean([np.linalg.norm(found[name] - face.landmarks[name]) for name in names])
    return bool(drift * face.unit < _MAX_DRIFT * face.size)
