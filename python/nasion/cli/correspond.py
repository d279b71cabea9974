"""nasion correspond"""

from pathlib import Path
from typing import Literal

import click

from nasion.cli import options
from nasion.cli.evidence import landmarks_json
from nasion.cli.options import PATH
from nasion.cli.printing import finish_batch, print_json, print_table, say, show_progress
from nasion.correspondence import METHODS
from nasion.correspondence.methods import HEAD

_WORST_SHOWN = 10  # rows; status.csv has them all


@click.command()
@options.scans_argument
@click.option("-o", "--output", type=PATH, required=True, metavar="DIR", help="Where meshes go.")
@click.option(
    "--method",
    type=click.Choice(METHODS),
    default="model",
    help="The registration: by default the face model's fit, then a warp.",
)
@click.option(
    "--template",
    metavar="head|MESH",
    help="The built-in head, with ears, neck and scalp, or your own mesh.",
)
@click.option(
    "--template-landmarks",
    type=PATH,
    metavar="FILE",
    help="Your own landmarks on the template, to be carried to every scan.",
)
@click.option(
    "--groupwise",
    type=click.IntRange(0, 10),
    default=0,
    metavar="ROUNDS",
    help="Register this many times more, to the group's own mean.",
)
@click.option(
    "--format",
    "kind",
    type=click.Choice(["ply", "ply-text", "obj"]),
    default="ply",
    show_default=True,
    help="geomorph reads only ply-text.",
)
@click.option(
    "--pictures",
    type=click.Choice(["all", "flagged", "none"]),
    default="flagged",
    show_default=True,
    help="Which scans get a check picture. Drawing takes longer than registering.",
)
@options.landmarks_option
@options.scale_option
@options.overwrite_option
@options.scheduler_option
@options.json_option
def correspond(
    scans: tuple[Path, ...],
    output: Path,
    method: str,
    template: str | None,
    template_landmarks: Path | None,
    groupwise: int,
    kind: str,
    pictures: str,
    landmark_file: Path | None,
    scale: float | None,
    overwrite: bool,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Turn scans into meshes with one vertex order.

    SCANS are files, folders or a manifest. Each mesh is in its scan's own frame and units. DIR
    also gets landmarks.csv, check pictures, and status.csv, with the worst scans first.

    \b
    Example:
      nasion correspond scans/ -o meshes
    """
    from nasion.workflows.correspond import CorrespondOptions, correspond_scans

    if template_landmarks and template in (None, HEAD):
        raise click.UsageError("--template-landmarks needs --template, with your own mesh.")
    if template == HEAD and method != "model":
        raise click.UsageError("--template head takes no other --method.")
    chosen: Path | Literal["head"] | None = HEAD
    if template != HEAD:
        chosen = Path(template) if template else None
    suffix, text = f".{kind[:3]}", kind == "ply-text"
    options = CorrespondOptions(
        method, chosen, template_landmarks, groupwise, suffix, text, pictures
    )
    with show_progress() as progress:
        batch = correspond_scans(
            scans,
            output,
            options,
            landmark_file=landmark_file,
            scale=scale,
            overwrite=overwrite,
            scheduler=scheduler,
            progress=progress,
        )
    done = [row for row in batch.status.rows if row["status"] != "failed"]
    if as_json:
        print_json(landmarks_json(batch))
    elif done:
        header = ["worst first", "verdict", "residual", "coverage", "flipped", "from face space"]
        print_table(header, [_cells(row) for row in done[:_WORST_SHOWN]], left=2)
    if flagged := sum(row["status"] == "flagged" for row in done):
        say(f"{flagged:,} flagged: see {output / 'status.csv'}")
    finish_batch(batch.status)


def _cells(row: dict[str, object]) -> list[object]:
    return [
        row["path"],
        row["message"] or "ok",
        f"{row['residual']:.2f} mm",
        f"{row['coverage']:.0%}",
        row["flipped_triangles"],
        f"{row['distance_from_face_space']:.2f} mm",
    ]
