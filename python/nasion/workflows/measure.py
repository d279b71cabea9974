"""The measures of many scans, as a table with a row for each."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from nasion.batch.cache import Cache
from nasion.batch.executors import open_executor
from nasion.batch.jobs import Task
from nasion.batch.listing import each_once, input_files, make_jobs
from nasion.batch.runner import Progress, run_batch
from nasion.batch.status import DECIMALS, StatusTable
from nasion.errors import InputError, WriteError
from nasion.io import list_scans, write_csv
from nasion.io.files import location, reading
from nasion.io.folders import is_manifest
from nasion.io.landmark_formats.common import MISSING, Numbers
from nasion.io.manifests import read_manifest_columns
from nasion.io.outputs import Output, check_outputs
from nasion.io.verdict_text import verdict_text
from nasion.measurements.measure_kinds import RATIO
from nasion.measurements.measure_result import Measurement, Measures
from nasion.measurements.measure_table import Z_SUFFIX, MeasureTable, read_measure_table
from nasion.measurements.measures import measure
from nasion.measurements.norms import MAX_AGE, Norms, checked_age, read_norms, years_in
from nasion.workflows.stale import all_have_moved

_DECIMALS, _RATIO_DECIMALS = 3, 5  # finer than any scanner


class Person(NamedTuple):
    """What is known of the person in a scan."""

    subject: str | None = None
    age: float | None = None
    sex: str | None = None


@dataclass
class MeasureBatch:
    table: MeasureTable
    norms: Norms | None
    people: dict[Path, Person]
    """For every scan, in order."""
    status: StatusTable = field(default_factory=StatusTable)
    measures: dict[Path, Measures] = field(default_factory=dict)
    """Of those that didn't fail."""

    def lines(self) -> Iterator[list[object]]:
        """The header, and a row for each scan; a failed one's says only why."""
        names = self.table.names
        scored = [name for name in names if self.norms and name in self.norms.rows]
        known = [c for c in Person._fields if any(_has(p, c) for p in self.people.values())]
        evidence = ["verdict", "estimated", "given", "blank", "notes"]
        yield ["path", *known, *names, *(name + Z_SUFFIX for name in scored), *evidence]
        for (path, person), status in zip(self.people.items(), self.status.rows, strict=True):
            who = [path, *(getattr(person, column) for column in known)]
            if (measures := self.measures.get(path)) is None:
                empty = [None] * (len(names) + len(scored))
                yield [*who, *empty, "failed", None, None, status["message"], None]
                continue
            details = list(measures.details.values())
            yield [
                *who,
                *(
                    _cell(d.value, _RATIO_DECIMALS if d.unit == RATIO else _DECIMALS)
                    for d in details
                ),
                *(_cell(measures.details[name].z, _DECIMALS) for name in scored),
                verdict_text(measures.verdict),
                " ".join(d.name for d in details if d.estimated and not d.reason),
                " ".join(d.name for d in details if d.given and not d.reason),
                _by_reason(details),
                "; ".join(measures.notes),
            ]


def measure_scans(
    inputs: Sequence[Path],
    *,
    output: Path | None = None,
    table_file: Path | None = None,
    norms_file: Path | None = None,
    age: float | None = None,
    sex: str | None = None,
    landmark_file: Path | None = None,
    scale: float | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> MeasureBatch:
    """What `nasion measure` does. Beside `output` go a status table and a hidden cache.

    age, sex: for the scans that no manifest gives them for.
    """
    if output is not None and output.suffix.lower() != ".csv":
        raise WriteError(f"{output}: measures are written as .csv")
    if norms_file is None and (age is not None or sex is not None):
        raise InputError("--age and --sex serve only for z-scores; give --norms too")
    checked_age(age)
    table = read_measure_table(table_file)
    norms = read_norms(norms_file, table) if norms_file else None
    entries = each_once(list_scans(inputs))
    jobs, scans = make_jobs(entries, scale, landmark_file), [entry.path for entry in entries]
    default = Person(None, age, sex)
    listed = dict(people_in(inputs, default, with_age_and_sex=norms is not None))
    batch = MeasureBatch(table, norms, {s: listed.get(location(s), default) for s in scans})

    outputs, cache = [], None
    if output:
        outputs = [
            Output(output, "table of measures", overwrite),
            Output(output.with_suffix(".status.csv"), "status table of measures", overwrite),
        ]
        cache = Cache(
            output.with_name(f".{output.name}.cache"), table, records=(Measures, Measurement)
        )
    check_outputs(outputs, input_files([*inputs, landmark_file, table_file, norms_file], entries))
    if cache:
        cache.keep_only(job.cache_key for job in jobs)

    work, cache = partial(_measure, table), cache if len(jobs) > 1 else None
    with open_executor(len(jobs), scheduler) as executor:
        for outcome in run_batch(work, jobs, executor=executor, cache=cache, progress=progress):
            measures, person = outcome.value, batch.people[outcome.job.path]
            if measures is None:
                batch.status.add(outcome)
                continue
            coverage, blanks = round(measures.verdict.coverage, DECIMALS), len(measures.reasons)
            batch.status.add_judged(outcome, measures.verdict, coverage=coverage, blanks=blanks)
            scored = norms.applied(measures, person.age, person.sex) if norms else measures
            batch.measures[outcome.job.path] = scored

    if outputs and not (all_have_moved(scans) and any(o.path.exists() for o in outputs)):
        sources = [*scans, *filter(is_manifest, inputs)]
        with outputs[0].draft(sources) as draft:
            header, *rows = batch.lines()
            write_csv(draft, list(map(str, header)), rows)
        with outputs[1].draft(scans) as draft:
            batch.status.write(draft)
    return batch


def people_in(
    inputs: Iterable[Path], default: Person, *, with_age_and_sex: bool
) -> Iterator[tuple[str, Person]]:
    """What the manifests among the inputs say of each scan, by its `location`."""
    for path in filter(is_manifest, inputs):
        manifest = read_manifest_columns(path)
        columns, unknown = manifest.columns, [""] * len(manifest.entries)
        ages = sexes = unknown
        if with_age_and_sex:
            ages, sexes = (
                columns.get("age", unknown),
                columns.get("sex", columns.get("gender", unknown)),
            )
        with reading(path):
            years = years_in(manifest.units.get("age", "")) if with_age_and_sex else 1
            numbers = Numbers(ages, ".,")
            for entry, line, cell, sex in zip(
                manifest.entries, manifest.lines, ages, sexes, strict=True
            ):
                age = numbers.number(cell, f"line {line}") * years
                if age < 0 or age > MAX_AGE:
                    raise InputError(f"line {line}: {age:g} is not an age in years")
                person = Person(
                    entry.subject if "subject" in columns else None,
                    default.age if math.isnan(age) else age,
                    default.sex if sex.lower() in MISSING else sex,
                )
                yield location(entry.path), person


def _measure(table: MeasureTable, task: Task) -> Measures:
    return measure(task.find_face(), table=table)


def _has(person: Person, column: str) -> bool:
    return getattr(person, column) is not None


def _cell(value: float, decimals: int) -> float | None:
    return None if math.isnan(value) else round(value, decimals)


def _by_reason(details: Iterable[Measurement]) -> str:
    """As in `t-t n-t_left: tragion_left is not in the scan; ps-pi_left: the eyes are shut`."""
    names = defaultdict(list)
    for each in details:
        if each.reason or each.z_reason:
            names[each.reason or each.z_reason].append(each.name + Z_SUFFIX * (not each.reason))
    return "; ".join(f"{' '.join(own)}: {reason}" for reason, own in names.items())
