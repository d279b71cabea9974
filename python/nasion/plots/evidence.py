"""How a picture shows where each landmark came from, what is covered, and the verdict."""

import math
import textwrap
from collections.abc import Collection
from typing import TYPE_CHECKING, Any

import numpy as np

from nasion.arrays import Floats
from nasion.face.face import Face
from nasion.geometry.raster import Camera, rasterize
from nasion.landmarks import ESTIMATED, GIVEN, MEASURED, SOURCES
from nasion.plots.canvas import BLUE, INK, ORANGE, literal
from nasion.plots.shading import FACE_CENTER, FACE_SIZE
from nasion.verdict import Verdict

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Shape and size in points, fill, and edge. Shapes differ, for print and for the colour-blind.
_MARKERS = {
    MEASURED: ("o", 5.5, ORANGE, "white"),
    ESTIMATED: ("^", 6, "white", BLUE),
    GIVEN: ("s", 5.5, "#00744f", "white"),
    None: ("D", 4.5, INK, "white"),
}
_COVERED, _COVERED_OPACITY = "#9b2fae", 0.25  # the scan must show through
_PATCH_PIXELS = 220  # about one a millimetre, finer than the mesh
_LINE_HEIGHT, _MARGIN = 0.2, 0.08  # inches
_LETTERS_PER_INCH = 12  # at the default size, with room for wide ones


def marker_style(source: str | None) -> dict[str, Any]:
    """For `Axes.plot`. None is for a landmark whose source isn't known."""
    shape, size, fill, edge = _MARKERS.get(source, _MARKERS[None])
    width = 1.3 if source == ESTIMATED else 0.7
    return {"linestyle": "", "marker": shape, "ms": size, "mfc": fill, "mec": edge, "mew": width}


def draw_covered(axes: "Axes", face: Face, rotation: Floats) -> None:
    """Tint and outline its covered patches, on a panel that shows its frame after this rotation."""
    if not face.covered.any():
        return
    camera = Camera((_PATCH_PIXELS, _PATCH_PIXELS), _PATCH_PIXELS / FACE_SIZE)
    in_view = (face.vertices - FACE_CENTER) @ (rotation.T * [1, -1, -1])
    seen = rasterize(in_view, face.model.triangles, camera)
    share = np.nan_to_num(seen.interpolate(face.covered.astype(np.float32)))
    if share.max() <= 0.5:  # all are on the far side
        return
    steps = (np.arange(_PATCH_PIXELS) - (_PATCH_PIXELS - 1) / 2) / camera.scale
    axes.contourf(steps, -steps, share, [0.5, 2], colors=[_COVERED], alpha=_COVERED_OPACITY)
    axes.contour(steps, -steps, share, [0.5], colors=[_COVERED], linewidths=1)


def add_footer(
    figure: "Figure",
    sources: Collection[str],
    verdict: Verdict | None,
    *,
    covered: bool = False,
    measures: str = "",
) -> None:
    """Lengthen a finished figure by a legend and by the verdict, in as many lines as that needs.

    measures: what to say after "ok"; by default the coverage.
    """
    lines = []
    if verdict is not None:
        if not (measures or math.isnan(verdict.coverage)):  # a file keeps none
            measures = f"{verdict.coverage:.0%} observed"
        text = f"ok: {measures}".removesuffix(": ") if verdict.ok else f"flagged: {verdict}"
        lines = textwrap.wrap(text, int(figure.get_figwidth() * _LETTERS_PER_INCH))
    keys = _legend_keys(bool(sources), covered)
    if not (lines or keys):
        return
    _lengthen(figure, 2 * _MARGIN + _LINE_HEIGHT * (len(lines) + bool(keys)))
    line, margin = _LINE_HEIGHT / figure.get_figheight(), _MARGIN / figure.get_figheight()
    if keys:
        place = (0.01, margin + line * len(lines))
        spacing = {"borderpad": 0, "handlelength": 1, "handletextpad": 0.4, "columnspacing": 1.5}
        figure.legend(
            handles=keys, loc=place, ncols=len(keys), frameon=False, labelcolor=INK, **spacing
        )
    color = INK if verdict is None or verdict.ok else ORANGE
    figure.text(0.01, margin, "\n".join(map(literal, lines)), color=color, va="bottom")


def _legend_keys(sources: bool, covered: bool) -> list["Artist"]:
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    keys: list[Artist] = []
    if sources:
        keys += [Line2D([], [], label=source, **marker_style(source)) for source in SOURCES]
    if covered:
        keys.append(Patch(label="covered", fc=(_COVERED, _COVERED_OPACITY), ec=_COVERED))
    return keys


def _lengthen(figure: "Figure", inches: float) -> None:
    """Add blank paper at the bottom, and leave what is drawn as it is."""
    kept = figure.get_figheight() / (figure.get_figheight() + inches)
    for axes in figure.axes:
        left, bottom, width, height = axes.get_position(original=True).bounds
        axes.set_position((left, 1 - kept * (1 - bottom), width, kept * height))
    for text in figure.texts:
        text.set_y(1 - kept * (1 - text.get_position()[1]))
    figure.set_figheight(figure.get_figheight() + inches)
