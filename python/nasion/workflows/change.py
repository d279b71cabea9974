"""The change in many pairs of scans, as a table with a row for each, and their maps."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from nasion.batch.executors import open_executor
from nasion.batch.jobs import Job, Outcome, Task, load
from nasion.batch.listing import each_once, input_files, make_jobs
from nasion.batch.naming import output_names
from nasion.batch.runner import Progress, run_batch
from nasion.io.files import location
from nasion.io.outputs import check_outputs
from nasion.measurements.changes import change
from nasion.measurements.regions import region_mask
from nasion.workflows.maps import MapBatch, MapFiles, Summary, summary_of, table_output
from nasion.workflows.pairs import Pair, list_pairs

_DIRECTIONS = ("left", "up", "forward")


def change_of_pairs(
    before: Path,
    after: Path | None = None,
    *,
    baseline: str | None = None,
    output: Path | None = None,
    maps: MapFiles | None = None,
    stable: list[str] | None = None,
    landmark_file: Path | None = None,
    scale: float | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> MapBatch:
    """What `nasion change` does. Without `after`, `before` is a manifest."""
    if stable is not None:
        region_mask(stable)
    table, inputs = table_output(output, "change", overwrite), [*filter(None, (before, after))]
    pairs = list_pairs(before, after, baseline)
    entries = each_once(entry for pair in pairs for entry in (pair.before, pair.after))
    job_of = {location(job.path): job for job in make_jobs(entries, scale, landmark_file)}
    later = [pair.after.path for pair in pairs]
    meshes = maps.outputs("change", _names(pairs), later, inputs, overwrite) if maps else []
    check_outputs([*filter(None, [table]), *meshes], input_files([*inputs, landmark_file], entries))

    # A job is the later scan, and its work reads the earlier. So a scan with two earlier ones
    # needs two passes.
    passes: dict[int, list[int]] = defaultdict(list)
    uses = Counter[str]()
    for row, path in enumerate(later):
        passes[uses[location(path)]].append(row)
        uses[location(path)] += 1
    outcomes: dict[int, Outcome[Summary]] = {}
    with open_executor(len(pairs), scheduler) as executor:
        for rows in passes.values():
            jobs = [
                replace(job_of[location(later[row])], outputs=tuple(meshes[row : row + 1]))
                for row in rows
            ]
            earlier = {
                job.path.absolute(): _absolute(job_of[location(pairs[row].before.path)])
                for row, job in zip(rows, jobs, strict=True)
            }
            work = partial(_measure, earlier, stable, maps)
            for row, outcome in zip(rows, run_batch(work, jobs, executor=executor), strict=True):
                outcomes[row] = outcome
                if progress:
                    progress("pairs", len(outcomes), len(pairs))

    batch = MapBatch()
    for row, (first, second, subject) in enumerate(pairs):
        outcome, who = outcomes[row], {"before": str(first.path), "after": str(second.path)}
        named = replace(outcome.job, path=Path(f"{first.path} to {second.path}"))
        error = outcome.error and outcome.error.replace(str(first.path.absolute()), who["before"])
        batch.add(
            replace(outcome, job=named, error=error),
            who | ({"subject": subject} if subject else {}),
        )
    batch.finish(table, meshes, [*(entry.path for entry in entries), *([] if after else [before])])
    return batch


def _names(pairs: Sequence[Pair]) -> list[str]:
    """After the later scan and, where that isn't enough, the earlier."""
    earlier, later = (
        list(dict.fromkeys(paths))
        for paths in ([pair.before.path for pair in pairs], [pair.after.path for pair in pairs])
    )
    firsts, seconds = (dict(zip(p, output_names(p), strict=True)) for p in (earlier, later))
    uses = Counter(pair.after.path for pair in pairs)
    return [
        seconds[after.path] + f".from.{firsts[before.path]}" * (uses[after.path] > 1)
        for before, after, _ in pairs
    ]


def _absolute(job: Job) -> Job:
    marks = job.landmarks.absolute() if isinstance(job.landmarks, Path) else job.landmarks
    return replace(job, path=job.path.absolute(), landmarks=marks)


def _measure(
    earlier: Mapping[Path, Job], stable: list[str] | None, maps: MapFiles | None, task: Task
) -> Summary:
    first = load(earlier[Path(task.scan.name)])
    result = change(first.find_face(), task.find_face(), stable=stable)
    for notice in first.scan.notices:
        task.scan.notice(f"before: {notice}")
    if maps:
        maps.write(task.outputs[0], result)
    totals = {"volume": result.volume, "uncertainty": result.uncertainty, "noise": result.noise}
    totals["growth_percent"] = 100 * result.growth
    volumes = {f"{name}_volume": ml for name, ml in result.volumes.items()}
    movements = {name: moved.tolist() for name, moved in result.movements.items()}
    moves = {
        f"{name}.{direction}": length
        for name, moved in movements.items()
        for direction, length in zip(_DIRECTIONS, moved, strict=True)
    }
    # Between the files' own numbers, as other programs show them.
    old, new = (np.diag([scan.scale] * 3 + [1]) for scan in (first.scan, task.scan))
    transform = (np.linalg.inv(old) @ result.before_from_after @ new).tolist()
    details = {"volumes": result.volumes, "movements": movements, "before_from_after": transform}
    summary = summary_of(result, totals | volumes, totals | details)
    return summary._replace(numbers=totals | summary.numbers | moves)
