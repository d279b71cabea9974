"""What the commands in this folder share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
import numpy as np

from nasion.errors import NasionError
from nasion.io.files import write_whole


@contextmanager
def reporting_errors() -> Iterator[None]:
    """A bad file ends the command with its message, and no traceback."""
    try:
        yield
    except NasionError as error:
        raise click.ClickException(str(error)) from None


def save_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    with write_whole(path) as file:
        np.savez_compressed(file, **arrays)
