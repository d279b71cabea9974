"""Rows of text in aligned columns."""

from typing import NamedTuple


class TextTable(NamedTuple):
    header: list[str]
    rows: list[list[str]]
    labels: int = 1
    """How many columns come before the numbers."""

    def __str__(self) -> str:
        lines = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join(
            "  ".join(
                cell.ljust(widths[i]) if i < self.labels else cell.rjust(widths[i])
                for i, cell in enumerate(line)
            ).rstrip()
            for line in lines
        )
