"""Where an ear may be: the template's relief, correlated with the scan's as seen from the side."""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from nasion.arrays import Floats
from nasion.face.head.model import HeadTemplate
from nasion.face.images.smoothing import blur
from nasion.geometry import Camera, rasterize

_PIXEL = 2.0  # mm; an ear's folds are three times as wide
_PATCH = 46, 34  # rows and columns, which hold the largest ear
_MAX_SHIFT = 11  # pixels from where the face has the ear, or about four deviations
# Weak priors, since an ear may be misplaced or small: in mm, degrees and as a logarithm.
_SHIFT_STD, _TURN_STD, _SCALE_STD = 10.0, 14.0, 0.15
_PRIOR_COST = 0.08  # of correlation, for one deviation
_TURNS = -24, -12, 0, 12, 24  # degrees
_SCALES = 0.76, 0.88, 1, 1.13, 1.28
_FINE_BLUR, _COARSE_BLUR = 0.6, 2.6  # pixels; the relief is the band between them
_MAX_RELIEF = 1.5  # mm; more saturates, so that a step at the rim doesn't outweigh the folds
_MIN_WEIGHT = 0.3  # of blurred pixels; with less, a pixel is a hole
_MIN_ENERGY = 0.05  # of each pixel; so faint a relief is no ear, however well it correlates
_SURROUND_BLUR = 2.0  # pixels about the ear that count with it
_PEAK_RADIUS = 3  # pixels; a nearer peak is the same ear
SIDE_VIEW = np.array([[0, 0, -1], [0, -1, 0], [-1, 0, 0]], float)  # right, down, away

REACH = (np.array(_PATCH) / 2 + _MAX_SHIFT + 1) * _PIXEL
"""Millimetres in y and in z from the expected centre, within which points are needed."""


@dataclass(frozen=True)
class EarCandidate:
    linear: Floats
    """(3, 3): the turn and the scale about the ear's centre."""
    shift: Floats
    correlation: float


def ear_center(template: HeadTemplate, vertices: Floats) -> Floats:
    """Of a left ear."""
    center: Floats = vertices[template.ear_samples].mean(axis=0)
    return center


def ear_candidates(template: HeadTemplate, points: Floats, count: int) -> list[EarCandidate]:
    """The best first, and last the expected pose, which serves where little of the ear shows.

    points: about the expected centre of a left ear, as their origin.
    """
    shape = _PATCH[0] + 2 * _MAX_SHIFT, _PATCH[1] + 2 * _MAX_SHIFT
    relief = _relief(rasterize(points @ SIDE_VIEW.T, None, Camera(shape, 1 / _PIXEL)).depth)
    windows = sliding_window_view(relief, _PATCH).reshape(-1, _PATCH[0] * _PATCH[1])
    linears, filters, masks = _filters(template)
    energies = np.square(windows) @ masks
    correlations = (windows @ filters) / np.sqrt(energies + _MIN_ENERGY * masks.sum(axis=0))

    steps = np.arange(-_MAX_SHIFT, _MAX_SHIFT + 1)
    down, right = (grid.ravel() for grid in np.meshgrid(steps, steps, indexing="ij"))
    turns, scales = np.transpose(list(product(_TURNS, _SCALES)))
    by_shift = (down**2 + right**2) * (_PIXEL / _SHIFT_STD) ** 2
    by_pose = (turns / _TURN_STD) ** 2 + (np.log(scales) / _SCALE_STD) ** 2
    scores = correlations - _PRIOR_COST * (by_shift[:, None] + by_pose)
    candidates = []
    for _ in range(count):
        best, pose = np.unravel_index(scores.argmax(), scores.shape)
        shift = _PIXEL * np.array([right[best], down[best], 0]) @ SIDE_VIEW
        candidates.append(EarCandidate(linears[pose], shift, float(correlations[best, pose])))
        scores[np.hypot(down - down[best], right - right[best]) <= _PEAK_RADIUS] = -np.inf
    expected = correlations[by_shift.argmin(), by_pose.argmin()]
    return [*candidates, EarCandidate(np.eye(3), np.zeros(3), float(expected))]


def _relief(depth: Floats) -> Floats:
    known = ~np.isnan(depth)
    both = np.array([np.where(known, depth, 0), known], np.float32)
    (fine, near), (coarse, far) = blur(both, _FINE_BLUR), blur(both, _COARSE_BLUR)
    band = fine / (near + 1e-9) - coarse / (far + 1e-9)
    return np.where(near > _MIN_WEIGHT, np.tanh(band / _MAX_RELIEF), 0).astype(np.float32)


@cache
def _filters(template: HeadTemplate) -> tuple[list[Floats], Floats, Floats]:
    """For each turn and scale: its map, the ear's relief of unit norm, and where that counts."""
    points = template.mean - ear_center(template, template.mean)
    is_near = np.linalg.norm(points, axis=1) < REACH.max()
    triangles = template.triangles[is_near[template.triangles].all(axis=1)]
    linears, filters, masks = [], [], []
    for turn, scale in product(np.radians(_TURNS), _SCALES):
        cos, sin = np.cos(turn), np.sin(turn)
        linears.append(scale * np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]]))
        image = rasterize(
            points @ (SIDE_VIEW @ linears[-1]).T, triangles, Camera(_PATCH, 1 / _PIXEL)
        )
        ear = np.nan_to_num(image.interpolate(template.on_ear))
        mask = np.minimum(2 * blur(ear, _SURROUND_BLUR) / (2 * np.pi * _SURROUND_BLUR**2), 1)
        relief = _relief(image.depth)
        filters.append((mask * relief).ravel() / np.sqrt((mask * relief**2).sum()))
        masks.append(mask.ravel())
    return linears, np.array(filters, np.float32).T, np.array(masks, np.float32).T
