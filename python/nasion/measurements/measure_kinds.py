"""The kinds of measure that a table may name, and the geometry of those that need only landmarks.

Points are in the face frame. NaN means that they coincide, so that there is no direction.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nasion.arrays import Floats

MILLIMETERS, DEGREES, RATIO = "mm", "degrees", "ratio"
SURFACE = "surface"
MIN_LENGTH = 1e-6  # millimetres; a shorter line has no direction, and divides nothing


def _distance(points: Floats) -> float:
    return math.dist(*points)


def _offset(points: Floats) -> float:
    """Of a from the line through b and c, positive in front of it."""
    along, away = _direction(points[2] - points[1]), points[0] - points[1]
    across = away - along * (away @ along)
    return math.copysign(math.hypot(*across), across[2])


def _angle(points: Floats) -> float:
    """At b, or between the line from a to b and that from c to d."""
    a, b, c, d = points if len(points) == 4 else points[[1, 0, 1, 2]]
    first, second = _direction(b - a), _direction(d - c)
    return math.degrees(2 * math.atan2(math.dist(first, second), math.dist(first, -second)))


def _profile_angle(points: Floats) -> float:
    """At b as seen from the side, turning from a to c by way of up, forward, down and back.

    It passes 180, so a concave profile doesn't read as a convex one.
    """
    first, second = (_direction((points[end] - points[1])[1:]) for end in (0, 2))
    return math.degrees(math.atan2(second[1], second[0]) - math.atan2(first[1], first[0])) % 360


def _inclination(points: Floats) -> float:
    """How far the line from a to b rises from that through c and d, as seen from the front."""
    line, level = (_direction((points[end + 1] - points[end])[:2]) for end in (0, 2))
    up = np.array([-level[1], level[0]]) * math.copysign(1, level[0])
    return math.degrees(math.atan2(line @ up, abs(line @ level)))


def _direction(vector: Floats) -> Floats:
    length = math.hypot(*vector)
    return vector / (length if length > MIN_LENGTH else math.nan)


class Kind(NamedTuple):
    unit: str
    counts: tuple[int, ...]
    """How many landmarks it may take; a ratio takes measures."""
    of_points: Callable[[Floats], float] | None = None


KINDS = {
    "distance": Kind(MILLIMETERS, (2,), _distance),
    "offset": Kind(MILLIMETERS, (3,), _offset),
    SURFACE: Kind(MILLIMETERS, (2, 3, 4)),
    "angle": Kind(DEGREES, (3, 4), _angle),
    "profile angle": Kind(DEGREES, (3,), _profile_angle),
    "inclination": Kind(DEGREES, (4,), _inclination),
    RATIO: Kind(RATIO, (2,)),
}
