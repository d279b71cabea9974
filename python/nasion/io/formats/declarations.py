"""What a scan file declares in its comments: unit, anatomical axes, template and fused frames."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from nasion.coordinates import CoordinateSystem, Space, parse_unit, unit_name
from nasion.io.companions import Companions
from nasion.io.formats.common import header_lines
from nasion.io.limits import MAX_QUOTED_WORD
from nasion.scan import Scan
from nasion.template_id import TemplateId

# Bytes searched for comments: many times the longest banner that exporters write.
_MAX_PREAMBLE_BYTES = 1 << 14
_SPACES: tuple[Space, ...] = ("RAS", "LPS")
# The unit must follow the word. That leaves out what exporters say whatever the data are, such as
# Maya's "This file uses centimeters as units for non-parametric coordinates".
_UNIT = re.compile(
    r"""(?<![a-z])units?(?:["']?\s*(?P<sign>[:=])\s*["']?|\s+(?:(?:are|is)\s+)?)"""
    r"(?:in\s+(?=[^\W\d_]+\b(?!=)))?(?P<name>(?:\d[\d.]*(?:e[-+]?\d+)?\s*)?[^\W\d_]+)",
    re.IGNORECASE,
)
_OPENING = re.compile(
    r"\W*((comment|obj_info|solid|the|file|length|coordinate)[\W_]+)*", re.IGNORECASE
)
_TEMPLATE = "TEMPLATE="
_FUSED = "FUSED_FRAMES="
_NO_UNIT = ("none", "unknown", "unitless", "unspecified", "arbitrary")
_DATA_ROW = re.compile(r"v\s|data\s|[-+.\d]+[\s,;|]+[-+.\d]+[\s,;|]", re.IGNORECASE)


def declared(comments: Iterable[str], companions: Companions) -> CoordinateSystem:
    """What the comments state. A statement that can't be used becomes a notice."""
    text = "|".join(comments)
    units = set()
    for match in chain.from_iterable(map(_UNIT.finditer, text.split("|"))):
        if _is_prose(match):
            continue
        if unit := parse_unit(match["name"]):
            units.add(unit)
        elif match["sign"] and match["name"].lower() not in _NO_UNIT:
            companions.notice(
                f"its unit {match['name'][:MAX_QUOTED_WORD]!r} is not known; give the scale"
            )
    if len(units) > 1:
        names = " and ".join(map(unit_name, sorted(units)[:3]))
        companions.notice(f"it declares the units {names}, so none is used; give the scale")
    # Spelled exactly as 3D Slicer looks for it, so that both take a file the same way.
    space = next((space for space in _SPACES if f"SPACE={space}" in text), None)
    return CoordinateSystem(unit=units.pop() if len(units) == 1 else None, space=space)


def _is_prose(match: re.Match[str]) -> bool:
    """As in "the Cleft Unit in 2019". Without = or :, a declaration is a comment of its own."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    if match["sign"]:
        return bool(re.match(r"-?\d", after))
    alone = _OPENING.fullmatch(before) and not any(map(str.isalnum, after))
    return not alone or match["name"][0].isdigit()


def declared_template(comments: Iterable[str]) -> TemplateId | None:
    """The template of a corresponded mesh, if the comments name one."""
    stated = (comment.partition(_TEMPLATE)[2].strip() for comment in comments)
    return next(filter(None, map(TemplateId.from_text, stated)), None)


def declared_fused_frames(comments: Iterable[str]) -> int:
    """How many frames of a video the scan was fused from; 0 for any other scan."""
    found = re.search(rf"\b{_FUSED}(\d{{1,18}})\b", "|".join(comments))
    return int(found[1]) if found else 0


def leading_comments(data: bytes) -> Iterator[str]:
    """The `#` comments above the first row of data."""
    for line, _ in header_lines(data[:_MAX_PREAMBLE_BYTES]):
        if _DATA_ROW.match(line):
            return
        if line.startswith("#"):
            yield line


def as_comments(scan: Scan) -> list[str]:
    """The comments that the functions above read."""
    system, comments = scan.coordinate_system, []
    if system.space is not None:
        comments.append(f"SPACE={system.space}")
    if system.unit is not None and not system.guessed:
        comments.append(f"UNITS={unit_name(system.unit)}")
    if scan.template_id is not None:
        comments.append(_TEMPLATE + scan.template_id.as_text())
    if scan.fused_frames:
        comments.append(f"{_FUSED}{scan.fused_frames}")
    return comments
