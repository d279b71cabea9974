"""Which of a landmark file's sets is which scan's."""

import glob
import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath

from nasion.errors import InputError, warn
from nasion.io.companions import IMAGE_SUFFIXES, folded, is_file
from nasion.io.files import location, without_gz
from nasion.io.landmark_formats.tps import FIRST_IDS
from nasion.io.records import read_record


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

    by_name = defaultdict(list)
    for scan in scans:
        for name in {scan.name, without_gz(scan).stem}:
            by_name[folded(name)].append(scan)
    exact: dict[Path, list[str]] = defaultdict(list)
    by_ending: dict[Path, list[str]] = defaultdict(list)
    for key in keys:
        written = PurePosixPath(key)
        if written.suffix.lower() in IMAGE_SUFFIXES and folded(written.name) not in by_name:
            written = written.with_suffix("")  # a TPS record's photograph
        namesakes = by_name.get(folded(written.name), [])
        if (owners := _at_path(written, file, namesakes)) is not None:
            matches = exact
        else:
            matches, owners = by_ending, [scan for scan in namesakes if _ends_with(scan, written)]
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


def _at_path(written: PurePosixPath, file: Path, scans: list[Path]) -> list[Path] | None:
    """Those of the scans that the path leads to; None if it leads to no file at all."""
    for place in (file.parent / written, Path(written)) if scans else ():
        folder = os.path.realpath(place.parent)
        if there := [scan for scan in scans if os.path.realpath(scan.parent) == folder]:
            return there
        meant = {place, *(place.with_name(scan.name) for scan in scans)}  # it may lack the suffix
        # A mesh that a command made of a scan has the scan's name and frame.
        if real := {os.path.realpath(p) for p in meant if is_file(p) and not read_record(p)}:
            return [scan for scan in scans if os.path.realpath(scan) in real]
    return None


def _ends_with(scan: Path, written: PurePosixPath) -> bool:
    theirs = _folders(written)
    return not theirs or _folders(scan.absolute())[-len(theirs) :] == theirs


def _after_a_move(written: PurePosixPath, scans: list[Path], file: Path) -> list[Path]:
    """The scans whose paths, as given, end one that was written before their project moved."""
    given = {scan: _folders(scan) or _folders(scan.absolute()) for scan in scans}
    owners = [scan for scan, own in given.items() if _folders(written)[-len(own) :] == own]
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
