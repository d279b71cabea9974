"""One offline page about a person or a study."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from nasion.batch.executors import open_executor
from nasion.batch.jobs import Outcome, Task, load
from nasion.batch.listing import input_files, make_jobs
from nasion.batch.naming import output_names
from nasion.batch.runner import Progress, run_batch
from nasion.batch.status import StatusTable
from nasion.errors import InputError, WriteError
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.groups.design import Study
from nasion.groups.superimposition import MIN_SPECIMENS
from nasion.io import Entry
from nasion.io.files import PathLike, location
from nasion.io.manifests import Manifest
from nasion.io.outputs import Output, check_outputs
from nasion.measurements.changes import change
from nasion.measurements.measure_table import MeasureTable, read_measure_table
from nasion.measurements.norms import Norms, checked_age, read_norms
from nasion.plots.report.page import Panel, write_page
from nasion.scan import Scan
from nasion.verdict import Verdict
from nasion.workflows.cohort import (
    FLAGGED,
    GroupOptions,
    GroupResult,
    analyze,
    copies_among,
    excluded,
    read_cohort,
    study_of,
)
from nasion.workflows.group_shapes import GroupShape, shape_of_face
from nasion.workflows.measure import Person, people_in
from nasion.workflows.report_panels import (
    Findings,
    StudyRow,
    examine,
    pair_panel,
    scan_panel,
    study_panel,
)

MAX_PANELS = 250  # scans with a face and tables of their own: 25 MB, which mail still carries
_MAX_WITH_SCANS = 6  # a scan's own surface takes up to 4 MB, and its fitted face 0.07


@dataclass(frozen=True)
class ReportOptions:
    table: MeasureTable | PathLike | None = None
    norms: Norms | PathLike | None = None
    age: float | None = None
    sex: str | None = None
    age_after: float | None = None
    """At the second scan; by default `age`."""
    title: str | None = None
    stable: str | list[str] | None = None
    """The regions that didn't change, as for `change`."""


@dataclass(frozen=True)
class ReportBatch:
    status: StatusTable
    verdict: Verdict | None = None
    """A person's: that of the scan, or of the change."""
    groups: GroupResult | None = None


def report(
    scan: Scan | Face,
    path: PathLike,
    *,
    after: Scan | Face | None = None,
    table: MeasureTable | PathLike | None = None,
    norms: Norms | PathLike | None = None,
    age: float | None = None,
    sex: str | None = None,
    age_after: float | None = None,
    title: str | None = None,
    stable: str | list[str] | None = None,
) -> Verdict:
    """Writes one person's measures and asymmetry as an HTML page, and returns its verdict.

    after, stable: a later scan, and any regions that are known not to have changed.
    table, norms, age, sex: as for `measure`.
    age_after: at the later scan; by default `age`.
    title: by default, the names of the scans' files.
    """
    _check_name(Path(path))
    options = ReportOptions(table, norms, age, sex, age_after, title, stable)
    reporter = _Reporter(options, is_pair=after is not None)
    faces = [as_face(each) for each in (scan, after) if each is not None]
    panel, verdict = reporter.person(faces, Person(None, age, sex))
    write_page(path, [panel], [source for face in faces for source in face.scan.sources])
    return verdict


def report_scans(
    inputs: Sequence[Path],
    output: Path,
    options: ReportOptions | None = None,
    groups: GroupOptions | None = None,
    *,
    after: Path | None = None,
    landmark_file: Path | None = None,
    scale: float | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> ReportBatch:
    """What `nasion report` does: a person's page for one scan, and a study's for more."""
    _check_name(output)
    options, groups = options or ReportOptions(), groups or GroupOptions()
    reporter, manifest = _Reporter(options, is_pair=after is not None), read_cohort(inputs)
    if after and len(manifest.entries) > 1:
        raise InputError(f"--after goes with one scan before it, not {len(manifest.entries):,}")
    study = study_of(manifest, inputs[0], groups)
    entries = [*manifest.entries, *([Entry(after, "", "")] if after else [])]
    jobs = make_jobs(entries, scale, landmark_file)
    default = Person(None, options.age, options.sex)
    listed = dict(people_in(inputs, default, with_age_and_sex=reporter.norms is not None))
    people = [listed.get(location(job.path), default) for job in jobs]
    page, sources = (
        Output(output, "report", overwrite),
        input_files([*inputs, landmark_file], entries),
    )
    tables = [Path(own) for own in (options.table, options.norms) if isinstance(own, str | Path)]
    check_outputs([page], [*sources, *tables])

    if len(manifest.entries) == 1:
        faces, status = [load(job).find_face() for job in jobs], StatusTable()
        panel, verdict = reporter.person(faces, people[0])
        for job, face in zip(jobs, faces, strict=True):
            status.add_judged(Outcome(job, notices=tuple(face.scan.notices)), face.verdict)
        panels, batch = [panel], ReportBatch(status, verdict)
        sources += [source for face in faces for source in face.scan.sources]
    else:
        work = partial(_examine, reporter.table, groups.points, len(jobs) <= _MAX_WITH_SCANS)
        with open_executor(len(jobs), scheduler) as executor:
            outcomes = list(run_batch(work, jobs, executor=executor, progress=progress))
        if not any(outcome.value for outcome in outcomes):
            raise InputError(f"all {len(jobs):,} scans failed; the first: {outcomes[0].error}")
        panels, batch = reporter.study(inputs, manifest, study, groups, outcomes, people, progress)
        sources += [source for o in outcomes if o.value for source in o.value[0].sources]
    with page.draft(sources) as draft:
        write_page(draft, panels)
    return batch


class _Reporter:
    def __init__(self, options: ReportOptions, *, is_pair: bool) -> None:
        table, norms, self.options = options.table, options.norms, options
        if norms is None and {options.age, options.sex, options.age_after} != {None}:
            raise InputError("an age and a sex serve only for z-scores; give norms too")
        if not is_pair and (options.stable or options.age_after is not None):
            raise InputError("stable regions and a later age need a later scan")
        for age in (options.age, options.age_after):
            checked_age(age)
        self.table = table if isinstance(table, MeasureTable) else read_measure_table(table)
        self.norms = norms if isinstance(norms, Norms | None) else read_norms(norms, self.table)

    def person(self, faces: Sequence[Face], person: Person) -> tuple[Panel, Verdict]:
        """faces: one, or those before and after."""
        later = (
            person
            if self.options.age_after is None
            else person._replace(age=self.options.age_after)
        )
        people = [person, later][: len(faces)]
        found = [
            self._scored(examine(face, self.table, with_scan=True), own)
            for face, own in zip(faces, people, strict=True)
        ]
        paths = [
            face.scan.path or Path(when)
            for face, when in zip(faces, ("scan", "later scan"), strict=False)
        ]
        title = self.options.title or " → ".join(output_names(paths))
        with_z, remarks = self.norms is not None, self._described(people)
        if len(faces) == 1:
            return scan_panel(title, found[0], with_z, remarks), found[0].asymmetry.verdict
        changed, pair = (
            change(faces[0], faces[1], stable=self.options.stable),
            {"before": found[0], "after": found[1]},
        )
        return pair_panel(title, pair, changed, with_z, remarks), changed.verdict

    def study(
        self,
        inputs: Sequence[Path],
        manifest: Manifest,
        study: Study | None,
        options: GroupOptions,
        outcomes: Sequence[Outcome[tuple[Findings, GroupShape | None]]],
        people: Sequence[Person],
        progress: Progress | None,
    ) -> tuple[list[Panel], ReportBatch]:
        shapes = {o.job.path: o.value[1] for o in outcomes if o.value and o.value[1]}
        copies, groups, with_z = copies_among(outcomes), None, self.norms is not None
        left_out = excluded(shapes, copies, options)
        if study or len(shapes) - len(left_out) >= MIN_SPECIMENS:
            groups = analyze(manifest, study, shapes, copies, options, progress)
        untested = groups.left_out if groups else left_out

        names, status = output_names([o.job.path for o in outcomes]), StatusTable()
        for outcome in outcomes:
            status.add_judged(outcome, outcome.value[0].verdict if outcome.value else None)
        rows: list[StudyRow] = []
        panels: list[Panel] = []
        scans = zip(outcomes, names, people, strict=True)
        for outcome, name, person in sorted(scans, key=lambda scan: _rank(scan[0])):
            path = outcome.job.path
            if outcome.value is None:
                error = str(outcome.error).replace(str(path), path.name)
                rows.append(StudyRow(name, None, error, False, None))
                continue
            found, place = self._scored(outcome.value[0], person), None
            why = f"left out: it {untested[path]}" if untested.get(path, FLAGGED) != FLAGGED else ""
            if len(panels) < MAX_PANELS:
                panels.append(
                    scan_panel(
                        name, found, with_z, [*self._described([person]), *filter(None, [why])]
                    )
                )
                place = len(panels)
            rows.append(StudyRow(name, found, why, path in shapes and path not in left_out, place))
        title = self.options.title or (inputs[0].resolve().stem if len(inputs) == 1 else "Study")
        return [study_panel(title, rows, groups, with_z), *panels], ReportBatch(
            status, None, groups
        )

    def _scored(self, found: Findings, person: Person) -> Findings:
        if self.norms is None:
            return found
        return replace(found, measures=self.norms.applied(found.measures, person.age, person.sex))

    def _described(self, people: Sequence[Person]) -> list[str]:
        """Whose scans they are, and the age and sex that the z-scores are for."""
        ages = " and then ".join(dict.fromkeys(f"{p.age:.3g}" for p in people if p.age is not None))
        parts = {"subject": people[0].subject, "sex": people[0].sex, "age": ages}
        text = ", ".join(f"{name} {value}" for name, value in parts.items() if value)
        return [f"{text[0].upper()}{text[1:]}."] if text else []


def _check_name(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise WriteError(f"{path}: a report is written as .html")


def _examine(
    table: MeasureTable, points: str, with_scan: bool, task: Task
) -> tuple[Findings, GroupShape | None]:
    face = task.find_face()
    shape = None if math.isnan(face.unit) else shape_of_face(face, points)
    return examine(face, table, with_scan=with_scan), shape


def _rank(outcome: Outcome[tuple[Findings, GroupShape | None]]) -> float:
    """Failed scans, then flagged ones from the worst, then the rest in their order."""
    if outcome.value is None:
        return -math.inf
    verdict = outcome.value[0].verdict
    return 0 if verdict.ok else -verdict.severity
