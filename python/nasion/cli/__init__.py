"""The `nasion` command: argument parsing and printing only."""

import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command and exit with its code."""
    from nasion.cli.group import run

    sys.exit(run(arguments))
