"""nasion landmarks"""

from pathlib import Path

import click

from nasion.cli import options
from nasion.cli.evidence import landmarks_json
from nasion.cli.options import PATH
from nasion.cli.printing import finish_batch, print_json, show_progress


@click.command()
@options.scans_argument
@click.option(
    "-o",
    "--output",
    type=PATH,
    metavar="FILE",
    help="A .csv or .tps for all scans, or Slicer's .mrk.json or .fcsv, which gives one for each.",
)
@click.option(
    "--picture",
    type=PATH,
    is_flag=False,
    flag_value=".",
    metavar="[DIR]",
    help="Draw each scan, with a face or not, into this folder; one scan may go to a named .png.",
)
@click.option(
    "--distances",
    type=PATH,
    metavar="FILE",
    help="A CSV of the millimetres between every two landmarks, with a row for each scan.",
)
@click.option("--all", "all_names", is_flag=True, help="All 38 landmarks, in place of the 13.")
@options.landmarks_option
@options.scale_option
@options.overwrite_option
@options.scheduler_option
@options.json_option
def landmarks(
    scans: tuple[Path, ...],
    output: Path | None,
    picture: Path | None,
    distances: Path | None,
    all_names: bool,
    landmark_file: Path | None,
    scale: float | None,
    overwrite: bool,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Find 13 landmarks on each scan, or 38 with --all.

    SCANS are files, folders or a manifest. Positions are in each file's own frame and units.
    Without -o, they are printed as CSV. Each is measured, estimated or given, and a doubtful
    scan is flagged.

    \b
    Example:
      nasion landmarks scans/ -o marks.csv --picture pictures
    """
    from nasion.io.landmark_formats import table
    from nasion.workflows.landmarks import landmark_scans

    with show_progress() as progress:
        batch = landmark_scans(
            scans,
            output=output,
            pictures=picture,
            distances=distances,
            all_names=all_names,
            landmark_file=landmark_file,
            scale=scale,
            overwrite=overwrite,
            scheduler=scheduler,
            progress=progress,
        )
    if as_json:
        print_json(landmarks_json(batch))
    elif output is None and batch.landmarks:
        click.echo(table.write({str(p): marks for p, marks in batch.landmarks.items()}), nl=False)
    finish_batch(batch.status)
