"""Fitting the ear model to a scan. A right ear is fitted as the mirror image of a left one."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, dots
from nasion.face.head.ear_search import REACH, EarCandidate, ear_candidates, ear_center
from nasion.face.head.model import MIRROR, HeadTemplate
from nasion.face.head.surroundings import Surroundings
from nasion.geometry import Camera, KDTree, normals, rasterize

_SPACING = 1.4  # mm between the points that are fitted to
_MAX_INWARD, _MAX_OUTWARD = 32.0, 40.0  # mm along x from the expected ear
_MIN_POINTS = 150  # a tenth of an ear
# An ear may lie in shadow, so only what is this much darker than the cheek, or paler, is hair.
_MAX_DARKNESS, _MAX_HUE_DISTANCE = 1.2, 0.35
_CANDIDATES = 3
_MIN_CORRELATION = 0.2  # hair and a bare cheek reach this
# For each step: millimetres within which points pair, and the weight of the prior.
_SCHEDULE = ((9, 30), (7, 12), (6, 6), (5, 4), (4, 3), (3.5, 2), (3, 2), (3, 1.5))
_SHIFT_STD = 8.0  # mm
_MAX_SCAN_POINTS = 900
_SURROUND_WEIGHT = 0.3  # of the skin behind and above the ear, which is often hair
_FIT_TOLERANCE = 1.0  # mm, beside the scan's noise, within which a point counts as on the ear
_PLAIN_SCORE, _MIN_SCORE = 0.5, 0.3


@dataclass(frozen=True, eq=False)
class Ear:
    samples: Ints
    """The template's vertices that were fitted."""
    points: Floats
    score: float
    correlation: float = 0
    agreement: float = 0
    cost: float = 0


@dataclass(frozen=True, eq=False)
class _EarModel:
    points: Floats
    """About their centre."""
    normals: Floats
    modes: Floats
    """(samples, 3, modes), with the three shifts last."""
    shows: Bools
    """Whether each is seen from the side."""
    on_ear: Bools
    weights: Floats


def fit_ear(
    template: HeadTemplate, head: Floats, scan: Surroundings, side: int, noise: float
) -> Ear | None:
    """The ear whose x has this sign, about where `head` has it; None if the scan shows none."""
    flip = np.ones(3) if side > 0 else MIRROR
    center = ear_center(template, head if side > 0 else head[template.mirror] * MIRROR)
    corners = (center + np.array([[-_MAX_INWARD, *-REACH], [_MAX_OUTWARD, *REACH]])) * flip
    near = scan.within(np.sort(corners, axis=0), _SPACING)
    is_skin = (near.darkness < _MAX_DARKNESS) & (near.hue_distance < _MAX_HUE_DISTANCE)
    points = near.points[is_skin] * flip - center
    if len(points) < _MIN_POINTS:
        return None
    tree, best = KDTree(points), None
    samples = template.ear_samples if side > 0 else template.mirror[template.ear_samples]
    for candidate in ear_candidates(template, points, _CANDIDATES):
        if candidate.correlation < _MIN_CORRELATION:
            break
        fitted, agreement, cost = _fitted(_ear_model(template), candidate, tree, noise)
        score = agreement * np.sqrt(candidate.correlation)
        if best is None or score > best.score:
            best = Ear(
                samples, (fitted + center) * flip, score, candidate.correlation, agreement, cost
            )
        if score > _PLAIN_SCORE:
            break
    return best if best and best.score > _MIN_SCORE else None


def _fitted(
    model: _EarModel, start: EarCandidate, scan: KDTree, noise: float
) -> tuple[Floats, float, float]:
    """By ICP in both directions. Also gives the share of the ear that lies on the scan."""
    base = model.points @ start.linear.T + start.shift
    up = model.normals @ start.linear.T / np.linalg.norm(start.linear[0])
    modes = start.linear @ model.modes
    base = _laid_on(base, model.shows & model.on_ear, scan.points)
    along, shows = np.einsum("sd,sdk->sk", up, modes), np.flatnonzero(model.shows)
    is_near = KDTree(base).nearest(scan.points)[0] < _SCHEDULE[0][0]
    near = scan.points[is_near][:: is_near.sum() // _MAX_SCAN_POINTS + 1]

    points, weights = base, np.zeros(modes.shape[2])
    for max_distance, regularization in _SCHEDULE:
        forward, to_scan = scan.nearest(points[shows])
        backward, to_model = KDTree(points).nearest(near)
        which, targets = np.r_[shows, to_model], np.vstack([scan.points[to_scan], near])
        shares = np.minimum(np.r_[forward, backward] / (max_distance + noise), 1)
        tukey_weights = np.square(1 - shares**2) * model.weights[which]
        heights = dots(targets - base[which], up[which])
        totals, pulls = (
            np.bincount(which, v, len(base)) for v in (tukey_weights, tukey_weights * heights)
        )
        prior = regularization * (1 + noise**2) * np.eye(len(weights))
        weights = np.linalg.solve(along.T @ (totals[:, None] * along) + prior, along.T @ pulls)
        points = base + modes @ weights

    judged = model.shows & model.on_ear
    distances, nearest = scan.nearest(points[judged])
    heights = dots(scan.points[nearest] - points[judged], up[judged])
    agreement = np.exp(-np.square(heights) / (_FIT_TOLERANCE**2 + noise**2)) * (
        distances < 2.5 + noise
    )
    return points, float(agreement.mean()), float(weights @ weights)


def _laid_on(ear: Floats, outer: Bools, points: Floats) -> Floats:
    """Moved along x, by a plane that fits the gaps between its outer side and the scan's."""
    camera, view = Camera((64, 56), 1 / 2.5), np.array([[0, 0, 1], [0, 1, 0], [-1, 0, 0]])
    depth = rasterize(points @ view.T, None, camera).depth
    column, row, own = camera.project(ear[outer] @ view.T).T
    gaps = own - depth[np.rint(row).astype(int), np.rint(column).astype(int)]
    if not (known := ~np.isnan(gaps)).any():
        return ear
    terms = np.column_stack([np.ones(len(ear)), ear[:, 1:] - ear[outer, 1:].mean(axis=0)])
    rows, gaps = terms[outer][known], gaps[known]
    plane = np.array([np.median(gaps), 0, 0])
    for _ in range(3):
        weighted = rows.T / (1 + np.square((gaps - rows @ plane) / 3))
        plane = np.linalg.solve(weighted @ rows + np.diag([1e-6, 400, 400]), weighted @ gaps)
    return ear + np.outer(terms @ plane, [1, 0, 0])


@cache
def _ear_model(template: HeadTemplate) -> _EarModel:
    samples = template.ear_samples
    centered = template.mean - ear_center(template, template.mean)
    points, up = centered[samples], normals(centered, template.triangles)[samples]
    camera, view = Camera((100, 100), 1), np.array([[0, 0, 1], [0, 1, 0], [-1, 0, 0]])
    depth = rasterize(centered @ view.T, template.triangles, camera).depth
    column, row, own = camera.project(points @ view.T).T
    shows = own - depth[np.rint(row).astype(int), np.rint(column).astype(int)] < 1.5
    shifts = np.broadcast_to(_SHIFT_STD * np.eye(3), (len(points), 3, 3))
    on_ear = template.on_ear[samples]
    is_cheek = (points[:, 2] > 0) & (points[:, 1] < 10)
    return _EarModel(
        points=points,
        normals=up,
        modes=np.concatenate([template.ear_modes.transpose(1, 2, 0), shifts], axis=2),
        shows=shows & (up[:, 0] > -0.1),
        on_ear=on_ear,
        weights=np.where(on_ear | is_cheek, 1, _SURROUND_WEIGHT),
    )
