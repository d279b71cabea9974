"""Telling millimetres, centimetres and metres apart, by a scan's size."""

from nasion._core import face as _native
from nasion.arrays import Floats

COMMON_UNITS = (1.0, 10.0, 1000.0)
_MIN_POINTS = 300  # fewer can't show a face
# Millimetres across the middle 90% of a scan with a face: a tight crop, a whole face, and a hall.
_MIN_WIDTH, WHOLE_FACE, _MAX_WIDTH = 60.0, 95.0, 15_000.0
_MAX_RETRY_WIDTH = 25_000.0  # millimetres; no second search is spent on making a scan wider
_MAX_SPACING = 25.0  # millimetres between points, if they were spread evenly over that width
_MIN_CAMERA_DISTANCE = 120.0  # millimetres; nearer, a face wouldn't fit in the frame


def likely_units(points: Floats, scale: float = 1.0) -> list[float]:
    """The millimetres a unit of the file at which it could hold a face, the likeliest first.

    Size alone can't tell a head in millimetres from a room in centimetres, so the face finder tries
    each. The list is empty for points that are too few, or too small in every unit.

    scale: what the file's coordinates were multiplied by, to give these points.
    """
    count, width, camera_distance = _native.extent(points)
    if count < _MIN_POINTS:
        return []
    width, camera_distance = width / scale, camera_distance / scale
    max_width = min(_MAX_WIDTH, _MAX_SPACING * count**0.5)

    def unlikeliness(unit: float) -> tuple[bool, bool, bool, float]:
        inside_camera = 0 < camera_distance * unit < _MIN_CAMERA_DISTANCE
        return inside_camera, width * unit > max_width, width * unit < WHOLE_FACE, unit

    units = sorted((u for u in COMMON_UNITS if width * u >= _MIN_WIDTH), key=unlikeliness)
    return units[:1] + [unit for unit in units[1:] if width * unit < _MAX_RETRY_WIDTH]
