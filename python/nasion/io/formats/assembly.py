"""Joining the shapes of a scene into one scan."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Floats, Ints, as_triangles, transformed
from nasion.io.companions import Companions
from nasion.io.formats.colors import as_rgb
from nasion.io.formats.common import with_image
from nasion.io.formats.textures import NO_UVS
from nasion.io.images import Texture, paint
from nasion.io.limits import MAX_TRIANGLES, MOST_POINTS, check_count, check_growth
from nasion.scan import Scan

_NO_TEXTURE = -1


@dataclass(eq=False)
class Primitive:
    """Colours run from 0 to 1. They and `uvs` have a row a point, NaN where it has none."""

    points: Floats
    triangles: Ints
    colors: Floats | None = None
    uvs: Floats | None = None
    texture: Texture = None
    names_texture: bool = False
    material_color: tuple[float, ...] | None = None


class Assembly:
    """Shapes that share their points and their place share vertices, so none is listed twice."""

    def __init__(self, file_size: int) -> None:
        self._file_size = file_size
        self._spent = 0
        self._starts: dict[Hashable, int] = {}
        self._points: list[Floats] = [np.empty((0, 3), np.float32)]
        self._triangles: list[Ints] = [np.empty((0, 3), np.int32)]
        self._shapes: list[tuple[int, Primitive]] = []
        self._point_count = self._triangle_count = 0

    def spend(self, size: int, credit: int = 0) -> None:
        """Accounts for bytes that are about to be made, and for further input that was read."""
        self._spent += size
        self._file_size += credit
        check_growth(self._spent, self._file_size)

    def add(self, shape: Primitive, source: Hashable, transform: Floats) -> None:
        """`source` is equal for shapes whose points are the same list in the file."""
        self.spend(shape.points.nbytes + shape.triangles.nbytes)
        triangles = as_triangles(shape.triangles, len(shape.points))
        key = (source, transform.tobytes())
        if key not in self._starts:
            self._starts[key] = self._point_count
            self._point_count += len(shape.points)
            check_count(self._point_count, MOST_POINTS, "points")
            moves = not np.array_equal(transform, np.eye(4))
            self._points.append(transformed(shape.points, transform) if moves else shape.points)
        self._triangle_count += len(triangles)
        check_count(self._triangle_count, MAX_TRIANGLES, "triangles")
        mirrors = np.linalg.det(transform[:3, :3]) < 0
        self._triangles.append((triangles[:, ::-1] if mirrors else triangles) + self._starts[key])
        self._shapes.append((self._starts[key], shape))

    def scan(self, companions: Companions) -> Scan:
        shapes = [shape for _, shape in self._shapes]
        uvs, owners = self._gather([shape.uvs for shape in shapes], 2)
        own_colors, _ = self._gather(self._colors(shapes), 3)
        colors = None if own_colors is None else as_rgb(own_colors)
        if uvs is not None:
            colors = paint(uvs, [shape.texture for shape in shapes], companions, owners, colors)
        if any(shape.texture is not None and shape.uvs is None for shape in shapes):
            companions.notice(NO_UVS)
        scan = Scan(np.concatenate(self._points), np.concatenate(self._triangles), colors)
        if any(shape.names_texture for shape in shapes):
            return scan
        return with_image(scan, companions, uvs)

    @staticmethod
    def _colors(shapes: list[Primitive]) -> list[Floats | None]:
        """One material colour throughout is an exporter's default, and not a person's."""
        plain = {s: s.material_color for s in shapes if s.colors is None and not s.names_texture}
        if len(set(plain.values()) - {None}) < 2:
            return [shape.colors for shape in shapes]
        return [
            shape.colors if (color := plain.get(shape)) is None else _filled(shape, color)
            for shape in shapes
        ]

    def _gather(
        self, values: list[Floats | None], width: int
    ) -> tuple[NDArray[Any] | None, Ints | None]:
        """Each vertex's value from the first shape that gives one, and that shape's number."""
        if all(value is None for value in values):
            return None, None
        gathered = np.full((self._point_count, width), np.nan, np.float32)
        owners = np.full(self._point_count, _NO_TEXTURE, np.int32)
        for number, value in reversed(list(enumerate(values))):
            if value is not None:
                given = np.flatnonzero(np.isfinite(value).all(axis=1))
                places = given + self._shapes[number][0]
                gathered[places], owners[places] = value[given], number
        return gathered, owners


def _filled(shape: Primitive, color: tuple[float, ...]) -> Floats:
    """The colour at the points that the shape's triangles use; others may be another shape's."""
    corners = shape.triangles.ravel() if len(shape.triangles) else np.arange(len(shape.points))
    colors = np.full((len(shape.points), 3), np.nan, np.float32)
    colors[corners] = color
    return colors


def placement(translation: Floats, rotation: Floats, scale: Floats) -> Floats:
    """The (4, 4) matrix that scales, then turns by a quaternion (x, y, z, w), then moves."""
    x, y, z, w = rotation / (np.linalg.norm(rotation) or 1)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] = (np.eye(3) + 2 * w * cross + 2 * cross @ cross) * scale
    matrix[:3, 3] = translation
    return matrix
