"""Sampling positions and colours from a scan's own surface, in the face frame."""

from dataclasses import dataclass
from typing import Protocol, cast

import numpy as np

from nasion._core import geometry as _native
from nasion.arrays import Bools, Floats, Ints, area_normals, dots, transformed
from nasion.face.face import Face
from nasion.geometry import KDTree, MeshTree
from nasion.models.barycentric import BarycentricMap
from nasion.options import CheckedOptions

_QUADRIC_COEFFICIENTS = 6
_SPACING_NEIGHBORS = 6  # a point's first ring
_MIN_SPARSENESS = 1.5  # spacings; from there a quadric has too few points
_WIDE_PERCENTILE = 95  # of the spacings, short of those of strays


@dataclass(frozen=True)
class SamplingOptions(CheckedOptions):
    """How the closest point of the scan's surface is found, and when it counts."""

    max_mesh_noise: float = 1.0
    """mm. Above it, a mesh's triangles are worse than an average of its points."""
    min_triangles_per_point: float = 0.25
    """A whole mesh has two. One with fewer than this is in shreds, and is used as a cloud."""
    min_normal_cosine: float = 0.4
    """Between the template's normal and the scan's: keeps a vertex off the far side of a fold."""
    max_crease_depth: float = 2.5
    """mm. A mesh that is nearer counts whichever way it faces, as between lips or under a lid."""
    max_lateral_distance: float = 0.4
    """mm. The closest point lies sideways of a vertex only past a mesh's border."""
    max_lateral_slope: float = 0.6
    """Further mm for each mm of height, since over a ridge it lies a little sideways too."""
    target_noise: float = 0.5
    """mm. On a cloud, a quadric takes in enough points to average their noise down to this."""
    min_radius_spacings: float = 2.5
    """A quadric's least radius, in point spacings: about 20 points for its six coefficients."""
    max_radius_spacings: float = 4.0
    """The most that averaging may widen it to, since a wider one flattens lips and eyelids."""
    min_radius: float = 1.5
    """mm. A dense cloud has no detail below this that a template could hold."""
    min_radius_noises: float = 3.0
    """The same in standard deviations of the noise, so that the points form a sheet."""
    min_depth_noises: float = 5.0
    """How far along the normal points are taken, in those units: the noise's tails stay in."""
    max_overhang: float = 0.4
    """Radii from a vertex to the middle of its points. Further, it hangs over a border or hole."""
    max_variance_ratio: float = 3.0
    """A quadric's variance over a single point's. Above it the quadric is extrapolating."""
    noise_margin: float = 2.0
    """Standard deviations of the noise that are added to the correspondence distance."""
    detail: float = 0.5
    """mm of true shape that a warp leaves. A sample this noisy moves its vertex half the way."""


@dataclass(frozen=True, eq=False)
class SurfaceSamples:
    """The closest point of the surface to each query."""

    points: Floats
    found: Bools
    """False past a border, over a hole, too far away, or where the surface faces another way."""
    variances: Floats
    """Of the points' heights, from the scan's noise."""
    from_scan: BarycentricMap
    """Interpolates values of the scan's points, such as their colours."""

    def approached(self, queries: Floats, detail: float) -> Floats:
        """Each query moves toward its sample by a Wiener gain: all the way if that has no noise."""
        gains = detail**2 / (detail**2 + self.variances[:, None])
        return np.where(self.found[:, None], queries + gains * (self.points - queries), queries)


class SurfaceSampler(Protocol):
    points: Floats

    def sample(self, queries: Floats, normals: Floats, max_distance: float) -> SurfaceSamples: ...


def make_sampler(
    face: Face, selected: Ints, area: float, options: SamplingOptions
) -> SurfaceSampler:
    """For the surface through the selected points of the scan, which cover about this area."""
    scan = face.scan
    points = transformed(scan.points.take(selected, axis=0), face.face_from_scan)
    if scan.triangles is not None and face.noise <= options.max_mesh_noise:
        triangles = triangles_among(selected, scan.triangles, len(scan.points))
        if len(triangles) > options.min_triangles_per_point * len(points):
            return _MeshSampler(points, triangles, selected, options)
    spacing = float(np.sqrt(area / max(len(points), 1)))
    return _CloudSampler(points, selected, spacing, face.noise, options)


class UnevenCloudSampler:
    """Adds wider quadrics where a cloud is sparser than its own were made for, as a scalp often is
    beside the face. Elsewhere they would bridge holes."""

    def __init__(self, dense: "_CloudSampler") -> None:
        self.points, self._dense = dense.points, dense
        self._tree = KDTree(dense.points)
        distances, _ = self._tree.k_nearest(dense.points, _SPACING_NEIGHBORS + 1)
        spacings = distances[:, -1] * np.sqrt(np.pi / _SPACING_NEIGHBORS)
        self._is_sparse = spacings > _MIN_SPARSENESS * dense.spacing
        self._wide = dense.widened(float(np.percentile(spacings, _WIDE_PERCENTILE)))

    @classmethod
    def of(cls, sampler: SurfaceSampler) -> SurfaceSampler:
        is_cloud = isinstance(sampler, _CloudSampler) and len(sampler.points) > _SPACING_NEIGHBORS
        return cls(cast(_CloudSampler, sampler)) if is_cloud else sampler

    def sample(self, queries: Floats, normals: Floats, max_distance: float) -> SurfaceSamples:
        samples = self._dense.sample(queries, normals, max_distance)
        again = np.flatnonzero(~samples.found & self._is_sparse[self._tree.nearest(queries)[1]])
        wide = self._wide.sample(queries[again], normals[again], max_distance)
        samples.found[again], samples.points[again] = wide.found, wide.points
        samples.variances[again] = wide.variances
        return samples


def triangles_among(selected: Ints, triangles: Ints, point_count: int) -> Ints:
    """Those whose corners are all selected, as indices into the selection."""
    renumbered = np.full(point_count, -1, np.int32)
    renumbered[selected] = np.arange(len(selected))
    corners = renumbered.take(triangles)
    return corners.compress((corners[:, 0] | corners[:, 1] | corners[:, 2]) >= 0, axis=0)


class _MeshSampler:
    """The closest point on the scan's own triangles."""

    def __init__(
        self, points: Floats, triangles: Ints, scan_indices: Ints, options: SamplingOptions
    ) -> None:
        self.points, self._scan_indices, self._options = points, scan_indices, options
        self._tree = MeshTree(points, triangles)

    def sample(self, queries: Floats, normals: Floats, max_distance: float) -> SurfaceSamples:
        options, closest = self._options, self._tree.closest(queries)
        corners = self._tree.triangles.take(closest.triangles, axis=0)
        scan_normals = area_normals(self.points, corners)
        scan_normals /= np.sqrt(dots(scan_normals, scan_normals))[:, None] + 1e-30
        heights = np.abs(dots(closest.points - queries, scan_normals))
        max_lateral = options.max_lateral_distance + options.max_lateral_slope * heights

        found = closest.distances < max_distance
        found &= closest.distances**2 - heights**2 < max_lateral**2
        aligned = np.abs(dots(scan_normals, normals)) > options.min_normal_cosine
        found &= aligned | (closest.distances < options.max_crease_depth)
        from_scan = BarycentricMap(self._scan_indices.take(corners), closest.weights)
        return SurfaceSamples(closest.points, found, np.zeros(len(queries)), from_scan)


class _CloudSampler:
    """The closest point on a quadric that is fitted to the points around."""

    def __init__(
        self,
        points: Floats,
        scan_indices: Ints,
        spacing: float,
        noise: float,
        options: SamplingOptions,
    ) -> None:
        self.points, self._scan_indices = points, scan_indices
        self.spacing, self._noise, self._options = spacing, noise, options
        # A fit of k coefficients to the n points in a disc has about k / n of their variance.
        needed = np.sqrt(_QUADRIC_COEFFICIENTS / np.pi) * noise / options.target_noise
        spacings = np.clip(needed, options.min_radius_spacings, options.max_radius_spacings)
        radius = max(spacings * spacing, options.min_radius_noises * noise, options.min_radius)
        depth = max(radius, options.min_depth_noises * noise)
        self._quadrics = _native.LocalSurface(points, radius, depth)

    def widened(self, spacing: float) -> "_CloudSampler":
        return _CloudSampler(self.points, self._scan_indices, spacing, self._noise, self._options)

    def sample(self, queries: Floats, normals: Floats, max_distance: float) -> SurfaceSamples:
        options = self._options
        max_distance += options.noise_margin * self._noise
        rows, nearest = self._quadrics.read(queries, normals, max_distance)
        points, scan_normals = rows[:, :3], rows[:, 3:6]
        variance_ratios, overhangs = rows.T[6:]

        found = overhangs < options.max_overhang
        found &= variance_ratios < options.max_variance_ratio
        found &= dots(scan_normals, normals) > options.min_normal_cosine
        sources = self._scan_indices.take(nearest)[:, None]
        from_scan = BarycentricMap(sources, np.ones(sources.shape))
        return SurfaceSamples(points, found, variance_ratios * self._noise**2, from_scan)
