"""nasion track"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from nasion.cli.options import PATH, json_option, overwrite_option
from nasion.cli.printing import (
    ExitCode,
    print_json,
    print_table,
    say,
    say_failures,
    show_progress,
)

if TYPE_CHECKING:
    from nasion.workflows.track import TrackedVideo


@click.command()
@click.argument("folder", type=PATH)
@click.option("-o", "--output", type=PATH, required=True, metavar="DIR", help="For the results.")
@click.option(
    "--animation", is_flag=True, help="Also draw the tracks on the frames, as tracks.gif."
)
@click.option(
    "--intrinsics",
    type=PATH,
    metavar="FILE",
    help="The depth camera's, as JSON or YAML. By default intrinsics.json in FOLDER.",
)
@click.option(
    "--depth-scale",
    type=click.FloatRange(0, min_open=True),
    metavar="COUNTS",
    help="Counts a metre, if the intrinsics don't say and they aren't millimetres.",
)
@click.option("--mirrored", is_flag=True, help="The frames show the scene as a mirror does.")
@overwrite_option
@json_option
def track(
    folder: Path,
    output: Path,
    animation: bool,
    intrinsics: Path | None,
    depth_scale: float | None,
    mirrored: bool,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Follow every face through a depth video.

    FOLDER has the frames, as depth/0.png with color/0.jpg and so on, or all in one. DIR gets
    tracks.csv, with a row for each face and frame, and each track's fused scan, as track_1.ply.

    \b
    Example:
      nasion simulate queue --video --seconds 5
      nasion track queue -o tracks --animation
    """
    from nasion.io import read_frames
    from nasion.workflows.track import track_frames

    frames = read_frames(folder, intrinsics, depth_scale=depth_scale, mirrored=mirrored)
    with show_progress() as progress:
        video = track_frames(
            frames, output, animate=animation, overwrite=overwrite, progress=progress
        )
    (_print_as_json if as_json else _print_as_table)(video)
    say_failures(video.notices, "note")
    flagged = [
        (str(v.fused), str(v.verdict)) for v in video.visits if v.verdict and not v.verdict.ok
    ]
    say_failures(flagged, "flagged")
    say_failures([(f"track {v.id}", v.message) for v in video.visits if v.message], "not fused")
    say_failures(video.lost, "lost")
    counts = f"frames: {video.frames:,}, lost: {len(video.lost):,}, tracks: {len(video.visits):,}"
    say(f"{counts}; wrote {video.table}")
    if video.lost:
        raise click.exceptions.Exit(ExitCode.SOME_FAILED)


def _print_as_json(video: "TrackedVideo") -> None:
    from nasion.cli.evidence import verdict_json

    tracks = [vars(visit) | {"verdict": verdict_json(visit.verdict)} for visit in video.visits]
    lost = [{"frame": name, "message": cause} for name, cause in video.lost]
    files = {"table": video.table, "animation": video.animation}
    print_json({**files, "frames": video.frames, "tracks": tracks, "lost": lost})


def _print_as_table(video: "TrackedVideo") -> None:
    rows = [(v.fused or "", v.id, v.frames, v.first_frame, v.last_frame) for v in video.visits]
    if rows:
        print_table(["fused scan", "id", "frames", "from", "to"], rows)
