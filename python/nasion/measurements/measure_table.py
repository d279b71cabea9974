"""What is measured: the built-in table of definitions, and a user's rows after it."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from nasion.errors import InputError
from nasion.io.files import PathLike, read_text, reading
from nasion.io.limits import MAX_QUOTED_WORD, check_count
from nasion.io.tables import parse_table
from nasion.landmarks import ALL_LANDMARK_NAMES
from nasion.measurements.measure_kinds import KINDS, RATIO

SHUT_MOUTH, OPEN_EYES = "shut mouth", "open eyes"
SIDES = ("_right", "_left")
# The other columns of a table of results, and what ends the name of a z-score's.
RESERVED = ("path", "subject", "age", "sex", "verdict", "estimated", "given", "blank", "notes")
Z_SUFFIX = "_z"
_BUILTIN = Path(__file__).with_name("measures.csv")
_TERMS = ("a", "b", "c", "d")
_MAX_ROWS = 2000  # more than every pair of the 38 landmarks


@dataclass(frozen=True)
class Definition:
    name: str
    kind: str
    terms: tuple[str, ...]
    """Its landmarks or, for a ratio, its two measures."""
    needs: str
    """A "shut mouth", "open eyes" or nothing."""
    description: str

    @property
    def unit(self) -> str:
        return KINDS[self.kind].unit


@dataclass(frozen=True)
class MeasureTable:
    """Definitions in the order of a result. A paired measure has one for each side."""

    definitions: tuple[Definition, ...]

    @property
    def names(self) -> list[str]:
        return [definition.name for definition in self.definitions]


def read_measure_table(path: PathLike | None = None) -> MeasureTable:
    """The built-in measures, and after them those of a CSV with the columns name, kind, a and b."""
    return _builtin() if path is None else _extended(_builtin().definitions, Path(path))


def spelled_as_in(names: Container[str], name: str) -> str | None:
    """A measure's name as the table has it, also from `EX-EN_left` for `en-ex_left`."""
    if name in names:
        return name
    stem, mark, rest = name.strip().lower().replace("–", "-").partition("_")
    backward = "/".join("-".join(reversed(part.split("-"))) for part in stem.split("/"))
    return next((n for n in (stem + mark + rest, backward + mark + rest) if n in names), None)


@cache
def _builtin() -> MeasureTable:
    return _extended((), _BUILTIN)


def _extended(earlier: Iterable[Definition], path: Path) -> MeasureTable:
    known = {definition.name: definition for definition in earlier}
    with reading(path):
        required, optional = ("name", "kind", *_TERMS[:2]), (*_TERMS[2:], "needs", "description")
        rows = parse_table(read_text(path), required, optional).rows
        if not check_count(len(rows), _MAX_ROWS, "rows"):
            raise InputError("defines no measures")
        for line, row in rows:
            try:
                for definition in _definitions(row, known):
                    if known.setdefault(definition.name, definition) != definition:
                        raise InputError(
                            f"{_quoted(definition.name)} is the name of another measure"
                        )
            except InputError as error:
                raise InputError(f"line {line}: {error}") from None
    return MeasureTable(tuple(known.values()))


def _definitions(row: Mapping[str, str], known: Container[str]) -> Iterator[Definition]:
    """One, or one for each side if a paired landmark or measure is named without its side."""
    name, kind, needs = row["name"], _words(row["kind"]), _words(row.get("needs", ""))
    terms = [row[column] for column in _TERMS if row.get(column)]
    if not name:
        raise InputError("has no name")
    if name.lower() in RESERVED or name.endswith(Z_SUFFIX):
        raise InputError(f"{_quoted(name)} would be the heading of two columns; choose another")
    if kind not in KINDS:
        raise InputError(f"{_quoted(kind)} is not a kind of measure: {', '.join(KINDS)}")
    if needs not in ("", SHUT_MOUTH, OPEN_EYES):
        raise InputError(f"a measure may need a {SHUT_MOUTH} or {OPEN_EYES}, not {_quoted(needs)}")
    if len(terms) not in KINDS[kind].counts:
        counts = " or ".join(map(str, KINDS[kind].counts))
        raise InputError(f"the kind {kind} takes {counts} of a, b, c and d, not {len(terms)}")

    sided = {
        side: tuple(
            _measure(t, side, known) if kind == RATIO else _landmark(t, side) for t in terms
        )
        for side in SIDES
    }
    if len(set(sided.values())) == 1:
        sided = {"": sided[SIDES[0]]}
    for side, own in sided.items():
        yield Definition(name + side, kind, own, needs, row.get("description", ""))


def _landmark(term: str, side: str) -> str:
    """Any name but Nasion's is the user's own, and stays as it is written."""
    ours = _words(term).replace(" ", "_")
    return next((name for name in (ours, ours + side) if name in ALL_LANDMARK_NAMES), term)


def _measure(term: str, side: str, known: Container[str]) -> str:
    if name := spelled_as_in(known, term) or spelled_as_in(known, term + side):
        return name
    raise InputError(f"{_quoted(term)} is not a built-in measure, nor one of an earlier line")


def _words(cell: str) -> str:
    return re.sub(r"[\s_-]+", " ", cell.strip().lower())


def _quoted(text: str) -> str:
    return repr(text[:MAX_QUOTED_WORD])
