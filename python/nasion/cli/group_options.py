"""The options that ask a question of a study's groups, for `groups` and `report`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

_OPTIONS = [
    click.option(
        "--by",
        multiple=True,
        metavar="TERM",
        help="Test and map this column, centroid_size, or a product as sex:age. May be repeated.",
    ),
    click.option("--adjust", multiple=True, metavar="TERM", help="Adjust the tests for this too."),
    click.option(
        "--within",
        multiple=True,
        metavar="COLUMN",
        help="Test this column within subjects, as for before and after.",
    ),
    click.option(
        "--categorical", multiple=True, metavar="COLUMN", help="Its numbers stand for groups."
    ),
    click.option(
        "--reference",
        "references",
        multiple=True,
        metavar="LEVEL",
        help="Compare a column's other levels with this one.",
    ),
    click.option("--subject", metavar="COLUMN", help="Says whose a scan is; by default, subject."),
    click.option(
        "--points",
        type=click.Choice(["face", "head", "13", "38"]),
        default="face",
        show_default=True,
        help="Compare that template's vertices, or that many landmarks.",
    ),
    click.option("--keep-size", is_flag=True, help="Don't scale the faces to one size."),
    click.option("--keep-flagged", is_flag=True, help="Count flagged scans too."),
    click.option("--permutations", type=click.IntRange(1), default=999, show_default=True),
    click.option("--seed", type=click.IntRange(0), default=0, show_default=True),
]
_OF_QUESTION = ("by", "adjust", "within", "categorical", "references", "permutations", "seed")
_OTHERS = ("points", "keep_size", "keep_flagged", "subject")


def group_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command all of them as one `GroupOptions`, named `asked`."""

    @wraps(command)
    def gathered(**given: Any) -> None:
        from nasion.groups import Question
        from nasion.workflows.cohort import GroupOptions

        question = Question(**{name: given.pop(name) for name in _OF_QUESTION})
        asked = GroupOptions(question, **{name: given.pop(name) for name in _OTHERS})
        command(asked=asked, **given)

    decorated: Callable[..., None] = gathered
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
