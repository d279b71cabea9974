"""3D Slicer's `.fcsv`."""

import csv
from collections.abc import Mapping

from nasion.errors import InputError
from nasion.io.landmark_formats import common
from nasion.io.landmark_formats.common import Mark, Specimens
from nasion.io.landmark_formats.stamps import parse_stamp
from nasion.io.tables import csv_line, unguarded
from nasion.landmarks import Landmarks

_COLUMNS = "id,x,y,z,ow,ox,oy,oz,vis,sel,lock,label,desc,associatedNodeID"
# Version 5 puts a point's status after the named columns; these two mean that it has no position.
_UNPLACED = (["0"], ["3"])


def parse(text: str) -> Specimens:
    settings, rows = {}, []
    for line, where in common.numbered_lines(text):
        if line.lstrip('"').startswith("#"):
            name, _, value = line.replace('"', "").lstrip("#").partition("=")
            settings[name.strip().lower()] = value.strip(" ,").lower()
        elif line.strip(","):
            try:
                rows.append((next(csv.reader([line])), where))
            except csv.Error as error:
                raise InputError(f"{where}: {error}") from None
    system = settings.get("coordinatesystem", "ras")
    if system not in ("lps", "1", "ras", "0"):
        raise InputError(f"has the coordinate system {system!r}, not LPS or RAS")
    columns = [name.strip() for name in settings.get("columns", _COLUMNS).split(",")]

    marks, numbers = [], common.Numbers(())
    for cells, where in rows:
        row = dict(zip(columns, cells, strict=False))
        position = numbers.position([row[axis] for axis in "xyz" if axis in row], where)
        if cells[len(columns) : len(columns) + 1] in _UNPLACED:
            position = common.NOT_PLACED
        if system in ("ras", "0"):
            position = common.from_ras(position)
        label, evidence = (
            unguarded(row.get("label", "")),
            common.slicer_evidence(row.get("desc", "")),
        )
        stamp = parse_stamp(row.get("id", ""))
        marks.append(Mark(label, position, where, common.slicer_system(), *evidence, stamp))
    return {"": marks}


def write(specimens: Mapping[str, Landmarks], scan_digest: str = "") -> str:
    (landmarks,) = specimens.values()
    ids = common.slicer_ids(landmarks, scan_digest)
    text = "# Markups fiducial file version = 4.11\n# CoordinateSystem = LPS\n"
    text += f"# columns = {_COLUMNS}\n"
    for name, position in common.in_lps(landmarks).items():
        label, description = " ".join(name.splitlines()), common.slicer_description(landmarks, name)
        text += csv_line([ids[name], *position, 0, 0, 0, 1, 1, 1, 0, label, description, ""])
    return text
