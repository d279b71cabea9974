"""The Bosphorus database's `.lm3`."""

import re

from nasion.errors import InputError
from nasion.io.landmark_formats.common import Mark, Numbers, Specimens, numbered_lines

_MIDLINE = {
    "nose tip": "pronasale",
    "upper lip outer middle": "labiale_superius",
    "lower lip outer middle": "labiale_inferius",
}
_PAIRED = {
    "inner eye corner": "endocanthion",
    "outer eye corner": "exocanthion",
    "mouth corner": "cheilion",
}


def parse(text: str) -> Specimens:
    lines = [item for item in numbered_lines(text) if not item[0].startswith("#")]
    if not lines or not (stated := re.match(r"(\d{1,9})\s+landmarks", lines[0][0], re.IGNORECASE)):
        raise InputError("doesn't begin with its number of landmarks")
    count = int(stated[1])
    if len(lines) - 1 < 2 * count:
        raise InputError(f"is cut off: it announces {count} landmarks")
    numbers = Numbers(cell for line, _ in lines[2::2] for cell in line.split())
    marks = [
        Mark(name, numbers.position(line.split(), where), where)
        for (name, _), (line, where) in zip(lines[1::2], lines[2 : 2 * count + 1 : 2], strict=False)
    ]
    across: dict[str, list[float]] = {}
    for mark in marks:
        across.setdefault(_without_side(mark.name), []).append(mark.position[0])
    return {"": [mark._replace(name=_our_name(mark, across)) for mark in marks]}


def _without_side(name: str) -> str:
    return " ".join(word for word in name.lower().split() if word not in ("left", "right"))


def _our_name(mark: Mark, across: dict[str, list[float]]) -> str:
    """The face looks along +z with y up, so its right has the lower x, whatever its name."""
    feature = _without_side(mark.name)
    if feature not in _PAIRED:
        return _MIDLINE.get(feature, mark.name)
    pair = across[feature]
    middle = sum(pair) / 2 if len(pair) == 2 else across.get("nose tip", [0])[0]
    return f"{_PAIRED[feature]}_{'right' if mark.position[0] < middle else 'left'}"
