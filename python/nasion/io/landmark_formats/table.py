"""Landmarks as CSV: `landmark,x,y,z`, with `path` where there are several scans."""

from collections.abc import Mapping

from nasion.errors import InputError
from nasion.io.landmark_formats.common import Mark, Numbers, Specimens, from_ras
from nasion.io.tables import csv_line, find_header, parse_table
from nasion.landmarks import Landmarks

_NAMES = ("landmark", "label", "name")
_XYZ, _LPS, _RAS = tuple("xyz"), tuple("lps"), tuple("ras")  # Slicer exports the last two


def parse(text: str) -> Specimens:
    axes = next((axes for axes in (_XYZ, _LPS, _RAS) if find_header(text, axes)), _XYZ)
    table = parse_table(text, axes, ("path", "defined", *_NAMES))
    name_column = next((name for name in _NAMES if name in table.columns), None)
    if name_column is None and set(table.columns) - {*axes, "path", ""}:
        raise InputError("has no column called landmark")
    cells = (row[axis] for _, row in table.rows for axis in axes)
    numbers = Numbers(cells, "." if table.delimiter == "," else ".,")

    specimens: Specimens = {}
    for line, row in table.rows:
        where = f"line {line}"
        for column in ("path", name_column):
            if column in row and not row[column]:
                raise InputError(f"{where}: has no {column}")
        coordinates = ["" if row.get("defined") == "0" else row[axis] for axis in axes]
        position = numbers.position(coordinates, where)
        position = from_ras(position) if axes == _RAS else position
        marks = specimens.setdefault(row.get("path", "").replace("\\", "/"), [])
        marks.append(Mark(row[name_column] if name_column else "", position, where))
    return specimens


def write(specimens: Mapping[str, Landmarks]) -> str:
    start = 1 if list(specimens) == [""] else 0
    rows: list[list[object]] = [["path", "landmark", "x", "y", "z"]]
    for path, landmarks in specimens.items():
        rows += ([path, name, *position.tolist()] for name, position in landmarks.items())
    return "".join(csv_line(row[start:]) for row in rows)
