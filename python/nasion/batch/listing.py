"""From the scans that a user names to jobs."""

from collections.abc import Iterable
from pathlib import Path

from nasion.batch.jobs import Job
from nasion.errors import InputError, ReadError
from nasion.io import Entry, read_landmark_table, read_landmarks


def make_jobs(
    entries: Iterable[Entry], scale: float | None = None, landmark_file: Path | None = None
) -> list[Job]:
    """A job for each entry. For the scans that it covers, `landmark_file` replaces an entry's."""
    entries = list(entries)
    covered = _covered(landmark_file, [e.path for e in entries]) if landmark_file else set()
    return [
        Job(e.path, landmarks=landmark_file if e.path in covered else e.landmarks, scale=scale)
        for e in entries
    ]


def _covered(file: Path, scans: list[Path]) -> set[Path]:
    table = read_landmark_table(file)
    if len(table) == 1 and len(set(scans)) > 1 and ("" in table or file.suffix.lower() == ".tps"):
        raise InputError(
            f"{file}: doesn't say which of the {len(scans)} scans it is for; "
            "use a CSV with a path column, or a landmarks column in a manifest"
        )
    if not (covered := {scan for scan in scans if _covers(file, scan)}):
        raise InputError(f"{file}: has landmarks for none of these scans; check its paths")
    return covered


def _covers(file: Path, scan: Path) -> bool:
    try:
        read_landmarks(file, scan)
    except ReadError as error:
        # Any other fault is that scan's, and is reported when its turn comes.
        return "has no sets of landmarks" not in str(error)
    return True
