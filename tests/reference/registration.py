"""Rigid least squares and ICP, as the textbooks give them."""

import numpy as np

from nasion.arrays import transformed
from tests.reference.search import distances
from tests.reference.surfaces import rotation


def fit_rigid(source, target, weights=None):
    weights = np.ones(len(source)) if weights is None else weights
    start, end = np.average(source, 0, weights), np.average(target, 0, weights)
    u, _, vt = np.linalg.svd((target - end).T * weights @ (source - start))
    turn = u @ np.diag([1, 1, np.linalg.det(u @ vt)]) @ vt
    return _transform(turn, end - turn @ start)


def fit_to_planes(source, target, normals):
    center = source.mean(axis=0)
    rows = np.hstack([np.cross(source - center, normals), normals])
    x = np.linalg.lstsq(rows, ((target - source) * normals).sum(axis=1), rcond=None)[0]
    return _transform(rotation(x[:3]), center + x[3:] - rotation(x[:3]) @ center)


def icp(source, target, iterations, normals=None, max_distance=np.inf, trim=0.0):
    """The transform, and the distances of the pairs there."""

    def pairs(transform):
        moved = transformed(source, transform)
        table = distances(moved, target)
        gaps = table.min(axis=1)
        kept = np.argsort(gaps)[: np.sum(gaps < max_distance)]
        kept = kept[: len(kept) - int(trim * len(kept))]
        return moved[kept], table[kept].argmin(axis=1), gaps[kept]

    transform = np.eye(4)
    for _ in range(iterations):
        moved, partners, _ = pairs(transform)
        if normals is None:
            transform = fit_rigid(moved, target[partners]) @ transform
        else:
            transform = fit_to_planes(moved, target[partners], normals[partners]) @ transform
    return transform, pairs(transform)[2]


def _transform(turn, shift):
    return np.vstack([np.column_stack([turn, shift]), [0, 0, 0, 1]])
