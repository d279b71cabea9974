"""The residual of ICP between two normalised, cropped faces."""

from collections.abc import Sequence

import numpy as np

from nasion._core import geometry as _native
from nasion.arrays import Floats
from nasion.face.face import Face
from nasion.face.images.front_view import FrontView
from nasion.matchers.base import PairwiseMatcher
from nasion.matchers.normalized import Normalizing
from nasion.scan import Scan

VIEW = FrontView(shape=(88, 72), pixel=2.0, middle=0)
_POINTS, _STEERING_POINTS, _ITERATIONS = 2048, 512, 4
_SCALE = 2.0  # mm; a residual well past this is an outlier
_DOUBT = 30.0  # the weight of a presumed mismatch, so that a sliver of overlap can't score well
_BATCH = 256  # templates unpacked at once


class IcpMatcher(Normalizing, PairwiseMatcher[Floats]):
    """Aligns the probe to each enrolled face, point to plane, and scores what distance is left.

    A template is a small range image, (1, rows, columns). Scores run from −1 to 0.
    """

    def describe(self, scan: Scan | Face) -> Floats:
        return VIEW.depth(self._face(scan))[None].astype(np.float16)

    def compare(self, probes: Sequence[Floats], gallery: Sequence[Floats]) -> Floats:
        scores = np.empty((len(probes), len(gallery)))
        for column in range(0, len(gallery), _BATCH):
            targets = _planes(gallery[column : column + _BATCH])
            for row in range(0, len(probes), _BATCH):
                sources = _points(probes[row : row + _BATCH])
                fits = _native.projective_icp(
                    sources, targets, _STEERING_POINTS, _ITERATIONS, _SCALE / VIEW.pixel
                )
                mean_loss = (fits[:, 0] + _DOUBT) / (fits[:, 1] + _DOUBT)
                scores[row : row + _BATCH, column : column + _BATCH] = -mean_loss.reshape(
                    len(sources), -1
                )
        return scores


def _crop_weights() -> Floats:
    """An oval, in which the mouth and the cheeks beside it count less: expressions move them."""
    x, y = VIEW.x, VIEW.y
    oval = np.hypot(x / 66, y / 80) < 1
    weights: Floats = oval * (1 - 0.5 / (1 + np.exp((y + 15 - 0.5 * np.abs(x)) / 6)))
    return weights


def _in_pixels(templates: Sequence[Floats]) -> tuple[Floats, Floats, Floats]:
    """The images, and each pixel's x and y, in the kernel's units; its y runs down the rows."""
    x, y = np.broadcast_arrays(VIEW.x / VIEW.pixel, (VIEW.middle - VIEW.y) / VIEW.pixel)
    return np.array(templates, np.float32) / VIEW.pixel, x.astype(np.float32), y.astype(np.float32)


def _points(templates: Sequence[Floats]) -> Floats:
    """(templates, x y z weight and a value a channel, points), with any first n spread evenly."""
    images, x, y = _in_pixels(templates)
    weights = _crop_weights().ravel()
    inside = np.flatnonzero(weights)
    golden_order = np.argsort(np.arange(len(inside)) * 0.6180339887 % 1)
    pixels = inside[golden_order[:_POINTS]]
    values = images.reshape(*images.shape[:2], -1)[..., pixels]
    points = np.zeros((len(images), 4 + images.shape[1], len(pixels)), np.float32)
    points[:, 0], points[:, 1], points[:, 2] = x.flat[pixels], y.flat[pixels], values[:, 0]
    points[:, 3], points[:, 5:] = weights[pixels] * ~np.isnan(values).any(axis=1), values[:, 1:]
    return np.nan_to_num(points)


def _planes(templates: Sequence[Floats]) -> Floats:
    """(templates, channels, a b c d, rows, columns): the tangent plane at each pixel."""
    images, x, y = _in_pixels(templates)
    down, across = np.array(np.gradient(images, axis=(2, 3)))
    planes = np.stack([across, down, 0 * images, images - across * x - down * y], axis=2)
    planes[:, 0, 2] = -1
    planes[:, 0] /= np.sqrt(1 + across[:, :1] ** 2 + down[:, :1] ** 2)
    return planes
