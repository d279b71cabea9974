"""The asymmetry of many scans, as a table with a row for each, and their maps."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from nasion.batch.cache import Cache
from nasion.batch.executors import open_executor
from nasion.batch.jobs import Task
from nasion.batch.listing import each_once, input_files, make_jobs
from nasion.batch.naming import output_names
from nasion.batch.runner import Progress, run_batch
from nasion.io import list_scans
from nasion.io.folders import is_manifest
from nasion.io.outputs import check_outputs
from nasion.measurements.regions import region_mask
from nasion.measurements.symmetry import asymmetry
from nasion.workflows.maps import (
    MapBatch,
    MapFiles,
    Summary,
    subject_column,
    summary_of,
    table_output,
)


def asymmetry_of_scans(
    inputs: Sequence[Path],
    *,
    output: Path | None = None,
    maps: MapFiles | None = None,
    stable: list[str] | None = None,
    landmark_file: Path | None = None,
    scale: float | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> MapBatch:
    """What `nasion asymmetry` does. Beside `output` goes a hidden cache."""
    if stable is not None:
        region_mask(stable)
    table = table_output(output, "asymmetry", overwrite)
    entries = each_once(list_scans(inputs))
    jobs, scans = make_jobs(entries, scale, landmark_file), [entry.path for entry in entries]
    meshes = (
        maps.outputs("asymmetry", output_names(scans), scans, inputs, overwrite) if maps else []
    )
    check_outputs([*filter(None, [table]), *meshes], input_files([*inputs, landmark_file], entries))
    if meshes:
        jobs = [replace(job, outputs=(mesh,)) for job, mesh in zip(jobs, meshes, strict=True)]

    cache = None
    if output:
        cache = Cache(output.with_name(f".{output.name}.cache"), (stable, maps), records=[Summary])
        cache.keep_only(job.cache_key for job in jobs)
    batch, work = MapBatch(), partial(_measure, stable, maps)
    with open_executor(len(jobs), scheduler) as executor:
        outcomes = run_batch(work, jobs, executor=executor, cache=cache, progress=progress)
        for entry, outcome in zip(entries, outcomes, strict=True):
            batch.add(outcome, {"path": str(entry.path), **subject_column(entry)})
    batch.finish(table, meshes, [*scans, *filter(is_manifest, inputs)])
    return batch


def _measure(stable: list[str] | None, maps: MapFiles | None, task: Task) -> Summary:
    result = asymmetry(task.find_face(), stable=stable)
    if maps:
        maps.write(task.outputs[0], result)
    plane = {
        "point": (result.plane_point / result.coordinate_system.scale).tolist(),
        "normal": result.plane_normal.tolist(),
    }
    return summary_of(
        result,
        {f"{name}_deviation": value for name, value in result.deviations.items()},
        {"deviations": result.deviations, "plane": plane},
    )
