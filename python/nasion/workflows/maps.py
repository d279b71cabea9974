"""What `nasion asymmetry` and `nasion change` share: a table of results, and a mesh for each."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from nasion.batch.jobs import Outcome
from nasion.batch.listing import roots_of
from nasion.batch.status import DECIMALS, StatusTable
from nasion.errors import WriteError
from nasion.io import Entry, write, write_csv
from nasion.io.files import without_gz, write_whole
from nasion.io.formats import vtk_writer
from nasion.io.outputs import Output
from nasion.io.records import SIGNED_MAP
from nasion.io.verdict_text import verdict_text
from nasion.landmarks import ESTIMATED, GIVEN
from nasion.measurements.regions import REGION_NAMES, vertex_regions
from nasion.measurements.surface_map import SurfaceMap
from nasion.plots.maps import map_colors
from nasion.scan import Scan
from nasion.verdict import Verdict
from nasion.workflows.stale import all_have_moved, discard_stale


@dataclass(frozen=True)
class MapFiles:
    """Where the maps go, and how."""

    folder: Path
    format: str = "ply"
    color_limit: float = 5.0
    """Millimetres at the ends of a PLY file's colours; one for all, so that maps compare."""

    def outputs(
        self,
        kind: str,
        names: Sequence[str],
        scans: Sequence[Path],
        inputs: Sequence[Path],
        overwrite: bool,
    ) -> list[Output]:
        if self.folder.is_file():
            raise WriteError(f"{self.folder}: maps go to a folder, and this is a file")
        role = f"{SIGNED_MAP} of {kind}, as {self.format}"
        return [
            Output(self.folder / f"{name}.{kind}.{self.format}", role, overwrite, scan, root)
            for name, scan, root in zip(names, scans, roots_of(scans, inputs), strict=True)
        ]

    def write(self, output: Output, result: SurfaceMap) -> None:
        """In the frame and units of the scan's file."""
        distances, system = result.distances.astype(np.float32), result.coordinate_system
        seen = ~np.isnan(distances)
        values = {"distance": distances, "stable": result.stable, "region": vertex_regions()}
        with output.draft(result.sources) as draft:
            if self.format == "vtk":
                points = result.points / system.scale
                mesh = Scan(points, result.triangles, coordinate_system=system.of_file())
                with write_whole(draft) as file:
                    vtk_writer.write(file, mesh, values)
            else:
                colors = map_colors(distances, self.color_limit)
                mesh = Scan(
                    result.points, result.triangles, colors, observed=seen, coordinate_system=system
                )
                # MeshLab reads only `quality`, and one NaN there spoils its range.
                write(draft, mesh, values | {"quality": np.nan_to_num(distances)})


class Summary(NamedTuple):
    """A result without its map."""

    verdict: Verdict
    numbers: dict[str, float]
    """By column; NaN for a blank."""
    details: dict[str, Any]
    """The same and more, as `--json` gives them. `source` is among them."""


@dataclass
class MapBatch:
    status: StatusTable = field(default_factory=StatusTable)
    subjects: list[dict[str, str]] = field(default_factory=list)
    """For each row, the columns that say what was measured."""
    summaries: list[Summary | None] = field(default_factory=list)
    """None for one that failed."""

    def add(self, outcome: Outcome[Summary], subject: dict[str, str]) -> None:
        summary = outcome.value
        self.status.add_judged(outcome, summary.verdict if summary else None)
        self.subjects.append(subject)
        self.summaries.append(summary)
        for mesh in outcome.job.outputs:
            if summary is None and mesh.scan and mesh.scan.parent.exists():
                mesh.discard()

    def lines(self) -> Iterator[list[object]]:
        """The header, and a row for each; a failed one's says only why."""
        who = list(dict.fromkeys(name for subject in self.subjects for name in subject))
        names = list(dict.fromkeys(name for s in self.summaries if s for name in s.numbers))
        yield [*who, "verdict", *names, ESTIMATED, GIVEN, "blank", "message"]
        for subject, summary, status in zip(
            self.subjects, self.summaries, self.status.rows, strict=True
        ):
            numbers, source = (summary.numbers, summary.details["source"]) if summary else ({}, {})
            yield [
                *map(subject.get, who),
                verdict_text(summary.verdict) if summary else "failed",
                *(_cell(numbers.get(name, math.nan)) for name in names),
                *(" ".join(n for n in source if source[n] == kind) for kind in (ESTIMATED, GIVEN)),
                "; ".join(f"{n}: {why}" for n, why in summary.details["reasons"].items())
                if summary
                else None,
                status["message"],
            ]

    def finish(self, table: Output | None, maps: Sequence[Output], sources: Sequence[Path]) -> None:
        """Write the table, and remove the maps of scans that are gone."""
        if all_have_moved(sources) and table and table.path.exists():
            return
        if table:
            with table.draft(sources) as draft:
                header, *rows = self.lines()
                write_csv(draft, list(map(str, header)), rows)
        if maps:
            discard_stale(maps[0].path.parent, maps[0].role, maps)


def summary_of(result: SurfaceMap, numbers: dict[str, float], details: dict[str, Any]) -> Summary:
    """With what both kinds have."""
    scores = {
        f"{name}_{kind}": getattr(result.regions[name], kind)
        for kind in ("mean", "rms")
        for name in REGION_NAMES
    }
    regions = {name: vars(score) for name, score in result.regions.items()}
    shared = {"rms": result.rms, "coverage": result.verdict.coverage}
    evidence = {"source": result.source, "reasons": result.reasons}
    return Summary(
        result.verdict,
        shared | numbers | scores,
        shared | details | {"regions": regions} | evidence,
    )


def table_output(path: Path | None, kind: str, overwrite: bool) -> Output | None:
    if path is not None and path.suffix.lower() != ".csv":
        raise WriteError(f"{path}: the table is written as .csv; for meshes, give --maps a folder")
    return None if path is None else Output(path, f"table of {kind}", overwrite)


def subject_column(entry: Entry) -> Mapping[str, str]:
    """Nothing where the subject is only the file's name."""
    is_named = entry.subject != without_gz(entry.path).stem
    return {"subject": entry.subject} if is_named else {}


def _cell(value: float) -> float | None:
    return None if math.isnan(value) else round(value, DECIMALS) + 0.0
