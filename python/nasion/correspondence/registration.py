"""Moving a template onto a scan: by landmarks or by the surface, rigidly or not."""

import numpy as np

from nasion.arrays import Floats, transformed
from nasion.correspondence.options import DEFAULT_OPTIONS, RegistrationOptions
from nasion.correspondence.prepared_template import PreparedTemplate
from nasion.errors import FitError
from nasion.face.sampling import SurfaceSampler, SurfaceSamples
from nasion.geometry import icp, normals
from nasion.models.warps import warped

_DEFAULTS = DEFAULT_OPTIONS.registration


def warp_by_landmarks(
    points: Floats, source: Floats, target: Floats, options: RegistrationOptions = _DEFAULTS
) -> Floats:
    """Points, under the multilevel B-spline that takes the source landmarks to the target."""
    levels = options.unfitted_levels
    return warped(points, source, target, _coarsest_cell(levels, options), levels)


def pin_to_landmarks(
    points: Floats, source: Floats, target: Floats, options: RegistrationOptions = _DEFAULTS
) -> Floats:
    """The same for small corrections, which move only what is near a landmark."""
    return warped(points, source, target, options.finest_cell, options.pin_levels)


def align_by_surface(
    points: Floats,
    template: PreparedTemplate,
    sampler: SurfaceSampler,
    options: RegistrationOptions = _DEFAULTS,
) -> Floats:
    """Points, moved rigidly by ICP. The scan may show only a part of them, so it is the source."""
    stride = max(len(sampler.points) // options.icp_points, 1)
    fit = icp(
        sampler.points[::stride],
        points,
        "plane",
        max_distance=options.icp_max_distance,
        target_normals=normals(points, template.triangles),
    )
    return transformed(points, np.linalg.inv(fit.transform))


def warp_by_surface(
    start: Floats,
    template: PreparedTemplate,
    sampler: SurfaceSampler,
    rounds: int,
    max_distance: float,
    options: RegistrationOptions = _DEFAULTS,
) -> Floats:
    """Papatheodorou and Rueckert's Listing 1.

    Each round finds closest points from the moved template, and fits a warp to them from the
    unmoved one, on a lattice twice as fine as the last round's.
    """
    moved, coarsest = start, _coarsest_cell(rounds, options)
    for levels in range(1, rounds + 1):
        cell = coarsest / 2 ** (levels - 1)
        count = int(options.vertices_per_cell * template.vertex_areas.sum() / cell**2)
        subset = template.sampling_order[: max(count, options.min_vertices)]
        subset_normals = normals(moved, template.triangles).take(subset, axis=0)
        samples = sampler.sample(moved.take(subset, axis=0), subset_normals, max_distance)
        source = start.take(subset, axis=0)
        moved = _warp_to_samples(start, source, samples, coarsest, levels, options)
    return moved


def warp_gaps(points: Floats, samples: SurfaceSamples, options: RegistrationOptions) -> Floats:
    """Points, warped toward their samples, so that those without one keep up with the rest."""
    return _warp_to_samples(points, points, samples, options.gap_cell, options.gap_levels, options)


def _coarsest_cell(levels: int, options: RegistrationOptions) -> float:
    return options.finest_cell * 2.0 ** (levels - 1)


def _warp_to_samples(
    points: Floats,
    source: Floats,
    samples: SurfaceSamples,
    cell: float,
    levels: int,
    options: RegistrationOptions,
) -> Floats:
    """Points, under the warp that takes the source to those of its samples that were found."""
    found = np.flatnonzero(samples.found)
    if len(found) < options.min_correspondences:
        raise FitError("the template finds almost no surface of the scan near it")
    target = samples.points.take(found, axis=0)
    return warped(points, source.take(found, axis=0), target, cell, levels)
