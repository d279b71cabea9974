"""The outcome of an evaluation, and the files that it is written to."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nasion.batch import Progress
from nasion.evaluation.metrics.intervals import RESAMPLES
from nasion.evaluation.protocols import Plan
from nasion.evaluation.report.page import ReportContent, write_report
from nasion.evaluation.report.score_files import separate_names, write_scores
from nasion.evaluation.report.tables import main_table
from nasion.evaluation.result import Failure, Result
from nasion.io import Entry, write_csv, write_whole
from nasion.io.files import PathLike
from nasion.io.outputs import Output, check_outputs
from nasion.io.records import records_in
from nasion.text_table import TextTable
from nasion.version import __version__

OUTPUT_FILES = ("results.json", "scores.csv", "status.csv", "report.html", "det.pdf", "cmc.pdf")
_ROLE, _FORMAT = "file of an evaluation", 1
RULES = {
    "Failures": "A failed probe is wrong at every rank, and a genuine comparison with a failed "
    "scan is a false reject. Impostor comparisons with a failed scan are left out.",
    "Ties": "A tie in rank counts against the probe. A score at or above a threshold is accepted, "
    "so no threshold splits a tie.",
    "Equal error rate": "Where the ROC crosses false accepts = false rejects, interpolated "
    "linearly between its corners.",
    "Verification": "The most genuine comparisons accepted within a pairwise false accept rate; "
    "given only where that rate is at least one impostor pair.",
    "Default threshold": "For a matcher with a calibration, the comparisons that score above the "
    "threshold that it decides by. It is not tuned on these scans.",
    "Open set": "The probes whose own subject is first and passes, against the probes whose best "
    "wrong match passes.",
    "Intervals": f"95%, from {RESAMPLES:,} resamples of the people, as probes and as references, "
    "with room for errors that so few people may not have shown.",
}


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    """A `Result` for each matcher and test: `evaluation["icp"]`, `evaluation["icp", "3"]`."""

    settings: dict[str, Any]
    plan: Plan
    entries: list[Entry]
    inputs: list[Path]
    """The files that `write` must not replace."""
    results: list[Result] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    notices: dict[Entry, tuple[str, ...]] = field(default_factory=dict)
    """What each scan's files state that could not be used."""

    def __getitem__(self, key: str | tuple[str, str | int]) -> Result:
        matcher, test = key if isinstance(key, tuple) else (key, self.plan.splits[0].name)
        return {(r.matcher, r.test): r for r in self.results}[matcher, str(test)]

    @property
    def complete(self) -> bool:
        """Whether every file could be read, and every matcher scored something in every test."""
        unread = any(failure.unread for failure in self.failures)
        return not unread and not any(r.scores.failed_probes.all() for r in self.results)

    def table(self) -> TextTable:
        """The main figures as text; for frav3d, in the layout of the paper's Table 2."""
        return main_table(self.results, self.settings["protocol"])

    def as_dict(self) -> dict[str, Any]:
        """What results.json holds."""
        used = self._used()
        failures = [
            {"path": str(f.entry.path), "subject": f.entry.subject, "capture": f.entry.capture}
            | {"matcher": f.matcher, "cause": f.cause}
            for f in self.failures
        ]
        return {
            "format": _FORMAT,
            "version": __version__,
            "settings": self.settings,
            "counts": {
                "scans": len(used),
                "subjects": len({entry.subject for entry in used}),
                "failed_scans": len({failure.entry for failure in self.failures}),
            },
            "results": [result.as_dict() for result in self.results],
            "skipped_tests": self.plan.skipped,
            "failures": failures,
            "rules": RULES,
        }

    def write(
        self, folder: PathLike, progress: Progress | None = None, *, overwrite: bool = False
    ) -> None:
        """Write `OUTPUT_FILES`, and with several matchers or tests a score file for each."""
        folder, trials = Path(folder), [(result.matcher, result.test) for result in self.results]
        outputs = planned_outputs(folder, trials, overwrite)
        sources = [entry.path for entry in self._used()]
        check_outputs(list(outputs.values()), self.inputs)
        with outputs["results.json"].draft(sources) as draft, write_whole(draft) as file:
            file.write(json.dumps(self.as_dict(), indent=2, allow_nan=False).encode() + b"\n")
        with outputs["status.csv"].draft(sources) as draft:
            self._write_status(draft)
        with outputs["scores.csv"].draft(sources) as draft:
            write_scores(draft, self.results, progress)
        for name, result in zip(separate_names(trials), self.results, strict=False):
            with outputs[name].draft(sources) as draft:
                write_scores(draft, [result])
        for record in records_in(folder / "scores"):  # an earlier run's would contradict this one
            if record.role == _ROLE and f"scores/{record.name}" not in outputs:
                Output(folder / "scores" / record.name, _ROLE).discard()
        with (
            outputs["report.html"].draft(sources) as page,
            outputs["det.pdf"].draft(sources) as det,
            outputs["cmc.pdf"].draft(sources) as cmc,
        ):
            content = ReportContent(self.as_dict(), self.table(), self.results, self.failures)
            write_report(page, det, cmc, folder / ".cache" / "pictures", content, progress)

    def _write_status(self, path: Path) -> None:
        causes: dict[Entry, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for failure in self.failures:
            causes[failure.entry][failure.cause].append(failure.matcher)
        rows = []
        for entry in self._used():
            message = "; ".join(f"{why} ({', '.join(who)})" for why, who in causes[entry].items())
            status = "failed" if message else "ok"
            message = "; ".join(filter(None, [message, *self.notices.get(entry, ())]))
            rows.append([entry.path, status, message, entry.subject, entry.capture])
        write_csv(path, ["path", "status", "message", "subject", "capture"], rows)

    def _used(self) -> list[Entry]:
        used = {index for split in self.plan.splits for index in split.training + split.probes}
        return [self.entries[index] for index in sorted(used)]

    def __repr__(self) -> str:
        return str(self.table())


def planned_outputs(
    folder: Path, trials: Sequence[tuple[str, str]], overwrite: bool
) -> dict[str, Output]:
    """By name, for these pairs of a matcher and a test."""
    names = [*OUTPUT_FILES, *separate_names(trials)]
    return {name: Output(folder / name, _ROLE, overwrite) for name in names}
