"""nasion compare"""

from pathlib import Path

import click

from nasion.cli.options import PATH, false_accept_option, json_option, scale_option
from nasion.cli.printing import print_json


@click.command()
@click.argument("a", type=PATH)
@click.argument("b", type=PATH)
@false_accept_option
@scale_option
@json_option
def compare(a: Path, b: Path, false_accept_rate: float, scale: float | None, as_json: bool) -> None:
    """Say whether two scans show one person.

    The exit code is 0 for either answer.

    \b
    Example:
      nasion compare a.ply b.ply
    """
    from nasion.io import read
    from nasion.matchers.default import compare as compare_scans

    scans = read(a, scale=scale), read(b, scale=scale)
    result = compare_scans(*scans, false_accept_rate=false_accept_rate)
    if as_json:
        names = ("same_person", "score", "threshold")
        answer = {name: getattr(result, name) for name in names}
        print_json({**answer, "false_accept_rate": false_accept_rate})
    else:
        verdict = "same person" if result.same_person else "different people"
        click.echo(f"{verdict}: score {result.score:.3f}, threshold {result.threshold:.3f}")
