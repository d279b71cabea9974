"""Which of a landmark file's sets is which scan's."""

import glob
import os
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath

from nasion.errors import InputError, warn
from nasion.io.companions import IMAGE_SUFFIXES, folded, is_file
from nasion.io.files import location, without_gz
from nasion.io.landmark_formats.tps import FIRST_IDS
from nasion.io.records import read_record


class _Namesakes:
    """The scans of one name. A study may have a `front.ply` for each of thousands of people, and
    a key for each, so their folders are looked up once."""

    def __init__(self) -> None:
        self.scans: list[Path] = []

    @cached_property
    def names(self) -> set[str]:
        return {scan.name for scan in self.scans}

    @cached_property
    def by_real_folder(self) -> dict[str, list[Path]]:
        found = defaultdict(list)
        for scan in self.scans:
            found[os.path.realpath(scan.parent)].append(scan)
        return dict(found)

    @cached_property
    def whole_folders(self) -> list[tuple[Path, list[str]]]:
        return [(scan, _folders(scan.absolute())) for scan in self.scans]

    @cached_property
    def given_folders(self) -> list[tuple[Path, list[str]]]:
        return [(scan, _folders(scan) or whole) for scan, whole in self.whole_folders]


def match_specimens(keys: Sequence[str], file: Path, scans: Sequence[Path]) -> dict[Path, str]:
    """The key of each scan that has one. A key that could mean several scans is refused.

    A key is a path from the file's folder or the working one or, failing that, the end of a scan's
    path. It may lack the suffix.
    """
    scans = list(dict.fromkeys(scans))
    if len(keys) == 1 and _names_no_scan(keys[0], file, scans):
        if len(scans) > 1:
            raise InputError(
                f"doesn't say which of the {len(scans)} scans it is for; "
                "use a CSV with a path column, or a landmarks column in a manifest"
            )
        return dict.fromkeys(scans, keys[0])

    by_name: dict[str, _Namesakes] = defaultdict(_Namesakes)
    for scan in scans:
        for name in {scan.name, without_gz(scan).stem}:
            by_name[folded(name)].scans.append(scan)
    exact: dict[Path, list[str]] = defaultdict(list)
    by_ending: dict[Path, list[str]] = defaultdict(list)
    for key in keys:
        written = PurePosixPath(key)
        if written.suffix.lower() in IMAGE_SUFFIXES and folded(written.name) not in by_name:
            written = written.with_suffix("")  # a TPS record's photograph
        if (namesakes := by_name.get(folded(written.name))) is None:
            continue
        if (owners := _at_path(written, file, namesakes)) is not None:
            matches = exact
        else:
            matches, owners = by_ending, _ending_with(written, namesakes)
            if not owners and _is_absolute(written):
                owners = _after_a_move(written, namesakes, file)
            owners += _siblings(owners[0], written) if owners and len(scans) == 1 else []
        if len({location(owner) for owner in owners}) > 1:
            raise InputError(f"{key!r} could mean {owners[0]} or {owners[1]}; give its whole path")
        for scan in owners:
            matches[scan].append(key)
    found = by_ending | exact
    for scan, own in found.items():
        if len(own) > 1:
            raise InputError(f"has {len(own)} sets of landmarks for {scan}")
    return {scan: own[0] for scan, own in found.items()}


def _names_no_scan(key: str, file: Path, scans: Sequence[Path]) -> bool:
    """A lone TPS record's ID is often just its count, unless the scans are named by number."""
    numbered = any(without_gz(scan).stem.isdecimal() for scan in scans)
    return not key or (file.suffix.lower() == ".tps" and key in FIRST_IDS and not numbered)


def _at_path(written: PurePosixPath, file: Path, namesakes: _Namesakes) -> list[Path] | None:
    """Those of the scans that the path leads to; None if it leads to no file at all."""
    for place in (file.parent / written, Path(written)):
        if there := namesakes.by_real_folder.get(os.path.realpath(place.parent)):
            return there
        meant = {place, *map(place.with_name, namesakes.names)}  # it may lack the suffix
        # A mesh that a command made of a scan has the scan's name and frame.
        if real := {os.path.realpath(p) for p in meant if is_file(p) and not read_record(p)}:
            return [scan for scan in namesakes.scans if os.path.realpath(scan) in real]
    return None


def _ending_with(written: PurePosixPath, namesakes: _Namesakes) -> list[Path]:
    theirs = _folders(written)
    return [
        scan for scan, own in namesakes.whole_folders if not theirs or own[-len(theirs) :] == theirs
    ]


def _after_a_move(written: PurePosixPath, namesakes: _Namesakes, file: Path) -> list[Path]:
    """The scans whose paths, as given, end one that was written before their project moved."""
    theirs = _folders(written)
    owners = [scan for scan, own in namesakes.given_folders if theirs[-len(own) :] == own]
    if owners:
        warn(f"{file}: {written} is not there, so its landmarks go to {owners[0]}")
    return owners


def _folders(path: PurePath) -> list[str]:
    return [folded(part) for part in path.parent.parts if part != ".."]


def _is_absolute(written: PurePosixPath) -> bool:
    """On whichever system it was written."""
    return written.is_absolute() or PureWindowsPath(str(written)).is_absolute()


def _siblings(scan: Path, written: PurePosixPath) -> list[Path]:
    """Other scans that a bare file name could mean, as `b/front.ply` beside `a/front.ply`."""
    if len(written.parts) > 1:
        return []
    namesakes = scan.absolute().parent.parent.glob(f"*/{glob.escape(scan.name)}")
    return [path for path in namesakes if path != scan.absolute() and not read_record(path)]
