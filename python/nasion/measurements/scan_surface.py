"""A scan's own surface about the face, and the template's vertices on it.

Everything here and in its neighbours is at an adult's size, so one set of numbers serves children.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from nasion._core import geometry as _geometry
from nasion._core import measurement as _native
from nasion.arrays import Bools, Floats, Ints, dots, transformed
from nasion.face.face import Face
from nasion.geometry import KDTree, normals
from nasion.measurements.sheet import template_sheet
from nasion.models.edges import border_edges
from nasion.models.face_model import FaceModel

HEAD_CENTER = np.array([0, -5, -105], np.float32)  # in the face frame; the skin faces away from it
MAX_CHANGE = 30.0  # mm; a surface farther from another is not its counterpart

_MOUTH_RADIUS = 33.0  # mm from the lower lip: past the mouth's corners, and short of the chin
_HEAD_RADIUS = 165.0  # mm; it holds the face, the throat and any swelling
_CLOUD_SPACING = 1.25  # mm; finer than any crease that holds volume
_MAX_TRIANGLE_SIDE = 40.0  # mm; longer ones span holes

# A quadric's radius: wide enough to hold some 20 points, and to average their noise away.
_MIN_RADIUS, _MAX_RADIUS = 3.0, 10.0  # mm
_MIN_RADIUS_SPACINGS = 2.6
_RADIUS_PER_NOISE = 7.0  # in spacings a millimetre; a reading then has a third of a point's noise
_DEPTH_PER_NOISE = 5.0
_MAX_VARIANCE = 1.5  # of a reading, in a point's; above it, too few points are near
_MAX_OVERHANG = 0.33  # radii from a reading to its points' centroid, which is 0.29 on a border
# How far a closest point may lie beside its normal: mm, and a share of the distance. From under a
# steep lump no one point is closest, so a wide quadric gets more.
_SIDEWAYS_MARGIN, _MAX_SIDEWAYS, _MAX_FAR_SIDEWAYS = 1.0, 0.35, 0.8
_MIN_NORMAL_COSINE = 0.3

_MAX_SKIN_DISTANCE = 2.0  # mm from the fitted mesh to the skin that it is on
_MIN_LAYER_DEPTH = (2.0, 3.0)  # mm, and in noises, of a second surface under the skin
_HAIR_MARGIN = 4.0  # mm; nearer to a covering, its points are in the quadric
_MAX_CLEAN_NOISE = 1.0  # mm; above it the face finder takes a swelling for a covering
_MAX_SWELLING_SLOPE = 0.9  # hair and hands begin more steeply
_MAX_LUMP_SLOPE, _MAX_STEEP_SHARE = 1.5, 0.1  # on a lump, few vertices are steeper
_MAX_SWELLING_HEIGHT = 25.0  # mm up the mean face; above the eyes, a covering is hair


@dataclass(frozen=True, eq=False)
class Readings:
    """The closest point of a surface to each query; NaN past a border and over a hole."""

    points: Floats
    normals: Floats
    distances: Floats
    """From the query, positive along its normal."""

    @property
    def found(self) -> Bools:
        return np.asarray(~np.isnan(self.distances))


class ScanSurface:
    """Quadrics through the points of a scan, whether mesh or cloud, in the face frame."""

    def __init__(self, face: Face, radius: float, other: Face | None = None) -> None:
        """other: the same face in another scan."""
        self.face, self.radius, self._other = face, radius, other
        points: Any = face.scan.points
        triangles: Any = np.empty((0, 3)) if face.scan.triangles is None else face.scan.triangles
        cloud = _native.even_cloud(
            points,
            triangles,
            face.face_from_scan,
            HEAD_CENTER.tolist(),
            _HEAD_RADIUS,
            _CLOUD_SPACING,
            _MAX_TRIANGLE_SIDE,
        )
        self._use(cloud)
        self._nearest = self._outermost_skin()
        inner = _inner_points(face, cloud, self._nearest)
        if inner.any():
            self._use(cloud[~inner])

    def read(self, queries: Floats, directions: Floats, max_distance: Any = MAX_CHANGE) -> Readings:
        """`directions` are unit vectors, roughly the surface's outward normals there."""
        fine, wide = self._quadrics
        rows = _read(fine, queries, directions)
        facing = rows[:, 3:]
        distances = _heights(rows[:, :3] - queries, facing, _MAX_SIDEWAYS)
        # From afar, a small quadric's normal misleads. A wide one says where to read it.
        again = np.flatnonzero(~(np.abs(distances) < self.radius / 2))
        rough = _read(wide, queries[again], directions[again], retries=1)
        close = _read(fine, rough[:, :3], rough[:, 3:])
        if not _is_mesh(self.face):  # it also bridges sparse points
            close = np.where(np.isnan(close), rough, close)
        heights = _heights(close[:, :3] - queries[again], rough[:, 3:], _MAX_FAR_SIDEWAYS)
        better = ~np.isnan(heights)
        rows[again[better]], distances[again[better]] = close[better], heights[better]
        lost = ~(np.abs(distances) < max_distance)
        rows[lost], distances[lost] = np.nan, np.nan
        return Readings(rows[:, :3], facing, distances)

    @cached_property
    def covered(self) -> Bools:
        """The vertices under or beside hair, a hand or anything else that isn't skin."""
        face, covered = self.face, self.face.covered
        if face.noise > _MAX_CLEAN_NOISE:
            covered = covered & ~_smooth_rises(face, self._nearest.distances)
        elif not {"mask", "step"}.intersection(face.verdict.codes):
            covered = covered & ~_lumps(face, self._nearest.distances, self._other)
        return template_sheet(face.model).within(covered, _HAIR_MARGIN)

    @cached_property
    def skin(self) -> Readings:
        """The template's vertices on the bare skin; NaN where there is none."""
        face, found = self.face, self._nearest
        bare = face.observed | face.covered | (np.abs(found.distances) < _MAX_SKIN_DISTANCE)
        if face.noise > _MAX_CLEAN_NOISE:
            bare |= _smooth_rises(face, found.distances)
        blank = np.where(bare & ~self.covered, np.float32(0), np.float32(np.nan))
        return Readings(
            found.points + blank[:, None], found.normals + blank[:, None], found.distances + blank
        )

    @property
    def vertices(self) -> Floats:
        """The same, with the fitted mesh where there is no skin."""
        return np.where(self.skin.found[:, None], self.skin.points, self.face.surface)

    def distances_from(self, source: Readings, own_from_source: Floats) -> Floats:
        """From another surface's points to this one, positive outwards. The move may reflect."""
        move = own_from_source.astype(np.float32)
        return self.read(
            transformed(source.points, move), source.normals @ move[:3, :3].T
        ).distances

    def _use(self, cloud: Floats) -> None:
        radii = self.radius, 2 * self.radius
        depth = _DEPTH_PER_NOISE * self.face.noise
        self.cloud = cloud
        self._quadrics = [_geometry.LocalSurface(cloud, r, max(r, depth)) for r in radii]

    def _outermost_skin(self) -> Readings:
        """Where the mesh has sunk to an inner surface, the skin is still at the model's fit."""
        face = self.face
        starts, facing = face.surface.copy(), normals(face.surface, face.model.triangles)
        sunk = np.flatnonzero(dots(face.vertices - face.surface, face.normals) > _MAX_SKIN_DISTANCE)
        outer = self.read(face.vertices[sunk], face.normals[sunk])
        layered = dots(outer.points - face.surface[sunk], face.normals[sunk]) > _MAX_SKIN_DISTANCE
        layered &= np.abs(outer.distances) < _MAX_SKIN_DISTANCE
        starts[sunk[layered]], facing[sunk[layered]] = outer.points[layered], outer.normals[layered]
        return self.read(starts, facing)


def reading_radius(*faces: Face) -> float:
    """One for all the scans that are compared, so that their creases are rounded alike."""
    radii = [_MIN_RADIUS]
    for face in faces:
        spacing = float(np.sqrt(face.model.vertex_areas @ face.observed / max(len(face.skin), 1)))
        if not _is_mesh(face):
            radii.append(_MIN_RADIUS_SPACINGS * spacing)
        radii.append(_RADIUS_PER_NOISE * face.noise * min(spacing, 2 * _CLOUD_SPACING) ** 0.5)
    return min(max(radii), _MAX_RADIUS)


def denoised(distances: Floats, *faces: Face) -> Floats:
    """Smoothed, and then what that removed is smoothed and put back, which keeps peaks' heights.

    Tukey's twicing, from "Exploratory data analysis", 1977.
    """
    graph = template_sheet(faces[0].model).graph
    rounds = 4 if max(face.noise for face in faces) > _MAX_CLEAN_NOISE else 1
    smooth = graph.smoothed(distances, rounds)
    return smooth + graph.smoothed(distances - smooth, rounds)


@cache
def outline(model: FaceModel) -> Ints:
    """The vertices on the template's border, but for the slit between its lips."""
    border = np.unique(border_edges(model.triangles))
    x, y, _ = (model.mean[border] - model.landmarks_on(model.mean)["labiale_inferius"]).T
    return border.compress(np.hypot(x, y) > _MOUTH_RADIUS)


def _is_mesh(face: Face) -> bool:
    """A whole mesh has two triangles a point; one in shreds is a cloud."""
    triangles = face.scan.triangles
    return triangles is not None and 4 * len(triangles) > len(face.scan.points)


def _read(
    quadrics: _geometry.LocalSurface, queries: Floats, directions: Floats, retries: int = 0
) -> Floats:
    """Rows of a point and its normal.

    retries: from where a reading landed, which on a steep flank is at the rim of its quadric.
    """
    asked, found = (
        np.isfinite(queries[:, 0] + directions[:, 0]),
        np.full((len(queries), 8), np.nan, np.float32),
    )
    found[asked] = quadrics.read(queries[asked], directions[asked], MAX_CHANGE)[0]
    good = (found[:, 6] < _MAX_VARIANCE) & (found[:, 7] < _MAX_OVERHANG)
    rows = np.where(good[:, None], found[:, :6], np.float32(np.nan))
    if retries:
        rows[~good] = _read(quadrics, found[~good, :3], found[~good, 3:6], retries - 1)
    rows[~(dots(rows[:, 3:], directions) > _MIN_NORMAL_COSINE)] = np.nan
    return rows


def _heights(offsets: Floats, facing: Floats, max_share: float) -> Floats:
    """Along the normals; NaN where an offset goes sideways, as it does to the edge of a hole."""
    heights = dots(offsets, facing)
    limits = _SIDEWAYS_MARGIN + max_share * np.abs(heights)
    return np.where(dots(offsets, offsets) - heights**2 < limits**2, heights, np.float32(np.nan))


def _inner_points(face: Face, cloud: Floats, skin: Readings) -> Bools:
    """Those under the skin, as the mouth and the bones are in a CT scan."""
    known = skin.found & face.observed
    known[outline(face.model)] = False  # past it, the head curves away under the tangent plane
    nearest = KDTree(np.where(skin.found[:, None], skin.points, face.surface)).nearest(cloud)[1]
    offsets = cloud - skin.points[nearest]
    depths = -dots(offsets, skin.normals[nearest])
    margin, noises = _MIN_LAYER_DEPTH
    is_under = (depths > margin + noises * face.noise) & (2 * depths**2 > dots(offsets, offsets))
    return np.asarray(is_under & known[nearest])


def _lumps(face: Face, heights: Floats, other: Face | None) -> Bools:
    """The coverings of a clean scan that are smooth enough to be swellings.

    Hair and beards come in from the outline. So may a swelling, but it is in only one of two scans.
    """
    sheet = template_sheet(face.model)
    near = sheet.within(face.covered, _HAIR_MARGIN)
    parts = sheet.graph.summits(np.where(near, 1, np.nan), 0) + 1
    steep = sheet.graph.slopes(heights) > _MAX_LUMP_SLOPE
    is_lump = np.bincount(parts, steep) < _MAX_STEEP_SHARE * np.bincount(parts)
    is_lump &= 2 * np.bincount(parts, np.isnan(heights)) < np.bincount(parts)
    border = outline(face.model)
    is_usual = np.bincount(parts[border], face.covered[border], len(is_lump)) > 0
    if other is not None:
        is_usual &= 2 * np.bincount(parts, other.covered) > np.bincount(parts, face.covered)
    is_lump &= ~is_usual
    return np.asarray(is_lump[parts] & near)


def _smooth_rises(face: Face, heights: Floats) -> Bools:
    """Where a noisy scan leaves the fitted mesh as a swelling does: gradually, from bare skin."""
    graph = template_sheet(face.model).graph
    gentle = graph.slopes(graph.smoothed(heights, 1)) < _MAX_SWELLING_SLOPE
    gentle &= ~np.isnan(heights) & (face.model.mean[:, 1] < _MAX_SWELLING_HEIGHT)
    return ~face.observed & np.isfinite(graph.distances(face.observed, gentle, np.inf))
