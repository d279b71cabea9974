"""The scans of a study with its table's columns, and the statistics of those that can be used."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from nasion.batch.jobs import Outcome
from nasion.batch.listing import each_once
from nasion.batch.runner import Progress
from nasion.errors import InputError
from nasion.groups import Question, Regression, Superimposition, procrustes
from nasion.groups.design import Study, find_heading, read_study
from nasion.groups.regression import fit_design
from nasion.groups.superimposition import MIN_SPECIMENS
from nasion.io import list_scans
from nasion.io.files import location, reading
from nasion.io.folders import is_manifest
from nasion.io.manifests import Manifest, read_manifest_columns
from nasion.workflows.group_shapes import GroupShape

FLAGGED = "is flagged"


@dataclass(frozen=True)
class GroupOptions:
    question: Question = Question()  # noqa: RUF009
    points: str = "face"
    """The vertices of the "face" or "head" template, or "13" or "38" landmarks."""
    keep_size: bool = False
    keep_flagged: bool = False
    subject: str | None = None
    """The column that says whose each scan is, if it isn't called subject."""


@dataclass(frozen=True)
class GroupResult:
    shapes: Superimposition
    rows: list[int]
    """The manifest's entry for each of their specimens."""
    regression: Regression | None
    """None if nothing was asked."""
    left_out: dict[Path, str]
    """The scans that have a shape and are in no test, and why."""


def read_cohort(inputs: Sequence[Path]) -> Manifest:
    """Each scan once. Only a single manifest has columns."""
    with reading(inputs[0]):
        is_table = is_manifest(inputs[0]) or inputs[0].suffix.lower() in (".csv", ".xlsx")
    if len(inputs) > 1 or not is_table:
        entries = each_once(list_scans(inputs))
        return Manifest(entries, list(range(1, len(entries) + 1)), {}, {})
    whole = read_manifest_columns(inputs[0])
    cells = [column for name, column in whole.columns.items() if name != "path"]
    firsts: dict[str, int] = {}
    for row, entry in enumerate(whole.entries):
        first = firsts.setdefault(location(entry.path), row)
        if any(column[row] != column[first] for column in cells):
            raise InputError(
                f"{inputs[0]}: lines {whole.lines[first]} and {whole.lines[row]} say different "
                f"things of one scan, {entry.path.name}"
            )
    rows = list(firsts.values())
    columns = {name: [column[row] for row in rows] for name, column in whole.columns.items()}
    entries, lines = [whole.entries[row] for row in rows], [whole.lines[row] for row in rows]
    return Manifest(entries, lines, columns, whole.units)


def study_of(manifest: Manifest, source: Path, options: GroupOptions) -> Study | None:
    """The question, checked as far as it can be without shapes. None if none is asked."""
    question, subjects = options.question, None
    if not (question.by or question.within or question.adjust):
        return None
    with reading(source):
        if options.subject or "subject" in manifest.columns:
            name = find_heading(options.subject or "subject", list(manifest.columns))
            subjects = manifest.columns[name]
        places = [f"line {line}" for line in manifest.lines]
        study = read_study(manifest.columns, question, places, subjects, manifest.units)
        study.rehearse()
    return study


def copies_among(outcomes: Sequence[Outcome[Any]]) -> dict[Path, str]:
    """The files whose points are those of an earlier one, which would count a face twice."""
    firsts: dict[str, Path] = {}
    copies = {}
    for outcome in outcomes:
        path = outcome.job.path
        if outcome.digest and (first := firsts.setdefault(outcome.digest.points, path)) != path:
            copies[path] = f"is a copy of {first}"
    return copies


def excluded(
    shapes: Mapping[Path, GroupShape], unfit: Mapping[Path, str], options: GroupOptions
) -> dict[Path, str]:
    """Those of the shapes that are unfit or flagged, and why."""
    flagged = [path for path, shape in shapes.items() if shape.verdict and not shape.verdict.ok]
    reasons = dict.fromkeys(() if options.keep_flagged else flagged, FLAGGED)
    return reasons | {path: why for path, why in unfit.items() if path in shapes}


def analyze(
    manifest: Manifest,
    study: Study | None,
    shapes: Mapping[Path, GroupShape],
    unfit: Mapping[Path, str],
    options: GroupOptions,
    progress: Progress | None,
) -> GroupResult:
    """shapes: of the scans that gave one. unfit: those that mustn't count, and why."""
    left_out = excluded(shapes, unfit, options)
    paths = [entry.path for entry in manifest.entries]
    rows = [row for row, path in enumerate(paths) if path in shapes and path not in left_out]
    if len(rows) < MIN_SPECIMENS:
        raise InputError(
            f"a group needs {MIN_SPECIMENS} scans; of these {len(paths):,}, "
            f"{len(paths) - len(shapes):,} failed, and {len(left_out):,} are flagged, copies or "
            "out of date" + " (see --keep-flagged)" * (FLAGGED in left_out.values())
        )
    named = (replace(shapes[paths[row]], path=paths[row]) for row in rows)
    specimens = [shape.specimen(options.points) for shape in named]
    aligned = procrustes(specimens, scale=not options.keep_size)
    aligned = replace(aligned, verdicts=tuple(shapes[paths[row]].verdict for row in rows))
    if study is None:
        return GroupResult(aligned, rows, None, left_out)
    try:
        design = study.of(rows).design(aligned.centroid_sizes)
    except InputError as error:
        if lost := len(paths) - len(rows):
            raise InputError(f"without the {lost:,} scans that can't be used, {error}") from None
        raise
    left_out |= {paths[rows[index]]: why for index, why in design.left_out.items()}
    regression = fit_design(aligned, design, options.question, progress)
    return GroupResult(aligned, rows, regression, left_out)
