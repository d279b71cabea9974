"""Telling a face from anything else that the model was fitted to."""

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats
from nasion.face.classifiers import classifier
from nasion.face.fitting import Fit, near_face
from nasion.face.levels import middle_level
from nasion.face.zones import better_side_first, vertex_zones
from nasion.models.face_model import builtin_model


def faceness(cloud: Floats, fit: Fit) -> float:
    """Positive for a face, and above 1 for a plain case."""
    return float(classifier("face").decide(fit_evidence(cloud, fit))[0])


def fit_evidence(cloud: Floats, fit: Fit) -> Floats:
    """How the cloud bears out a rough fit, zone by zone, with the side seen better first."""
    level = middle_level()
    points = _native.thin(near_face(cloud, fit.face_from_cloud)[0], 3.0)
    vertices = level.fitter.shape(fit.weights[level.modes])
    normals, under, height = level.fitter.overlay(vertices, points, 25.0)
    under, height = under[under >= 0], height[under >= 0]
    tolerance = 1.5 + 2 * fit.scatter
    on = np.abs(height) < tolerance

    def by_vertex(values: Floats) -> Floats:
        return np.bincount(under, values, len(vertices))

    tallies = [by_vertex(v) for v in (on, height > tolerance, height < -tolerance, on * height)]
    seen, before, behind, offset = level.fitter.smooth(np.column_stack(tallies), 1).T
    total = seen + before + behind + 1e-6
    covered, offset = np.minimum(total / 0.4, 1), offset / (seen + 1e-6)
    shares = [covered * part / total for part in (seen, before, behind)]
    misfit = shares[0] * np.abs(offset) / tolerance

    # A smooth lump can fit most of a face. It lacks the relief, so its offsets cancel the model's.
    relief = ((vertices - level.fitter.smooth(vertices, 4)) * normals).sum(1)
    signed = level.fitter.smooth(
        np.column_stack([by_vertex(height.clip(-6, 6)), by_vertex(on | ~on)]), 1
    )
    lacking = -relief * signed[:, 0] / (signed[:, 1] + 1e-6) * covered
    zones, areas = vertex_zones()[: len(vertices)], level.areas

    def by_zone(values: Floats) -> Floats:
        return (np.bincount(zones, values * areas) / np.bincount(zones, areas)).reshape(2, -1)

    flat = by_zone(lacking) / (by_zone(relief**2) + 0.3)
    sides = better_side_first(np.stack([*map(by_zone, (*shares, misfit)), flat.clip(-0.5, 0.5)], 2))
    identity = fit.weights[: builtin_model().identity_count]
    whole = [
        np.log(fit.scatter + 0.2),
        np.log1p((identity**2).sum()),
        np.log1p(max(fit.surprise, 0)),
        np.log1p(len(height)),
        np.clip((lacking * areas).sum() / ((relief**2 * covered * areas).sum() + 100), -0.5, 0.5),
        np.average(shares[0], weights=areas),
        misfit.sum() / (shares[0].sum() + 1),
    ]
    return np.nan_to_num(np.concatenate([sides.ravel(), whole]))
