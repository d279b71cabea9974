"""A lit image of a mesh or of bare points."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Bytes, Floats, Ints, transformed
from nasion.face.face import Face
from nasion.face.images.smoothing import blur
from nasion.geometry import KDTree, normals
from nasion.geometry.raster import Camera, rasterize
from nasion.scan import Scan

# A picture has no room for more discs than this.
_MAX_POINTS = 60_000
_CLAY = np.array([0.80, 0.83, 0.88], np.float32)
_LIGHT = np.array([-0.35, 0.45, 0.82], np.float32)
_CORNERS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
# The box about a face that its pictures show, in the face frame.
FACE_CENTER, FACE_SIZE = np.array([0.0, 10.0, -55.0]), 220.0
FACE_CROP = 0.6 * FACE_SIZE  # mm from the centre; a little more than shows, for views at an angle
# Light, as shares of full brightness. Colour has its own shadows already, so it gets fewer.
_KEY_LIGHT = 0.75  # the rest comes from the viewer, so that no side is black
_CLAY_AMBIENT, _CLAY_DIFFUSE = 0.2, 0.9
_COLOR_AMBIENT, _COLOR_DIFFUSE = 0.7, 0.4
# Pixels of blur: enough against jagged edges, and more to hide the seams between splats.
_MIN_BLUR, _BLUR_PER_SPLAT, _MAX_SPLAT_PIXELS = 0.5, 0.3, 8
_EDGE_SHARPNESS = 2.5  # undoes that blur at the outline
_MIN_COVER, _MIN_LENGTH = 1e-6, 1e-9  # keep empty pixels from dividing by zero
_SPACING_NEIGHBORS = 8  # the ring about a point of a grid
_NORMAL_NEIGHBORS = 24  # two rings, which smooths a depth camera's noise
# In median spacings: a point is a stray beyond the first, and then drawn small.
_STRAY_SPACING, _STRAY_SPLAT, _MAX_SPLAT = 3, 0.5, 1.5
_SPLAT_HALF_WIDTH = 0.55  # of the spacing, so that neighbours just overlap
_LONE_SPLAT = 0.01  # of the view, where points are too few to have a spacing


@dataclass(frozen=True, eq=False)
class ShadedMesh:
    """Triangles to draw, about the origin, with x to the right, y up and z to the viewer."""

    points: Floats
    triangles: Ints
    normals: Floats
    colors: Floats | None
    splat_size: float
    """The size of the discs that stand for a cloud's points; 0 for a mesh."""

    @classmethod
    def of(cls, scan: Scan, view_from_scan: Floats, half_extent: float) -> "ShadedMesh":
        """The scan in a view's frame, without what lies beyond `half_extent` along any axis."""
        with np.errstate(all="ignore"):
            points = transformed(scan.points, view_from_scan).astype(np.float32)
        kept = np.abs(points).max(axis=1) < half_extent
        if scan.triangles is not None:
            triangles = scan.triangles[kept[scan.triangles].all(axis=1)]
            colors = None if scan.colors is None else scan.colors / np.float32(255)
            return cls(points, triangles, normals(points, triangles), colors, 0.0)
        chosen = np.flatnonzero(kept & scan.points.any(axis=1))
        if len(chosen) > _MAX_POINTS:
            chosen = np.random.default_rng(0).choice(chosen, _MAX_POINTS, replace=False)
        colors = None if scan.colors is None else scan.colors[chosen] / np.float32(255)
        return _splats(points[chosen], colors, half_extent * _LONE_SPLAT)

    @classmethod
    def of_face(cls, face: Face) -> "ShadedMesh":
        view_from_scan = face.face_from_scan.copy()
        view_from_scan[:3, 3] -= FACE_CENTER
        return cls.of(face.scan, view_from_scan, FACE_CROP)

    def image(self, rotation: Floats, size: float, pixels: int, color: bool) -> Bytes:
        """A square RGB image of side `size`, on white, after this rotation."""
        camera = Camera((pixels, pixels), pixels / size)
        seen = rasterize(self.points @ (rotation.T * [1, -1, -1]), self.triangles, camera)
        covered = (seen.index >= 0)[..., None].astype(np.float32)
        width = _MIN_BLUR + _BLUR_PER_SPLAT * min(self.splat_size * camera.scale, _MAX_SPLAT_PIXELS)
        weight = _blurred(covered, width) + _MIN_COVER
        facing = np.nan_to_num(seen.interpolate(self.normals @ rotation.T))
        facing = _blurred(np.where(facing[..., 2:] < 0, -facing, facing), width)
        facing /= np.linalg.norm(facing, axis=2, keepdims=True) + _MIN_LENGTH
        lit = _KEY_LIGHT * np.clip(facing @ _LIGHT, 0, 1) + (1 - _KEY_LIGHT) * facing[..., 2]
        if color and self.colors is not None:
            paint = _blurred(np.nan_to_num(seen.interpolate(self.colors)), width) / weight
            shaded = paint * (_COLOR_AMBIENT + _COLOR_DIFFUSE * lit[..., None])
        else:
            shaded = _CLAY * (_CLAY_AMBIENT + _CLAY_DIFFUSE * lit[..., None])
        opacity = np.clip(_EDGE_SHARPNESS * weight - 0.5, 0, 1)
        return np.asarray(255 * np.clip(1 + opacity * (shaded - 1), 0, 1) + 0.5, np.uint8)


def yaw_rotation(degrees: float) -> Floats:
    """A rotation about the vertical."""
    cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cosine, 0, sine], [0, 1, 0], [-sine, 0, cosine]])


def _splats(points: Floats, colors: Floats | None, lone_size: float) -> ShadedMesh:
    """A small square about each point, in its tangent plane, wide enough to meet its neighbours."""
    sizes: Floats = np.full(len(points), lone_size, np.float32)
    if len(points) > _SPACING_NEIGHBORS:
        sizes = KDTree(points).k_nearest(points, _SPACING_NEIGHBORS)[0][:, -1].astype(np.float32)
    splat_size = float(np.median(sizes)) if len(sizes) else 0.0
    # A stray point is far from its neighbours, and must not grow to meet them.
    stray = sizes >= _STRAY_SPACING * splat_size
    sizes = np.where(stray, _STRAY_SPLAT * splat_size, np.minimum(sizes, _MAX_SPLAT * splat_size))
    sizes = _SPLAT_HALF_WIDTH * sizes
    facing = normals(points, neighbors=_NORMAL_NEIGHBORS, viewpoint=[0, 0, 1e30]).astype(np.float32)
    facing[~facing.any(axis=1)] = [0, 0, 1]
    across = np.cross(facing, np.eye(3, dtype=np.float32)[np.abs(facing).argmin(axis=1)])
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    axes = np.stack([across, np.cross(facing, across)], axis=1) * sizes[:, None, None]
    corners = (points[:, None] + _CORNERS @ axes).reshape(-1, 3)
    triangles = np.arange(len(corners)).reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    colors = None if colors is None else np.repeat(colors, 4, axis=0)
    return ShadedMesh(corners, triangles, np.repeat(facing, 4, axis=0), colors, splat_size)


def _blurred(image: Floats, sigma: float) -> Floats:
    return np.moveaxis(blur(np.moveaxis(image, 2, 0).astype(np.float32, order="C"), sigma), 0, 2)
