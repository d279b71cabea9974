"""The landmarks of many scans, and the files that they go to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

from nasion.batch.cache import Cache
from nasion.batch.executors import open_executor
from nasion.batch.jobs import Task
from nasion.batch.listing import make_jobs
from nasion.batch.outputs import output_names, refuse_overwrite
from nasion.batch.runner import Progress, run_batch
from nasion.batch.status import StatusTable
from nasion.errors import NoFaceError, WriteError
from nasion.io import list_scans, write_csv, write_landmarks
from nasion.landmarks import LANDMARK_NAMES, Landmarks
from nasion.plots import plot_face, plot_no_face, save_figure
from nasion.plots.canvas import refuse_foreign_picture

_TABLES, _SLICER = (".csv", ".tps"), (".mrk.json", ".fcsv")


@dataclass
class LandmarkBatch:
    status: StatusTable = field(default_factory=StatusTable)
    landmarks: dict[Path, Landmarks] = field(default_factory=dict)
    """In each file's own frame and units."""
    units: dict[Path, float] = field(default_factory=dict)
    """The millimetres in one of them."""


def landmark_scans(
    inputs: Sequence[Path],
    *,
    output: Path | None = None,
    pictures: Path | None = None,
    distances: Path | None = None,
    landmark_file: Path | None = None,
    scale: float | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> LandmarkBatch:
    """What `nasion landmarks` does. Beside `output` go a status table and a hidden cache."""
    entries = {entry.path: entry for entry in list_scans(inputs)}
    jobs, paths = make_jobs(entries.values(), scale, landmark_file), list(entries)
    if pictures is not None:
        files = _picture_files(pictures, paths)
        jobs = [replace(job, outputs=(file,)) for job, file in zip(jobs, files, strict=True)]
    targets = _landmark_files(output, paths) if output else {}
    status_file = output.with_name(f"{_split(output)[0]}.status.csv") if output else None
    given = [*inputs, *paths, *(job.landmarks for job in jobs if isinstance(job.landmarks, Path))]
    refuse_overwrite(filter(None, [*targets, status_file, distances]), given)

    batch = LandmarkBatch()
    cache = Cache(output.with_name(f".{output.name}.cache")) if output and len(jobs) > 1 else None
    with open_executor(len(jobs), scheduler) as executor:
        for outcome in run_batch(_find, jobs, executor=executor, cache=cache, progress=progress):
            batch.status.add(outcome)
            if outcome.value is not None:
                batch.landmarks[outcome.job.path], batch.units[outcome.job.path] = outcome.value
    for target, scans in targets.items():
        if found := {path: batch.landmarks[path] for path in scans if path in batch.landmarks}:
            write_landmarks(target, found)
    if distances is not None and batch.landmarks:
        _write_distances(distances, batch)
    if status_file is not None:
        batch.status.write(status_file)
    return batch


def _find(task: Task) -> tuple[Landmarks, float]:
    try:
        face = task.find_face()
    except NoFaceError as error:
        for picture in task.outputs:
            save_figure(picture, plot_no_face(task.scan))
        look = f"see {task.outputs[0].name}" if task.outputs else "see it with --picture"
        raise NoFaceError(f"{error} ({look})") from None
    marks = face.landmarks
    for picture in task.outputs:
        save_figure(picture, plot_face(face, marks))
    scale = task.scan.scale
    return Landmarks({name: point / scale for name, point in marks.items()}), face.unit * scale


def _picture_files(where: Path, scans: list[Path]) -> list[Path]:
    if where.suffix.lower() == ".png" and len(scans) == 1:
        files = [where]
    elif where.suffix.lower() == ".png" or where.is_file():
        raise WriteError(f"{where}: pictures go to a folder or, for a single scan, to a .png")
    else:
        files = [where / f"{name}.landmarks.png" for name in output_names(scans)]
    for file in files:
        refuse_foreign_picture(file)
    return files


def _landmark_files(output: Path, scans: list[Path]) -> dict[Path, list[Path]]:
    """The scans of each file. One of Slicer's holds a single scan."""
    stem, suffix = _split(output)
    if suffix in _TABLES or len(scans) == 1:
        return {output: scans}
    named = zip(output_names(scans), scans, strict=True)
    return {output.with_name(f"{stem}.{name}{suffix}"): [scan] for name, scan in named}


def _split(output: Path) -> tuple[str, str]:
    for suffix in _TABLES + _SLICER:
        if output.name.lower().endswith(suffix):
            return output.name[: -len(suffix)], suffix
    raise WriteError(f"{output}: landmarks can be written as {', '.join(_TABLES + _SLICER)}")


def _write_distances(path: Path, batch: LandmarkBatch) -> None:
    pairs = list(combinations(LANDMARK_NAMES, 2))
    rows = (
        [scan, *(round(marks.distance(*pair) * batch.units[scan], 3) for pair in pairs)]
        for scan, marks in batch.landmarks.items()
    )
    write_csv(path, ["path", *(f"{first}.{second}" for first, second in pairs)], rows)
