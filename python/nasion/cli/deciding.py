"""What `compare` and the gallery's commands share."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from nasion.cli.printing import print_json, say
from nasion.gallery import Gallery
from nasion.matchers.default import Comparison


@contextmanager
def opened(path: Path) -> Iterator[Gallery]:
    """A gallery whose warnings are printed as plain lines."""
    with warnings.catch_warnings(), Gallery(path) as gallery:
        warnings.simplefilter("default", UserWarning)
        warnings.showwarning = lambda message, *_: say(f"nasion: {message}")
        yield gallery


def print_comparison(result: Comparison, false_accept_rate: float, as_json: bool) -> None:
    if as_json:
        names = ("same_person", "score", "threshold")
        answer = {name: getattr(result, name) for name in names}
        print_json({**answer, "false_accept_rate": false_accept_rate})
    else:
        click.echo(result)
