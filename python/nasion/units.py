"""Telling millimetres, centimetres and metres apart."""

from nasion._core import face as _native
from nasion.arrays import Floats

_UNITS = (1.0, 10.0, 1000.0)
_FEWEST_POINTS = 300
# The middle 90% of a scan that holds a face spans from a tight crop to a hall, in millimetres.
_NARROWEST, _WHOLE_FACE, _WIDEST = 60.0, 95.0, 15_000.0
_COARSEST_SPACING = 25.0


def likely_scales(points: Floats, applied: float = 1.0) -> list[float]:
    """The millimetres a unit at which these points could hold a face, the likeliest first.

    Size alone can't tell a head in millimetres from a room in centimetres; the face finder tries
    each. The list is empty for points that are too few, small or sparse in every unit.
    `applied` is a scale that the points already have, such as `Scan.scale`. Any but these
    three was the user's choice, and stands.
    """
    count, width = _native.extent(points)
    if count < _FEWEST_POINTS:
        return []
    widest = min(_WIDEST, _COARSEST_SPACING * count**0.5)
    scales = [unit / applied for unit in _UNITS] if applied in _UNITS else [1.0]
    possible = [scale for scale in scales if _NARROWEST <= width * scale <= widest]
    return sorted(possible, key=lambda scale: (width * scale < _WHOLE_FACE, scale))
