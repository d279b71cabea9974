"""CSV files, as spreadsheets save them and safe to open in one."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import StringIO
from itertools import chain, islice
from numbers import Number

from nasion.errors import InputError
from nasion.io.files import PathLike, write_whole

DELIMITERS = ",;\t|"
MAX_TITLE_LINES = 100  # above the header, as spreadsheets and scanners add them

# Text that a spreadsheet would run as a formula, or whose outer blanks a reader would trim.
_NEEDS_GUARD = re.compile(r"'*[=+\-@\s]|.*\s\Z", re.DOTALL)
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
_UNIT = re.compile(r"[(\[]([^(\[]*)[)\]]$")
_SUMMARY = re.compile(r"((grand |sub)?totals?|sum|mean|average|count|std?dev|sd):?", re.IGNORECASE)


def write_csv(path: PathLike, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Writes a table, whole or not at all. See `csv_line` for how cells are written."""
    with write_whole(path) as file:
        for row in chain([header], rows):
            file.write(csv_line(row).encode("utf-8", "backslashreplace"))


def csv_line(cells: Iterable[object]) -> str:
    """One row, with its line end. None is an empty cell.

    Text that a spreadsheet would take for a formula gets an apostrophe in front, which our readers
    remove. So pass numbers as numbers: the text "-1.5" would get one too.
    """
    return ",".join(map(_cell, cells)) + "\n"


def _cell(value: object) -> str:
    if isinstance(value, Number):
        return str(value)
    text = "" if value is None else str(value)
    if _NEEDS_GUARD.match(text):
        text = f"'{text}"
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def unguarded(cell: str) -> str:
    """A cell's text, as it was before `csv_line` wrote it."""
    return cell[1:] if cell.startswith("'") and _NEEDS_GUARD.match(cell, 1) else cell.strip()


def column_name(cell: str) -> str:
    """A heading without its case, blanks and unit: `x` for ` X (mm)`."""
    return _UNIT.sub("", cell.strip().lstrip("#/\ufeff").lower()).strip()


@dataclass(frozen=True)
class ParsedTable:
    """The rows under a header, each with its line number and its cells by column."""

    columns: list[str]
    rows: list[tuple[int, dict[str, str]]]
    delimiter: str
    units: dict[str, str]
    """What follows a column's name in brackets."""


def is_summary(label: str) -> bool:
    """Whether a row with this label is a spreadsheet's sum or mean, and no record."""
    return bool(_SUMMARY.fullmatch(label.strip(' "')))


def find_header(text: str, required: Sequence[str]) -> tuple[int, str, list[str]] | None:
    """The number, delimiter and headings of the first line that names the required columns."""
    for number, line in enumerate(islice(StringIO(text, newline=""), MAX_TITLE_LINES), 1):
        if len(line) < csv.field_size_limit() and "\0" not in line:
            splits = {
                d: next(csv.reader([line], delimiter=d, skipinitialspace=True)) for d in DELIMITERS
            }
            for delimiter, cells in splits.items():
                if set(required) <= set(map(column_name, cells)):
                    return number, delimiter, cells
    return None


def parse_table(text: str, required: Sequence[str], optional: Sequence[str] = ()) -> ParsedTable:
    """The named columns of a table, whatever their order and case, and whatever is above them."""
    if (header := find_header(text, required)) is None:
        raise InputError(f"has no header line with the columns {', '.join(required)}")
    header_line, delimiter, headings = header
    columns = [column_name(heading) for heading in headings]
    places = {name: columns.index(name) for name in (*required, *optional) if name in columns}
    for name in places:
        if columns.count(name) > 1:
            raise InputError(f"line {header_line}: two columns are called {name!r}")

    rows = []
    for line, cells in _records(text, header_line, delimiter):
        if not "".join(cells).strip():
            continue
        if "".join(cells[len(columns) :]).strip():
            raise InputError(
                f"line {line}: has {len(cells)} cells under {len(columns)} headings; "
                f"put quotes around a cell that holds {delimiter!r}"
            )
        row = {name: unguarded(cells[i]) if i < len(cells) else "" for name, i in places.items()}
        if any(
            cell.lower() != name for name, cell in row.items()
        ):  # joined files repeat the header
            rows.append((line, row))
    units = {
        column_name(cell): unit[1] for cell in headings if (unit := _UNIT.search(cell.strip()))
    }
    return ParsedTable(columns, rows, delimiter, units)


def _records(text: str, header_line: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    lines = islice(StringIO(text, newline=""), header_line, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for cells in reader:
            yield line, cells
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {line}: has a stray or unclosed quote ({error})") from None
