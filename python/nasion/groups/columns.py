"""A column of a study's table, as numbers or as levels, however carelessly it was typed."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from numbers import Real

import numpy as np

from nasion.arrays import Floats
from nasion.errors import InputError, warn
from nasion.io.companions import folded
from nasion.io.landmark_formats.common import Numbers
from nasion.io.limits import MAX_QUOTED_WORD

# "none" is not here: it is a level of a column such as "cleft".
_MISSING = {"", "na", "n/a", "#n/a", "n.a", "<na>", "nan", "null", "missing", "unknown", "?", "-"}
_ABBREVIATIONS = {"m": "male", "f": "female", "y": "yes", "n": "no"}
# The levels that others are compared with, unless the user names one.
_BASELINES = ("control", "controls", "unaffected", "baseline", "before", "pre", "none", "no")
_RARE = 2  # rows; a level as rare as this that resembles another may be a typing mistake
_LIKENESS = 0.75  # difflib's ratio, which one slip in a word of four letters reaches
_MAX_CODES = 5  # as few whole numbers as this may well stand for groups
_LIKE_A_NUMBER = re.compile(r"[-+−']?[.,]?\d[\d.,'’\s]*([eE][-+]?\d+)?")


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    values: Floats
    """Numbers, or places in `levels`. NaN where the cell is missing."""
    levels: tuple[str, ...] | None = None
    """The first is the reference."""

    @property
    def cells(self) -> list[str | float | None]:
        """Each in the one spelling of its level, or as a number."""
        values = self.values.tolist()
        if self.levels:
            return [None if math.isnan(value) else self.levels[int(value)] for value in values]
        return [None if math.isnan(v) else int(v) if v.is_integer() else v for v in values]


def read_column(
    name: str,
    cells: Iterable[object],
    places: Sequence[str],
    *,
    categorical: bool = False,
    references: Collection[str] = (),
) -> Column:
    """Numbers if its cells are, and else levels.

    places: how a message refers to each cell.
    references: levels to put first, if the column has one.
    """
    given = list(cells)
    if len(given) != len(places):
        raise InputError(f"the column {name} has {len(given)} cells, for {len(places)} specimens")
    texts = [cell_text(cell) for cell in given]
    filled = [(text, place) for text, place in zip(texts, places, strict=True) if text]
    words = [(text, place) for text, place in filled if not _LIKE_A_NUMBER.fullmatch(text)]
    if categorical or 2 * len(words) > len(filled):
        return _as_levels(name, texts, references)
    if words:
        raise InputError(
            f"{words[0][1]}: {name} is {words[0][0][:MAX_QUOTED_WORD]!r}, among numbers; "
            "correct it, or name the column as categorical"
        )
    numbers = Numbers(texts)
    values = [numbers.number(t, f"{p}: {name}") for t, p in zip(texts, places, strict=True)]
    codes = sorted({value for value in values if not math.isnan(value)})
    if 2 < len(codes) <= min(_MAX_CODES, len(filled) / 2) and all(c.is_integer() for c in codes):
        listed = ", ".join(f"{code:g}" for code in codes)
        warn(f"{name} counts as a number; if {listed} stand for groups, name it as categorical")
    return Column(name, np.array(values))


def cell_text(cell: object) -> str:
    """Without needless blanks, and empty if it is missing."""
    if isinstance(cell, Real) and not isinstance(cell, bool) and float(cell).is_integer():
        return str(math.floor(cell))
    text = "" if cell is None or cell is np.ma.masked else " ".join(str(cell).split())
    return "" if text.lower().rstrip(".") in _MISSING else text


def spelling_key(text: str) -> str:
    """Equal for spellings that differ in case, in a closing stop, or in what parts their words."""
    visible = "".join(filter(str.isprintable, unicodedata.normalize("NFKC", text)))
    return re.sub(r"(?<=[^\W_])[\s_-]+(?=[^\W_])", " ", folded(visible).strip().rstrip("."))


def _as_levels(name: str, texts: Sequence[str], references: Collection[str]) -> Column:
    keys = {text: spelling_key(text) for text in texts if text}
    written_out = {short: word for short, word in _ABBREVIATIONS.items() if word in keys.values()}
    keys = {text: written_out.get(key, key) for text, key in keys.items()}
    spellings: dict[str, list[str]] = {}
    counts = Counter(texts)
    for text in sorted(keys, key=lambda text: (len(text) == 1, -counts[text], text.swapcase())):
        spellings.setdefault(keys[text], []).append(text)
    for own in spellings.values():
        if len(own) > 1:
            warn(f"in {name}, {' and '.join(map(repr, own))} count as one level")
    _warn_of_slips(name, spellings, counts)

    wanted = [written_out.get(key, key) for key in map(spelling_key, references)]
    first = next((key for key in (*wanted, *_BASELINES) if key in spellings), None)
    order = sorted(spellings, key=lambda key: (key != first, _natural(key)))
    places = {key: place for place, key in enumerate(order)}
    values = np.array([places[keys[text]] if text else np.nan for text in texts], np.float64)
    return Column(name, values, tuple(spellings[key][0] for key in order))


def _warn_of_slips(name: str, spellings: dict[str, list[str]], counts: Counter[str]) -> None:
    common = [key for key, own in spellings.items() if sum(counts[text] for text in own) > _RARE]
    for key in (key for key in spellings if key not in common):
        near = [other for other in common if other[:1] == key[:1]]  # "female" is no slip for "male"
        longer = [other for other in near if other.startswith(key)]
        for like in (longer or get_close_matches(key, near, 1, _LIKENESS))[:1]:
            rare, usual = spellings[key][0], spellings[like][0]
            warn(f"in {name}, {rare!r} and {usual!r} count as two levels; are they one?")


def _natural(key: str) -> list[tuple[int, str]]:
    """Sorts "week 2" before "week 10"."""
    return [(len(part) * part.isdecimal(), part) for part in re.split(r"(\d+)", key)]
