"""The figures as tables of text, for the terminal and the report."""

from collections.abc import Sequence

from nasion.evaluation.metrics.intervals import Interval
from nasion.evaluation.protocols import FRAV3D_TESTS
from nasion.evaluation.result import Result
from nasion.text_table import TextTable

_MAX_CAPTURES = 40  # rows; in some manifests each scan is a capture of its own
_ROUNDING = 1e-9  # a rate this near 0 or 1 is that, but for arithmetic


def main_table(results: Sequence[Result], protocol: str) -> TextTable:
    return _table_two(results) if protocol == "frav3d" else matcher_table(results)


def matcher_table(results: Sequence[Result]) -> TextTable:
    """A row for each matcher of one test."""
    verified = [{v["false_accept_rate"]: v["rate"] for v in r.verification} for r in results]
    rates = sorted({rate for each in verified for rate in each}, reverse=True)
    header = ["matcher", "rank-1 %", "EER %", *(f"at {100 * rate:g}% FAR" for rate in rates)]
    rows = [
        [
            result.matcher,
            _with_interval(result.rank1, result.rank1_interval, 1),
            _with_interval(result.eer, result.eer_interval, 2),
            *(percent(each.get(rate)) for rate in rates),
            percent(result.open_set["rate_at_equal_error"]),
            f"{result.counts['probes']:,}",
            f"{result.counts['failed_probes']:,}",
        ]
        for result, each in zip(results, verified, strict=True)
    ]
    return TextTable([*header, "open set %", "probes", "failed"], rows)


def threshold_table(results: Sequence[Result], with_tests: bool) -> TextTable:
    """A row for each result that has a default threshold, with what passes it."""
    rows = [
        [
            result.matcher,
            *([result.test] if with_tests else []),
            f"{point['threshold']:.4g}",
            percent(point["true_accept_rate"]),
            f"{point['true_accepts']:,} of {result.counts['genuine']:,}",
            percent(point["false_accept_rate"], 2),
            f"{point['false_accepts']:,} of {result.counts['impostor']:,}",
        ]
        for result in results
        if (point := result.operating_point)
    ]
    labels = ["matcher", "test"] if with_tests else ["matcher"]
    figures = ["threshold", "true accepts %", "genuine pairs", "false accepts %", "impostor pairs"]
    return TextTable(labels + figures, rows, len(labels))


def capture_table(results: Sequence[Result]) -> TextTable:
    """A row for each of one test's commonest captures, with each matcher's rank-1 and EER."""
    counts = {capture: figures["probes"] for capture, figures in results[0].captures.items()}
    common = set(sorted(counts, key=lambda capture: -counts[capture])[:_MAX_CAPTURES])
    rows = []
    for capture in filter(common.__contains__, counts):
        figures = [result.captures[capture] for result in results]
        cells = [f"{percent(each['rank1'])} / {percent(each['eer'])}" for each in figures]
        failed = max(each["failed"] for each in figures)
        rows.append([capture, f"{counts[capture]:,}", f"{failed:,}", *cells])
    return TextTable(["capture", "probes", "failed", *(result.matcher for result in results)], rows)


def percent(rate: float | None, decimals: int = 1) -> str:
    """A rate that is neither 0 nor 1 gets the decimals that it takes to show that."""
    if rate is None:
        return "-"
    while _ROUNDING < rate < 1 - _ROUNDING and round(100 * rate, decimals) in (0, 100):
        decimals += 1
    return f"{100 * rate:.{decimals}f}"


def _with_interval(rate: float, interval: Interval, decimals: int) -> str:
    low, high = (percent(end, decimals) for end in interval)
    return f"{percent(rate, decimals)} [{low}, {high}]"


def _table_two(results: Sequence[Result]) -> TextTable:
    matchers = list(dict.fromkeys(result.matcher for result in results))
    rates = {(result.test, result.matcher): percent(result.eer, 2) for result in results}
    rows = []
    for test in dict.fromkeys(result.test for result in results):
        training, probes = map(_summary, FRAV3D_TESTS[int(test) - 1])
        rows.append([test, training, probes, *(rates[test, matcher] for matcher in matchers)])
    return TextTable(
        ["test", "training", "probes", *(f"{m} EER %" for m in matchers)], rows, labels=3
    )


def _summary(captures: Sequence[str]) -> str:
    """("frontal1", "frontal2", "smile") as "2 frontal, smile"."""
    kinds = [
        name.split("_")[0] if name.startswith(("yaw", "pitch")) else name.rstrip("1234")
        for name in captures
    ]
    counts = {kind.replace("_", " "): kinds.count(kind) for kind in kinds}
    return ", ".join(kind if count == 1 else f"{count} {kind}" for kind, count in counts.items())
