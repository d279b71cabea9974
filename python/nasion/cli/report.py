"""nasion report"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from nasion.cli import options
from nasion.cli.evidence import status_json, verdict_json
from nasion.cli.group_options import group_options
from nasion.cli.options import PATH
from nasion.cli.printing import finish_batch, print_json, say, show_progress

if TYPE_CHECKING:
    from nasion.workflows.cohort import GroupOptions


@click.command()
@options.scans_argument
@click.option("-o", "--output", type=PATH, required=True, metavar="FILE", help="The .html page.")
@click.option("--after", type=PATH, metavar="SCAN", help="A later scan, to show what changed.")
@click.option("--stable", multiple=True, metavar="REGIONS", help="As for `change`.")
@click.option("--title", help="The page's heading; by default, from the files' names.")
@click.option("--table", type=PATH, metavar="FILE", help="Your own measures, as for `measure`.")
@click.option("--norms", type=PATH, metavar="FILE", help="For z-scores, as for `measure`.")
@click.option("--age", type=float, metavar="YEARS", help="Where no manifest has an age for a scan.")
@click.option("--age-after", type=float, metavar="YEARS", help="At the later scan, if it differs.")
@click.option("--sex", metavar="SEX", help="Where no manifest has a sex for a scan.")
@group_options
@options.landmarks_option
@options.scale_option
@options.overwrite_option
@options.scheduler_option
@options.json_option
def report(
    scans: tuple[Path, ...],
    output: Path,
    after: Path | None,
    stable: tuple[str, ...],
    title: str | None,
    table: Path | None,
    norms: Path | None,
    age: float | None,
    age_after: float | None,
    sex: str | None,
    asked: "GroupOptions",
    landmark_file: Path | None,
    scale: float | None,
    overwrite: bool,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Write one offline page about a person or a study.

    It has the measures, asymmetry and verdicts, and a 3D view. One scan gives a person's page, and
    with --after also the change. More files, a folder or a manifest give a study's, and with --by
    or --within also the results of `groups`.

    \b
    Example:
      nasion report before.ply --after after.ply -o ann.html
      nasion report study.csv --by diagnosis --adjust age -o study.html
    """
    from nasion.workflows.group_files import rows_of_tests
    from nasion.workflows.report import ReportOptions, report_scans

    regions = [name.strip() for names in stable for name in names.split(",")]
    with show_progress() as progress:
        batch = report_scans(
            scans,
            output,
            ReportOptions(table, norms, age, sex, age_after, title, regions or None),
            asked,
            after=after,
            landmark_file=landmark_file,
            scale=scale,
            overwrite=overwrite,
            scheduler=scheduler,
            progress=progress,
        )
    if as_json:
        regression = batch.groups.regression if batch.groups else None
        tests = rows_of_tests(regression) if regression else []
        scanned, verdict = status_json(batch.status), verdict_json(batch.verdict)
        print_json({"report": output, "verdict": verdict, "tests": tests, "scans": scanned})
    if after and batch.verdict and not batch.verdict.ok:
        say(f"flagged: the change: {batch.verdict}")
    say(f"wrote {output}")
    finish_batch(batch.status)
