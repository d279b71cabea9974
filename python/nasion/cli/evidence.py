"""Verdicts and landmarks' sources, as `--json` gives them."""

import math
from typing import TYPE_CHECKING

from nasion.verdict import Verdict

if TYPE_CHECKING:
    from nasion.batch import StatusTable
    from nasion.workflows.landmarks import LandmarkBatch


def verdict_json(verdict: Verdict | None) -> dict[str, object] | None:
    if verdict is None:
        return None
    return {
        "ok": verdict.ok,
        "problems": [{"code": p.code, "sentence": p.sentence} for p in verdict.problems],
        "severity": verdict.severity if math.isfinite(verdict.severity) else None,  # JSON has none
        "coverage": verdict.coverage,
    }


def status_json(status: "StatusTable") -> list[dict[str, object]]:
    """Each scan's status row, with its verdict."""
    return [
        row | {"verdict": verdict_json(status.verdicts.get(str(row["path"])))}
        for row in status.rows
    ]


def landmarks_json(batch: "LandmarkBatch") -> list[dict[str, object]]:
    """Each scan's status row, with its verdict and its landmarks."""
    from nasion.io.landmark_formats.table import stated_unit

    found = {
        str(path): {"landmarks": marks, "unit": stated_unit(marks), "source": dict(marks.source)}
        for path, marks in batch.landmarks.items()
    }
    failed = {"landmarks": None, "unit": None, "source": None}
    return [row | found.get(str(row["path"]), failed) for row in status_json(batch.status)]
