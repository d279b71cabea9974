"""From a question about a table's columns to the linear models that answer it.

Scans of one subject are not independent. So a term is tested either between subjects, on the mean
of each one's scans, or within them, on each scan's departure from that mean.
"""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import reduce
from numbers import Integral
from typing import TypeAlias

import numpy as np

from nasion.arrays import Bools, Floats, Ints
from nasion.errors import InputError, warn
from nasion.groups.columns import Column, cell_text, read_column, spelling_key
from nasion.io.companions import folded
from nasion.io.tables import column_name

_Coded: TypeAlias = tuple[Floats, list[str]]  # a matrix, and what each of its columns stands for

CENTROID_SIZE = "centroid_size"
MAX_PERMUTATIONS = 1_000_000  # more is a typing mistake
MAX_COEFFICIENTS = 50  # each point's fit costs their cube; more are likely dates or names
_LIKE_SUBJECT = re.compile(r"(subject|patient|participant|person|individual) ?(id|no|number)?|id")
_SIZE_STEP = 1.1  # allometry is shown as the change with a tenth more size
_CONSTANT = 1e-6  # of a column's spread or length, below which the rest is rounding
_MIN_TOLERANCE = 0.05  # of a term's variance that others leave: a variance inflation of 20


@dataclass(frozen=True)
class Question:
    """A term is a column's name, `centroid_size` for its logarithm, or a product as `sex:age`."""

    by: Sequence[str] = ()
    """The terms to test and map, each adjusted for all others."""
    adjust: Sequence[str] = ()
    """Further terms to adjust for."""
    within: Sequence[str] = ()
    """Columns to test within subjects, such as the visit."""
    categorical: Sequence[str] = ()
    """Columns whose numbers stand for groups."""
    references: Sequence[str] = ()
    """Levels to compare the others of their columns with."""
    permutations: int = 999
    seed: int = 0

    def __post_init__(self) -> None:
        for name in (field.name for field in fields(self) if field.default == ()):
            given = getattr(self, name)
            object.__setattr__(self, name, (given,) if isinstance(given, str) else tuple(given))
        count, seed = self.permutations, self.seed
        if not isinstance(count, Integral) or not 1 <= count <= MAX_PERMUTATIONS:
            raise InputError(f"permutations must be from 1 to {MAX_PERMUTATIONS:,}, not {count!r}")
        if not isinstance(seed, Integral) or seed < 0:
            raise InputError(f"the seed must be a whole number from 0, not {seed!r}")


@dataclass(frozen=True, eq=False)
class Term:
    factors: tuple[str, ...]
    """The columns whose product it is."""
    matrix: Floats
    """(rows, coefficients)."""
    contrasts: tuple[str, ...]
    """What each coefficient stands for."""
    tested: bool

    @property
    def name(self) -> str:
        return ":".join(self.factors)


@dataclass(frozen=True, eq=False)
class Stratum:
    """One linear model. Its rows are subjects or, `within` them, scans."""

    terms: list[Term]
    rows: int
    within: bool

    def reduced(self, term: Term) -> list[Term]:
        """What a term is adjusted for: all that don't contain it, as in type II sums of squares."""
        return [other for other in self.terms if not set(term.factors) <= set(other.factors)]

    def matrix(self, terms: Iterable[Term]) -> Floats:
        """Departures from a subject's mean need no intercept."""
        return np.hstack([np.ones((self.rows, int(not self.within))), *(t.matrix for t in terms)])


@dataclass(frozen=True, eq=False)
class Design:
    columns: dict[str, Column]
    """Those that the question names, with a value for every specimen."""
    used: Ints
    """The specimens that have all those values, sorted by subject."""
    subjects: Ints
    """For each of them its subject, counted from 0."""
    strata: list[Stratum]
    left_out: dict[int, str]
    """The other specimens, and why."""


@dataclass(frozen=True, eq=False)
class Study:
    """A question's columns, read and checked. It needs no shapes, so mistakes show early."""

    question: Question
    columns: dict[str, Column]
    terms: dict[tuple[str, ...], bool]
    """Each one's factors, and whether it is tested."""
    within: frozenset[str]
    subjects: list[str]
    """Empty for a specimen that is a subject of its own."""
    units: Mapping[str, str]

    def of(self, rows: Sequence[int]) -> "Study":
        """For only these specimens."""
        columns = {name: replace(c, values=c.values[rows]) for name, c in self.columns.items()}
        return replace(self, columns=columns, subjects=[self.subjects[row] for row in rows])

    def rehearse(self) -> None:
        """Raise what `design` would with any sizes, before hours go into finding them."""
        self.design(np.random.default_rng(0).uniform(1, 2, len(self.subjects)))

    def design(self, sizes: Floats) -> Design:
        """sizes: each specimen's centroid size."""
        columns = dict(self.columns)
        if (CENTROID_SIZE,) in self.terms:
            columns[CENTROID_SIZE] = Column(CENTROID_SIZE, np.log(sizes) / math.log(_SIZE_STEP))
        left_out = {}
        for index in range(len(sizes)):
            if lacking := [name for name, c in columns.items() if np.isnan(c.values[index])]:
                left_out[index] = f"has no {' and no '.join(lacking)}"
        rows = [index for index in range(len(sizes)) if index not in left_out]
        if not rows:
            raise InputError(f"no scan has a value in each of {', '.join(columns)}")
        numbers: dict[str | int, int] = {}
        subjects = np.array([numbers.setdefault(self.subjects[i] or i, len(numbers)) for i in rows])
        order = np.argsort(subjects, kind="stable")
        used, subjects = np.array(rows)[order], subjects[order]

        coded = {name: self._coded(column, used, subjects) for name, column in columns.items()}
        terms = [self._term(factors, coded) for factors in self.terms]
        strata = [self._stratum(terms, subjects, within) for within in (False, True)]
        return Design(columns, used, subjects, [s for s in strata if s is not None], left_out)

    def _coded(self, column: Column, used: Ints, subjects: Ints) -> _Coded:
        """Numbers about their mean, or an indicator for each level after the reference."""
        values, name = column.values[used], column.name
        if column.levels is None:
            step = "10%" if name == CENTROID_SIZE else f"1 {self.units.get(name, '')}".strip()
            varies = np.ptp(values) > 0
            return (values - values.mean())[:, None] * varies, [f"+{step}"]
        present = np.unique(values).astype(int)
        if len(present) > MAX_COEFFICIENTS:
            raise InputError(f"{name} has {len(present):,} levels, too many to be groups")
        mixed = (np.diff(values) != 0) & (np.diff(subjects) == 0)
        if name not in self.within and mixed.any():
            first, second = used[mixed.argmax() :][:2]
            raise InputError(
                f"the subject {self.subjects[first]} has two values of {name}, "
                f"{column.cells[first]} and {column.cells[second]}; correct one, or test {name} "
                "within subjects"
            )
        reference, *others = (column.levels[level] for level in present)
        indicators = (values[:, None] == present[1:]).astype(np.float64)
        return indicators, [f"{level} − {reference}" for level in others]

    def _term(self, factors: tuple[str, ...], coded: dict[str, _Coded]) -> Term:
        def product(a: _Coded, b: _Coded) -> _Coded:
            matrix = (a[0][:, :, None] * b[0][:, None]).reshape(len(a[0]), -1)
            return matrix, [f"{first} × {second}" for first in a[1] for second in b[1]]

        matrix, contrasts = reduce(product, (coded[name] for name in factors))
        return Term(factors, matrix, tuple(contrasts), self.terms[factors])

    def _stratum(self, terms: list[Term], subjects: Ints, within: bool) -> Stratum | None:
        kept = []
        for term in terms:
            is_own = bool(self.within & set(term.factors)) == within
            means = subject_means(term.matrix, subjects)
            matrix = term.matrix - means[subjects] if within else means
            spread = _CONSTANT * np.abs(term.matrix).max(initial=0)
            if (np.ptp(matrix, axis=0) > spread).any():
                # A numeric covariate, such as weight, may change between a subject's scans too.
                kept.append(Term(term.factors, matrix, term.contrasts, term.tested and is_own))
            elif is_own:
                whom = "each subject's scans" if within else "every subject"
                if term.tested:
                    raise InputError(f"{term.name} is the same for {whom}, so it can't be tested")
                warn(f"{term.name} is the same for {whom}, so adjusting for it changes nothing")
        if not any(term.tested for term in kept):
            return None
        stratum = Stratum(kept, len(kept[0].matrix), within)
        _check(stratum, subjects[-1] + 1)
        return stratum


def read_study(
    table: Mapping[str, Iterable[object]],
    question: Question,
    places: Sequence[str],
    subjects: Iterable[object] | None = None,
    units: Mapping[str, str] | None = None,
) -> Study:
    """places: how a message refers to each specimen's row."""
    headings = [*map(str, table.keys()), CENTROID_SIZE]

    def factors_of(term: str) -> tuple[str, ...]:
        parts = [term] if term in headings else term.split(":")
        return tuple(dict.fromkeys(find_heading(part, headings) for part in parts))

    within = tuple(find_heading(name, headings) for name in question.within)
    terms: dict[frozenset[str], tuple[tuple[str, ...], bool]] = {}
    for group, tested in ((question.by, True), (question.adjust, False), (within, True)):
        for factors in map(factors_of, group):
            terms.setdefault(frozenset(factors), (factors, tested))
    if not any(tested for _, tested in terms.values()):
        raise InputError("name a term to test")
    for name in [name for factors, _ in terms.values() for name in factors]:
        terms.setdefault(frozenset([name]), ((name,), False))  # a product needs its factors

    categorical = {find_heading(name, headings) for name in question.categorical}
    columns = {
        name: read_column(
            name,
            table[name],
            places,
            categorical=name in categorical,
            references=question.references,
        )
        for (name, *others), _ in terms.values()
        if not others and name != CENTROID_SIZE
    }
    _check_references(question.references, table, columns.values())
    if subjects is None:
        _warn_of_repeats(table)
    names = [""] * len(places) if subjects is None else _one_spelling(map(cell_text, subjects))
    if len(names) != len(places):
        raise InputError(f"there are {len(names)} subjects' names, for {len(places)} specimens")
    return Study(question, columns, dict(terms.values()), frozenset(within), names, units or {})


def find_heading(name: str, headings: Sequence[str]) -> str:
    """The heading that a user means, whatever its case."""
    keys = spelling_key(name), spelling_key(column_name(name))
    alike = [heading for key in keys for heading in headings if spelling_key(heading) == key]
    if name not in headings and not alike:
        raise InputError(f"no single column is called {name!r}; there are {', '.join(headings)}")
    return name if name in headings else alike[0]


def subject_means(values: Floats, subjects: Ints) -> Floats:
    """The mean of each subject's rows, which are together. NaN doesn't count."""
    starts = np.flatnonzero(np.diff(subjects, prepend=-1))
    present: Bools = ~np.isnan(values)
    counts = np.add.reduceat(present, starts, dtype=np.int32)
    sums = np.add.reduceat(np.where(present, values, 0), starts)
    return np.asarray(sums / np.where(counts, counts, np.nan))


def unit_columns(matrix: Floats) -> tuple[Floats, Floats]:
    """Each column at length 1, so that its unit doesn't decide a rank; and the lengths it had."""
    lengths = np.linalg.norm(matrix, axis=0)
    lengths[lengths == 0] = 1
    return matrix / lengths, lengths


def _warn_of_repeats(table: Mapping[str, Iterable[object]]) -> None:
    for name in (name for name in table if _LIKE_SUBJECT.fullmatch(spelling_key(name))):
        cells = list(filter(None, map(cell_text, table[name])))
        if 2 < len(set(cells)) < len(cells):  # two values would be a yes and a no
            warn(
                f"every scan counts as another person, though {name} has repeats; if it says "
                "whose they are, name it as the subject, or the p-values are far too small"
            )


def _one_spelling(subjects: Iterable[str]) -> list[str]:
    """Taking one person for two would make a test too bold; the reverse costs only power."""
    names, firsts = list(subjects), dict[str, str]()
    for name in dict.fromkeys(names):
        if (first := firsts.setdefault(folded(name), name)) != name:
            warn(f"in these statistics, {first!r} and {name!r} are one subject")
    return [firsts[folded(name)] for name in names]


def _check_references(
    references: Sequence[str], table: Mapping[str, Iterable[object]], columns: Iterable[Column]
) -> None:
    firsts = {
        spelling_key(cell_text(cell))
        for column in columns
        for cell, value in zip(table[column.name], column.values, strict=False)
        if column.levels and value == 0
    }
    for level in references:
        if spelling_key(level) not in firsts:
            raise InputError(f"{level!r} is no level of these terms, or their second reference")


def _check(stratum: Stratum, subject_count: int) -> None:
    whole = unit_columns(stratum.matrix(stratum.terms))[0]
    if whole.shape[1] > MAX_COEFFICIENTS:
        raise InputError(f"these terms have over {MAX_COEFFICIENTS} coefficients; use fewer")
    free = stratum.rows - subject_count if stratum.within else subject_count
    if free <= np.linalg.matrix_rank(whole, _CONSTANT):
        what = "repeated scans" if stratum.within else "subjects"
        names = ", ".join(term.name for term in stratum.terms)
        raise InputError(f"{free:,} {what} are too few for the levels and slopes of {names}")
    for term in (term for term in stratum.terms if term.tested):
        others = stratum.reduced(term)
        if (left := _share_left(stratum, term, others)) >= _MIN_TOLERANCE:
            continue
        limit = _CONSTANT**2 if left < _CONSTANT**2 else _MIN_TOLERANCE
        for other in list(others):
            if _share_left(stratum, term, rest := [o for o in others if o is not other]) < limit:
                others = rest
        names = " and ".join(other.name for other in others) or "its own levels"
        if left < _CONSTANT**2:
            raise InputError(f"{term.name} can't be told from {names}; leave one of them out")
        if len(term.factors) == 1 and others:
            warn(f"{term.name} nearly follows from {names}, so its effect is poorly known")


def _share_left(stratum: Stratum, term: Term, others: Sequence[Term]) -> float:
    """Of the term's variance, in the direction that the others explain best."""
    centered = term.matrix - term.matrix.mean(axis=0)
    directions, strengths, _ = np.linalg.svd(unit_columns(centered)[0], full_matrices=False)
    if strengths.min() < _CONSTANT:
        return 0.0
    known = unit_columns(stratum.matrix(others))[0]
    left = directions - known @ (np.linalg.pinv(known, _CONSTANT) @ directions)
    return float(np.linalg.svd(left, compute_uv=False).min() ** 2)
