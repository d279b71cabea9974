"""Normals, curvature and spin images, from their definitions."""

from collections import defaultdict

import numpy as np

from tests.reference.search import distances


def vertex_normals(points, triangles):
    sums = np.zeros_like(points)
    np.add.at(sums, triangles, _area_normals(points, triangles)[:, None])
    return sums / np.linalg.norm(sums, axis=1, keepdims=True)


def cloud_normals(points, neighbors):
    """Of either sign."""
    around = points[np.argsort(distances(points, points), axis=1)[:, :neighbors]]
    return np.linalg.svd(around - around.mean(axis=1, keepdims=True))[2][:, 2]


def mean_curvature(points, triangles):
    normals = _area_normals(points, triangles)
    areas, bending = np.zeros((2, len(points)))
    sides = defaultdict(list)
    for (a, b, c), normal in zip(triangles, normals, strict=True):
        areas[[a, b, c]] += np.linalg.norm(normal) / 6
        for side in ((a, b), (b, c), (c, a)):
            sides[side].append(normal)
    border, neighbors = set(), defaultdict(set)
    for (a, b), own in sides.items():
        neighbors[a].add(b)
        other = sides.get((b, a), [])
        if len(own) != 1 or len(other) != 1:
            border |= {a, b}
            continue
        edge = points[b] - points[a]
        length = np.linalg.norm(edge)
        sine = np.cross(own[0], other[0]) @ edge / length
        bending[a] += length * np.arctan2(sine, own[0] @ other[0])
    curvature = np.divide(bending, 4 * areas, out=np.zeros(len(points)), where=areas > 0)
    for vertex in border:
        inner = list(neighbors[vertex] - border)
        curvature[vertex] = curvature[inner].mean() if inner else 0
    return curvature


def spin_images(points, normals, at, radius, bins):
    images = np.zeros((len(at), bins * bins))
    for image, index in zip(images, at, strict=True):
        offsets = points - points[index]
        beta = offsets @ normals[index]
        alpha = np.sqrt(np.maximum(np.einsum("ij,ij->i", offsets, offsets) - beta**2, 0))
        inside = (alpha < radius) & (np.abs(beta) < radius)
        row = (beta[inside] + radius) * ((bins - 1) / (2 * radius))
        column = alpha[inside] * ((bins - 1) / radius)
        top, left = row.astype(int), column.astype(int)
        v, u, cell = row - top, column - left, top * bins + left
        shares = {0: (1 - v) * (1 - u), 1: (1 - v) * u, bins: v * (1 - u), bins + 1: v * u}
        for step, share in shares.items():
            image += np.bincount(cell + step, share, bins * bins) / len(cell)
    return images.reshape(-1, bins, bins)


def _area_normals(points, triangles):
    a, b, c = points[triangles].transpose(1, 0, 2)
    return np.cross(b - a, c - a)
