"""Many scans as meshes in one vertex order, with their verdicts."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal, TypeAlias

from nasion.batch.cache import Cache
from nasion.batch.executors import open_executor
from nasion.batch.jobs import Job, Outcome, Task
from nasion.batch.listing import each_once, input_files, make_jobs, roots_of
from nasion.batch.naming import output_names
from nasion.batch.runner import Progress, run_batch
from nasion.batch.status import DECIMALS, StatusTable
from nasion.correspondence import Correspondence, Template, Verdict, correspond, mean_template
from nasion.errors import NoFaceError
from nasion.io import list_scans, read, read_landmarks, write
from nasion.io.outputs import Output, check_outputs
from nasion.io.records import CHECK_PICTURE, MESH, records_in
from nasion.landmarks import Landmarks
from nasion.plots import plot_no_face, save_figure
from nasion.plots.models import plot_check
from nasion.workflows.landmarks import LandmarkBatch
from nasion.workflows.mesh_tables import MeshTables, severity_of
from nasion.workflows.stale import all_have_moved, discard_stale

_Template: TypeAlias = Template | Literal["head"] | None
_MESH_FILE, _PICTURE_FILE = 0, 1  # their places among a job's outputs


@dataclass(frozen=True)
class CorrespondOptions:
    method: str = "model"
    template: Path | Literal["head"] | None = None
    template_landmarks: Path | None = None
    groupwise: int = 0
    """How many times to register again, to the group's mean."""
    suffix: str = ".ply"
    text: bool = False
    """Whether PLY is written as text."""
    pictures: str = "all"
    """Which scans get a check picture: "all", "flagged" or "none"."""


@dataclass(frozen=True)
class MeshSummary:
    verdict: Verdict
    landmarks: Landmarks
    """In the file's own frame and units."""


def correspond_scans(
    inputs: Sequence[Path],
    output: Path,
    options: CorrespondOptions,
    *,
    landmark_file: Path | None = None,
    scale: float | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> LandmarkBatch:
    """What `nasion correspond` does. Its status table has the worst first."""
    entries = each_once(list_scans(inputs))
    jobs = _with_outputs(
        make_jobs(entries, scale, landmark_file), inputs, output, options, overwrite
    )
    meshes = [job.outputs[_MESH_FILE] for job in jobs]
    pictures = [job.outputs[_PICTURE_FILE] for job in jobs]
    tables = MeshTables(output, overwrite)
    template_file = options.template if isinstance(options.template, Path) else None
    given = [*inputs, landmark_file, template_file, options.template_landmarks]
    check_outputs(
        [*meshes, *pictures, tables.status, tables.landmarks], input_files(given, entries)
    )

    template, outcomes = _read_template(options), []
    scans_are_away = all_have_moved(job.path for job in jobs)
    with open_executor(len(jobs), scheduler) as executor:
        for _ in range(options.groupwise):
            template = group_template(jobs, options.method, template, executor, progress)
        cache = Cache(output / ".cache", (options, _fingerprint(template)), records=[MeshSummary])
        work = partial(_write_mesh, options, template)
        for outcome in run_batch(work, jobs, executor=executor, cache=cache, progress=progress):
            outcomes.append(outcome)
            if scans_are_away:
                continue
            if outcome.value is None:
                outcome.job.outputs[_MESH_FILE].discard(set_aside=True)
            if outcome.digest is None:  # it wasn't read, so its picture is an earlier run's
                outcome.job.outputs[_PICTURE_FILE].discard()
    marks = {o.job.path: o.value.landmarks for o in outcomes if o.value}
    batch = LandmarkBatch(_worst_first(outcomes), marks)
    if scans_are_away and tables.status.path.exists():
        return batch
    gone = discard_stale(output, MESH, meshes, set_aside=True)
    discard_stale(output / "checks", CHECK_PICTURE, pictures, gone=gone)
    cache.keep_only(record.origin.path for record in records_in(output) if record.origin)
    tables.update(batch.status, marks, gone)
    return batch


def group_template(
    jobs: Sequence[Job],
    method: str,
    template: _Template,
    executor: Executor,
    progress: Progress | None,
) -> Template:
    """The mean of the scans' meshes, without those that fail or are flagged."""
    work, bare = partial(_mesh_of, method, template), [replace(job, outputs=()) for job in jobs]
    staged = progress and (lambda _, done, total: progress("group's mean", done, total))
    outcomes = run_batch(work, bare, executor=executor, progress=staged)
    return mean_template(o.value for o in outcomes if o.value and o.value.verdict.ok)


def _with_outputs(
    jobs: list[Job],
    inputs: Sequence[Path],
    folder: Path,
    options: CorrespondOptions,
    overwrite: bool,
) -> list[Job]:
    """Each with its mesh and its check picture."""
    scans, planned = [job.path for job in jobs], []
    for job, name, root in zip(jobs, output_names(scans), roots_of(scans, inputs), strict=True):
        mesh = Output(folder / f"{name}{options.suffix}", MESH, overwrite, job.path, root)
        picture = replace(mesh, path=folder / "checks" / f"{name}.png", role=CHECK_PICTURE)
        planned.append(replace(job, outputs=(mesh, picture)))
    return planned


def _read_template(options: CorrespondOptions) -> _Template:
    if not isinstance(options.template, Path):
        return options.template
    mesh, marks = read(options.template), options.template_landmarks
    return Template(mesh, read_landmarks(marks, mesh) if marks else None)


def _fingerprint(template: _Template) -> str:
    return template.fingerprint if isinstance(template, Template) else template or "built-in"


def _mesh_of(method: str, template: _Template, task: Task) -> Correspondence:
    return correspond(task.find_face(), method, template=template)


def _write_mesh(options: CorrespondOptions, template: _Template, task: Task) -> MeshSummary:
    scan, (mesh_file, picture) = task.scan, task.outputs
    picture.discard()  # it would show an earlier run's fit
    try:
        face = task.find_face()
    except NoFaceError as error:
        if options.pictures == "none":
            raise
        with picture.draft(scan.sources) as draft:
            save_figure(draft, plot_no_face(scan))
        raise NoFaceError(f"{error} (see checks/{picture.path.name})") from None
    mesh = correspond(face, options.method, template=template)
    details = {
        "unit": mesh.coordinate_system.file_unit,
        "problem": "; ".join(mesh.verdict.problems),
        "registration": f"{options.method} (template {_fingerprint(template)})",
    }
    with mesh_file.draft(scan.sources, **details) as draft:
        write(draft, mesh, text=options.text)
    if options.pictures == "all" or (options.pictures == "flagged" and not mesh.verdict.ok):
        with picture.draft(scan.sources) as draft:
            save_figure(draft, plot_check(scan, mesh, face))
    return MeshSummary(mesh.verdict, mesh.landmarks.in_file_units())


def _worst_first(outcomes: list[Outcome[MeshSummary]]) -> StatusTable:
    status = StatusTable()
    for outcome in outcomes:
        if outcome.value is None:
            status.add(outcome)
            continue
        verdict = outcome.value.verdict
        status.add_judged(
            outcome,
            verdict,
            mesh=outcome.job.outputs[_MESH_FILE].path.name,
            residual=round(verdict.residual, DECIMALS),
            coverage=round(verdict.coverage, DECIMALS),
            flipped_triangles=verdict.flipped_triangles,
            distance_from_face_space=round(verdict.distance_from_face_space, DECIMALS),
            drift=round(verdict.drift, DECIMALS),
        )
    status.rows.sort(key=severity_of, reverse=True)
    return status
