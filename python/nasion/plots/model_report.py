"""A page about shape models that needs no other file."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from nasion.io import write_whole
from nasion.models.quality import MEASURES, Quality
from nasion.plots.canvas import png_bytes
from nasion.plots.models import plot_quality

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Section:
    title: str
    note: str
    figures: Sequence[tuple[str, "Figure"]] = ()
    """Each with the words that stand for it."""
    table: Sequence[Sequence[str]] = ()
    """The header, then the rows."""
    wide: bool = False
    """Whether a figure takes the page's whole width."""


def quality_section(qualities: Mapping[str, Quality]) -> Section:
    return Section(
        "Quality",
        "Lower is better. Values are squared distances a vertex, and bands are standard errors. "
        "A registration that pulls every face toward the template also lowers all three.",
        [(f"{name} against modes", plot_quality(qualities, name)) for name in MEASURES],
    )


def write_page(path: Path, title: str, summary: str, sections: Sequence[Section]) -> None:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters["png"] = lambda figure: b64encode(png_bytes(figure, 130)).decode()
    template = files("nasion.plots").joinpath("model_report.html.jinja").read_text("utf-8")
    page = environment.from_string(template).render(title=title, summary=summary, sections=sections)
    with write_whole(path) as file:
        file.write(page.encode("utf-8", "backslashreplace"))
