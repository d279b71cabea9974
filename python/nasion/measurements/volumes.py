"""The volume between two scans, summed over narrow cones from the middle of the head.

Cones never cross, so the sum is exact however far the skin has moved, and they go on past the
template's outline, onto the jaw's angle and the throat.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion._core import measurement as _native
from nasion.arrays import Bools, Floats, Ints, dots, sums_by_index, transformed
from nasion.geometry import KDTree, normals
from nasion.measurements.patches import Hills, find_hills, with_skirts
from nasion.measurements.scan_surface import HEAD_CENTER, ScanSurface
from nasion.models.edges import border_edges
from nasion.models.face_model import FaceModel

_RADIUS = 90.0  # mm from the middle to the skin, roughly; it turns angles into lengths
_RAY_SPACING = 2.25  # mm at that radius
_MAX_BEYOND = 60.0  # mm past the outline, which is about as far as the ears
_DEPTH_WEIGHT = 0.25  # of a point's height over the fit against its offset from a ray
_MAX_START_OFFSET = 10.0  # mm, so weighted
_MIN_INCIDENCE = 0.15  # the cosine at which a ray grazes the skin
_MAX_LAST_STEP = 1.5  # mm from the surface; a ray that is still farther has missed it

_MAX_GAP = 6.0  # mm: half the width of a hole that is bridged, such as a nostril
_MAX_SLOPE_BEYOND = 1.3  # of the change past the outline; a collar's or a lock's edge is steeper
_MIN_HEIGHT = (0.3, 4.0)  # mm at least, or in noises, of a patch that counts
_MIN_VOLUME = (60.0, 1500.0)  # mm³ at least, or in noises times mm²
_RIM = 10.0  # mm on either side of the outline, where the neck's pose moves the skin too
_MAX_SUMMIT_BEYOND = 35.0  # mm; a patch farther out is not the face's
_MAX_OPEN_HEIGHT = 0.5  # of its summit; a patch that is cut off higher has not been seen to end
_FADE = 12.0  # mm in which a swelling that is cut off would have sunk to nothing
_ERROR_ROUNDS = 40  # of smoothing, which leaves the errors that are about as wide as a swelling
_ERROR_AREA = 4000.0  # mm² over which those errors are alike


@dataclass(frozen=True, eq=False)
class Volumes:
    """In cubic millimetres."""

    by_vertex: Floats
    """What lies past the outline goes to the nearest vertex."""
    counted: Bools
    """The vertices in the patches that stand out."""
    deviation: float
    """Of the sum, from the scans' noise."""
    unseen: float
    """About how much more those patches hold, where a scan ends or is covered."""


@dataclass(frozen=True, eq=False)
class _Rays:
    directions: Floats
    triangles: Ints
    graph: _native.MeshGraph
    tree: KDTree
    """Of the directions."""
    beyond: Floats
    """Millimetres past the mean face's outline; negative inside it."""


def swept_volumes(
    before: ScanSurface, after: ScanSurface, after_from_before: Floats, noise: float
) -> Volumes:
    """`noise` is the deviation of the distances where nothing changed."""
    model = before.face.model
    rays = _rays(model)
    graph, everywhere = rays.graph, np.ones(len(rays.beyond), bool)
    first, first_cosines, owners = _cast(rays, before, np.eye(4))
    second, second_cosines, _ = _cast(rays, after, np.linalg.inv(after_from_before))
    solid_angle = (_RAY_SPACING / _RADIUS) ** 2
    volumes: Floats = (second**3 - first**3) * (solid_angle / 3)
    heights: Floats = (second - first) * np.minimum(first_cosines, second_cosines)
    volumes[(rays.beyond > 0) & (graph.slopes(heights) > _MAX_SLOPE_BEYOND)] = np.nan
    heights[np.isnan(volumes)] = np.nan
    volumes, heights = _bridged(graph, volumes, heights)
    seen, heights = ~np.isnan(volumes), graph.smoothed(heights, 3)

    areas = np.full(len(heights), _RAY_SPACING**2)
    min_height, min_volume = (max(a, b * noise) for a, b in (_MIN_HEIGHT, _MIN_VOLUME))
    hills = find_hills(graph, heights, areas, noise, min_height, min_volume)
    edge = seen & np.isfinite(graph.distances(~seen, everywhere, 1.2 * _RAY_SPACING))
    edge |= seen & (rays.beyond > _MAX_BEYOND - _RAY_SPACING)
    patches, others = _of_the_face(rays, hills, np.abs(heights), edge, min_height)
    counted = with_skirts(graph, patches, seen & ~others)

    edge |= np.isfinite(graph.distances(others, patches, 1.2 * _RAY_SPACING)) & (rays.beyond > 0)
    unseen = np.abs(heights[edge & patches]).sum() * _RAY_SPACING * _FADE / 3
    quiet = np.where(~counted & ~others & (rays.beyond < 0), heights, np.nan)
    errors = graph.smoothed(quiet, _ERROR_ROUNDS)[~np.isnan(quiet)]
    error = np.sqrt(np.mean(errors**2)) if len(errors) else noise
    area = max(areas @ counted, _ERROR_AREA / 2)
    return Volumes(
        by_vertex=sums_by_index(owners[counted], [volumes[counted]], len(model.mean))[:, 0],
        counted=counted[rays.tree.nearest(_directions(before.vertices)[0])[1]],
        deviation=float(error * np.sqrt(area * (area + _ERROR_AREA))),
        unseen=float(unseen),
    )


def _of_the_face(
    rays: _Rays, hills: Hills, heights: Floats, edge: Bools, min_height: float
) -> tuple[Bools, Bools]:
    """The patches that are the face's, and the others.

    A swelling sinks again on every side. A turned neck, a collar or hair rises until the scan ends.
    """
    patches = np.zeros(len(heights), bool)
    for summit in hills.summits:
        members = hills.summit_of == summit
        ends = heights[members & edge].max(initial=0) < _MAX_OPEN_HEIGHT * heights[summit]
        on_face = heights[members & (rays.beyond < -_RIM)].max(initial=0) > min_height
        by_jaw = rays.directions[summit, 1] < 0 and rays.beyond[summit] < _MAX_SUMMIT_BEYOND
        if (ends and (on_face or by_jaw)) or (on_face and rays.beyond[summit] < _RIM):
            patches |= members
        elif on_face:
            patches |= members & (rays.beyond < _RIM)
    return patches, hills.members(hills.summits) & ~patches


def _bridged(graph: _native.MeshGraph, *maps: Floats) -> list[Floats]:
    """With narrow holes filled from their borders. All maps have the same holes."""
    seen = ~np.isnan(maps[0])
    everywhere = np.ones_like(seen)
    far = np.isinf(graph.distances(seen, everywhere, _MAX_GAP))
    gaps = ~seen & np.isinf(graph.distances(far, everywhere, _MAX_GAP + _RAY_SPACING))
    rounds = round(_MAX_GAP / _RAY_SPACING) + 1
    shares = graph.smoothed(seen, rounds)
    gaps &= shares > 0
    filled = [values.copy() for values in maps]
    for values in filled:
        values[gaps] = graph.smoothed(np.nan_to_num(values), rounds)[gaps] / shares[gaps]
    return filled


def _cast(
    rays: _Rays, surface: ScanSurface, common_from_own: Floats
) -> tuple[Floats, Floats, Ints]:
    """How far each ray goes to the skin, its incidence there, and the template's nearest vertex."""
    move = common_from_own.astype(np.float32)
    directions, lengths = _directions(transformed(surface.vertices, move))
    owners = KDTree(directions).nearest(rays.directions)[1]
    fitted = rays.graph.smoothed(lengths[owners], 2)

    # Of several layers, as a neck and a collar are, a ray starts at the one nearest to the fit.
    directions, lengths = _directions(transformed(surface.cloud, move))
    heights = lengths - fitted[rays.tree.nearest(directions)[1]]
    flattened = directions * (_RADIUS + _DEPTH_WEIGHT * heights)[:, None]
    offsets, nearest = KDTree(flattened).nearest(rays.directions * _RADIUS)
    radii = np.where(offsets < _MAX_START_OFFSET, lengths[nearest], np.nan)
    smooth = rays.directions * rays.graph.smoothed(radii, 2)[:, None]
    facing = normals(smooth, rays.triangles) @ move[:3, :3]

    origin = (HEAD_CENTER - move[:3, 3]) @ move[:3, :3]
    along = rays.directions @ move[:3, :3]
    cosines: Floats
    for _ in range(3):
        found = surface.read(origin + along * radii[:, None], facing)
        facing, cosines = found.normals, dots(found.normals, along)
        radii = radii + found.distances / np.maximum(cosines, _MIN_INCIDENCE)
    hit = (np.abs(found.distances) < _MAX_LAST_STEP) & (cosines > _MIN_INCIDENCE)
    hit &= ~surface.covered[owners]
    return np.where(hit, radii, np.nan), cosines, owners


def _directions(points: Floats) -> tuple[Floats, Floats]:
    """From the middle of the head, and the distances."""
    offsets = points - HEAD_CENTER
    lengths = np.sqrt(dots(offsets, offsets)) + np.float32(1e-6)
    return offsets / lengths[:, None], lengths


@cache
def _rays(model: FaceModel) -> _Rays:
    """A hexagonal lattice under Lambert's projection, so that all cones have one solid angle."""
    step, max_chord = _RAY_SPACING / _RADIUS * np.sqrt(2 / np.sqrt(3)), 1.8
    half = int(2 / np.sqrt(3) * max_chord / step)
    row, column = np.mgrid[-half : half + 1, -half : half + 1]
    u, v = ((column + row / 2) * step).ravel(), (row * step * np.sqrt(3) / 2).ravel()
    squared = np.minimum(u * u + v * v, 4)
    directions = np.column_stack([u, v, 1 - squared / 2]).astype(np.float32)
    directions[:, :2] *= np.sqrt(1 - squared / 4)[:, None]

    number = np.arange(len(u)).reshape(row.shape)
    a, b, c, d = number[:-1, :-1], number[:-1, 1:], number[1:, :-1], number[1:, 1:]
    triangles = np.concatenate([np.dstack([a, b, c]), np.dstack([b, d, c])]).reshape(-1, 3)

    beyond = _beyond_outline(model, directions)
    kept = (squared < max_chord**2) & (beyond < _MAX_BEYOND)
    triangles = (np.cumsum(kept) - 1)[triangles[kept[triangles].all(axis=1)]].astype(np.int32)
    directions = directions[kept]
    graph = _native.MeshGraph(directions * _RADIUS, triangles)
    return _Rays(directions, triangles, graph, KDTree(directions), beyond[kept])


def _beyond_outline(model: FaceModel, directions: Floats) -> Floats:
    border = _directions(model.mean[np.unique(border_edges(model.triangles))])[0]
    is_slit = border[:, 2] > 0.75  # the lips are nearly straight ahead
    outline = border[~is_slit]
    chords, nearest = KDTree(outline).nearest(directions)
    return np.where(directions[:, 2] < outline[nearest, 2], _RADIUS, -_RADIUS) * chords
