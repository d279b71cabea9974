"""Searches by brute force, in float64."""

import numpy as np


def distances(queries, points):
    """(queries, points); infinite to a hole."""
    offsets = np.asarray(queries, float)[:, None] - np.asarray(points, float)
    return np.nan_to_num(np.linalg.norm(offsets, axis=2), nan=np.inf, posinf=np.inf)


def mesh_distances(points, triangles, queries):
    """(queries, triangles): to the plane where the foot is inside, else to the nearest edge."""
    a, b, c = np.asarray(points, float)[triangles].transpose(1, 0, 2)
    queries = np.asarray(queries, float)[:, None]
    normal = np.cross(b - a, c - a)
    area = np.linalg.norm(normal, axis=1)
    inside = area > 1e-12 * _dot(b - a, b - a)
    to_edges = []
    for start, end in ((a, b), (b, c), (c, a)):
        edge, offset = end - start, queries - start
        along = np.clip(_dot(offset, edge) / np.maximum(_dot(edge, edge), 1e-200), 0, 1)
        to_edges.append(np.linalg.norm(offset - along[..., None] * edge, axis=2))
        inside = inside & (_dot(np.cross(edge, offset), normal) > 0)
    to_plane = np.abs(_dot(queries - a, normal)) / np.maximum(area, 1e-200)
    return np.where(inside, to_plane, np.min(to_edges, axis=0))


def _dot(a, b):
    return (a * b).sum(axis=-1)
