"""Which corresponded meshes go into a model."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from nasion.batch.listing import each_once
from nasion.errors import InputError, warn
from nasion.io import list_scans
from nasion.io.records import MESH, OutputRecord, read_record
from nasion.workflows.stale import deleted_scans


def choose_meshes(
    inputs: Sequence[Path], keep_flagged: bool
) -> tuple[dict[Path, float | None], dict[Path, str]]:
    """The meshes to use, each with its unit if that is on record; and the others, with why."""
    paths = [entry.path for entry in each_once(list_scans(inputs, own_meshes=True))]
    found = {path: read_record(path) for path in paths}
    records = {path: record for path, record in found.items() if record and record.role == MESH}
    left_out = _out_of_date(records)
    for path, record in records.items():
        if (problem := record.details.get("problem")) and (
            not keep_flagged or record.details.get("unit") is None
        ):
            left_out.setdefault(path, problem)
    used = [path for path in paths if path not in left_out]
    if left_out and len(used) < 3:
        raise InputError(
            f"a model needs three meshes, and {len(left_out)} of these {len(paths)} are flagged or "
            "out of date: look at status.csv and the check pictures, or use --keep-flagged"
        )
    details = {path: records[path].details if path in records else {} for path in used}
    registrations = {path: details[path].get("registration") for path in used if path in records}
    _refuse_mixture(registrations)
    if any(registrations.values()) and (older := [p for p, r in registrations.items() if not r]):
        warn(
            f"{older[0]} and {len(older) - 1:,} more are from release 0.1.0, which didn't record "
            "their method; if it differs from the others', run `nasion correspond` on them again"
        )
    return {path: own.get("unit") for path, own in details.items()}, left_out


def _out_of_date(records: Mapping[Path, OutputRecord]) -> dict[Path, str]:
    origins = {path: record.origin for path, record in records.items() if record.origin}
    deleted, reasons = deleted_scans(origins.values()), {}
    first: dict[str, Path] = {}
    for path in sorted(origins, key=os.path.getmtime, reverse=True):
        origin = origins[path]
        keys = list(filter(None, (origin.path, origin.digest)))
        if origin.path in deleted:
            reasons[path] = f"its scan is gone: {origin.path}"
        elif twin := next((first[key] for key in keys if key in first), None):
            reasons[path] = f"is of the same scan as {twin}"
        else:
            first |= dict.fromkeys(keys, path)
    return dict(sorted(reasons.items()))


def _refuse_mixture(registrations: Mapping[Path, str | None]) -> None:
    """The difference between two registrations would pass for one between people."""
    examples = {name: path for path, name in registrations.items() if name}
    if len(examples) > 1:
        (one, first), (other, second), *_ = examples.items()
        raise InputError(
            f"{first} was registered by the method {one}, and {second} by {other}; "
            "run `nasion correspond` on all the scans with one method and template"
        )
