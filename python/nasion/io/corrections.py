"""What a user changed in the Slicer files that Nasion wrote, and whose scan each file is."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nasion.arrays import Floats
from nasion.errors import InputError, ReadError
from nasion.io.files import PathLike, reading
from nasion.io.landmark_files import SLICER_SUFFIXES, named_landmarks, read_slicer_points
from nasion.io.landmark_formats.common import Mark
from nasion.io.landmark_formats.stamps import SCAN_DIGEST_LENGTH
from nasion.io.records import file_digest, is_unchanged, read_record
from nasion.landmarks import GIVEN, Landmarks

SLICER_ENDINGS: tuple[str, ...] = (".mrk.json", ".fcsv")
# Of the landmarks' spread, so about 0.03 mm: above a file's rounding, and below any drag by hand.
_MIN_RELATIVE_MOVE = 7e-4
_ROUNDING = 1e-5  # relative: older Slicers write six digits


@dataclass(frozen=True)
class SlicerFile:
    """A Slicer file as it came back. Its points are in its own numbers."""

    path: Path
    digest: str
    """Of the contents that were read."""
    given: Landmarks
    """What the user moved, added or renamed, in any round; of a file of their own, all."""
    found: Landmarks
    """Where Nasion had put the points that it found."""
    inherited: Landmarks
    """Where it had put those that were given already."""
    scan_digest: str
    """The start of the digest of the scan that it was written for; empty if nothing tells."""

    @property
    def is_stamped(self) -> bool:
        return bool(self.found or self.inherited)


@dataclass(frozen=True)
class Corrections:
    """One scan's files, usually one."""

    files: Sequence[SlicerFile]

    def given(self) -> Landmarks:
        """Where they disagree, a file that was made from another's correction is the later."""
        merged: dict[str, SlicerFile] = {}
        for file in self.files:
            for name, point in file.given.items():
                if any(_is_later(other, file, name) for other in self.files):
                    continue
                if not _same_place((first := merged.setdefault(name, file)).given[name], point):
                    raise ReadError(
                        f"{first.path} and {file.path} both correct {name} of one scan, "
                        "differently; remove one of them"
                    )
        given = Landmarks({name: file.given[name] for name, file in merged.items()})
        system = next((file.given.coordinate_system for file in merged.values()), None)
        return given.scaled(1, system)


def read_slicer_file(path: PathLike) -> SlicerFile:
    path = Path(path)
    digest = file_digest(path)  # first, so that a save from now on is never taken for read
    marks = read_slicer_points(path)
    stamps = [mark.stamp for mark in marks if mark.stamp]
    written = [Mark(s.name, s.position, "", m.system) for m in marks if (s := m.stamp)]
    found = [mark for mark, stamp in zip(written, stamps, strict=True) if not stamp.given]
    inherited = [mark for mark, stamp in zip(written, stamps, strict=True) if stamp.given]
    spread = np.sqrt(np.var([mark.position for mark in found], axis=0).sum()) if found else 0
    # A point without a label is known by its place in the whole list.
    marks = [mark._replace(name=mark.name or str(i)) for i, mark in enumerate(marks, 1)]
    given = [mark for mark in marks if _is_users(mark, _MIN_RELATIVE_MOVE * spread)]

    scans = {stamp.scan_digest for stamp in stamps}
    if not stamps and (record := read_record(path)):  # an earlier release's, or emptied
        scans = {record.origin.digest[:SCAN_DIGEST_LENGTH]} if record.origin else set()
        if record.origin and is_unchanged(path, record):
            given = [mark for mark in marks if mark.source == GIVEN]
    with reading(path):
        if len(scans) > 1:
            raise InputError(f"has points that were found on {len(scans)} different scans")
        once = ({m.name: m for m in part}.values() for part in (found, inherited))
        parts = [named_landmarks(list(part), None, path) for part in (given, *once)]
    return SlicerFile(path, digest, parts[0], parts[1], parts[2], next(iter(scans), ""))


def stamped_file(path: Path) -> SlicerFile | None:
    """None unless it is a Slicer file that still has a point which Nasion wrote."""
    if path.suffix.lower() not in SLICER_SUFFIXES:
        return None
    return read_slicer_file(path) if any(m.stamp for m in read_slicer_points(path)) else None


def slicer_files_at(place: Path) -> list[Path]:
    """Those of a folder; or, for `marks.mrk.json`, the `marks.NAME.mrk.json` that it stands for."""
    if place.is_dir():
        folder, start, endings = place, "", SLICER_ENDINGS
    elif (stem := slicer_stem(place)) != place.name and not os.path.lexists(place):
        folder, start, endings = place.parent, f"{stem}.", (place.name[len(stem) :].lower(),)
    else:
        return []
    with reading(folder):
        names = sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
    wanted = (n for n in names if n.startswith(start) and n.lower().endswith(endings))
    return [folder / name for name in wanted if not name.startswith("._")]  # macOS's own


def slicer_stem(path: Path) -> str:
    """Its name without a Slicer ending."""
    ending = next((e for e in SLICER_ENDINGS if path.name.lower().endswith(e)), "")
    return path.name[: len(path.name) - len(ending)]


def scan_digest(scan: Path) -> str:
    return file_digest(scan)[:SCAN_DIGEST_LENGTH]


def _is_users(mark: Mark, tolerance: float) -> bool:
    stamp = mark.stamp
    if stamp is None or stamp.given or mark.source.lower() == GIVEN or mark.name != stamp.name:
        return True
    return math.dist(mark.position, stamp.position) > tolerance


def _is_later(file: SlicerFile, other: SlicerFile, name: str) -> bool:
    """Whether `file` took this correction over from `other`, and was corrected again."""
    if name not in file.inherited or name not in file.given:
        return False
    before = file.inherited[name]
    return _same_place(before, other.given[name]) and not _same_place(before, file.given[name])


def _same_place(first: Floats, second: Floats) -> bool:
    return bool(np.allclose(first, second, rtol=_ROUNDING, atol=0))
