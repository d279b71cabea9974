"""The options and the printing that `nasion asymmetry` and `nasion change` share."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from nasion.cli import options
from nasion.cli.evidence import status_json
from nasion.cli.options import PATH
from nasion.cli.printing import finish_batch, print_json

if TYPE_CHECKING:
    from nasion.workflows.maps import MapBatch, MapFiles

_Command = TypeVar("_Command", bound=Callable[..., None])


def _names(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str] | None:
    return [name for value in values for name in value.split(",")] or None


_OPTIONS = (
    click.option("-o", "--output", type=PATH, metavar="FILE", help="A .csv with a row for each."),
    click.option("--maps", "folder", type=PATH, metavar="DIR", help="Write each map as a mesh."),
    click.option(
        "--format",
        "map_format",
        type=click.Choice(["ply", "vtk"], case_sensitive=False),
        default="ply",
        show_default=True,
        help="Of the maps: ply is coloured, for MeshLab; vtk has millimetres that Slicer reads.",
    ),
    click.option(
        "--color-limit",
        type=click.FloatRange(0, min_open=True),
        default=5,
        show_default=True,
        metavar="MM",
        help="The distance that is deepest red or blue in a ply map.",
    ),
    click.option(
        "--stable",
        multiple=True,
        callback=_names,
        metavar="REGIONS",
        help="Superimpose on these, as in forehead,nasal_bridge. By default they are found.",
    ),
    options.landmarks_option,
    options.scale_option,
    options.overwrite_option,
    options.scheduler_option,
    options.json_option,
)


def map_options(command: _Command) -> _Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def map_files(folder: Path | None, map_format: str, color_limit: float) -> "MapFiles | None":
    from nasion.workflows.maps import MapFiles

    if not math.isfinite(color_limit):
        raise click.BadParameter("must be a number of millimetres", param_hint="--color-limit")
    return None if folder is None else MapFiles(folder, map_format, color_limit)


def print_batch(batch: "MapBatch", *, as_json: bool, is_written: bool) -> None:
    from nasion.io.tables import csv_line

    if as_json:
        failed = dict.fromkeys(key for s in batch.summaries if s for key in s.details)
        rows = zip(batch.subjects, status_json(batch.status), batch.summaries, strict=True)
        print_json(
            [
                subject
                | {key: value for key, value in status.items() if key != "path"}
                | (_without_nan(summary.details) if summary else failed)
                for subject, status, summary in rows
            ]
        )
    elif not is_written and any(batch.summaries):
        click.echo("".join(map(csv_line, batch.lines())), nl=False)
    finish_batch(batch.status)


def _without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nan(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_without_nan, value))
    return None if isinstance(value, float) and math.isnan(value) else value
