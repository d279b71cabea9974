"""From the scans that a user names to jobs."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from nasion.batch.corrections import assign_files
from nasion.batch.jobs import Job
from nasion.errors import InputError, warn
from nasion.io import Entry, read_landmark_table
from nasion.io.corrections import (
    Corrections,
    SlicerFile,
    read_slicer_file,
    slicer_files_at,
    stamped_file,
)
from nasion.io.files import location, reading
from nasion.io.specimens import match_specimens
from nasion.landmarks import Landmarks

_MAX_LISTED = 5  # names in a message of one line


def make_jobs(
    entries: Iterable[Entry], scale: float | None = None, landmark_file: Path | None = None
) -> list[Job]:
    """A job for each entry. For the scans that it covers, `landmark_file` replaces an entry's.

    It may be a folder of Slicer files. Of those that Nasion wrote, only the corrections count.
    """
    entries = list(entries)
    given = _by_scan(Path(landmark_file), [e.path for e in entries]) if landmark_file else {}
    return [Job(e.path, landmarks=given.get(e.path, e.landmarks), scale=scale) for e in entries]


def each_once(entries: Iterable[Entry]) -> list[Entry]:
    """Without a second path to one file. Of the two, one with landmarks is kept."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        first = chosen.setdefault(identity := location(entry.path), entry)
        if entry.landmarks and not first.landmarks:
            chosen[identity] = entry
    return list(chosen.values())


def input_files(inputs: Iterable[Path | None], entries: Iterable[Entry]) -> list[Path]:
    """Every file that a command is told to read."""
    return list(filter(None, [*inputs, *(p for e in entries for p in (e.path, e.landmarks))]))


def roots_of(scans: Sequence[Path], inputs: Sequence[Path]) -> list[Path]:
    """For each scan, the given folder that holds it, or else the one that all others share."""
    given = {os.path.realpath(path) for path in inputs}
    real = [Path(location(scan)) for scan in scans]
    roots = [next((f for f in scan.parents if str(f) in given), None) for scan in real]
    rest = [set(scan.parents) for scan, root in zip(real, roots, strict=True) if root is None]
    shared = set.intersection(*rest) if rest else set()
    return [
        root or next((f for f in scan.parents if f in shared), scan.parent)
        for scan, root in zip(real, roots, strict=True)
    ]


def _by_scan(file: Path, scans: list[Path]) -> Mapping[Path, Landmarks | Corrections]:
    if (paths := slicer_files_at(file)) or file.is_dir():
        return _from_slicer(file, [read_slicer_file(path) for path in paths], scans)
    if stamped := stamped_file(file):
        # Named for one scan, it is checked against that one.
        alone = {scans[0]: Corrections([stamped])} if len(scans) == 1 and stamped.given else {}
        return alone or _from_slicer(file, [stamped], scans)
    table = read_landmark_table(file)
    with reading(file):
        keys = match_specimens(list(table), file, scans)
    used = set(keys.values())
    unused = [repr(key) for key in table if key not in used]
    listed = _listed(unused)
    if not keys:
        raise InputError(f"{file}: has landmarks for none of these scans, only for {listed}")
    if unused:
        warn(f"{file}: {len(unused):,} of its paths match no scan here, and are not used: {listed}")
    return {scan: table[key] for scan, key in keys.items()}


def _from_slicer(
    place: Path, files: list[SlicerFile], scans: list[Path]
) -> dict[Path, Corrections]:
    if not files:
        raise InputError(f"{place}: holds no Slicer files, which end in .mrk.json or .fcsv")
    assigned = assign_files(files, list(dict.fromkeys(scans)))
    if not assigned:
        listed = _listed([file.path.name for file in files])
        raise InputError(f"{place}: has landmarks for none of these scans, only {listed}")
    used = {file.path for corrections in assigned.values() for file in corrections.files}
    if unused := [file.path.name for file in files if file.given and file.path not in used]:
        warn(f"{place}: these match no scan here, and their points are not used: {_listed(unused)}")
    return assigned


def _listed(names: list[str]) -> str:
    return ", ".join(names[:_MAX_LISTED]) + ", ..." * (len(names) > _MAX_LISTED)
