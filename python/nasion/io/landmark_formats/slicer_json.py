"""3D Slicer's `.mrk.json`."""

import json
from collections.abc import Mapping

from nasion.coordinates import parse_unit
from nasion.errors import InputError
from nasion.io.landmark_formats import common
from nasion.io.landmark_formats.common import Mark, Specimens
from nasion.io.landmark_formats.stamps import parse_stamp
from nasion.io.limits import MAX_QUOTED_WORD
from nasion.landmarks import Landmarks

# Slicer reads the format's version from this name, and fetches nothing.
_SCHEMA = (
    "https://raw.githubusercontent.com/slicer/slicer/master/Modules/Loadable/Markups/Resources/"
    "Schema/markups-schema-v1.0.3.json#"
)


def parse(text: str) -> Specimens:
    marks: list[Mark] = []
    try:
        for markup in json.loads(text)["markups"]:
            system = markup.get("coordinateSystem", "LPS").upper()
            if system not in ("LPS", "RAS"):
                raise InputError(f"has the coordinate system {system!r}, not LPS or RAS")
            stated = common.slicer_system(_unit(markup.get("coordinateUnits") or "mm"))
            for point in markup.get("controlPoints", ()):
                where = f"point {len(marks) + 1}"
                placed = point.get("positionStatus", "defined") == "defined"
                position = common.json_position(point.get("position") if placed else None, where)
                position = common.from_ras(position) if system == "RAS" else position
                evidence = common.slicer_evidence(str(point.get("description", "")))
                label, stamp = str(point.get("label", "")), parse_stamp(str(point.get("id", "")))
                marks.append(Mark(label, position, where, stated, *evidence, stamp))
    except (KeyError, TypeError, AttributeError):
        raise InputError("is not a Slicer markups file: it has no list of markups") from None
    return {"": marks}


def _unit(stated: object) -> float:
    """A symbol, or DICOM's code, scheme and meaning."""
    symbol = str(stated[0] if isinstance(stated, list) else stated)
    if (unit := parse_unit(symbol)) is None:
        raise InputError(
            f"has the coordinate units {symbol[:MAX_QUOTED_WORD]!r}, which are not known"
        )
    return unit


def write(specimens: Mapping[str, Landmarks], scan_digest: str = "") -> str:
    (landmarks,) = specimens.values()
    ids = common.slicer_ids(landmarks, scan_digest)
    points = [
        {
            "id": ids[name],
            "label": name,
            "description": common.slicer_description(landmarks, name),
            "position": xyz,
            "positionStatus": "defined",
        }
        for name, xyz in common.in_lps(landmarks).items()
    ]
    markup = {"type": "Fiducial", "coordinateSystem": "LPS", "controlPoints": points}
    return json.dumps({"@schema": _SCHEMA, "markups": [markup]}, indent=2) + "\n"
