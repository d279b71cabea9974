"""Whole depth frames with several people and things in them, composed from scans of one each."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import Delaunay
from scipy.spatial.transform import Rotation

import nasion
from nasion.arrays import Floats, Ints
from nasion.geometry import Camera, rasterize

CAMERA = Camera((480, 640), 525, perspective=True)
_MAX_SIDE_PIXELS, _MAX_JUMP = 1.7, 25  # of a triangle: its source's pixels, and mm of depth
_WALL_NOISE = 0.003  # of its distance


@dataclass(frozen=True, eq=False)
class Cutout:
    """The surface that a depth camera saw, with its noise, and a point to hold it by."""

    points: Floats
    triangles: Ints
    colors: Floats
    anchor: Floats

    @classmethod
    def of(cls, scan: nasion.Scan, anchor: ArrayLike, depth: float = 350) -> "Cutout":
        """From a cloud in its camera's frame, less what is over `depth` behind the anchor."""
        anchor = np.asarray(anchor, float)
        near = scan.points[:, 2] < anchor[2] + depth
        points = scan.points[near].astype(float)
        slopes = points[:, :2] / points[:, 2:]
        triangles = Delaunay(slopes).simplices
        sides = np.linalg.norm(slopes[triangles] - slopes[np.roll(triangles, 1, 1)], axis=2)
        whole = sides.max(1) < _MAX_SIDE_PIXELS * np.median(sides)
        whole &= np.ptp(points[triangles, 2], axis=1) < _MAX_JUMP
        colors = np.full(points.shape, 128) if scan.colors is None else scan.colors[near]
        return cls(points, triangles[whole], colors, anchor)

    def at(self, place: ArrayLike) -> "Cutout":
        """With its anchor there, and the same side towards the camera."""
        place = np.asarray(place, float)
        turn = Rotation.align_vectors([place], [self.anchor])[0]
        points = turn.apply(self.points - self.anchor) + place
        return Cutout(points, self.triangles, self.colors, place)


def compose(
    cutouts: Iterable[Cutout],
    wall: float | None = 2500,
    camera: Camera = CAMERA,
    seed: int = 0,
    noise: float = 0,
) -> nasion.Scan:
    """wall: its distance. noise: millimetres, added to what the cutouts have."""
    rng = np.random.default_rng(seed)
    depth, color = np.full(camera.shape, np.inf), np.full((*camera.shape, 3), 128.0)
    if wall is not None:
        depth = rng.normal(wall, _WALL_NOISE * wall, camera.shape)
    for cutout in cutouts:
        image = rasterize(cutout.points, cutout.triangles, camera)
        nearer = image.depth < depth
        depth[nearer], color[nearer] = image.depth[nearer], image.interpolate(cutout.colors)[nearer]
    depth += rng.normal(0, noise, camera.shape)
    rows, columns = camera.shape
    intrinsics = (camera.scale, camera.scale, (columns - 1) / 2, (rows - 1) / 2)
    counts = np.nan_to_num(depth, posinf=0).round().astype(np.uint16)
    return nasion.from_depth(counts, intrinsics, color=color.round().astype(np.uint8))
