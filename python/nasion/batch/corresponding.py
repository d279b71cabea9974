"""Many scans as meshes in one vertex order, with their verdicts."""

import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from nasion.batch.cache import Cache
from nasion.batch.executors import open_executor
from nasion.batch.jobs import Job, Outcome, Task
from nasion.batch.listing import make_jobs
from nasion.batch.mesh_folder import MeshFolder
from nasion.batch.outputs import output_names, refuse_overwrite
from nasion.batch.runner import Progress, run_batch
from nasion.batch.status import StatusTable
from nasion.correspondence import Correspondence, Template, Verdict, correspond, mean_template
from nasion.errors import InputError, NoFaceError
from nasion.io import list_scans, read, read_landmark_table, read_landmarks, write, write_landmarks
from nasion.landmarks import Landmarks
from nasion.plots import plot_no_face, save_figure
from nasion.plots.models import plot_check


@dataclass(frozen=True)
class Settings:
    method: str = "model"
    template: Path | None = None
    template_landmarks: Path | None = None
    groupwise: int = 0
    """How many times to register again, to the group's mean."""
    suffix: str = ".ply"
    pictures: str = "all"
    """Which scans get a check picture: "all", "flagged" or "none"."""


@dataclass(frozen=True)
class Done:
    verdict: Verdict
    landmarks: Landmarks
    """In the file's own frame and units."""
    unit: float


def correspond_scans(
    inputs: Sequence[Path],
    output: Path,
    settings: Settings,
    *,
    landmark_file: Path | None = None,
    scale: float | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> StatusTable:
    """What `nasion correspond` does. The table that it returns and writes has the worst first."""
    folder, template = MeshFolder(output), _read_template(settings)
    jobs = _jobs(inputs, folder, settings, landmark_file, scale)
    tables = output / "status.csv", output / "landmarks.csv"
    sources = {path: job.path for job in jobs for path in job.outputs} | dict.fromkeys(tables)
    given = [*inputs, settings.template, settings.template_landmarks]
    given += [path for job in jobs for path in (job.path, job.landmarks) if isinstance(path, Path)]
    refuse_overwrite(sources, filter(None, given))
    folder.claim(sources)

    outcomes = []
    with open_executor(len(jobs), scheduler) as executor:
        for _ in range(settings.groupwise):
            template = group_template(jobs, settings.method, template, executor, progress)
        cache = Cache(output / ".cache", (settings, _digest(template)))
        work = partial(_write_mesh, settings, template)
        try:
            for outcome in run_batch(work, jobs, executor=executor, cache=cache, progress=progress):
                outcomes.append(outcome)
                done, mesh = outcome.value, outcome.job.outputs[0]
                problem = "; ".join(done.verdict.problems) if done else "its scan failed last time"
                folder.note(mesh, done.unit if done else None, problem)
        finally:
            folder.save()
    status = _worst_first(outcomes)
    marks = {o.job.path.as_posix(): o.value.landmarks for o in outcomes if o.value}
    _update_tables(*tables, status, marks)
    return status


def _update_tables(
    status_file: Path, marks_file: Path, status: StatusTable, marks: dict[str, Landmarks]
) -> None:
    """The meshes of scans that this run left alone are still there, so their rows stay too."""
    redone = {os.path.realpath(str(row["path"])) for row in status.rows}
    if marks_file.exists():
        earlier = read_landmark_table(marks_file)
        marks = {p: m for p, m in earlier.items() if os.path.realpath(p) not in redone} | marks
    if marks:
        write_landmarks(marks_file, marks)
    else:
        marks_file.unlink(missing_ok=True)
    table = StatusTable.read(status_file) if status_file.exists() else StatusTable()
    kept = [row for row in table.rows if os.path.realpath(str(row["path"])) not in redone]
    table.rows = sorted(kept + status.rows, key=_badness, reverse=True)
    table.write(status_file)


def _badness(row: dict[str, object]) -> float:
    return float(str(row.get("severity", "")) or "inf")


def group_template(
    jobs: Sequence[Job],
    method: str,
    template: Template | None,
    executor: Executor,
    progress: Progress | None,
) -> Template:
    """The mean of the scans' meshes, without those that fail or are flagged."""
    work, bare = partial(_mesh_of, method, template), [replace(job, outputs=()) for job in jobs]
    staged = progress and (lambda _, done, total: progress("group's mean", done, total))
    outcomes = run_batch(work, bare, executor=executor, progress=staged)
    return mean_template(o.value for o in outcomes if o.value and o.value.verdict.ok)


def _jobs(
    inputs: Sequence[Path],
    folder: MeshFolder,
    settings: Settings,
    landmark_file: Path | None,
    scale: float | None,
) -> list[Job]:
    # The output may lie inside a folder of inputs, where a rerun would find the meshes.
    listed = {entry.path: entry for entry in list_scans(inputs)}
    entries = [e for path, e in listed.items() if path in inputs or not folder.record(path)]
    if not entries:
        raise InputError(f"{folder.folder}: these meshes are its own output; write elsewhere")
    jobs = make_jobs(entries, scale, landmark_file)
    for index, name in enumerate(output_names([job.path for job in jobs])):
        outputs = folder.folder / f"{name}{settings.suffix}", folder.folder / f"checks/{name}.png"
        jobs[index] = replace(jobs[index], outputs=outputs)
    return jobs


def _read_template(settings: Settings) -> Template | None:
    if settings.template is None:
        return None
    mesh, marks = read(settings.template), settings.template_landmarks
    return Template(mesh, read_landmarks(marks, mesh) if marks else None)


def _digest(template: Template | None) -> object:
    if template is None:
        return None
    parts = template.mesh.points, template.reference.triangles, template.landmarks.points
    return [list(template.landmarks), *(hashlib.sha256(p.tobytes()).hexdigest() for p in parts)]


def _mesh_of(method: str, template: Template | None, task: Task) -> Correspondence:
    return correspond(task.scan, method, template=template, landmarks=task.landmarks)


def _write_mesh(settings: Settings, template: Template | None, task: Task) -> Done:
    scan, (mesh_file, picture) = task.scan, task.outputs
    picture.unlink(missing_ok=True)  # it would show an earlier run's fit
    try:
        mesh = _mesh_of(settings.method, template, task)
    except NoFaceError as error:
        if settings.pictures == "none":
            raise
        save_figure(picture, plot_no_face(scan))
        raise NoFaceError(f"{error} (see checks/{picture.name})") from None
    properties = {"observed": mesh.observed} if settings.suffix == ".ply" else None
    write(mesh_file, mesh, properties)
    if settings.pictures == "all" or (settings.pictures == "flagged" and not mesh.verdict.ok):
        save_figure(picture, plot_check(scan, mesh))
    marks = Landmarks({name: point / scan.scale for name, point in mesh.landmarks.items()})
    return Done(mesh.verdict, marks, mesh.unit * scan.scale)


def _worst_first(outcomes: list[Outcome[Done]]) -> StatusTable:
    status = StatusTable()
    for outcome in outcomes:
        if outcome.value is None:
            status.add(outcome)
            continue
        verdict = outcome.value.verdict
        status.add(
            outcome,
            status="ok" if verdict.ok else "flagged",
            message="; ".join(verdict.problems),
            mesh=outcome.job.outputs[0].name,
            residual=round(verdict.residual, 3),
            coverage=round(verdict.coverage, 3),
            flipped_triangles=verdict.flipped_triangles,
            distance_from_face_space=round(verdict.distance_from_face_space, 3),
            drift=round(verdict.drift, 3),
            severity=round(verdict.severity, 3),
        )
    status.rows.sort(key=_badness, reverse=True)
    return status
