"""Keeping a folder of results to today's scans, each once."""

import os
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from nasion.io.files import location
from nasion.io.outputs import Output
from nasion.io.records import Origin, read_record, records_in


def deleted_scans(origins: Iterable[Origin]) -> set[str]:
    """The scans that are missing while others from their folder are still there.

    Where all are missing, the folder has moved or is on another machine, and none counts.
    """
    missing, there = [], []
    for origin in origins:
        if os.path.lexists(origin.path):
            there.append(Path(origin.path))
        else:
            missing.append(origin)
    folders = {str(folder) for scan in there for folder in scan.parents}
    return {origin.path for origin in missing if origin.root in folders}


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
    names = {output.path.name for output in current}
    own = (record for record in records_in(folder) if record.role == role)
    origins = {record.name: record.origin for record in own if record.origin}
    fresh = [
        r.origin for o in current if o.path.exists() and (r := read_record(o.path)) and r.origin
    ]
    scans = {location(output.scan) for output in current if output.scan}
    digests, deleted = (
        {origin.digest for origin in fresh},
        {*deleted_scans(origins.values()), *gone},
    )
    stale = set()
    for name, origin in origins.items():
        renamed = origin.digest in digests and not os.path.lexists(origin.path)
        if name not in names and (renamed or origin.path in scans or origin.path in deleted):
            Output(folder / name, role).discard(
                set_aside=set_aside and origin.digest not in digests
            )
            stale.add(origin.path)
    return stale
