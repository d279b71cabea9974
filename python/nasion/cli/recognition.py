"""What `compare` and the gallery's commands share."""

import click

from nasion.cli.evidence import verdict_json
from nasion.cli.printing import print_json
from nasion.matchers.decisions import Comparison


def print_comparison(result: Comparison, false_accept_rate: float, as_json: bool) -> None:
    if as_json:
        names = ("same_person", "score", "threshold", "others")
        answer = {name: getattr(result, name) for name in names}
        answer["false_accept_rate"] = false_accept_rate
        answer["verdict"] = verdict_json(result.verdict)
        answer["verdicts"] = [verdict_json(verdict) for verdict in result.verdicts]
        print_json(answer | {"parts": result.parts, "left_out": result.left_out})
    else:
        click.echo(result)
