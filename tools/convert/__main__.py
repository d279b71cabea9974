"""python -m tools.convert: pack a public head model's own files into one .npz."""

from pathlib import Path

import click

from tools.command import reporting_errors, save_arrays
from tools.convert.ict import convert_ict
from tools.convert.makehuman import convert_makehuman

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.group()
def main() -> None:
    """Pack a public head model's own files into one .npz."""


@main.command()
@click.argument("folder", type=_FOLDER)
@click.argument("output", type=_OUTPUT)
@reporting_errors()
def ict(folder: Path, output: Path) -> None:
    """FOLDER is ICT-FaceKit's FaceXModel."""
    save_arrays(output, convert_ict(folder))


@main.command()
@click.argument("folder", type=_FOLDER)
@click.argument("output", type=_OUTPUT)
@click.option("--face-units", type=_FOLDER, help="The folder of expressions' .target files.")
@reporting_errors()
def makehuman(folder: Path, output: Path, face_units: Path | None) -> None:
    """FOLDER holds MakeHuman's 3dobjs and targets."""
    save_arrays(output, convert_makehuman(folder, face_units))


if __name__ == "__main__":
    main()
