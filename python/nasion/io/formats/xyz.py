"""Points as rows of text: XYZ, CSV, PTS and their like."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from nasion._core import io as _native
from nasion.arrays import Floats
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common, xyz_numbers
from nasion.io.formats.colors import NAMES_A_COLOR, as_rgb
from nasion.io.formats.declarations import declared
from nasion.io.tables import MAX_TITLE_LINES, column_name
from nasion.scan import Scan

# In this order, `1,5;2,5;3,5` splits at its semicolons and `1, 2, 3` at its commas.
_DELIMITERS = ";\t|, "
_POSITIONS = (("x", "y", "z"), ("points:0", "points:1", "points:2"))
_COLORS = (("r", "g", "b"), ("red", "green", "blue"), ("rf", "gf", "bf"))
_NOT_SCANS = {"path": "a list of scans", "landmark": "a table of landmarks"}
_HEADING_UNIT = re.compile(r"\b[xyz] ?[(\[]([^()\[\]]+)[)\]]", re.IGNORECASE)
# Tells `1,5 2 3,5`, whose commas are decimal marks, from three cells between commas.
_BLANK_BETWEEN_NUMBERS = re.compile(r"\d +-?\d")
_MAX_LINE_LENGTH = 4096  # far more than a row of numbers takes
_MAX_UNNAMED_COLUMNS = 12  # position, normal, colour, and a few more
# Unnamed whole numbers from 256 up to this are likelier a pixel's row and column than colours.
_MIN_16_BIT_PEAK = 8192
_MAX_COUNT_DIGITS = 9  # a longer number is no count of points
_COLOR_SAMPLES = 1000  # rows, enough to tell colours from normals
_NORMAL_ROUNDING = 0.01  # of its length, when it is written with two decimals


class Layout(NamedTuple):
    start: int
    delimiter: str
    width: int
    names: list[str] | None = None
    stated_count: int = 0


def parse(data: bytes, companions: Companions) -> Scan:
    data = xyz_numbers.in_ascii(data)
    layout = find_layout(data)
    if layout.names:
        columns = _places(layout.names, _POSITIONS) + _places(layout.names, _COLORS)
    else:
        columns = list(range(layout.width))
    wanted = [column in columns for column in range(max(columns) + 1)]
    rows = _read_cells(data, layout, wanted).reshape(-1, len(columns))
    if columns != sorted(columns):
        rows = rows[:, np.argsort(np.argsort(columns))]
    if len(rows) < layout.stated_count:
        raise InputError(common.CUT_OFF)
    for axis, values in zip("xyz", rows.T, strict=False):
        if len(values) and np.isnan(values).all():
            raise InputError(f"has no values for {axis}")
    colors = (
        _named_colors(rows, layout.names, companions) if layout.names else _unnamed_colors(rows)
    )
    system = declared(_statements(data[: layout.start]), companions)
    scan = Scan(
        rows[:, :3], None, None if colors is None else as_rgb(colors), coordinate_system=system
    )
    return common.with_image(scan, companions)


def _read_cells(data: bytes, layout: Layout, wanted: list[bool]) -> Floats:
    start, delimiter = layout.start, layout.delimiter
    first_row, end = next(common.header_lines(data[start : start + _MAX_LINE_LENGTH]), ("", 0))
    xyz_numbers.check_not_split(data, start, start + end, delimiter)
    if layout.names and "".join((cells := _split(first_row, delimiter))[layout.width :]).strip():
        line = data.count(b"\n", 0, start) + 1
        raise InputError(f"line {line}: has {len(cells)} values under {layout.width} headings")
    mark = xyz_numbers.decimal_mark(data, start, delimiter)
    try:
        return _native.read_rows(data, start, wanted, delimiter, mark)
    except InputError:  # thousands separators are looked for only now, as that is slow
        xyz_numbers.check_not_split(data, start, len(data), delimiter)
        plain = data[:start] + xyz_numbers.ungrouped(data[start:], delimiter, mark)
        return _native.read_rows(plain, start, wanted, delimiter, mark)


def _statements(preamble: bytes) -> Iterator[str]:
    """The lines above the rows, and the unit in a heading such as `x (mm)`."""
    for line, _ in common.header_lines(preamble):
        yield re.sub(r'[,;|"]', " ", line)  # a spreadsheet puts `units` and `mm` in two cells
        yield from (f"unit {name}" for name in _HEADING_UNIT.findall(line))


def find_layout(data: bytes) -> Layout:
    """Finds the header, or else the first row of numbers, under any lines of title."""
    above, start = "", 0
    lines = islice(common.header_lines(data), MAX_TITLE_LINES)
    for line, end in lines:
        for delimiter in _DELIMITERS:
            cells = _split(line, delimiter)
            names = [column_name(cell) for cell in cells]
            for column, kind in _NOT_SCANS.items():
                if column in names and delimiter != " ":
                    raise InputError(f"is {kind}, not a scan")
            if _places(names, _POSITIONS):
                return _under_header(end, line, delimiter, lines)
            numbers = [bool(xyz_numbers.NUMBER.fullmatch(cell.strip())) for cell in cells]
            needed = 3 if delimiter == "," and _BLANK_BETWEEN_NUMBERS.search(line) else 2
            if len(cells) >= 3 and sum(numbers[:3]) >= needed and not line.startswith("#"):
                width = max(3, [*numbers, False].index(False))
                headed = len(_split(above, delimiter)) == len(cells) and delimiter != " "
                if width > _MAX_UNNAMED_COLUMNS or (headed and width > 3):
                    raise InputError("needs a header that says which columns are x, y and z")
                return Layout(start, delimiter, width, stated_count=_as_count(above))
        above, start = line, end
    raise InputError("has no rows of x, y and z in UTF-8 text")


def _under_header(
    start: int, header: str, delimiter: str, lines: Iterator[tuple[str, int]]
) -> Layout:
    first_row, end = next(lines, ("", 0))
    if stated_count := _as_count(first_row):
        start, first_row = end, next(lines, ("", 0))[0]
    names = [column_name(cell) for cell in _split(header.lstrip("#/ "), delimiter)]
    if first_row and delimiter not in first_row:  # a comment may be punctuated unlike the rows
        delimiter = " "
    elif delimiter == " " and len(_split(first_row, ",")) == len(names):
        delimiter = " " if _BLANK_BETWEEN_NUMBERS.search(first_row) else ","
    return Layout(start, delimiter, len(names), names, stated_count)


def _as_count(line: str) -> int:
    """Some programs put the number of points on a line above them."""
    return int(line) if line.isdecimal() and len(line) <= _MAX_COUNT_DIGITS else 0


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line[:_MAX_LINE_LENGTH].split()
    return next(csv.reader([line[:_MAX_LINE_LENGTH].replace("\0", "?")], delimiter=delimiter))


def _places(names: list[str], choices: tuple[tuple[str, ...], ...]) -> list[int]:
    found = next((choice for choice in choices if set(choice) <= set(names)), ())
    return [names.index(name) for name in found]


def _named_colors(rows: Floats, names: list[str], companions: Companions) -> Floats | None:
    if rows.shape[1] > 3 and not np.isnan(rows[:, 3:]).all(axis=0).any():
        return rows[:, 3:]
    if rows.shape[1] > 3 or any(map(NAMES_A_COLOR.search, names)):
        companions.notice("its colour is not used: that needs values under red, green and blue")
    return None


def _unnamed_colors(rows: Floats) -> Floats | None:
    """The three columns after x, y and z that look like colours and not like normals."""
    width = rows.shape[1]
    has_intensity = width in (7, 10) and not (rows[:, 6] == 255).all()
    for start in (4, 3, 6) if has_intensity else (3, 6):
        values = rows[:, start : start + 3]
        sample = values[:: len(values) // _COLOR_SAMPLES + 1]
        sample = sample[np.isfinite(sample).all(axis=1)]
        if values.shape[1] < 3 or not sample.any() or sample.min() < 0:
            continue
        if sample.max() > 1:
            if (sample.max() <= 255 or _MIN_16_BIT_PEAK <= sample.max() < 1 << 16) and (
                sample == np.rint(sample)
            ).all():
                return values
        elif not np.allclose(np.linalg.norm(sample, axis=1), 1, atol=_NORMAL_ROUNDING):
            return values
    return None
