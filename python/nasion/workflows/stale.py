"""Keeping a folder of results to today's scans, each once."""

import os
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from nasion.io.files import location
from nasion.io.outputs import Output
from nasion.io.records import Origin, read_record, records_in


def deleted_scans(origins: Iterable[Origin], roots: Iterable[Path] = ()) -> set[str]:
    """The scans that are missing while others from their folder are still there.

    Where all are missing, the folder has moved or is on another machine, and none counts.

    roots: further folders in which scans were just found.
    """
    missing: list[Origin] = []
    present: list[Origin] = []
    for origin in origins:
        (present if os.path.lexists(origin.path) else missing).append(origin)
    inhabited = {folder for origin in present for folder in Path(origin.path).parents}
    searched = {Path(origin.root) for origin in present} | set(roots)
    return {
        origin.path
        for origin in missing
        if Path(origin.root) in inhabited or not searched.isdisjoint(Path(origin.path).parents)
    }


def all_have_moved(scans: Iterable[Path]) -> bool:
    """Whether not even their folders are there, so that earlier results are all that is left."""
    return not any(scan.parent.exists() for scan in scans)


def discard_stale(
    folder: Path,
    role: str,
    current: Sequence[Output],
    *,
    set_aside: bool = False,
    gone: Collection[str] = (),
) -> set[str]:
    """Discard a folder's files whose scans were deleted, or have just been given another name.

    gone: further scans that are known to be so. Returns the paths that all such scans had.
    """
    current_names = {output.path.name for output in current}
    current_scans = {location(output.scan) for output in current if output.scan}
    current_digests = {origin.digest for origin in _origins_of(current)}
    origins = {r.name: r.origin for r in records_in(folder) if r.role == role and r.origin}
    roots = {o.root for o in current if o.root and o.scan and o.scan.exists()}
    deleted = {*deleted_scans(origins.values(), roots), *gone}

    stale = set()
    for name, origin in origins.items():
        if name in current_names:
            continue
        has_successor = origin.digest in current_digests
        scan_moved = has_successor and not os.path.lexists(origin.path)
        output_renamed = origin.path in current_scans
        if scan_moved or output_renamed or origin.path in deleted:
            Output(folder / name, role).discard(set_aside=set_aside and not has_successor)
            stale.add(origin.path)
    return stale


def _origins_of(outputs: Iterable[Output]) -> list[Origin]:
    """Of those that have been written."""
    records = (read_record(output.path) for output in outputs if output.path.exists())
    return [record.origin for record in records if record and record.origin]
