"""nasion asymmetry"""

from pathlib import Path
from typing import Any

import click

from nasion.cli import options
from nasion.cli.maps import map_files, map_options, print_batch
from nasion.cli.printing import show_progress


@click.command()
@options.scans_argument
@map_options
def asymmetry(
    scans: tuple[Path, ...],
    folder: Path | None,
    map_format: str,
    color_limit: float,
    as_json: bool,
    **settings: Any,
) -> None:
    """Measure how each face differs from its mirror image.

    SCANS are files, folders or a manifest. The table has millimetres: over the whole face, by
    region, and from the plane of symmetry to each midline landmark. Without -o, it is printed as
    CSV.

    \b
    Example:
      nasion asymmetry scans/ -o asymmetry.csv --maps maps
    """
    from nasion.workflows.asymmetry import asymmetry_of_scans

    maps = map_files(folder, map_format, color_limit)
    with show_progress() as progress:
        batch = asymmetry_of_scans(scans, maps=maps, progress=progress, **settings)
    print_batch(batch, as_json=as_json, is_written=settings["output"] is not None)
