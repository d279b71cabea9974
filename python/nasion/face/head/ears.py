"""Finding an ear in a scan. A right ear is found as the mirror image of a left one."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Floats, Ints, dots
from nasion.face.head.ear_model import EarModel, ear_model
from nasion.face.head.ear_search import REACH, ear_candidates, ear_center
from nasion.face.head.model import MIRROR, HeadTemplate
from nasion.face.head.surroundings import Surroundings
from nasion.geometry import KDTree

_SPACING = 1.4  # mm between the points that are fitted to
_MAX_INWARD, _MAX_OUTWARD = 32.0, 40.0  # mm along x from the expected ear
_MIN_POINTS = 80  # over the ear, or a tenth of it
# An ear may lie in shadow, so only what is this much darker than the cheek, or paler, is hair.
_MAX_DARKNESS, _MAX_HUE_DISTANCE = 1.2, 0.35
_PEAKS = 2  # of the search, which are fitted in turn
_FIT_TOLERANCE = 1.0  # mm, beside the scan's noise, within which a point counts as on the ear
_FOOTPRINT = 2.0  # mm from a sample, seen from the side, within which a point is over the ear
_MAX_GAP = 3.0  # mm from a point on the ear to the nearest sample
# The score adds the search's correlation, the share of the points that the fit explains and the
# depth of their folds, as a share of an ear's in mm. It loses for each mm² that the ear stands off.
_RELIEF_WEIGHT, _EAR_RELIEF, _STANDOFF_COST = 0.5, 2.2, 0.003
_PLAIN_SCORE, _MIN_SCORE = 1.55, 1.35  # the first ends the search; hair seldom reaches the second


@dataclass(frozen=True, eq=False)
class Ear:
    samples: Ints
    """The template's vertices that were fitted."""
    points: Floats
    score: float
    coverage: float
    """The share of its outer side that the scan has."""


def find_ear(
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
    model, tree, found = ear_model(template), KDTree(points), []
    samples = template.ear_samples if side > 0 else template.mirror[template.ear_samples]
    for candidate in ear_candidates(template, points, _PEAKS):
        fitted, up = model.fit(candidate, tree, noise)
        score = candidate.correlation + _evidence(model, fitted, up, points, noise)
        coverage = float(np.mean(tree.nearest(fitted[model.outer])[0] < _MAX_GAP))
        found.append(Ear(samples, (fitted + center) * flip, score, coverage))
        if score > _PLAIN_SCORE:
            break
    best = max(found, key=lambda ear: ear.score)
    return best if best.score > _MIN_SCORE else None


def _evidence(model: EarModel, ear: Floats, up: Floats, points: Floats, noise: float) -> float:
    """From the scan's points that lie over the fitted ear, as seen from the side."""
    aside, _ = KDTree(ear[model.outer] * [0, 1, 1]).nearest(points * [0, 1, 1])
    over = points[aside < _FOOTPRINT]
    if len(over) < _MIN_POINTS:
        return -np.inf
    distances, nearest = KDTree(ear).nearest(over)
    misses = np.abs(dots(over - ear[nearest], up[nearest])) + np.maximum(distances - _MAX_GAP, 0)
    explained = np.exp(-np.square(misses) / (_FIT_TOLERANCE**2 + noise**2)).mean()

    x, y, z = (over - over.mean(axis=0)).T
    quadric = np.column_stack([np.ones(len(y)), y, z, y * y, y * z, z * z])
    relief = np.abs(x - quadric @ np.linalg.lstsq(quadric, x, rcond=None)[0]).mean()
    standoff = ear[:, 0].mean()
    return float(
        explained + _RELIEF_WEIGHT * min(relief / _EAR_RELIEF, 1) - _STANDOFF_COST * standoff**2
    )
