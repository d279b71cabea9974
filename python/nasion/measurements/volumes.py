"""The volume between two scans, summed over narrow cones from the middle of the head.

Cones never cross, so the sum is exact however far the skin has moved, and they go on past the
template's outline, onto the jaw's angle and the throat.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion._core import measurement as _native
from nasion.arrays import Bools, Floats, Ints, dots, sums_by_index, transformed
from nasion.geometry import KDTree, normals
from nasion.measurements.patches import Nuisances, Patches, find_patches, separateness
from nasion.measurements.scan_surface import HEAD_CENTER, ScanSurface, outline
from nasion.measurements.sheet import Sheet
from nasion.measurements.superimposition import Superimposition
from nasion.models.face_model import FaceModel

_RADIUS = 90.0  # mm from the middle to the skin, roughly; it turns angles into lengths
_RAY_SPACING = 2.25  # mm at that radius
_MAX_BEYOND = 60.0  # mm past the outline, which is about as far as the ears
_DEPTH_WEIGHT = 0.25  # of a point's height over the fit against its offset from a ray
_MAX_START_OFFSET = 10.0  # mm, so weighted
_MIN_INCIDENCE = 0.15  # the cosine at which a ray grazes the skin
_MAX_LAST_STEP = 1.5  # mm from the surface; a ray that is still farther has missed it

_MAX_VERTEX_DISTANCE = 4.5  # mm, the template's longest edges; a hit that is farther is not on it
_MAX_GAP = 6.0  # mm: half the width of a hole that is bridged, such as a nostril
_MAX_SLOPE = 1.3  # of a swelling's flank; the edge of a collar or of a lock of hair is steeper
_MIN_GENTLE_SHARE = 0.75  # of a patch that is cut off; with more steps than that, it is hair
_RIM = 10.0  # mm on either side of the outline, where the neck's pose moves the skin too
_MAX_SUMMIT_BEYOND = 35.0  # mm; a patch farther out is not the face's
_MAX_OPEN_HEIGHT = 0.5  # of its summit; a patch that is cut off higher has not been seen to end
_DEVIATIONS = 2.5  # more than a normal's 2, since the background's strength is itself estimated
# mm². Times its height, the volume of a swelling that stayed below the limit: one 70 mm across if
# none was found, and otherwise a smaller one.
_MISSED_AREAS = (1200.0, 500.0)
_READING_ERROR = 0.02  # of a patch, from rounded creases and lost skirts
_BROAD_ERROR = 0.25  # of a broad change between separate scans, whose skirts pass for background
_MIN_INNER_HEIGHT = 0.25  # of its summit, within that rim, for a patch to reach the face
_UNDER_CHIN = -0.75  # of a ray's direction, upwards; below it, skin stretches as the head is raised
_MIN_CUT_HEIGHT = 1.0  # mm at the edge of a broad change; less may be the background
_FADE = 12.0  # mm in which a swelling that is cut off would have sunk to nothing


@dataclass(frozen=True, eq=False)
class Volumes:
    """In cubic millimetres."""

    by_vertex: Floats
    """What lies past the outline goes to the nearest vertex."""
    counted: Bools
    """The vertices in the patches that stand out."""
    uncertainty: float
    """Of the sum, 19 times in 20."""
    unseen: float
    """About how much more may have changed, where a scan ends or is covered, or by the neck."""


@dataclass(frozen=True, eq=False)
class _Rays:
    directions: Floats
    triangles: Ints
    sheet: Sheet
    tree: KDTree
    """Of the directions."""
    beyond: Floats
    """Millimetres past the mean face's outline; negative inside it."""


@dataclass(frozen=True, eq=False)
class _Hits:
    """For each ray."""

    radii: Floats
    """From the middle of the head to the surface; NaN if it misses, or meets a covering."""
    cosines: Floats
    """Of its angle with the surface's normal."""
    owners: Ints
    """The template's nearest vertex."""
    on_skin: Bools
    """Whether the surface is known to be skin, as it is only within the template's outline."""


def swept_volumes(
    before: ScanSurface, after: ScanSurface, found: Superimposition, stable: Bools | None
) -> Volumes | None:
    """None if no ray meets the skin of both. stable: the template's vertices, if the user chose."""
    model = before.face.model
    rays = _rays(model)
    sheet, graph = rays.sheet, rays.sheet.graph
    old, new = _cast(rays, before, np.eye(4)), _cast(rays, after, np.linalg.inv(found.pose))
    first, second, owners = old.radii, new.radii, old.owners
    cosines = np.minimum(old.cosines, new.cosines)
    solid_angle = (_RAY_SPACING / _RADIUS) ** 2
    volumes: Floats = (second**3 - first**3) * (solid_angle / 3)
    heights: Floats = (second - first) * cosines
    on_skin = old.on_skin & new.on_skin
    gentle = ~np.isnan(heights) & (graph.slopes(heights) < _MAX_SLOPE)
    lost = ~sheet.within(on_skin, np.inf, gentle)
    volumes[lost] = heights[lost] = np.nan
    areas: Floats = first * second * solid_angle / cosines + 0 * volumes
    volumes, heights, areas = _bridged(graph, volumes, heights, areas)
    seen, heights = ~np.isnan(volumes), graph.smoothed(heights, 3)

    if not (seen & (rays.beyond < 0)).any():
        return None

    free = (stable is None,) * 6  # a pose that the user chose stands
    nuisances = Nuisances.of(model, before.vertices, before.face.normals, free).at(owners)
    broad = ~stable if found.broad.growth and stable is not None else found.broad.extent
    broad = broad[owners] & seen & (rays.beyond < _RIM)
    patches = find_patches(
        sheet, heights, nuisances, None if stable is None else stable[owners] & on_skin, broad
    )
    heights = heights - patches.background
    volumes = volumes - patches.background * areas
    edge = seen & sheet.within(~seen, 1.2 * _RAY_SPACING)
    edge |= seen & (rays.beyond > _MAX_BEYOND - _RAY_SPACING)
    own = _of_the_face(rays, patches, np.abs(heights), edge, gentle)
    others = patches.members & ~own
    counted = sheet.with_skirts(own | (broad & ~others), seen & ~others)

    edge |= sheet.within(others, 1.2 * _RAY_SPACING) & (rays.beyond > 0)
    edge |= sheet.within(~counted & (rays.beyond > _RIM), 1.2 * _RAY_SPACING)
    own |= counted & sheet.with_skirts(broad) & (np.abs(heights) > _MIN_CUT_HEIGHT)
    unseen = np.abs(heights[edge & own]).sum() * _RAY_SPACING * _FADE / 3
    unseen += np.abs(volumes[others & (rays.beyond < 0)]).sum()
    return Volumes(
        by_vertex=sums_by_index(owners[counted], [volumes[counted]], len(model.mean))[:, 0],
        counted=counted[rays.tree.nearest(_directions(before.vertices)[0])[1]],
        uncertainty=math.hypot(
            _DEVIATIONS * patches.volume_deviation(sheet, np.where(counted, areas, 0)),
            _MISSED_AREAS[bool(counted.any())] * patches.min_height,
            _READING_ERROR * np.abs(volumes[counted]).sum(),
            _BROAD_ERROR * separateness(patches.bend) * volumes[counted & broad].sum(),
            found.broad.suspected,
        ),
        unseen=float(unseen),
    )


def _of_the_face(
    rays: _Rays, patches: Patches, heights: Floats, edge: Bools, gentle: Bools
) -> Bools:
    """A swelling sinks again on every side. A turned neck, a collar or hair rises to the end."""
    own = np.zeros(len(heights), bool)
    for summit in np.unique(patches.summit_of[patches.members]):
        members, top = patches.summit_of == summit, heights[summit]
        ends = heights[members & edge].max(initial=0) < _MAX_OPEN_HEIGHT * top
        on_face = heights[members & (rays.beyond < -_RIM)].max(initial=0) > _MIN_INNER_HEIGHT * top
        by_neck = rays.beyond[summit] > _RIM or rays.directions[summit, 1] < _UNDER_CHIN
        by_jaw = rays.directions[summit, 1] < 0 and rays.beyond[summit] < _MAX_SUMMIT_BEYOND
        if not ends and gentle[members].mean() < _MIN_GENTLE_SHARE:
            continue
        if (ends and (on_face or by_jaw)) or (on_face and not by_neck):
            own |= members
        elif heights[members & (rays.beyond < -2 * _RIM)].max(initial=0) > _MIN_INNER_HEIGHT * top:
            own |= members & (rays.beyond < _RIM)
    return own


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


def _cast(rays: _Rays, surface: ScanSurface, common_from_own: Floats) -> _Hits:
    move = common_from_own.astype(np.float32)
    directions, lengths = _directions(transformed(surface.vertices, move))
    owners = KDTree(directions).nearest(rays.directions)[1]
    fitted = rays.sheet.graph.smoothed(lengths[owners], 2)

    # Of several layers, as a neck and a collar are, a ray starts at the one nearest to the fit.
    directions, lengths = _directions(transformed(surface.cloud, move))
    heights = lengths - fitted[rays.tree.nearest(directions)[1]]
    flattened = directions * (_RADIUS + _DEPTH_WEIGHT * heights)[:, None]
    offsets, nearest = KDTree(flattened).nearest(rays.directions * _RADIUS)
    radii: Floats = np.where(offsets < _MAX_START_OFFSET, lengths[nearest], np.nan)
    smooth = rays.directions * rays.sheet.graph.smoothed(radii, 2)[:, None]
    facing: Floats = normals(smooth, rays.triangles) @ move[:3, :3]

    origin = (HEAD_CENTER - move[:3, 3]) @ move[:3, :3]
    along = rays.directions @ move[:3, :3]
    for _ in range(3):
        found = surface.read(origin + along * radii[:, None], facing)
        facing, cosines = found.normals, dots(found.normals, along)
        radii = radii + found.distances / np.maximum(cosines, _MIN_INCIDENCE)
    hit = (np.abs(found.distances) < _MAX_LAST_STEP) & (cosines > _MIN_INCIDENCE)
    on_skin = hit.copy()
    on_skin[hit] = KDTree(surface.skin.points).nearest(found.points[hit])[0] < _MAX_VERTEX_DISTANCE
    # The mesh tells nothing past its outline, nor of a swelling that it didn't follow.
    is_outside = np.isin(owners, outline(surface.face.model)) | surface.face.covered[owners]
    hit &= (on_skin | is_outside) & ~surface.covered[owners]
    return _Hits(np.where(hit, radii, np.nan), cosines, owners, on_skin & hit & ~is_outside)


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
    areas = np.full(len(directions), _RAY_SPACING**2)
    sheet = Sheet(directions * _RADIUS, triangles, areas, beyond[kept] < _RIM)
    return _Rays(directions, triangles, sheet, KDTree(directions), beyond[kept])


def _beyond_outline(model: FaceModel, directions: Floats) -> Floats:
    border = _directions(model.mean[outline(model)])[0]
    chords, nearest = KDTree(border).nearest(directions)
    return np.where(directions[:, 2] < border[nearest, 2], _RADIUS, -_RADIUS) * chords
