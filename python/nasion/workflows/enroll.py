"""Many labelled scans, enrolled in a gallery or used to calibrate it.

Neither keeps a cache: it would hold templates that removing a subject could not reach.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path

from nasion.batch.executors import open_executor
from nasion.batch.jobs import Task
from nasion.batch.listing import make_jobs
from nasion.batch.runner import Progress, run_batch
from nasion.batch.status import StatusTable
from nasion.errors import EnrollmentError, InputError
from nasion.gallery import Calibrated, Gallery
from nasion.gallery.calibration import calibration_sample
from nasion.gallery.encoder import EncodedFace, Encoder
from nasion.gallery.enrollment import Enrollment, checked_subject, scan_digest
from nasion.io import Entry, list_scans, read_manifest
from nasion.io.folders import is_manifest
from nasion.io.verdict_text import verdict_text

_MAX_CAPTURES_NAMED = 20  # in a message of one line
_SCANS_PER_ROUND = 1024  # workers are told what is enrolled already for this many at a time


def labeled_scans(
    inputs: Sequence[Path], subject: str | None = None, capture: str | None = None
) -> list[Entry]:
    """Scans with whose they are. A file's name is no guide: two people may each have a `1.ply`."""
    entries = []
    for path in inputs:
        listed = is_manifest(path)
        if subject is None and (listed or path.suffix.lower() in ("", ".csv") or path.is_dir()):
            entries += read_manifest(path)
        elif subject is None:
            raise InputError(f"{path}: whose scan is it? Give --subject, or a manifest")
        elif listed:
            raise InputError(f"{path}: a manifest names its own subjects; leave out --subject")
        else:
            found = list_scans(path)
            if len({entry.subject for entry in found if entry.subject != entry.capture}) > 1:
                raise InputError(f"{path}: holds scans of several people; leave out --subject")
            entries += [replace(entry, subject=subject) for entry in found]
    for entry in entries:
        checked_subject(entry.subject)
    if not (chosen := [entry for entry in entries if capture in (None, entry.capture)]):
        captures = ", ".join(sorted({entry.capture for entry in entries})[:_MAX_CAPTURES_NAMED])
        raise InputError(f"no scan has the capture {capture!r}; there are {captures}")
    return chosen


def enroll_scans(
    gallery: Gallery,
    entries: Sequence[Entry],
    *,
    landmark_file: Path | None = None,
    scale: float | None = None,
    force: bool = False,
    executor: Executor,
    progress: Progress | None = None,
) -> StatusTable:
    """Each scan is stored as it comes, and one that its subject has already is only read."""
    status, jobs = StatusTable(), make_jobs(entries, scale, landmark_file)
    for start in range(0, len(jobs), _SCANS_PER_ROUND):
        part = slice(start, start + _SCANS_PER_ROUND)
        work = partial(_enrollment, gallery.encoder, _enrolled(gallery, entries[part]))
        outcomes = run_batch(work, jobs[part], executor=executor)
        for entry, outcome in zip(entries[part], outcomes, strict=True):
            added = False
            if outcome.value is not None:
                try:
                    added = gallery.add_enrollment(entry.subject, outcome.value, force)
                except EnrollmentError as error:
                    outcome = replace(
                        outcome, error=str(error).removeprefix(f"{outcome.value.name} ")
                    )
            known = outcome.error is None and not added
            # A flag stays out of the status, which would turn to ok when a rerun skips the scan.
            verdict = outcome.value.verdict if outcome.value else None
            if verdict is not None:
                status.verdicts[str(entry.path)] = verdict
            status.add(
                replace(outcome, reused=known),
                message=outcome.error or "; ".join(verdict.problems if verdict else ()),
                subject=entry.subject,
                added=added,
                verdict=verdict_text(verdict),
            )
            if progress:
                progress("scans", len(status.rows), len(jobs))
    return status


def calibrate_on_scans(
    gallery: Gallery,
    entries: Sequence[Entry],
    status: StatusTable,
    *,
    scale: float | None = None,
    progress: Progress | None = None,
) -> Calibrated:
    """Scans that fail are left out. `status` says which, even if too few remain."""
    gallery.subjects()  # a mistyped path fails before the work
    entries = [entries[place] for place in calibration_sample([entry.subject for entry in entries])]
    described = []
    with open_executor(len(entries)) as executor:
        jobs = make_jobs(entries, scale)
        outcomes = run_batch(
            partial(_template, gallery.encoder), jobs, executor=executor, progress=progress
        )
        for entry, outcome in zip(entries, outcomes, strict=True):
            status.add(outcome)
            if outcome.value is not None:
                described.append((entry.subject, outcome.value))
    return gallery.calibrate_on_templates(described)


def _enrolled(gallery: Gallery, entries: Sequence[Entry]) -> dict[str, set[bytes]]:
    """For each file, the digests that all the subjects it is listed under have."""
    digests = gallery.enrolled_digests({entry.subject for entry in entries})
    known: dict[str, set[bytes]] = {}
    for entry in entries:
        name, theirs = str(entry.path.absolute()), digests[entry.subject]
        known[name] = known.get(name, theirs) & theirs
    return {name: found for name, found in known.items() if found}


def _enrollment(
    encoder: Encoder, enrolled: Mapping[str, set[bytes]], task: Task
) -> Enrollment | None:
    known = enrolled.get(task.scan.name)
    if known and scan_digest(task.scan) in known:
        return None
    return Enrollment.of(task.find_face(encoder.face_model), encoder)


def _template(encoder: Encoder, task: Task) -> EncodedFace:
    return encoder.describe(task.find_face(encoder.face_model))
