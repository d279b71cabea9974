"""What `compare` and the gallery's commands share."""

import click

from nasion.cli.printing import print_json
from nasion.matchers.decisions import Comparison


def print_comparison(result: Comparison, false_accept_rate: float, as_json: bool) -> None:
    if as_json:
        names = ("same_person", "score", "threshold")
        answer = {name: getattr(result, name) for name in names}
        print_json({**answer, "false_accept_rate": false_accept_rate})
    else:
        click.echo(result)
