"""A user's norms by age and sex, and z-scores against them."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from numbers import Real
from pathlib import Path
from typing import NamedTuple

from nasion.coordinates import parse_unit
from nasion.errors import InputError, warn
from nasion.io.files import PathLike, read_text, reading
from nasion.io.landmark_formats.common import MISSING, Numbers
from nasion.io.limits import MAX_QUOTED_WORD
from nasion.io.tables import is_summary, parse_table
from nasion.measurements.measure_kinds import RATIO
from nasion.measurements.measure_result import Measurement, Measures
from nasion.measurements.measure_table import SIDES, MeasureTable, read_measure_table, spelled_as_in

MAX_AGE = 130  # years; a higher number is in months or days
_MAX_RATIO = 5  # no built-in one comes near this, and Farkas prints each times 100
_ANY = ""
_SEXES = {
    **dict.fromkeys(("m", "male", "man", "men", "boy", "boys"), "male"),
    **dict.fromkeys(("f", "female", "woman", "women", "girl", "girls"), "female"),
    **dict.fromkeys((*MISSING, "any", "all", "both"), _ANY),
}
_YEARS_IN = {"": 1, "y": 1, "yr": 1, "year": 1, "mo": 1 / 12, "month": 1 / 12, "day": 1 / 365.25}
_AGES = re.compile(r"([\d.,]+)\s*(?:(?:-|–|to)\s*([\d.,]+)|(\+))?")
_MAX_LISTED = 5  # names in a message of one line


class _Row(NamedTuple):
    youngest: float
    oldest: float
    mean: float
    sd: float
    line: int


@dataclass(frozen=True, eq=False, repr=False)
class Norms:
    rows: Mapping[str, Mapping[str, list[_Row]]]
    """By measure and sex, from the youngest up."""

    def applied(self, measures: Measures, age: float | None, sex: str | None) -> Measures:
        """The same measures, with z-scores."""
        age, sex = checked_age(age), _sex(sex)
        scored = {name: self._scored(each, age, sex) for name, each in measures.details.items()}
        return replace(measures, details=scored)

    def _scored(self, each: Measurement, age: float, sex: str) -> Measurement:
        if each.reason or not (by_sex := self.rows.get(each.name)):
            return each
        reason = "the sex is not given" if sex == _ANY else f"there is no norm for the sex {sex!r}"
        for rows in filter(None, (by_sex.get(sex), by_sex.get(_ANY))):
            if norm := _at_age(rows, age):
                return replace(each, z=(each.value - norm[0]) / norm[1], z_reason="")
            reason = "the age is not given" if math.isnan(age) else "the age is outside the norms"
        return replace(each, z=math.nan, z_reason=reason)

    def __repr__(self) -> str:
        return f"<Norms of {len(self.rows)} measures>"


def read_norms(path: PathLike, table: MeasureTable | None = None) -> Norms:
    """A CSV with the columns measure, mean and sd and, where the norms depend on them, sex and age.

    table: the measures that it may name; by default the built-in ones.
    """
    names = set((table or read_measure_table()).names)
    ratios = {each.name for each in read_measure_table().definitions if each.kind == RATIO}
    rows: dict[str, dict[str, list[_Row]]] = defaultdict(lambda: defaultdict(list))
    unknown: dict[str, None] = {}
    with reading(path):
        parsed = parse_table(read_text(Path(path)), ("measure", "mean", "sd"), ("sex", "age"))
        _check_columns(parsed.columns, parsed.units)
        years = years_in(parsed.units.get("age", ""))
        cells = (row[column] for _, row in parsed.rows for column in ("mean", "sd"))
        numbers = Numbers(cells, "." if parsed.delimiter == "," else ".,")
        for line, row in (item for item in parsed.rows if not is_summary(item[1]["measure"])):
            if not row["measure"]:
                raise InputError(f"line {line}: has no measure")
            mean, sd = (numbers.number(row[column], f"line {line}") for column in ("mean", "sd"))
            if math.isnan(mean) and math.isnan(sd):
                continue
            if math.isnan(mean) or not sd > 0:
                raise InputError(f"line {line}: needs a mean, and an sd above zero")
            ages = _ages(row.get("age", ""), years, f"line {line}")
            spellings = (spelled_as_in(names, row["measure"] + side) for side in ("", *SIDES))
            if not (meant := list(filter(None, spellings))):
                unknown[row["measure"][:MAX_QUOTED_WORD]] = None
            if mean > _MAX_RATIO and not ratios.isdisjoint(meant):
                raise InputError(f"line {line}: ratios are not times 100; divide its mean and sd")
            for name in meant:
                rows[name][_sex(row.get("sex"))].append(_Row(*ages, mean, sd, line))
        listed = ", ".join(list(unknown)[:_MAX_LISTED]) + ", ..." * (len(unknown) > _MAX_LISTED)
        if not rows:
            raise InputError("has no norm for any measure" + f", only for {listed}" * bool(listed))
        norms = Norms({n: {s: _in_order(r) for s, r in own.items()} for n, own in rows.items()})
    if unknown:
        warn(f"{path}: these are not measures here, and their norms are not used: {listed}")
    return norms


def checked_age(age: float | None) -> float:
    """NaN if it is unknown."""
    if age is None:
        return math.nan
    if not isinstance(age, Real) or age < 0 or age > MAX_AGE:
        raise InputError(f"an age must be a number of years, from 0 to {MAX_AGE}, not {age!r}")
    return float(age)


def years_in(unit: str) -> float:
    """For what follows the heading `age` in brackets."""
    if (years := _YEARS_IN.get(unit.strip().lower().removesuffix("s"))) is None:
        raise InputError(f"has ages in {unit[:MAX_QUOTED_WORD]!r}, not years, months or days")
    return years


def _check_columns(columns: list[str], units: Mapping[str, str]) -> None:
    """Passed over, these would give wrong scores without a word."""
    for column in ("mean", "sd"):
        if parse_unit(units.get(column, "")) not in (None, 1):
            raise InputError(f"has its {column} in {units[column]}; give lengths in millimetres")
    for wanted, pattern in (("age", r"age[\W_]|years?$"), ("sex", "gender")):
        if wanted not in columns and (alike := [c for c in columns if re.match(pattern, c)]):
            raise InputError(f"has the column {alike[0][:MAX_QUOTED_WORD]!r}; call it {wanted}")


def _sex(text: object) -> str:
    """Any other word or code stands for itself."""
    word = "" if text is None else str(text).strip().casefold()
    return _SEXES.get(word, word)


def _ages(cell: str, years: float, where: str) -> tuple[float, float]:
    """From `7`, `19-25`, `18+` or an empty cell."""
    if _sex(cell) == _ANY:
        return 0, math.inf
    if match := _AGES.fullmatch(cell):
        numbers = Numbers((), ".,")
        youngest, oldest = (numbers.number(match[i] or match[1], where) * years for i in (1, 2))
        if youngest <= oldest <= MAX_AGE:
            return youngest, math.inf if match[3] else oldest
    raise InputError(
        f"{where}: expected years, such as 7, 19-25 or 18+, found {cell[:MAX_QUOTED_WORD]!r}"
    )


def _in_order(rows: list[_Row]) -> list[_Row]:
    rows = sorted(rows)
    for first, second in pairwise(rows):
        is_repeated = first[:-1] == second[:-1]
        if not is_repeated and (second.youngest < first.oldest or second[:2] == first[:2]):
            raise InputError(
                f"lines {first.line} and {second.line} are for one measure, sex and age"
            )
    return rows


def _at_age(rows: list[_Row], age: float) -> tuple[float, float] | None:
    """The mean and sd: a row's own, or on the line between two rows, and never beyond them."""
    for row in reversed(rows):  # where two ranges meet, the older counts
        if row.youngest <= age <= row.oldest or row[:2] == (0, math.inf):
            return row.mean, row.sd
    for first, second in pairwise(rows):
        if first.oldest < age < second.youngest:
            share = (age - first.oldest) / (second.youngest - first.oldest)
            mean = first.mean + share * (second.mean - first.mean)
            return mean, first.sd + share * (second.sd - first.sd)
    return None
