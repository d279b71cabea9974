"""The report's tables, as text that the page escapes."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nasion.groups import Regression, Superimposition
from nasion.groups.regression import SIGNIFICANCE
from nasion.landmarks import ESTIMATED, GIVEN
from nasion.measurements.changes import Change
from nasion.measurements.measure_kinds import RATIO
from nasion.measurements.measure_result import Measurement, Measures
from nasion.measurements.symmetry import Asymmetry

UNUSUAL_Z = 2  # standard deviations: the customary mark, which one ordinary value in 22 passes
_BLANK = "–"
_UNITS = {"degrees": "°", RATIO: ""}
_TOO_LITTLE = "under half of it could be compared"
_NOT_SEEN = "not in the scan, or the face could not be superimposed"


class Cell(NamedTuple):
    text: str
    kind: str = ""
    """Its classes in the page's style: "number", "estimated", "unusual", "note" or a status."""
    panel: int | None = None
    """The panel that it leads to."""


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def number(value: float, form: str, *kinds: str) -> Cell:
    """form: as `format` takes it. What rounds to zero has no sign."""
    text = format(value, form) if math.isfinite(value) else _BLANK
    text = text if text.strip("+-0.") else text.lstrip("+-")
    return Cell(text.replace("-", "−"), " ".join(filter(None, ("number", *kinds))))


def measures_table(scans: Mapping[str, Measures], with_z: bool) -> Table:
    """scans: one's measures, or those of "before" and "after"."""
    is_pair, rows = len(scans) > 1, []
    for name, first in next(iter(scans.values())).details.items():
        details = {when: measures.details[name] for when, measures in scans.items()}
        row = [*_named(first), *(_value(d.value, d, d.source) for d in details.values())]
        if is_pair:
            before, after = details.values()
            source = ESTIMATED * (ESTIMATED in (before.source, after.source))
            row.append(_value(after.value - before.value, first, source, sign="+"))
        row.append(Cell(_UNITS.get(first.unit, first.unit), "note"))
        row += [_z(detail) for detail in details.values() if with_z]
        rows.append([*row, _notes({when: _evidence(d) for when, d in details.items()})])
    header = ["measure", "", *(["before", "after", "change"] if is_pair else ["value"]), ""]
    header += [f"z {when}" if is_pair else "z" for when in scans if with_z]
    note = "A value in italics with ≈ rests on a landmark that the face model estimated."
    note += f" A z-score of {UNUSUAL_Z} or more either way is marked." * with_z
    return Table("Measures", note, [*header, "notes"], rows)


def asymmetry_tables(scans: Mapping[str, Asymmetry]) -> list[Table]:
    first, each = next(iter(scans.values())), list(scans.values())
    whens = [f" {when}" if len(scans) > 1 else "" for when in scans]
    whole = [Cell("whole face"), *(number(a.rms, ".2f") for a in each)]
    regions = [[*whole, *(Cell("", "number") for _ in each), Cell("", "note")]]
    for name in first.regions:
        scores = {when: a.regions[name] for when, a in scans.items()}
        regions.append(
            [
                Cell(_words(name)),
                *(number(score.rms, ".2f") for score in scores.values()),
                *(number(score.mean, "+.2f") for score in scores.values()),
                _notes({w: _TOO_LITTLE * math.isnan(score.rms) for w, score in scores.items()}),
            ]
        )
    midline = [
        [
            Cell(_words(name)),
            *(number(a.deviations[name], "+.1f", a.source[name]) for a in each),
            _notes({w: _of_landmark(a.deviations[name], a.source[name]) for w, a in scans.items()}),
        ]
        for name in first.deviations
        if all(name in a.deviations for a in each)
    ]
    return [
        Table(
            "Asymmetry",
            "Millimetres from the face to its mirror image. A positive mean stands out.",
            ["region", *(f"RMS{w}" for w in whens), *(f"mean{w}" for w in whens), "notes"],
            regions,
        ),
        Table(
            "Midline",
            "Millimetres from the plane of symmetry, positive to the subject's left.",
            ["landmark", *(f"deviation{when}" for when in whens), "notes"],
            midline,
        ),
    ]


def change_tables(change: Change) -> list[Table]:
    no_volume = "no volume: see the verdict" * math.isnan(change.volume)
    note = "Positive is outwards. Millilitres count what stands out from the scans' noise."
    if reason := change.reasons.get("volume"):
        note = f"Positive is outwards. There is no volume: {reason}."
    regions = [
        [
            Cell(_words(name)),
            number(change.volumes[name], "+.2f"),
            number(score.mean, "+.2f"),
            number(score.rms, ".2f"),
            Cell(_TOO_LITTLE if math.isnan(score.rms) else no_volume, "note"),
        ]
        for name, score in change.regions.items()
    ]
    movements = []
    for name, moved in change.movements.items():
        length, source = float(np.linalg.norm(moved)), change.source[name]
        parts = [number(length, ".1f", source), *(number(v, "+.1f", source) for v in moved)]
        movements.append([Cell(_words(name)), *parts, Cell(_of_landmark(length, source), "note")])
    return [
        Table(
            "Change",
            note,
            ["region", "ml", "mean mm", "RMS mm", "notes"],
            regions,
        ),
        Table(
            "Landmarks' movements",
            "In millimetres. Left is the subject's.",
            ["landmark", "distance", "left", "up", "forward", "notes"],
            movements,
        ),
    ]


def summary_table(scans: Sequence[Measures], with_z: bool) -> Table:
    rows = []
    for name, first in scans[0].details.items():
        details = [measures.details[name] for measures in scans]
        values = [detail.value for detail in details if not detail.reason]
        deviation = float(np.std(values, ddof=1)) if len(values) > 1 else math.nan
        row = [*_named(first), number(len(values), "d")]
        row += [_value(_mean(values), first), _value(deviation, first)]
        row.append(Cell(_UNITS.get(first.unit, first.unit), "note"))
        row += [number(_mean(detail.z for detail in details), "+.1f")] * with_z
        notes = [f"{n:,} estimated" for n in [sum(d.source == ESTIMATED for d in details)] if n]
        reasons = Counter(detail.reason for detail in details if detail.reason)
        for reason, count in reasons.most_common(1):
            notes.append(
                f"{reasons.total():,} blank{', most often' * (count < reasons.total())}: {reason}"
            )
        rows.append([*row, Cell(_words("; ".join(notes)), "note")])
    header = ["measure", "", "n", "mean", "SD", "", *["mean z"] * with_z, "notes"]
    note = "Over the scans that count in the means. A subject with two scans counts twice."
    return Table("Measures", note, header, rows)


def group_tables(shapes: Superimposition, regression: Regression) -> list[Table]:
    tests, question = regression.table(), regression.question
    note = (
        f"{regression.subjects:,} subjects in {regression.specimens:,} scans, "
        f"{'scaled to one size' if shapes.scaled else 'at their own sizes'}; "
        f"{question.permutations:,} permutations with the seed {question.seed}. "
        f"Each term is adjusted for the others{''.join(f', and for {t}' for t in question.adjust)}."
    )
    rows = [[Cell(term), *(Cell(cell, "number") for cell in cells)] for term, *cells in tests.rows]
    tables = [Table("Group tests", note, tests.header, rows)]
    if sizes := [[Cell(name), number(m.subjects, "d")] for name, m in regression.means.items()]:
        tables.append(Table("Groups", "", ["group", "subjects"], sizes))
    for name, effect in regression.effects.items() if shapes.names else ():
        p_values = regression.tests[effect.term].point_p
        rows = [
            [
                Cell(_words(landmark)),
                *(number(part, "+.2f") for part in moved),
                number(p, ".3g", "unusual" * bool(p <= SIGNIFICANCE)),
                Cell("too few show it" * math.isnan(p), "note"),
            ]
            for landmark, moved, p in zip(
                shapes.names or (), effect.displacements, p_values, strict=True
            )
        ]
        header = ["landmark", "left", "up", "forward", "corrected p", "notes"]
        tables.append(Table(name, "In millimetres. Left is the subject's.", header, rows))
    return tables


def _words(name: str) -> str:
    return name.replace("_", " ")


def _named(detail: Measurement) -> list[Cell]:
    return [Cell(_words(detail.name), "name"), Cell(detail.description)]


def _value(value: float, like: Measurement, source: str = "", sign: str = "") -> Cell:
    return number(
        value, f"{sign}.{3 if like.unit == RATIO else 1}f", source * (source == ESTIMATED)
    )


def _z(detail: Measurement) -> Cell:
    if math.isnan(detail.z) and not detail.z_reason:  # there are no norms for it, or no value
        return Cell("", "number")
    return number(detail.z, "+.1f", "unusual" * (abs(detail.z) >= UNUSUAL_Z))


def _mean(values: Iterable[float]) -> float:
    known = [value for value in values if not math.isnan(value)]
    return sum(known) / len(known) if known else math.nan


def _evidence(detail: Measurement) -> str:
    if detail.reason:
        return _words(detail.reason)
    parts = {
        ESTIMATED: ", ".join(detail.estimated),
        GIVEN: ", ".join(detail.given),
        "no z": detail.z_reason,
    }
    return _words("; ".join(f"{kind}: {text}" for kind, text in parts.items() if text))


def _of_landmark(value: float, source: str) -> str:
    return _NOT_SEEN if math.isnan(value) else source * (source in (ESTIMATED, GIVEN))


def _notes(by_scan: Mapping[str, str]) -> Cell:
    """Once if it holds for all the scans, and else each with its own."""
    if len(alike := set(by_scan.values())) == 1:
        return Cell(alike.pop(), "note")
    return Cell("; ".join(f"{when}, {text}" for when, text in by_scan.items() if text), "note")
