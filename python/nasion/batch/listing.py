"""From the scans that a user names to jobs."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from nasion.batch.jobs import Job
from nasion.errors import InputError, warn
from nasion.io import Entry, read_landmark_table
from nasion.io.files import location, reading
from nasion.io.specimens import match_specimens
from nasion.landmarks import Landmarks

_MAX_LISTED = 5  # names in a message of one line


def make_jobs(
    entries: Iterable[Entry], scale: float | None = None, landmark_file: Path | None = None
) -> list[Job]:
    """A job for each entry. For the scans that it covers, `landmark_file` replaces an entry's."""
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


def _by_scan(file: Path, scans: list[Path]) -> dict[Path, Landmarks]:
    table = read_landmark_table(file)
    with reading(file):
        keys = match_specimens(list(table), file, scans)
    used = set(keys.values())
    unused = [repr(key) for key in table if key not in used]
    listed = ", ".join(unused[:_MAX_LISTED]) + ", ..." * (len(unused) > _MAX_LISTED)
    if not keys:
        raise InputError(f"{file}: has landmarks for none of these scans, only for {listed}")
    if unused:
        warn(f"{file}: {len(unused):,} of its paths match no scan here, and are not used: {listed}")
    return {scan: table[key] for scan, key in keys.items()}
