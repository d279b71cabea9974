"""What Nasion wrote of a point, kept in the point's ID, which Slicer hides and saves unchanged."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote

SCAN_DIGEST_LENGTH = 16  # hexadecimal digits, too many for two scans to collide

_PREFIX = "nasion1"  # with the format's version
_NUMBER = r"(-?\d{1,20}(?:\.\d{1,24})?(?:e[-+]\d\d)?)"
_STAMP = re.compile(rf"{_PREFIX}:([0-9a-f]+):(given|found):([^:]*):{_NUMBER}:{_NUMBER}:{_NUMBER}")


class Stamp(NamedTuple):
    scan_digest: str
    """The start of the digest of the scan's file."""
    given: bool
    name: str
    position: Sequence[float]
    """In LPS."""


def stamp_text(stamp: Stamp) -> str:
    kind, name = "given" if stamp.given else "found", quote(stamp.name, safe="")
    digest = stamp.scan_digest[:SCAN_DIGEST_LENGTH]
    return ":".join([_PREFIX, digest, kind, name, *map(repr, stamp.position)])


def parse_stamp(point_id: str) -> Stamp | None:
    """None for any other ID, as that of a point which the user added."""
    if not (match := _STAMP.fullmatch(point_id)):
        return None
    digest, kind, name, *position = match.groups()
    return Stamp(digest, kind == "given", unquote(name), tuple(map(float, position)))
