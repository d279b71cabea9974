"""nasion change"""

from pathlib import Path
from typing import Any

import click

from nasion.cli.maps import map_files, map_options, print_batch
from nasion.cli.options import PATH
from nasion.cli.printing import say, show_progress


@click.command()
@click.argument("before", type=PATH)
@click.argument("after", type=PATH, required=False)
@click.option(
    "--baseline",
    metavar="CAPTURE",
    help="In a manifest of path, subject and capture: the one that the others are compared with.",
)
@map_options
def change(
    folder: Path | None, map_format: str, color_limit: float, as_json: bool, **settings: Any
) -> None:
    """Measure how a face changed between two scans.

    BEFORE and AFTER are two scans, a scan and a folder of later ones, or two folders whose scans
    have the same names. Or BEFORE alone is a manifest with the columns before and after. The table
    has millilitres and millimetres, positive outwards. Without -o, it is printed as CSV.

    \b
    Example:
      nasion change before/ after/ -o change.csv --maps maps
    """
    from nasion.workflows.change import change_of_pairs

    maps = map_files(folder, map_format, color_limit)
    with show_progress() as progress:
        batch = change_of_pairs(maps=maps, progress=progress, **settings)
    match batch.summaries:
        case [only] if only and only.details["uncertainty"] > 0 and not as_json:
            say("{volume:+.2f} ml net, give or take {uncertainty:.2f}".format(**only.details))
    print_batch(batch, as_json=as_json, is_written=settings["output"] is not None)
