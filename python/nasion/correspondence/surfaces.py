"""Reading positions and colours from a scan's own surface, in the face frame."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from nasion._core import geometry as _native
from nasion.arrays import Bools, Floats, Ints, area_normals, dots, transformed
from nasion.face.face import Face
from nasion.geometry import MeshTree

# Above this noise, in millimetres, a mesh's triangles are worse than an average of its points.
_NOISIEST_TRIANGLES = 1.0
_LEAST_COSINE = 0.4  # between the normals of the template and the scan
_LEAST_RADIUS, _WANTED_NOISE = 1.5, 0.5
_GREATEST_OVERHANG = 0.4


@dataclass(frozen=True, eq=False)
class Readings:
    """The closest point of the surface to each query."""

    points: Floats
    found: Bools
    """False past a border, over a hole, out of reach, or where the surface faces another way."""
    variances: Floats
    """Of the points' heights, from the scan's noise."""
    sources: Ints
    """(queries, k): the scan's points that give each its colour."""
    shares: Floats


class Surface(Protocol):
    points: Floats

    def read(self, queries: Floats, normals: Floats, reach: float) -> Readings: ...


def scan_surface(face: Face, chosen: Ints, area: float) -> Surface:
    """The surface through the chosen points of the scan, which cover about this area."""
    scan = face.scan
    points = transformed(scan.points.take(chosen, axis=0), face.face_from_scan)
    if scan.triangles is not None and face.noise <= _NOISIEST_TRIANGLES:
        numbers = np.full(len(scan.points), -1, np.int32)
        numbers[chosen] = np.arange(len(chosen))
        corners = numbers.take(scan.triangles)
        triangles = corners.compress((corners[:, 0] | corners[:, 1] | corners[:, 2]) >= 0, axis=0)
        if len(triangles) > len(points) / 4:
            return _Triangles(points, triangles, chosen)
    return _Cloud(points, chosen, float(np.sqrt(area / max(len(points), 1))), face.noise)


class _Triangles:
    def __init__(self, points: Floats, triangles: Ints, in_scan: Ints) -> None:
        self._tree, self._in_scan = MeshTree(points, triangles), in_scan
        self.points = points

    def read(self, queries: Floats, normals: Floats, reach: float) -> Readings:
        closest = self._tree.closest(queries)
        corners = self._tree.triangles.take(closest.triangles, axis=0)
        facing = area_normals(self.points, corners)
        facing /= np.sqrt(dots(facing, facing))[:, None] + 1e-30
        height = np.abs(dots(closest.points - queries, facing))
        # Only a border lies sideways from its query; a ridge does a little.
        sideways = closest.distances**2 - height**2
        found = (closest.distances < reach) & (sideways < (0.4 + 0.6 * height) ** 2)
        found &= np.abs(dots(facing, normals)) > _LEAST_COSINE
        exact = np.zeros(len(queries))
        return Readings(closest.points, found, exact, self._in_scan.take(corners), closest.weights)


class _Cloud:
    def __init__(self, points: Floats, in_scan: Ints, spacing: float, noise: float) -> None:
        # A quadric over n points has about 6 / n of their variance.
        spacings = np.clip(np.sqrt(6 / np.pi) * noise / _WANTED_NOISE, 2.5, 4)
        radius = max(spacings * spacing, 3 * noise, _LEAST_RADIUS)
        self._surface = _native.LocalSurface(points, radius, max(radius, 5 * noise))
        self.points, self._in_scan, self._noise = points, in_scan, noise

    def read(self, queries: Floats, normals: Floats, reach: float) -> Readings:
        readings, nearest = self._surface.read(queries, normals, reach + 2 * self._noise)
        points, facing, (variances, overhangs) = readings[:, :3], readings[:, 3:6], readings.T[6:]
        found = (overhangs < _GREATEST_OVERHANG) & (variances < 3)
        found &= dots(facing, normals) > _LEAST_COSINE
        sources = self._in_scan.take(nearest)[:, None]
        return Readings(points, found, variances * self._noise**2, sources, np.ones(sources.shape))
