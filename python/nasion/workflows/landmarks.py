"""The landmarks of many scans, and the files that they go to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from pathlib import Path

from nasion.batch.cache import Cache
from nasion.batch.executors import open_executor
from nasion.batch.jobs import Job, Task
from nasion.batch.listing import each_once, input_files, make_jobs, roots_of
from nasion.batch.naming import output_names
from nasion.batch.runner import Progress, run_batch
from nasion.batch.status import DECIMALS, StatusTable
from nasion.coordinates import CoordinateSystem
from nasion.errors import InputError, NoFaceError, WriteError, warn
from nasion.face.finder import find_landmarks
from nasion.io import list_scans, write_csv, write_landmarks
from nasion.io.outputs import Output, check_outputs
from nasion.io.scans import is_scan_or_image_name
from nasion.io.verdict_text import verdict_text
from nasion.landmarks import ESTIMATED, GIVEN, Landmarks
from nasion.plots import plot_face, plot_no_face, save_figure
from nasion.workflows.slicer_files import planned, write_slicer_file
from nasion.workflows.stale import all_have_moved, discard_stale

_TABLES, _SLICER = (".csv", ".tps"), (".mrk.json", ".fcsv")
_PICTURE = "picture of landmarks"
_MILLIMETER_DECIMALS = 3  # finer than any scanner
_MAX_PAIRED = 180  # landmarks, whose pairs about fill a spreadsheet's 16,384 columns
_NOT_MEASURED = (ESTIMATED, GIVEN)  # the table of distances names each scan's landmarks of these


@dataclass
class LandmarkBatch:
    status: StatusTable = field(default_factory=StatusTable)
    landmarks: dict[Path, Landmarks] = field(default_factory=dict)
    """In each file's own frame and units, which they state."""


def landmark_scans(
    inputs: Sequence[Path],
    *,
    output: Path | None = None,
    pictures: Path | None = None,
    distances: Path | None = None,
    all_names: bool = False,
    landmark_file: Path | None = None,
    scale: float | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> LandmarkBatch:
    """What `nasion landmarks` does. Beside `output` go a status table and a hidden cache.

    all_names: the 38 landmarks, in place of the 13.
    """
    if distances is not None and is_scan_or_image_name(distances):
        raise WriteError(f"{distances}: --distances needs the name of a table, such as d.csv")
    entries = each_once(list_scans(inputs))
    jobs, scans = make_jobs(entries, scale, landmark_file), [entry.path for entry in entries]
    plan = _OutputPlan(scans, roots_of(scans, inputs), overwrite)
    drawn = plan.pictures(pictures) if pictures else []
    marked = plan.landmark_files(output) if output else []
    for_slicer = output is not None and _split(output)[1] in _SLICER
    if for_slicer:
        marked = [planned(file, job) for file, job in zip(marked, jobs, strict=True)]
    status = plan.status_table(output) if output else None
    measured = Output(distances, "table of distances", overwrite) if distances else None
    outputs = list(filter(None, [*drawn, *marked, status, measured]))
    comes_back = any(file.taken_back for file in marked)
    check_outputs(outputs, input_files([*inputs, None if comes_back else landmark_file], entries))

    if drawn:
        jobs = [replace(job, outputs=(own,)) for job, own in zip(jobs, drawn, strict=True)]
    needs_unit = measured is not None or (output is not None and _split(output)[1] == ".tps")
    wanted = _Wanted(all_names, needs_unit)
    cache = Cache(output.with_name(f".{output.name}.cache"), wanted) if output else None
    batch = _find_all(jobs, wanted, cache, scheduler, progress)
    if all_have_moved(scans) and any(output.path.exists() for output in outputs):
        return batch
    for file, job in zip(marked, jobs, strict=False):
        if for_slicer:
            write_slicer_file(file, job, batch.landmarks.get(job.path))
        else:
            _write_table(file, batch.landmarks)
    if measured:
        _write_distances(measured, batch.landmarks)
    if status:
        with status.draft(scans) as draft:
            batch.status.write(draft)
    for files in filter(None, (drawn, marked)):
        discard_stale(files[0].path.parent, files[0].role, files)
    return batch


@dataclass(frozen=True)
class _Wanted:
    all_names: bool
    needs_unit: bool


@dataclass(frozen=True)
class _OutputPlan:
    scans: list[Path]
    roots: list[Path]
    overwrite: bool

    def pictures(self, where: Path) -> list[Output]:
        if where.suffix.lower() == ".png" and len(self.scans) == 1:
            return [Output(where, _PICTURE, self.overwrite)]
        if where.suffix.lower() == ".png" or where.is_file():
            raise WriteError(f"{where}: pictures go to a folder or, for a single scan, to a .png")
        return self._for_each_scan(where, "", ".landmarks.png", _PICTURE)

    def landmark_files(self, output: Path) -> list[Output]:
        """One of Slicer's holds a single scan."""
        stem, suffix = _split(output)
        role = f"landmark file of {stem}{suffix}"
        if suffix in _TABLES or len(self.scans) == 1:
            return [Output(output, role, self.overwrite)]
        return self._for_each_scan(output.parent, f"{stem}.", suffix, role)

    def status_table(self, output: Path) -> Output:
        path = output.with_name(f"{_split(output)[0]}.status.csv")
        return Output(path, "status table of landmarks", self.overwrite)

    def _for_each_scan(self, folder: Path, before: str, after: str, role: str) -> list[Output]:
        return [
            Output(folder / f"{before}{name}{after}", role, self.overwrite, scan, root)
            for name, scan, root in zip(
                output_names(self.scans), self.scans, self.roots, strict=True
            )
        ]


def _find_all(
    jobs: list[Job],
    wanted: _Wanted,
    cache: Cache | None,
    scheduler: str | None,
    progress: Progress | None,
) -> LandmarkBatch:
    batch, work = LandmarkBatch(), partial(_find, wanted)
    if cache:
        cache.keep_only(job.cache_key for job in jobs)
    cache = cache if len(jobs) > 1 else None
    with open_executor(len(jobs), scheduler) as executor:
        for outcome in run_batch(work, jobs, executor=executor, cache=cache, progress=progress):
            verdict = outcome.value.verdict if outcome.value else None
            coverage = verdict and round(verdict.coverage, DECIMALS)
            unseen = " ".join(sorted(outcome.value.unseen)) if outcome.value else ""
            more = {"unseen": unseen} if wanted.all_names else {}
            batch.status.add_judged(outcome, verdict, coverage=coverage, **more)
            if outcome.value is not None:
                batch.landmarks[outcome.job.path] = outcome.value
            elif outcome.digest is None and outcome.job.path.parent.exists():
                # It wasn't read, so its picture is an earlier run's.
                for picture in outcome.job.outputs:
                    picture.discard()
    return batch


def _find(wanted: _Wanted, task: Task) -> Landmarks:
    scan = task.scan
    try:
        face = task.find_face()
    except (NoFaceError, InputError) as error:
        for picture in task.outputs:
            with picture.draft(scan.sources) as draft:
                save_figure(draft, plot_no_face(scan))
        look = f"see {task.outputs[0].path.name}" if task.outputs else "see it with --picture"
        raise type(error)(f"{error} ({look})") from None
    marks = find_landmarks(face, "all" if wanted.all_names else None).copy()
    marks.update(face.given)
    marks.source = {**marks.source, **face.given.source}
    for picture in task.outputs:
        with picture.draft(scan.sources) as draft:
            save_figure(draft, plot_face(face, marks))
    if wanted.needs_unit and scan.coordinate_system.unit is None:
        raise InputError(f"{scan.name}: can't be measured without its unit; give --scale")
    return marks.in_file_units()


def _split(output: Path) -> tuple[str, str]:
    for suffix in _TABLES + _SLICER:
        if output.name.lower().endswith(suffix):
            return output.name[: -len(suffix)], suffix
    raise WriteError(f"{output}: landmarks can be written as {', '.join(_TABLES + _SLICER)}")


def _write_table(output: Output, found: dict[Path, Landmarks]) -> None:
    if not found:
        return output.discard()
    with output.draft(found) as draft:
        write_landmarks(draft, found)


def _write_distances(output: Output, found: dict[Path, Landmarks]) -> None:
    if not found:
        return output.discard()
    names = list(dict.fromkeys(name for marks in found.values() for name in marks))
    if len(names) > _MAX_PAIRED:
        warn(f"{output.path}: has the distances of only the first {_MAX_PAIRED} landmarks")
    pairs, rows = list(combinations(names[:_MAX_PAIRED], 2)), []
    for scan, marks in found.items():
        unit = (marks.coordinate_system or CoordinateSystem()).unit or float("nan")
        seen = marks.keys() - marks.unseen
        lengths = (
            round(marks.distance(*pair) * unit, _MILLIMETER_DECIMALS) if seen >= {*pair} else None
            for pair in pairs
        )
        kinds = (" ".join(n for n in marks if marks.source.get(n) == s) for s in _NOT_MEASURED)
        rows.append([scan, *lengths, verdict_text(marks.verdict), *kinds])
    header = ["path", *(f"{first}.{second}" for first, second in pairs), "verdict", *_NOT_MEASURED]
    if any(marks.unseen for marks in found.values()):
        header.append("unseen")
        for row, marks in zip(rows, found.values(), strict=True):
            row.append(" ".join(sorted(marks.unseen)))
    with output.draft(found) as draft:
        write_csv(draft, header, rows)
