"""DET and CMC curves, and histograms of scores."""

from collections.abc import Mapping
from statistics import NormalDist
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats, as_numbers
from nasion.errors import InputError
from nasion.plots.canvas import BLUE, FAINT, INK, ORANGE, literal
from nasion.plots.charts import checked_curves, checked_series, line_style, new_chart

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_PERCENT_TICKS = np.array([1e-5, 1e-4, 0.001, 0.01, 0.1, 1, 5, 20, 50, 80, 95, 99])
_MAX_CORNERS = 2000  # a longer curve is thinned to what shows, to keep its file small
_BINS = 60  # a few pixels each
_RANKS_SHOWN = 20  # later ranks matter to no one who reads a list of candidates
_LOW_SCORE_SHARE = 0.005  # of each kind, gathered in the histogram's first bin
# The DET axes reach at least these rates, so that good matchers' plots look alike.
_LEFT_RATE, _BOTTOM_RATE = 0.01, 0.004
_MIN_BOTTOM_RATE, _MAX_RATE = 1e-5, 0.9999  # normal deviates have no end
_ABOVE_CURVES = 3  # Matplotlib's lines have the z-order 2, and its legends 5


class RocLike(Protocol):
    """What `roc_curve` returns."""

    @property
    def false_accept(self) -> Floats: ...
    @property
    def false_reject(self) -> Floats: ...
    @property
    def impostor_count(self) -> int: ...
    @property
    def equal_error_rate(self) -> float: ...


def plot_det(
    curves: Mapping[str, RocLike],
    title: str = "",
    *,
    points: Mapping[str, tuple[float, float]] | None = None,
) -> "Figure":
    """False rejects against false accepts on normal-deviate axes, with a dot at each EER.

    The axes end where the counts do: a rate of zero is drawn along their edge.
    points: by a curve's name, the false accept and false reject rates at its default threshold.
    """
    if not all(hasattr(curve, "false_accept") for curve in checked_curves(curves).values()):
        raise InputError("a DET curve is what roc_curve(genuine, impostor) returns")
    points = points or {}
    for label, rates in points.items():
        if label not in curves or len(rates) != 2 or not all(0 <= rate <= 1 for rate in rates):
            raise InputError(f"the point {label!r} needs a curve of its name, and two rates to 1")
    figure, axes = new_chart(title, "False accept rate (%)", "False reject rate (%)")
    left = min(_LEFT_RATE, 1 / max(1, *(curve.impostor_count for curve in curves.values())))
    rejects = np.concatenate([curve.false_reject for curve in curves.values()])
    bottom = min(_BOTTOM_RATE, max(0.5 * rejects[rejects > 0].min(), _MIN_BOTTOM_RATE))
    worst = max(curve.equal_error_rate for curve in curves.values())
    top = 0.6 if worst < 0.15 else 0.9 if worst < 0.6 else 0.995
    highest = max((max(rates) for rates in points.values()), default=0)
    top = max(top, 0.6 if highest < 0.55 else 0.9 if highest < 0.85 else 0.995)
    for number, (label, curve) in enumerate(curves.items()):
        x, y = _deviates(curve.false_accept, left / 10), _deviates(curve.false_reject, bottom)
        moved = (np.diff(np.round([x, y], 2), prepend=np.inf) != 0).any(axis=0)
        kept = moved if len(x) > _MAX_CORNERS else slice(None)
        rate = curve.equal_error_rate
        name = f"{literal(label)}: EER {100 * rate:.3g}%"
        axes.plot(x[kept], y[kept], label=f" {name}", **line_style(number))
        dot = _deviates(np.array([rate]), left), _deviates(np.array([rate]), bottom)
        axes.plot(*dot, "o", color=line_style(number)["color"], markersize=5, clip_on=rate > top)
        if label in points:
            false_accept, false_reject = points[label]
            axes.plot(
                _deviates(np.array([min(false_accept, top)]), left),
                _deviates(np.array([min(false_reject, top)]), bottom),
                "D",
                color=line_style(number)["color"],
                markerfacecolor="white",
                markeredgewidth=1.6,
                clip_on=False,
                zorder=_ABOVE_CURVES,
                label=f" default threshold: TAR {100 * (1 - false_reject):.1f}%, "
                f"FAR {100 * false_accept:.3g}%",
            )
    axes.plot([-9, 9], [-9, 9], color=FAINT, linewidth=1, zorder=0)
    ticks = _deviates(_PERCENT_TICKS / 100, 0)
    labels = [np.format_float_positional(tick, trim="-") for tick in _PERCENT_TICKS]
    skipped = 3 if left < 1e-5 else 0  # the finest labels are wide, and would touch
    axes.set_xticks(ticks, [text if i != skipped - 1 else "" for i, text in enumerate(labels)])
    low_x, low_y, high = _deviates(np.array([left, bottom, top]), 0)
    above = [(tick, text) for tick, text in zip(ticks, labels, strict=True) if tick > low_y + 0.1]
    axes.set_yticks(*zip((low_y, "0"), *above, strict=True))
    axes.set(xlim=(low_x, high), ylim=(low_y - 0.03, high))
    axes.legend(loc="upper right", fontsize=8, edgecolor="none")
    return figure


def plot_cmc(curves: Mapping[str, ArrayLike], title: str = "") -> "Figure":
    """The share of probes identified within each of the first 20 ranks."""
    from matplotlib.ticker import MaxNLocator

    figure, axes = new_chart(title, "Rank", "Probes identified (%)")
    series = {
        label: checked_series(rates, "rates") for label, rates in checked_curves(curves).items()
    }
    for number, (label, rates) in enumerate(series.items()):
        shown = 100 * rates[:_RANKS_SHOWN]
        name = f" {literal(label)}: rank-1 {shown[0]:.4g}%"
        axes.plot(np.arange(len(shown)) + 1, shown, marker=".", label=name, **line_style(number))
    lowest = min(90, *(100 * rates[0] for rates in series.values()))
    margin = 0.04 * (100 - lowest)
    axes.set_ylim(lowest - 2 * margin, 100 + margin)
    axes.xaxis.set_major_locator(MaxNLocator(10, integer=True))
    axes.legend(loc="lower right", fontsize=8, edgecolor="none")
    return figure


def plot_histograms(
    genuine: ArrayLike, impostor: ArrayLike, title: str = "", *, threshold: float | None = None
) -> "Figure":
    """The two kinds of score, each as shares of its own count. Failures, at −inf, are not drawn.

    threshold: a score to mark with a line.
    """
    if threshold is not None and not np.isfinite(threshold):
        raise InputError(f"a threshold must be finite, not {threshold}")
    figure, axes = new_chart(title, "Score", "Share of scores (%)", height=2.6)
    kinds = [
        (name, as_numbers(scores, f"{name} scores").astype(float, copy=False).ravel(), color)
        for name, scores, color in (("impostor", impostor, ORANGE), ("genuine", genuine, BLUE))
    ]
    drawn = [scores[np.abs(scores) < 1e300] for _, scores, _ in kinds]
    # The lowest scores decide nothing, and a few far ones would squeeze the rest.
    ends = [
        end for each in drawn if len(each) for end in np.quantile(each, [_LOW_SCORE_SHARE, 1])
    ] or [0.0]
    ends += [] if threshold is None else [threshold]
    margin = 0.01 * (max(ends) - min(ends)) + 1e-9 * abs(max(ends)) or 1
    span = min(ends) - margin, max(ends) + margin
    for (name, scores, color), finite in zip(kinds, drawn, strict=True):
        counts, edges = np.histogram(np.maximum(finite, span[0], out=finite), _BINS, span)
        shares, label = 100 * counts / max(1, len(scores)), f"{len(scores):,} {name}"
        axes.stairs(shares, edges, fill=True, color=color, alpha=0.6, label=label)
    if threshold is not None:
        label = f"threshold {threshold:.4g}"
        axes.axvline(threshold, ymax=0.84, color=INK, linestyle="--", linewidth=1.2, label=label)
    axes.margins(y=0.25)
    axes.legend(loc="upper center", ncols=3, fontsize=8, edgecolor="none")
    return figure


def _deviates(rates: Floats, min_rate: float) -> Floats:
    inverse = NormalDist().inv_cdf
    return np.array([inverse(rate) for rate in np.clip(rates, min_rate, _MAX_RATE).tolist()])
