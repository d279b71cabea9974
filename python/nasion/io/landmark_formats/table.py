"""Landmarks as CSV: `landmark,x,y,z`, with `path` where there are several scans."""

import re
from collections.abc import Mapping
from itertools import compress

from nasion.coordinates import CoordinateSystem, parse_unit, unit_name
from nasion.errors import InputError
from nasion.io.landmark_formats.common import (
    Mark,
    Numbers,
    Specimens,
    from_ras,
    numbered_lines,
    slicer_system,
)
from nasion.io.limits import MAX_QUOTED_WORD
from nasion.io.tables import (
    ParsedTable,
    column_name,
    csv_line,
    find_header,
    is_summary,
    parse_table,
)
from nasion.io.verdict_text import verdict_text
from nasion.landmarks import Landmarks

_NAMES = ("landmark", "label", "name")
_PATHS = ("path", "file", "filename", "file name", "file_name", "scan", "mesh", "specimen")
_COMMENT = re.compile(r"#(?![A-Z0-9/]+[!?]|N/A)")  # but not a spreadsheet's #DIV/0!
_XYZ, _LPS, _RAS = tuple("xyz"), tuple("lps"), tuple("ras")  # Slicer exports the last two
_UNKNOWN = "unknown"
_EVIDENCE = ("source", "verdict")


def parse(text: str) -> Specimens:
    for axes in (_XYZ, _LPS, _RAS):
        if header := find_header(text, axes):
            break
    else:
        return {"": _bare_rows(text)}
    # Two columns of one such name are the user's own, and no reason to refuse the table.
    headings = [column_name(heading) for heading in header[-1]]
    evidence = [name for name in _EVIDENCE if headings.count(name) == 1]
    table = parse_table(text, axes, (*_PATHS, "defined", "unit", *_NAMES, *evidence))
    path_column = next((name for name in _PATHS if name in table.columns), "path")
    name_column = next((name for name in _NAMES if name in table.columns), None)
    if name_column is None and set(table.columns) - {*axes, path_column, "unit", ""}:
        raise InputError("has no column called landmark")
    rows = [
        (line, row)
        for line, row in table.rows
        if not is_summary(row.get(name_column or "") or row.get(path_column, ""))
    ]
    cells = (row[axis] for _, row in rows for axis in axes)
    numbers = Numbers(cells, "." if table.delimiter == "," else ".,")

    specimens: Specimens = {}
    for line, row in rows:
        where = f"line {line}"
        for column in (path_column, name_column):
            if column in row and not row[column]:
                raise InputError(f"{where}: has no {column}")
        coordinates = ["" if row.get("defined") == "0" else row[axis] for axis in axes]
        position = numbers.position(coordinates, where)
        position = from_ras(position) if axes == _RAS else position
        system = _system(_unit(table, row, axes, where), axes)
        marks = specimens.setdefault(row.get(path_column, "").replace("\\", "/"), [])
        source, verdict = (row.get(column, "") for column in _EVIDENCE)
        name = row[name_column] if name_column else ""
        marks.append(Mark(name, position, where, system, source, verdict))
    return specimens


def _system(unit: float | None, axes: tuple[str, ...]) -> CoordinateSystem | None:
    if axes != _XYZ:
        return slicer_system(unit)
    return None if unit is None else CoordinateSystem(unit)


def _unit(
    table: ParsedTable, row: Mapping[str, str], axes: tuple[str, ...], where: str
) -> float | None:
    """From the row's `unit`, or from a heading such as `x (mm)`."""
    if (stated := row.get("unit", "")).lower() in ("", _UNKNOWN):
        return next(filter(None, (parse_unit(table.units.get(axis, "")) for axis in axes)), None)
    if (unit := parse_unit(stated)) is None:
        raise InputError(
            f"{where}: {stated[:MAX_QUOTED_WORD]!r} is not a unit, such as mm, cm or m"
        )
    return unit


def _bare_rows(text: str) -> list[Mark]:
    """Rows of x, y and z without a header, as MeshMonk writes them, each perhaps after a name."""
    lines = [(line, where) for line, where in numbered_lines(text) if not _COMMENT.match(line)]
    lines = [(line, where) for line, where in lines if line.strip(",;")]
    for separator in (";", r"\t", ",", r"\s+"):
        rows = [(re.split(separator, line.rstrip(",;")), where) for line, where in lines]
        if {len(cells) for cells, _ in rows} in ({3}, {4}):
            break
    else:
        raise InputError(
            "has no header line with the columns x, y, z, and is not bare rows of them"
        )
    rows = [(cells, where) for cells, where in rows if not is_summary(cells[0])]
    numbers = Numbers(
        (c for cells, _ in rows for c in cells[-3:]), ".," if separator == ";" else "."
    )
    marks = []
    for cells, where in rows:
        name = "".join(cells[:-3]).strip('" ')
        if re.fullmatch(r"[-+]\d+|[-+]?\d*[.,]\d+", name):
            raise InputError(f"{where}: has four numbers; add a header that names x, y and z")
        marks.append(
            Mark(name, numbers.position([c.strip('" ') for c in cells[-3:]], where), where)
        )
    return marks


def write(specimens: Mapping[str, Landmarks]) -> str:
    """After z come the units, if any is known not to be millimetres, and any evidence."""
    units = {path: stated_unit(landmarks) for path, landmarks in specimens.items()}
    has_evidence = any(marks.source or marks.verdict for marks in specimens.values())
    wanted = {
        "path": list(specimens) != [""],
        **dict.fromkeys(("landmark", *_XYZ), True),
        "unit": bool(set(units.values()) - {"mm", ""}),
        **dict.fromkeys(_EVIDENCE, has_evidence),
    }
    rows: list[list[object]] = [list(wanted)]
    for path, marks in specimens.items():
        verdict = verdict_text(marks.verdict)
        for name, point in marks.items():
            rows.append([path, name, *point.tolist(), units[path], marks.source.get(name), verdict])
    return "".join(csv_line(compress(row, wanted.values())) for row in rows)


def stated_unit(landmarks: Landmarks) -> str:
    system = landmarks.coordinate_system
    if system is None or system.guessed:
        return ""
    return _UNKNOWN if system.unit is None else unit_name(system.unit)
