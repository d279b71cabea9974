"""A raw scan: points, and the triangles and colours that came with them."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Bools, Bytes, Floats, Ints, as_numbers, as_points, as_triangles
from nasion.coordinates import CoordinateSystem
from nasion.errors import InputError
from nasion.notebook import Drawable


class Scan(Drawable):
    """A mesh or a point cloud, in any pose.

    points: (n, 3), or a camera's (rows, columns, 3), which is flattened. NaN, infinite and
        (0, 0, 0) points are holes. They may be millimetres, centimetres or metres; results come
        back in the same frame and units.
    triangles: (m, 3) indices into the points, or None.
    colors: an RGB colour a point, as integers to 255 or floats to 1; kept as uint8.
    observed: for a corresponded mesh, whether each point was measured and not filled in.
    photo: an (h, w, 3) uint8 photograph that came with the scan, or None.
    coordinate_system: the points' unit, if it is known, and how they lie in their file.
    path: the file that it came from, for messages.

    `notices` has a sentence for each thing that the file states and that could not be used.
    """

    def __init__(
        self,
        points: ArrayLike,
        triangles: ArrayLike | None = None,
        colors: ArrayLike | None = None,
        *,
        observed: ArrayLike | None = None,
        photo: Bytes | None = None,
        coordinate_system: CoordinateSystem | None = None,
        path: Path | None = None,
    ) -> None:
        self.points: Floats = as_points(_flattened(points, "points"))
        self.triangles: Ints | None = None
        if triangles is not None:
            checked = as_triangles(triangles, len(self.points))
            self.triangles = checked if len(checked) else None
        self.colors: Bytes | None = None if colors is None else _as_colors(colors, len(self.points))
        self.observed = None if observed is None else as_observed(observed, len(self.points))
        self.photo = photo
        self.coordinate_system = coordinate_system or CoordinateSystem()
        self.path = path
        self.notices: list[str] = []

    @property
    def scale(self) -> float:
        """What the file's coordinates were multiplied by, to give `points`."""
        return self.coordinate_system.scale

    @property
    def name(self) -> str:
        """What messages call this scan."""
        return "the scan" if self.path is None else str(self.path)

    def __repr__(self) -> str:
        parts = [f"{len(self.points):,} points"]
        if self.triangles is not None:
            parts.append(f"{len(self.triangles):,} triangles")
        if self.colors is not None:
            parts.append("colour")
        source = "" if self.path is None else f" {self.path.name}"
        return f"<Scan{source}: {', '.join(parts)}>"


def checked_scan(scan: object) -> Scan:
    """Refuses a path or an array where a scan belongs, and says how to make one."""
    if not isinstance(scan, Scan):
        kind = type(scan).__name__
        raise InputError(f"expected a Scan, from nasion.read or nasion.Scan, not {kind}")
    return scan


def as_observed(values: ArrayLike, point_count: int) -> Bools:
    flags = as_numbers(values, "observed")
    if flags.shape != (point_count,):
        raise InputError(f"observed must have shape ({point_count},), not {flags.shape}")
    return np.asarray(flags > 0)


def _flattened(values: ArrayLike, name: str) -> Floats:
    array = as_numbers(values, name)
    return array.reshape(-1, 3) if array.ndim == 3 and array.shape[2] == 3 else array


def _as_colors(values: ArrayLike, point_count: int) -> Bytes:
    colors = _flattened(values, "colors")
    if colors.shape != (point_count, 3):
        raise InputError(f"colors must have shape ({point_count}, 3), not {colors.shape}")
    if colors.dtype != np.uint8:
        colors = np.nan_to_num(colors)
        if colors.dtype.kind == "f" and colors.max(initial=0) < 2:
            colors = colors * 255
        colors = np.clip(np.rint(colors.astype(np.float64)), 0, 255)
    return np.ascontiguousarray(colors, np.uint8)
