"""Telling a face from anything else that the model was fitted to."""

import numpy as np

from nasion.arrays import Floats, sums_by_index
from nasion.face.classifiers import classifier
from nasion.face.fitting import Fit
from nasion.face.levels import middle_level
from nasion.face.zones import better_side_first, vertex_zones
from nasion.models.face_model import builtin_model

_REACH = 20.0  # millimetres; points farther from the model say nothing about it
_MOST_SCATTER = 3.5  # no scanner is this noisy and still shows a face
_LEAST_SEEN = 0.2  # the model can be bent to fit any smaller scrap


def faceness(fit: Fit) -> float:
    """Positive for a face, and above 1 for a plain case."""
    evidence = fit_evidence(fit)
    if not (fit.scatter < _MOST_SCATTER and evidence[-1] > _LEAST_SEEN):
        return -np.inf
    return float(classifier("face").decide(evidence)[0])


def fit_evidence(fit: Fit) -> Floats:
    """How the cloud bears out a rough fit, zone by zone, with the side seen better first.

    The last number is the share of the face that has points on it.
    """
    level = middle_level()
    vertices, areas = fit.vertices(level), level.areas
    points = fit.in_face_frame(fit.nearby.middle)
    normals, under, height = level.fitter.overlay(vertices, points, _REACH)
    under, height = under[under >= 0], height[under >= 0]
    tolerance = 1.5 + 2 * fit.scatter
    before, behind = height > tolerance, height < -tolerance
    columns = np.ones_like(height), before, behind, height.clip(-tolerance, tolerance)
    count, *sums = level.fitter.smooth(sums_by_index(under, columns, len(vertices)), 1).T
    covered = np.minimum(count / 0.4, 1)
    hidden, sunken, offset = covered * sums / (count + 1e-6)
    on_face, misfit = covered - hidden - sunken, np.abs(offset) / tolerance

    # A smooth lump can fit most of a face. It lacks the relief, so its offsets cancel the model's.
    relief = ((vertices - level.fitter.smooth(vertices, 4)) * normals).sum(1)
    measures = np.stack([on_face, hidden, sunken, misfit, -relief * offset, relief**2 * covered])
    zones = vertex_zones()[: len(vertices)]
    totals = sums_by_index(zones, (*(measures * areas), areas), zones.max() + 1)
    means, whole = totals[:, :-1] / totals[:, -1:], totals[:, :-1].sum(0) / areas.sum()
    flatness = (means[:, 4] / (means[:, 5] + 0.3)).clip(-0.2, 0.5)
    sides = better_side_first(np.column_stack([means[:, :4], flatness]).reshape(2, -1, 5))
    identity = fit.weights[: builtin_model().identity_count]
    overall = [
        np.log(fit.scatter + 0.2),
        np.log1p((identity**2).sum()),
        np.log1p(max(fit.surprise, 0)),
        np.log1p(len(height)),
        np.clip(whole[4] / (whole[5] + 0.01), -0.2, 0.5),
        whole[3] / (whole[0] + 0.01),
        whole[0],
    ]
    return np.concatenate([sides.ravel(), overall])
