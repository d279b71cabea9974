"""nasion simulate"""

from itertools import count
from pathlib import Path

import click

from nasion.cli.options import PATH, json_option
from nasion.cli.printing import print_json, show_progress


@click.command()
@click.argument("folder", type=PATH)
@click.option("--people", type=click.IntRange(1), help="By default 10, or 3 in a video.")
@click.option(
    "--capture",
    "captures",
    multiple=True,
    metavar="NAME",
    help="A capture to make, such as frontal1 or smile; repeat it for more. By default all 16.",
)
@click.option(
    "--scanner",
    type=click.Choice(["laser", "depth-camera", "near-camera"]),
    help="A fine mesh (the default), a noisy depth camera (that of a video), or a cleaner one.",
)
@click.option("--points", type=click.IntRange(500, 2_000_000), help="About so many, for the laser.")
@click.option("--video", is_flag=True, help="A depth camera's frames of people who come and go.")
@click.option("--seconds", type=click.FloatRange(0.1, 3600), help="Of the video; by default 10.")
@click.option("--seed", type=click.IntRange(0), default=0, help="Another seed gives other people.")
@json_option
def simulate(
    folder: Path,
    people: int | None,
    captures: tuple[str, ...],
    scanner: str | None,
    points: int | None,
    video: bool,
    seconds: float | None,
    seed: int,
    as_json: bool,
) -> None:
    """Write scans of simulated people.

    The new FOLDER also gets their manifest, scans.csv, and their true landmarks, landmarks.csv.
    With --video it gets frames for `nasion track`, and each person's true pose in truth.csv.

    \b
    Example:
      nasion simulate people --people 5 --capture frontal1 --capture smile
      nasion simulate queue --video --seconds 5
    """
    from nasion.simulate import CAPTURE_NAMES, Scanner
    from nasion.simulate.dataset import write_dataset

    if video:
        if captures or points or scanner == "laser":
            raise click.UsageError("A video has no --capture, no --points and no laser.")
        _simulate_video(folder, people or 3, seconds or 10, scanner == "near-camera", seed, as_json)
        return
    if seconds:
        raise click.UsageError("--seconds is for --video only.")
    people = people or 10
    if scanner in (None, "laser"):
        device = Scanner.laser(points) if points else Scanner.laser()
    elif points:
        raise click.UsageError("--points is for the laser only.")
    else:
        device = Scanner.near_camera() if scanner == "near-camera" else Scanner.depth_camera()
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


def _simulate_video(
    folder: Path, people: int, seconds: float, near: bool, seed: int, as_json: bool
) -> None:
    from nasion.simulate import Scanner, random_video, write_video

    scanner = Scanner.near_camera() if near else Scanner.room_camera()
    video, done = random_video(people, seconds, scanner, seed=seed), count(1)
    with show_progress() as progress:
        truth = write_video(folder, video, lambda: progress("simulating", next(done), len(video)))
    if as_json:
        seen = len({actor.person.seed for actor in video.actors})
        print_json({"truth": truth, "people": seen, "frames": len(video)})
    else:
        click.echo(truth)
