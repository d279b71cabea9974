"""The page itself, with its scripts and pictures inside, so that it makes no request."""

import hashlib
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import numpy as np

from nasion.io import write_whole
from nasion.io.files import PathLike
from nasion.plots.maps import UNSEEN, map_colors
from nasion.plots.report.packing import Packer
from nasion.plots.report.tables import Cell, Table
from nasion.plots.report.views import CLAY, View
from nasion.version import __version__

_SCRIPTS = ("third_party/three/three.min.js", "third_party/three/OrbitControls.js", "viewer.js")
_BAR_STOPS = 21  # colours between which the bar and the viewer interpolate; odd, to have a zero
_MAX_STILLS = 12  # a printed page of them
_JPEG_QUALITY = 88  # below it, the edges of a map's colours smear


@dataclass(frozen=True)
class Panel:
    """What the page shows at one time: a scan, a pair, or the whole study."""

    title: str
    remarks: Sequence[Cell]
    """Verdicts and notes."""
    figures: Sequence[tuple[str, Cell]]
    """The few numbers to read first, each with what it is."""
    views: Sequence[View]
    tables: Sequence[Table]


def write_page(path: PathLike, panels: Sequence[Panel], sources: Sequence[Path] = ()) -> None:
    """The page opens on the first panel, and is no more readable than its sources."""
    from jinja2 import Environment, StrictUndefined

    packer = Packer()
    views = [[packer.view(view) for view in panel.views] for panel in panels]
    stops = map_colors(np.linspace(-1, 1, _BAR_STOPS), 1).round(3)
    data = {
        "views": views,
        "arrays": packer.arrays,
        "stops": stops.tolist(),
        "unseen": UNSEEN,
        "clay": CLAY,
    }
    scripts = [_resource(name) for name in _SCRIPTS]
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["rgb"] = lambda color: "#" + bytes(round(255 * c) for c in color).hex()
    page = environment.from_string(_resource("page.html.jinja")).render(
        panels=panels,
        stills=[
            (view, _still(view))
            for view in panels[0].views[:_MAX_STILLS]
            if view.triangles is not None
        ],
        data=data,
        scripts=scripts,
        hashes=[b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in scripts],
        license=_resource("third_party/three/LICENSE"),
        version=__version__,
    )
    with write_whole(path, sources) as file:
        file.write(page.encode("utf-8", "backslashreplace"))


def _resource(name: str) -> str:
    return files("nasion.plots.report").joinpath(name).read_text("utf-8")


def _still(view: View) -> str:
    from PIL import Image

    Image.fromarray(view.still()).save(buffer := BytesIO(), "JPEG", quality=_JPEG_QUALITY)
    return b64encode(buffer.getvalue()).decode()
