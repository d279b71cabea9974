"""From a manifest of scans or meshes to their Procrustes coordinates, means, effects and tests."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from nasion.batch.cache import Cache
from nasion.batch.executors import open_executor
from nasion.batch.listing import input_files, make_jobs
from nasion.batch.runner import Progress, run_batch
from nasion.batch.status import StatusTable
from nasion.errors import InputError
from nasion.io.outputs import Output, check_outputs
from nasion.io.records import GROUP_RESULT, records_in
from nasion.template_id import TemplateId
from nasion.workflows.cohort import (
    GroupOptions,
    GroupResult,
    analyze,
    copies_among,
    read_cohort,
    study_of,
)
from nasion.workflows.group_files import ALWAYS_WRITTEN, WRITTEN_FOR_TESTS, writers
from nasion.workflows.group_shapes import (
    GroupShape,
    checked_meshes,
    shape_of_file,
    with_recorded_verdicts,
)

_STATUS = "groups.status.csv"  # not status.csv, so that DIR may be the meshes' own folder


@dataclass(frozen=True)
class GroupBatch:
    status: StatusTable
    result: GroupResult
    files: list[Path]


def group_scans(
    source: Path,
    output: Path,
    options: GroupOptions,
    *,
    landmark_file: Path | None = None,
    scale: float | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> GroupBatch:
    """What `nasion groups` does. source: a manifest or, if no column is asked about, a folder."""
    manifest = read_cohort([source])
    study = study_of(manifest, source, options)
    jobs, stale = checked_meshes(make_jobs(manifest.entries, scale, landmark_file))
    inputs = input_files([source, landmark_file], manifest.entries)

    def planned(name: str) -> Output:
        return Output(output / name, GROUP_RESULT, overwrite)

    certain = [*ALWAYS_WRITTEN, *(WRITTEN_FOR_TESTS if study else ()), _STATUS]
    check_outputs([planned(name) for name in certain], inputs)

    cache = Cache(output / ".groups.cache", options.points, records=[GroupShape, TemplateId])
    cache.keep_only(job.cache_key for job in jobs)
    work = partial(shape_of_file, options.points)
    with open_executor(len(jobs), scheduler) as executor:
        outcomes = list(run_batch(work, jobs, executor=executor, cache=cache, progress=progress))
    shapes = with_recorded_verdicts({o.job.path: o.value for o in outcomes if o.value})
    unfit = copies_among(outcomes) | stale
    try:
        result = analyze(manifest, study, shapes, unfit, options, progress)
    except InputError as error:
        failure = next((f"; the first to fail: {o.error}" for o in outcomes if o.error), "")
        raise InputError(f"{source}: {error}{failure}") from None

    status = StatusTable()
    for outcome in outcomes:
        shape, why = shapes.get(outcome.job.path), result.left_out.get(outcome.job.path)
        if shape and shape.verdict:
            status.add_judged(outcome, shape.verdict, left_out=why)
        else:
            status.add(outcome, left_out=why)
    files = writers(manifest, study, result) | {_STATUS: status.write}
    check_outputs([planned(name) for name in files], inputs)
    for name, write in files.items():
        with planned(name).draft(inputs) as draft:
            write(draft)
    for record in list(records_in(output)):
        if record.role == GROUP_RESULT and record.name not in files:
            Output(output / record.name, GROUP_RESULT).discard()
    return GroupBatch(status, result, [output / name for name in files])
