"""What the landmark formats share."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from nasion.coordinates import CoordinateSystem
from nasion.errors import InputError
from nasion.io.landmark_formats.stamps import Stamp, stamp_text
from nasion.io.limits import MAX_QUOTED_WORD
from nasion.io.verdict_text import verdict_text
from nasion.landmarks import GIVEN, Landmarks

MISSING = ("", "na", "n/a", "#n/a", "nan", "null", "none")

_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?", re.ASCII)
# 1,234 is about one or about a thousand.
_AMBIGUOUS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"[-+]?\d{1,3}([., '’\u00a0\u202f])\d{3}(?:\1\d{3})*(?!\1)([.,]\d+)")


class Mark(NamedTuple):
    name: str  # empty if the file gives none
    position: Sequence[float]  # NaN if it isn't placed
    where: str  # for messages
    system: CoordinateSystem | None = None  # what the file says of the position
    source: str = ""  # these two as the file has them, which may be any text
    verdict: str = ""
    stamp: Stamp | None = None


Specimens: TypeAlias = dict[str, list[Mark]]

NOT_PLACED = (math.nan, math.nan, math.nan)


class Numbers:
    """Reads the numbers of one file, whose other numbers settle what 1,234 means."""

    def __init__(self, cells: Iterable[str], common_marks: str = ".") -> None:
        shown = {
            "." if cell.rfind(".") > cell.rfind(",") else ","
            for cell in cells
            if ("." in cell or "," in cell) and not _AMBIGUOUS.fullmatch(cell)
        }
        self._decimal_marks = shown or set(common_marks)

    def position(self, cells: Sequence[str], where: str) -> Sequence[float]:
        if len(cells) != 3:
            raise InputError(f"{where}: expected x, y and z, found {len(cells)} values")
        position = [self.number(cell, where) for cell in cells]
        if 0 < sum(map(math.isnan, position)) < 3:
            raise InputError(f"{where}: has only some of x, y and z")
        return position

    def number(self, cell: str, where: str) -> float:
        text = cell.strip().removeprefix("'").replace("−", "-")
        if text.lower() in MISSING:
            return math.nan
        if _AMBIGUOUS.fullmatch(text) and text[-4] not in self._decimal_marks:
            raise InputError(
                f"{where}: {text} may have a decimal mark or a thousands separator; "
                "use one decimal mark throughout, and no separators"
            )
        if grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped[1], "")
        text = text.replace(",", ".")
        if not _NUMBER.fullmatch(text) or math.isinf(float(text)):
            raise InputError(f"{where}: expected a number, found {cell[:MAX_QUOTED_WORD]!r}")
        return float(text)


def json_position(value: Any, where: str) -> Sequence[float]:
    if value is None or (isinstance(value, list) and None in value):
        return NOT_PLACED
    if not (isinstance(value, list) and len(value) == 3):
        raise InputError(f"{where}: expected x, y and z")
    return Numbers(()).position([str(number) for number in value], where)


def numbered_lines(text: str) -> list[tuple[str, str]]:
    """Each line that isn't blank, and how a message refers to it."""
    # Where line feeds end the lines, a carriage return within one is a stray.
    lines = enumerate(map(str.strip, text.split("\n" if "\n" in text.strip() else "\r")), 1)
    return [(line.replace("\r", ""), f"line {number}") for number, line in lines if line]


def from_ras(position: Sequence[float]) -> Sequence[float]:
    """Slicer takes a mesh file's coordinates as LPS, which is RAS with x and y negated."""
    return -position[0], -position[1], position[2]


def slicer_system(unit: float | None = None) -> CoordinateSystem:
    """Slicer says millimetres whatever a mesh's numbers are, so only another unit is certain."""
    return CoordinateSystem(unit or 1.0, guessed=unit in (None, 1), space="LPS")


def slicer_description(landmarks: Landmarks, name: str) -> str:
    """Its source, and any flag. Slicer shows descriptions by the point, so each has the flag."""
    source, verdict = landmarks.source.get(name, ""), landmarks.verdict
    return (
        source if verdict is None or verdict.ok else f"{source} ({verdict_text(verdict)})".strip()
    )


def slicer_evidence(description: str) -> tuple[str, str]:
    """The source and the verdict in what `slicer_description` wrote."""
    source, _, verdict = description.partition("(")
    return source.strip(), verdict.partition(")")[0]


def slicer_ids(landmarks: Landmarks, scan_digest: str) -> dict[str, str]:
    """Each point's stamp or, without a scan to tie it to, its number."""
    if not scan_digest:
        return {name: str(number) for number, name in enumerate(landmarks, 1)}
    return {
        name: stamp_text(Stamp(scan_digest, landmarks.source.get(name) == GIVEN, name, position))
        for name, position in in_lps(landmarks).items()
    }


def in_lps(landmarks: Landmarks) -> dict[str, list[float]]:
    """The positions at which Slicer shows them on their mesh."""
    ras = landmarks.coordinate_system is not None and landmarks.coordinate_system.space == "RAS"
    return {
        name: list(from_ras(p.tolist()) if ras else p.tolist()) for name, p in landmarks.items()
    }
