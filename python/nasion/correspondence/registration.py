"""Moving a template onto a scan: by landmarks or by the surface, rigidly or not."""

import numpy as np

from nasion.arrays import Floats, transformed
from nasion.correspondence.reference import Reference
from nasion.correspondence.surfaces import Readings, Surface
from nasion.errors import FitError
from nasion.geometry import fit_bspline, icp, normals

_FINEST_CELL = 10.0  # millimetres
_VERTICES_A_CELL = 6
_ICP_GATE = 20.0


def warp_by_landmarks(points: Floats, source: Floats, target: Floats) -> Floats:
    """Points, under the multilevel B-spline that takes the source landmarks to the target."""
    return _warped(points, source, target, 16 * _FINEST_CELL, levels=5)


def pin_to_landmarks(points: Floats, source: Floats, target: Floats) -> Floats:
    """The same for small corrections, which move only what is near a landmark."""
    return _warped(points, source, target, _FINEST_CELL, levels=2)


def align_by_surface(points: Floats, reference: Reference, surface: Surface) -> Floats:
    """Points, moved rigidly by ICP. The scan may show only a part of them, so it is the source."""
    sample = surface.points[:: max(len(surface.points) // 3000, 1)]
    facing = normals(points, reference.triangles)
    fit = icp(sample, points, "plane", max_distance=_ICP_GATE, target_normals=facing)
    return transformed(points, np.linalg.inv(fit.transform))


def warp_by_surface(
    start: Floats, reference: Reference, surface: Surface, rounds: int, reach: float
) -> Floats:
    """Papatheodorou and Rueckert's Listing 1.

    Each round finds closest points from the moved template, and fits a warp to them from the
    unmoved one, on a lattice twice as fine as the last round's.
    """
    moved, coarsest = start, _FINEST_CELL * 2 ** (rounds - 1)
    for levels in range(1, rounds + 1):
        cell = coarsest / 2 ** (levels - 1)
        wanted = max(int(_VERTICES_A_CELL * reference.areas.sum() / cell**2), 400)
        sample = reference.order[:wanted]
        facing = normals(moved, reference.triangles).take(sample, axis=0)
        readings = surface.read(moved.take(sample, axis=0), facing, reach)
        moved = warp_to_readings(start, start.take(sample, axis=0), readings, coarsest, levels)
    return moved


def warp_to_readings(
    points: Floats, source: Floats, readings: Readings, cell: float, levels: int
) -> Floats:
    """Points, under the warp that takes the source to those of its readings that were found."""
    if (found := np.flatnonzero(readings.found)).size < 10:
        raise FitError("the template finds almost no surface of the scan near it")
    target = readings.points.take(found, axis=0)
    return _warped(points, source.take(found, axis=0), target, cell, levels)


def _warped(points: Floats, source: Floats, target: Floats, cell: float, levels: int) -> Floats:
    """The cells are cubes, placed alike for every scan."""
    columns = np.ascontiguousarray(points.T)
    low, high = np.floor(columns.min(axis=1) / cell), np.floor(columns.max(axis=1) / cell) + 1
    box, cells = cell * np.array([low, high]), (high - low).astype(int).tolist()
    return fit_bspline(source, target, levels, box=box, cells=cells)(points)
