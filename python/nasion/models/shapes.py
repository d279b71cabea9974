"""What a model takes for a shape: its vertices in millimetres, and which of them were observed."""

from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Bools, Floats, as_points
from nasion.coordinates import UNITS
from nasion.errors import InputError
from nasion.models.procrustes import rms
from nasion.scan import Scan, as_observed
from nasion.template_id import TemplateId

# Sizes against an average face's, from a newborn's face to an adult's whole head.
MIN_FACE_RATIO, MAX_FACE_RATIO = 0.45, 2.2
# Two shapes of one kind that differ more in size are not in one unit.
MAX_SIZE_RATIO = 4


class HasPoints(Protocol):
    @property
    def points(self) -> Floats: ...


ShapeLike: TypeAlias = HasPoints | ArrayLike
"""What `correspond` returns, or a `Scan` or (vertices, 3) array in the same vertex order."""


def shape_name(shape: ShapeLike, default: str) -> str:
    return str(getattr(shape, "path", None) or default)


def observed_vertices(shape: ShapeLike, name: str) -> tuple[Floats, Bools]:
    """The vertices in their own unit, and which count: those observed, and not masked."""
    values: Any = getattr(shape, "points", shape)
    points = as_points(np.ma.getdata(values) if np.ma.isMaskedArray(values) else values)
    observed = np.ones(len(points), bool)
    if (flags := getattr(shape, "observed", None)) is not None:
        observed = as_observed(flags, len(points))
    if np.ma.is_masked(values):
        observed = observed & ~np.ma.getmaskarray(values).any(axis=1)
    if observed.sum() < 3 or not np.isfinite(points[observed]).all():
        raise InputError(f"{name} needs three observed vertices or more, all finite")
    return points.astype(np.float64), observed


def common_template(
    shape: ShapeLike, name: str, expected: TemplateId | None, other_name: str
) -> TemplateId | None:
    """The template that the shape or the other records. Refuses two that differ.

    What records none, as an array or another program's file, is taken to be in the other's order.
    """
    own: TemplateId | None = getattr(shape, "template_id", None)
    if own is not None and expected is not None and own != expected:
        raise InputError(
            f"{name} is on the template {own}, and {other_name} on {expected}, whose vertices are "
            "in another order: put the scans into correspondence with one template"
        )
    return expected or own


def settled_unit(shape: ShapeLike) -> float | None:
    """The millimetres in a unit of the shape, unless that is unknown or only a guess."""
    if isinstance(shape, Scan):
        return shape.coordinate_system.unit if shape.coordinate_system.settled else None
    unit = float(getattr(shape, "unit", None) or np.nan)
    return unit if np.isfinite(unit) else None


def unit_by_size(shape: ShapeLike, ratio: float) -> float | None:
    """The usual unit, if any, that makes a face of a shape whose numbers are `ratio` times one."""
    applied = shape.scale if isinstance(shape, Scan) else 1.0
    units = (1.0, *(UNITS[symbol] / applied for symbol in ("mm", "cm", "m")))
    return next((unit for unit in units if MIN_FACE_RATIO < unit * ratio < MAX_FACE_RATIO), None)


def rms_radius(points: Floats) -> float:
    """The root mean square distance from the centroid."""
    return rms(points - points.mean(axis=0))
