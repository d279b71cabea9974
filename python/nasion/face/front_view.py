"""Scattered points of a face as an image from the front."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Floats
from nasion.errors import InputError, PoorScanError
from nasion.face.face import Face
from nasion.face.smoothing import local_planes
from nasion.geometry.raster import Camera, rasterize

_FACE_AREA = 32_000  # mm², of the whole template
_LEAST_AREA = 1500  # mm², seen from the front
_HIDDEN = 12  # mm behind the front surface: under the chin or the nose


@dataclass(frozen=True)
class FrontView:
    """A grid over the face frame, which starts at the top on the subject's right."""

    shape: tuple[int, int]
    pixel: float
    """Millimetres."""
    middle: float
    """The height of the image's middle above the nose tip."""

    @property
    def x(self) -> Floats:
        """(1, columns)"""
        return (np.arange(self.shape[1])[None] - (self.shape[1] - 1) / 2) * self.pixel

    @property
    def y(self) -> Floats:
        """(rows, 1)"""
        return (
            self.middle - (np.arange(self.shape[0])[:, None] - (self.shape[0] - 1) / 2) * self.pixel
        )

    def fitted_depth(self, face: Face) -> Floats:
        """The z of the fitted model; NaN beside it."""
        return -rasterize(self._seen(face.vertices), face.model.triangles, self._camera).depth

    def depth(self, face: Face) -> Floats:
        """The z of the scan's skin, smoothed as far as its noise calls for; NaN in holes."""
        points = face.points
        return self._resample(face, points, points[:, 2:], max(1.5 * face.noise, 1.0))[..., 0]

    def colors(self, face: Face) -> Floats:
        """The colours of the scan's skin, from 0 to 255; NaN in holes."""
        if face.scan.colors is None:
            raise InputError(f"{face.scan.name} has no colour, and this matcher needs it")
        colors = face.scan.colors[face.skin].astype(np.float32)
        return np.clip(self._resample(face, face.points, colors, 1.0), 0, 255)

    @property
    def _camera(self) -> Camera:
        return Camera(self.shape, 1 / self.pixel)

    def _seen(self, points: Floats) -> Floats:
        seen: Floats = (points - [0, self.middle, 0]) * [1, -1, -1]
        return seen

    def _resample(self, face: Face, points: Floats, values: Floats, least_blur: float) -> Floats:
        spacing = np.sqrt(_FACE_AREA * face.observed.mean() / max(len(points), 1))
        at = self._camera.project(self._seen(points))[:, :2]
        column, row = np.rint(at).astype(int).T
        inside = (column >= 0) & (column < self.shape[1]) & (row >= 0) & (row < self.shape[0])
        front = self.fitted_depth(face)[row[inside], column[inside]]
        shown = np.flatnonzero(inside)[~(points[inside, 2] < front - _HIDDEN)]
        blur = max(0.6 * spacing, least_blur, 0.5 * self.pixel)
        image = local_planes(at[shown], values[shown], self.shape, float(blur / self.pixel))
        if np.isfinite(image[..., 0]).sum() * self.pixel**2 < _LEAST_AREA:
            raise PoorScanError(f"{face.scan.name} shows too little of the face's front to match")
        return image
