"""A verdict in one cell of a file: "ok", or "flagged:" and its codes."""

import math

from nasion.verdict import Problem, Verdict

_OK, _FLAGGED = "ok", "flagged:"


def verdict_text(verdict: Verdict | None) -> str:
    if verdict is None:
        return ""
    return _OK if verdict.ok else " ".join([_FLAGGED, *verdict.codes])


def parse_verdict(text: str) -> Verdict | None:
    """None for any other text. Only codes were kept, so they stand in for the sentences."""
    match text.split():
        case [word] if word == _OK:
            return Verdict((), math.nan, math.nan)
        case [word, *codes] if word == _FLAGGED and codes:
            return Verdict(tuple(Problem(code, code) for code in codes), math.nan, math.nan)
    return None
