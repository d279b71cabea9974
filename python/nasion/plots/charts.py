"""The axes, line styles and checks of arguments that all charts share."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats, as_numbers
from nasion.errors import InputError
from nasion.plots.canvas import BLUE, FAINT, INK, ORANGE, literal, new_figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

COLORS = (BLUE, ORANGE, "#12886b", "#a23fa0", "#b08900", "#5a6675", "#d12f4f")
_DASHES = ("-", "--", ":")
_Item = TypeVar("_Item")


def checked_curves(curves: Mapping[str, _Item]) -> Mapping[str, _Item]:
    if not isinstance(curves, Mapping) or not curves:
        raise InputError('give one curve or more by name, as in {"mine": curve}')
    return curves


def checked_series(values: ArrayLike, name: str) -> Floats:
    series = as_numbers(values, name).astype(float)
    if series.ndim != 1 or not len(series) or not np.isfinite(series).all():
        raise InputError(f"a curve's {name} must be a list of one finite number or more")
    return series


def new_chart(
    title: str, x_label: str, y_label: str, height: float = 4.0
) -> tuple["Figure", "Axes"]:
    figure = new_figure(5.2, height)
    axes = figure.add_axes((0.14, 0.52 / height, 0.83, 1 - (0.84 if title else 0.62) / height))
    axes.set_title(literal(title), loc="left", fontsize=10, color=INK)
    axes.set_xlabel(x_label, fontsize=9, color=INK)
    axes.set_ylabel(y_label, fontsize=9, color=INK)
    axes.tick_params(labelsize=8, colors=INK, length=0)
    axes.grid(color=FAINT, linewidth=0.6)
    axes.set_axisbelow(True)
    for spine in axes.spines.values():
        spine.set_color(FAINT)
    return figure, axes


def line_style(number: int) -> dict[str, Any]:
    dashes = _DASHES[number // len(COLORS) % len(_DASHES)]
    return {"color": COLORS[number % len(COLORS)], "linestyle": dashes, "linewidth": 1.6}
