"""nasion groups"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from nasion.cli import options
from nasion.cli.evidence import status_json
from nasion.cli.group_options import group_options
from nasion.cli.options import PATH
from nasion.cli.printing import (
    finish_batch,
    print_json,
    print_table,
    say,
    say_failures,
    show_progress,
)

if TYPE_CHECKING:
    from nasion.workflows.cohort import GroupOptions


@click.command()
@click.argument("manifest", type=PATH)
@click.option("-o", "--output", type=PATH, required=True, metavar="DIR", help="Where results go.")
@group_options
@options.landmarks_option
@options.scale_option
@options.overwrite_option
@options.scheduler_option
@options.json_option
def groups(
    manifest: Path,
    output: Path,
    asked: "GroupOptions",
    landmark_file: Path | None,
    scale: float | None,
    overwrite: bool,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Test and map how groups of faces differ.

    MANIFEST is a CSV with a column path, of scans or of the meshes of `correspond`, and the columns
    to ask about. DIR gets Procrustes coordinates for geomorph, centroid sizes, means, tests, and
    effects in millimetres. For the first three alone, a folder will do.

    \b
    Example:
      nasion groups study.csv -o results --by diagnosis --adjust age --adjust sex
    """
    from nasion.workflows.cohort import FLAGGED
    from nasion.workflows.group_files import rows_of_tests
    from nasion.workflows.groups import group_scans

    with show_progress() as progress:
        batch = group_scans(
            manifest,
            output,
            asked,
            landmark_file=landmark_file,
            scale=scale,
            overwrite=overwrite,
            scheduler=scheduler,
            progress=progress,
        )
    regression = batch.result.regression
    sizes = {name: mean.subjects for name, mean in regression.means.items()} if regression else {}
    if as_json:
        tests = rows_of_tests(regression) if regression else []
        scans = status_json(batch.status)
        print_json({"tests": tests, "groups": sizes, "files": batch.files, "scans": scans})
    elif regression:
        table = regression.table()
        print_table(table.header, table.rows)
    left_out = [(str(path), why) for path, why in batch.result.left_out.items() if why != FLAGGED]
    say_failures(left_out, "left out")
    if flagged := len(batch.result.left_out) - len(left_out):
        say(f"left out: {flagged:,} flagged scans; --keep-flagged counts them")
    if regression:
        listed = "".join(f"; {name}, {count:,}" for name, count in sizes.items())
        say(f"tested {regression.subjects:,} subjects in {regression.specimens:,} scans{listed}")
    say(f"wrote {len(batch.files)} files to {output}")
    finish_batch(batch.status)
