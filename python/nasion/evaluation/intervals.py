"""95% confidence intervals, from resampling the probes' subjects.

One person's scans err together, so a subject is drawn with all of their probes' scores.
"""

from collections.abc import Sequence

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.evaluation.scores import Scores
from nasion.evaluation.verification import crossing

Interval = tuple[float, float]

RESAMPLES = 1000
_TAIL = 0.025
_MOST_THRESHOLDS = 512


class Resampling:
    """The same seeded draws of subjects, for each figure of one test."""

    def __init__(self, scores: Scores) -> None:
        self._scores = scores
        subjects = scores.subject_numbers[0]
        self._rows = [np.flatnonzero(subjects == number) for number in np.unique(subjects)]
        count = len(self._rows)
        draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), RESAMPLES)
        self._weights = draws.astype(np.float64)

    def rank_one(self) -> Interval:
        ranking = self._scores.ranking
        counts = [((ranking.ranks[r] == 1).sum(), ranking.mated[r].sum()) for r in self._rows]
        first, mated = (self._weights @ np.array(counts)).T
        return _complement(_error_interval(1 - first[mated > 0] / mated[mated > 0], self._trials))

    def verification(self, false_accept_rates: Sequence[float]) -> tuple[Interval, list[Interval]]:
        """Intervals of the equal error rate, and of the verification rate at each rate given."""
        levels = np.unique(self._scores.genuine())
        if len(levels) > _MOST_THRESHOLDS:
            ordered = np.sort(self._scores.genuine())
            levels = np.unique(
                ordered[np.linspace(0, len(ordered) - 1, _MOST_THRESHOLDS, dtype=int)]
            )
        levels = levels[::-1]
        genuine = self._weights @ [_passing(self._scores.genuine(r), levels) for r in self._rows]
        impostor = self._weights @ [_passing(self._scores.impostor(r), levels) for r in self._rows]
        usable = (genuine[:, -1] > 0) & (impostor[:, -1] > 0)
        rejects = 1 - genuine[usable] / genuine[usable, -1:]
        accepts = impostor[usable] / impostor[usable, -1:]
        equal = np.array([crossing(*curve) for curve in zip(accepts, rejects, strict=True)])
        missed = [np.where(accepts <= rate, rejects, 1).min(axis=1) for rate in false_accept_rates]
        verified = [_complement(_error_interval(rates, self._trials)) for rates in missed]
        return _error_interval(equal, self._trials), verified

    @property
    def _trials(self) -> int:
        return int(self._scores.ranking.mated.sum())


def _passing(scores: Floats, levels: Floats) -> Ints:
    """How many scores pass: nothing, then just above and at each level in turn, then everything."""
    ordered = np.sort(scores)
    below = np.stack([ordered.searchsorted(levels, "right"), ordered.searchsorted(levels)], axis=1)
    counts: Ints = len(ordered) - np.concatenate([[len(ordered)], below.ravel(), [0]])
    return counts


def _error_interval(error_rates: Floats, trials: int) -> Interval:
    if len(error_rates) == 0:
        return 0.0, 1.0
    low, high = np.quantile(error_rates, [_TAIL, 1 - _TAIL])
    # Resampling can't invent errors that were never seen; the binomial bound allows for them.
    return float(low), max(float(high), 1 - _TAIL ** (1 / trials))


def _complement(interval: Interval) -> Interval:
    return 1 - interval[1], 1 - interval[0]
