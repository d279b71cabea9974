"""Every scan against every other, and never on a fit that has learned from the probe."""

from collections.abc import Iterator

import numpy as np

from nasion.errors import NasionError
from nasion.evaluation.metrics.scores import Scores
from nasion.evaluation.protocols import Split
from nasion.evaluation.scoring import Scorer

_TRIAL_SCANS = 8  # half of them are enough for any matcher to be fitted on
_SAME_SCORE = 1e-5  # relative; allows for single precision summed in another order


def score_pairs(scorer: Scorer, split: Split, rows: dict[int, int], into: Scores) -> Iterator[int]:
    """Fill these probes' rows, each scan enrolled as a subject of its own."""
    scans = [index for index in split.probes if index in scorer.templates]
    columns = {str(index): column for column, index in enumerate(split.probes)}
    try:
        if not _learns(scorer, scans[:_TRIAL_SCANS]):
            yield from scorer.score({i: str(i) for i in scans}, rows, columns, into.matrix)
            return
        halves, matrix = list(_halves(scans)), np.full_like(into.matrix, np.nan)
        for number, half in enumerate(halves):
            others = {probe: row for probe, row in rows.items() if probe not in half}
            for _ in scorer.score({i: str(i) for i in sorted(half)}, others, columns, matrix):
                yield 0
            yield len(range(number, len(rows), len(halves)))
        into.matrix[list(rows.values())] = matrix[list(rows.values())]
    finally:
        np.fill_diagonal(into.matrix, np.nan)


def _learns(scorer: Scorer, scans: list[int]) -> bool:
    """Whether a pair's score depends on who else is enrolled, as a trained matcher's does."""
    if (declared := getattr(scorer.matcher, "learns", None)) is not None:
        return bool(declared)
    # It doesn't say, so see whether enrolling more people changes a score.
    first_half, found = scans[: len(scans) // 2], []
    try:
        for enrolled in (first_half, scans):
            scorer.fit({i: str(i) for i in enrolled})
            row = dict(zip(scorer.matcher.subjects_, scorer.rows(scans[-1:])[0], strict=True))
            found.append([row[str(i)] for i in first_half])
    except (NasionError, ValueError):
        return True
    return not np.allclose(found[0], found[1], rtol=_SAME_SCORE)


def _halves(scans: list[int]) -> Iterator[set[int]]:
    """About 2 log2(n) halves of the scans. Of any two, each is in a half without the other."""
    bits = (len(scans) - 1).bit_length()
    codes = {scan: (position << bits) // len(scans) for position, scan in enumerate(scans)}
    for bit in range(bits):
        for value in (0, 1):
            yield {scan for scan, code in codes.items() if code >> bit & 1 == value}
