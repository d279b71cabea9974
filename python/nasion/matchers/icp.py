"""The residual of ICP between two normalised, cropped faces."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nasion._core import geometry as _native
from nasion.arrays import Floats
from nasion.face.face import Face
from nasion.face.images.front_view import FrontView
from nasion.matchers.base import PairwiseMatcher, check_positive
from nasion.matchers.normalized import PoseNormalizing
from nasion.scan import Scan

VIEW = FrontView(shape=(88, 72), pixel=2.0, middle=0)
_BATCH = 256  # templates unpacked at once
_CROP_RADII = (66, 80)  # mm across and up: an oval that leaves out the ears, hair and neck
# The mouth's region lies below a V whose tip is under the nose.
_MOUTH_TOP = -15  # mm above the nose tip, on the midline
_MOUTH_SLOPE = 0.5  # of the V's arms, which take in the cheeks that a smile lifts
_MOUTH_EDGE = 6  # mm over which the weight changes, so that a small shift changes little
_GOLDEN_RATIO = 0.6180339887


@dataclass(eq=False, repr=False)
class IcpMatcher(PoseNormalizing, PairwiseMatcher[Floats]):
    """Aligns the probe to each enrolled face, point to plane, and scores what distance is left.

    A template is a small range image, (1, rows, columns). Scores run from −1 to 0.
    """

    points: int = 2048
    """How many of the probe's points are scored: about half of the crop's pixels."""
    alignment_points: int = 512
    """How many of those steer the alignment, whose six unknowns need fewer."""
    iterations: int = 4
    """Few, since both faces start in one pose."""
    outlier_scale: float = 2.0
    """Millimetres, of the Geman-McClure loss; a residual well past this is an outlier."""
    mismatch_prior: float = 30.0
    """Points that are presumed not to match, so that a sliver of overlap can't score well."""
    mouth_weight: float = 0.5
    """Of the mouth and the cheeks beside it, against 1 elsewhere: expressions move them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_positive(
            self,
            "points",
            "alignment_points",
            "iterations",
            "outlier_scale",
            "mismatch_prior",
            "mouth_weight",
        )

    def describe(self, scan: Scan | Face) -> Floats:
        return VIEW.depth(self.frontal_face(scan))[None].astype(np.float16)

    def compare(self, probes: Sequence[Floats], gallery: Sequence[Floats]) -> Floats:
        scores = np.empty((len(probes), len(gallery)))
        weights = _crop_weights(self.mouth_weight)
        for column in range(0, len(gallery), _BATCH):
            targets = _planes(gallery[column : column + _BATCH])
            for row in range(0, len(probes), _BATCH):
                sources = _points(probes[row : row + _BATCH], weights, self.points)
                fits = _native.projective_icp(
                    sources,
                    targets,
                    self.alignment_points,
                    self.iterations,
                    self.outlier_scale / VIEW.pixel,
                )
                loss, overlap = fits[:, 0], fits[:, 1]
                mean_loss = (loss + self.mismatch_prior) / (overlap + self.mismatch_prior)
                scores[row : row + _BATCH, column : column + _BATCH] = -mean_loss.reshape(
                    len(sources), -1
                )
        return scores


def _crop_weights(mouth_weight: float) -> Floats:
    """The weight of each pixel of a template, row by row."""
    x, y = VIEW.x, VIEW.y
    oval = np.hypot(x / _CROP_RADII[0], y / _CROP_RADII[1]) < 1
    above_mouth = (y - _MOUTH_TOP - _MOUTH_SLOPE * np.abs(x)) / _MOUTH_EDGE
    weights: Floats = oval * (1 - (1 - mouth_weight) / (1 + np.exp(above_mouth)))
    return weights.ravel()


def _in_pixels(templates: Sequence[Floats]) -> tuple[Floats, Floats, Floats]:
    """The images, and each pixel's x and y, in the kernel's units; its y runs down the rows."""
    x, y = np.broadcast_arrays(VIEW.x / VIEW.pixel, (VIEW.middle - VIEW.y) / VIEW.pixel)
    return np.array(templates, np.float32) / VIEW.pixel, x.astype(np.float32), y.astype(np.float32)


def _points(templates: Sequence[Floats], weights: Floats, count: int) -> Floats:
    """(templates, x y z weight and a value a channel, points), with any first n spread evenly."""
    images, x, y = _in_pixels(templates)
    inside = np.flatnonzero(weights)
    golden_order = np.argsort(np.arange(len(inside)) * _GOLDEN_RATIO % 1)
    pixels = inside[golden_order[:count]]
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
