"""Videos made of one real scan each, by turning it before a camera with fresh noise."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.spatial import Delaunay

import nasion
from bench.changes import Upright
from nasion.arrays import Floats, Ints
from nasion.geometry import Camera, rasterize
from nasion.simulate.mesh import rotation

_MAX_SIDE = 14  # mm, of a triangle between a cloud's points


@dataclass(frozen=True)
class Film:
    """distance, noise: in millimetres."""

    camera: Camera
    distance: float
    noise: float

    def frames(
        self,
        face: Upright,
        yaws: Floats,
        rng: np.random.Generator,
        bend: Callable[[Floats, int], Floats] = lambda points, _: points,
        color: bool = True,
    ) -> Iterator[nasion.Scan]:
        scan, (rows, columns) = face.scan, self.camera.shape
        triangles = _between(scan.points) if scan.triangles is None else scan.triangles
        pinhole = self.camera.scale, self.camera.scale, (columns - 1) / 2, (rows - 1) / 2
        for number, yaw in enumerate(yaws):
            turned = np.add(bend(scan.points, number), [0, 0, 100]) @ rotation(yaw, 0, 0).T
            image = rasterize(
                turned * [1, -1, -1] + [0, 0, self.distance + 100], triangles, self.camera
            )
            colors = None
            if color and scan.colors is not None:
                colors = rng.normal(np.nan_to_num(image.interpolate(scan.colors)), 2).clip(0, 255)
                colors = colors.astype(np.uint8)
            depth = rng.normal(image.depth, self.noise).astype(np.float32)
            yield nasion.from_depth(depth, pinhole, depth_scale=1000, color=colors)


CLEAN = Film(Camera((240, 320), 300, perspective=True), 400, 0.4)
NOISY = Film(Camera((212, 256), 365, perspective=True), 800, 2.0)


def _between(points: Floats) -> Ints:
    triangles = Delaunay(points[:, :2]).simplices
    sides = np.linalg.norm(points[triangles] - points[np.roll(triangles, 1, axis=1)], axis=2)
    return triangles[sides.max(axis=1) < _MAX_SIDE]
