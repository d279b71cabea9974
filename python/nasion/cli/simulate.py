"""nasion simulate"""

from itertools import count
from pathlib import Path

import click

from nasion.cli.options import PATH, json_option
from nasion.cli.printing import print_json, show_progress


@click.command()
@click.argument("folder", type=PATH)
@click.option("--people", type=click.IntRange(1), default=10, show_default=True)
@click.option(
    "--capture",
    "captures",
    multiple=True,
    metavar="NAME",
    help="A capture to make, such as frontal1 or smile; repeat it for more. By default all 16.",
)
@click.option(
    "--scanner",
    type=click.Choice(["laser", "depth-camera"]),
    default="laser",
    show_default=True,
    help="A fine mesh, or a noisy point cloud.",
)
@click.option("--points", type=click.IntRange(500, 2_000_000), help="About so many, for the laser.")
@click.option("--seed", type=click.IntRange(0), default=0, help="Another seed gives other people.")
@json_option
def simulate(
    folder: Path,
    people: int,
    captures: tuple[str, ...],
    scanner: str,
    points: int | None,
    seed: int,
    as_json: bool,
) -> None:
    """Write scans of simulated people.

    The new FOLDER also gets their manifest, scans.csv, and their true landmarks, landmarks.csv.

    \b
    Example:
      nasion simulate people --people 5 --capture frontal1 --capture smile
    """
    from nasion.simulate import CAPTURE_NAMES, Scanner
    from nasion.simulate.dataset import write_dataset

    if scanner == "laser":
        device = Scanner.laser(points) if points else Scanner.laser()
    elif points:
        raise click.UsageError("--points is for the laser only.")
    else:
        device = Scanner.depth_camera()
    names = list(dict.fromkeys(captures or CAPTURE_NAMES))
    done, total = count(1), people * len(names)
    with show_progress() as progress:
        manifest = write_dataset(
            folder,
            people,
            captures=names,
            scanner=device,
            seed=seed,
            on_scan=lambda: progress("simulating", next(done), total),
        )
    if as_json:
        print_json({"manifest": manifest, "people": people, "scans": total})
    else:
        click.echo(manifest)
