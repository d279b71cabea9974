"""A row for each scan of a batch: done, or flagged or failed and why."""

from pathlib import Path
from typing import Any

from nasion.batch.jobs import Outcome
from nasion.io import write_csv
from nasion.io.files import read_text, reading
from nasion.io.tables import parse_table
from nasion.verdict import Verdict

DECIMALS = 3  # of a measure in the table, which people read


class StatusTable:
    """Collects outcomes, without their values."""

    def __init__(self) -> None:
        self.rows: list[dict[str, object]] = []
        self.reused = 0
        self.notices: list[tuple[str, str]] = []
        """Paths, and what those files state that could not be used."""
        self.verdicts: dict[str, Verdict] = {}
        """By path, for the scans that have one."""

    @classmethod
    def read(cls, path: Path) -> "StatusTable":
        """A table that `write` wrote, with its cells as text."""
        table = cls()
        with reading(path):
            text = read_text(path)
            columns = parse_table(text, ("path", "status")).columns
            for _, row in parse_table(text, columns).rows:
                table.rows.append(dict(row))
        return table

    def add(self, outcome: Outcome[Any], **columns: object) -> None:
        """Add a scan's row, with any further columns."""
        status = "ok" if outcome.error is None else "failed"
        path, message = str(outcome.job.path), columns.get("message", outcome.error)
        row = {"path": path, "status": status, "message": ""} | columns
        row["message"] = "; ".join(map(str, filter(None, [message, *outcome.notices])))
        self.rows.append(row)
        self.notices += [(path, notice) for notice in outcome.notices if outcome.error is None]
        self.reused += outcome.reused

    def add_judged(self, outcome: Outcome[Any], verdict: Verdict | None, **columns: object) -> None:
        """Add a row that is "ok" or "flagged" by its verdict. A scan that failed has none."""
        if verdict is None:
            return self.add(outcome)
        self.verdicts[str(outcome.job.path)] = verdict
        self.add(
            outcome,
            status="ok" if verdict.ok else "flagged",
            message="; ".join(verdict.problems),
            **columns,
            severity=round(verdict.severity, DECIMALS),
            codes=" ".join(verdict.codes),
        )

    @property
    def flagged(self) -> list[tuple[str, Verdict]]:
        """Paths and their verdicts, the worst first."""
        found = [(path, verdict) for path, verdict in self.verdicts.items() if not verdict.ok]
        return sorted(found, key=lambda item: item[1].severity, reverse=True)

    @property
    def failures(self) -> list[dict[str, object]]:
        return [row for row in self.rows if row["status"] == "failed"]

    def write(self, path: Path) -> None:
        header = list(dict.fromkeys(name for row in self.rows for name in row))
        write_csv(path, header, ([row.get(name) for name in header] for row in self.rows))

    def __repr__(self) -> str:
        failed = len(self.failures)
        reused = f" ({self.reused:,} unchanged since the last run)" if self.reused else ""
        flagged = f"; {count:,} flagged" if (count := len(self.flagged)) else ""
        return f"{len(self.rows) - failed:,} done{reused}, {failed:,} failed{flagged}"
