"""One matcher's error rates in one test, and the scans that it failed on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.evaluation.metrics.intervals import Interval, Resampling
from nasion.evaluation.metrics.scores import Scores
from nasion.evaluation.metrics.verification import FERET_RATE, Roc, roc_curve
from nasion.io import Entry
from nasion.plots import plot_det, png_bytes

FALSE_ACCEPT_RATES = (1e-2, 1e-3, 1e-4, 1e-5, 1e-6)
_STORED_RANKS = 100  # of the CMC in results.json; papers plot no more


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """Rates are fractions, with failed scans counted as errors. Intervals are 95%."""

    matcher: str
    test: str
    rank1: float
    rank1_interval: Interval
    eer: float
    eer_interval: Interval
    verification: list[dict[str, Any]]
    """`rate`, `interval` and `threshold` at each `false_accept_rate` that can be resolved."""
    open_set: dict[str, Any]
    """The detection and identification rate where it is 1 − false alarms, and at 1% of them:
    `rate_at_equal_error` and `rate_at_1_percent`, each with its `interval_at_…`."""
    counts: dict[str, int]
    captures: dict[str, dict[str, Any]]
    """`probes`, `failed`, `rank1` and `eer` for the probes of each capture."""
    cmc: Floats
    roc: Roc
    scores: Scores
    operating_point: dict[str, Any] | None = None
    """For a matcher with a calibration: its default `threshold`, and there the `true_accepts`,
    `false_accepts`, `true_accept_rate` and `false_accept_rate`."""

    def as_dict(self) -> dict[str, Any]:
        """The figures as JSON takes them."""
        names = [field.name for field in fields(self) if field.name not in ("roc", "scores")]
        if self.operating_point is None:
            names.remove("operating_point")
        return {name: getattr(self, name) for name in names} | {
            "cmc": self.cmc[:_STORED_RANKS].tolist()
        }

    def _repr_png_(self) -> bytes:
        return png_bytes(plot_det({self.matcher: self.roc}, points=det_points([self])))

    def __repr__(self) -> str:
        figures = f"rank-1 {self.rank1:.1%}, EER {self.eer:.2%}"
        return f"<Result of {self.matcher} in test {self.test}: {figures}>"


@dataclass(frozen=True)
class Failure:
    """A scan that a matcher could not use."""

    entry: Entry
    matcher: str
    cause: str
    unread: bool
    """Whether it failed before any matcher saw it."""


def det_points(results: Sequence[Result]) -> dict[str, tuple[float, float]]:
    """The false accept and false reject rates of each matcher that has a default threshold."""
    return {
        result.matcher: (point["false_accept_rate"], 1 - point["true_accept_rate"])
        for result in results
        if (point := result.operating_point) and point["false_accept_rate"] is not None
    }


def measure(matcher: str, test: str, scores: Scores, threshold: float | None = None) -> Result:
    """Work out the figures, also at the matcher's own threshold if it has one."""
    genuine, impostor = scores.genuine(), scores.impostor()
    counts = {
        "subjects": scores.ranking.subject_count,
        "probes": len(scores.probes),
        "failed_probes": int(scores.failed_probes.sum()),
        "strangers": int(np.count_nonzero(~scores.ranking.mated)),
        "genuine": len(genuine),
        "impostor": len(impostor),
    }
    roc = _roc(genuine, impostor)
    point = None if threshold is None else _operating_point(genuine, impostor, threshold)
    del impostor
    if scores.all_pairs:  # a against b and b against a are one piece of evidence
        roc = replace(roc, impostor_count=roc.impostor_count // 2)
    rates = [rate for rate in FALSE_ACCEPT_RATES if roc.resolves(rate)]
    resampling = Resampling(scores)
    eer_interval, intervals = resampling.verification(roc, rates)
    cmc = scores.ranking.cmc()
    return Result(
        matcher=matcher,
        test=test,
        rank1=float(cmc[0]),
        rank1_interval=resampling.rank_one(),
        eer=roc.equal_error_rate,
        eer_interval=eer_interval,
        verification=[_verification(roc, *pair) for pair in zip(rates, intervals, strict=True)],
        open_set=_open_set(scores.ranking.open_set(), resampling),
        counts=counts,
        captures=_by_capture(scores),
        cmc=cmc,
        roc=roc,
        scores=scores,
        operating_point=point,
    )


def _roc(genuine: Floats, impostor: Floats) -> Roc:
    """With no impostor scored, nothing shows that anyone is told apart: every decision errs."""
    if len(impostor) == 0:
        return roc_curve([-np.inf], [0.0])
    return roc_curve(genuine, impostor)


def _operating_point(genuine: Floats, impostor: Floats, threshold: float) -> dict[str, Any]:
    """A score must exceed the threshold, as in a `Comparison`."""
    true, false = (int(np.count_nonzero(scores > threshold)) for scores in (genuine, impostor))
    return {
        "threshold": threshold,
        "true_accepts": true,
        "false_accepts": false,
        "true_accept_rate": true / max(len(genuine), 1),
        "false_accept_rate": false / len(impostor) if len(impostor) else None,
    }


def _verification(roc: Roc, false_accept_rate: float, interval: Interval) -> dict[str, Any]:
    rate, threshold = roc.operating_point(false_accept_rate)
    return {
        "false_accept_rate": false_accept_rate,
        "rate": rate,
        "interval": interval,
        "threshold": threshold if np.isfinite(threshold) else None,
    }


def _open_set(curve: Roc, resampling: Resampling) -> dict[str, Any]:
    identified = 1 - float(curve.false_reject[curve.thresholds > -np.inf].min())
    rate, resolved = min(1 - curve.equal_error_rate, identified), curve.resolves(FERET_RATE)
    (low, high), at_rates = resampling.open_set(curve, [FERET_RATE] if resolved else [])
    return {
        "rate_at_equal_error": rate,
        "interval_at_equal_error": (min(low, rate), high),
        "rate_at_1_percent": curve.operating_point(FERET_RATE)[0] if resolved else None,
        "interval_at_1_percent": at_rates[0] if resolved else None,
    }


def _by_capture(scores: Scores) -> dict[str, dict[str, Any]]:
    rows = defaultdict(list)
    for row, probe in enumerate(scores.probes):
        rows[probe.capture].append(row)
    return {capture: _of_probes(scores, np.array(some)) for capture, some in rows.items()}


def _of_probes(scores: Scores, rows: Ints) -> dict[str, Any]:
    ranks = scores.ranking.ranks[rows[scores.ranking.mated[rows]]]
    figures: dict[str, Any] = {"probes": len(rows), "failed": int(scores.failed_probes[rows].sum())}
    if len(ranks) == 0:
        return figures | {"rank1": None, "eer": None}
    eer = _roc(scores.genuine(rows), scores.impostor(rows)).equal_error_rate
    return figures | {"rank1": float(np.mean(ranks == 1)), "eer": eer}
