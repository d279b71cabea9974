"""Taking back skin that the face model can't reach: swellings, dents and scars.

The face finder leaves out whatever lies far from its model. Hair comes in from the face's outline,
and a hand or a pair of glasses begins with a step; a swelling rises smoothly from skin all round.
"""

from dataclasses import replace
from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, dots, transformed
from nasion.correspondence.reference import builtin_reference
from nasion.face.face import Face
from nasion.geometry import KDTree, normals
from nasion.models.face_model import builtin_model

_LEAST_AREA = 100.0  # mm²
_PROBES = 4
_NOISIEST = 1.0  # millimetres; in a depth camera's scan, such patches are its own faults
_HIGHEST = 20.0  # millimetres from the model
_FARTHEST_SIDEWAYS = 3.5
_STEEPEST = 1.0
_SMOOTH_SHARE = 0.85


def with_swellings(face: Face) -> Face:
    """The face with such patches in `skin` and `observed`, and `vertices` lifted to them."""
    if face.noise > _NOISIEST or not (patches := _enclosed_patches(~face.observed)):
        return face
    facing = normals(face.vertices, builtin_model().triangles)
    with np.errstate(all="ignore"):
        points = transformed(face.scan.points, face.face_from_scan)
        near = dots(points, points) < 200**2
    points, near_indices = points.compress(near, axis=0), np.flatnonzero(near)
    near[face.skin] = False
    left_out = points.compress(near[near_indices], axis=0)
    for patch in patches:
        probes = np.flatnonzero(patch)[:_PROBES]
        if _share_covered(face.vertices[probes], facing[probes], left_out) > 0.5:
            face = _taking_in(face, patch, facing, points, near_indices)
    return face


def _share_covered(vertices: Floats, facing: Floats, points: Floats) -> float:
    """Of vertices that have a point over or under them. Most patches are holes, and have none."""
    heights = facing @ points.T - dots(facing, vertices)[:, None]
    squared = dots(points, points) - 2 * vertices @ points.T + dots(vertices, vertices)[:, None]
    over = (squared < _HIGHEST**2) & (squared - heights**2 < _FARTHEST_SIDEWAYS**2)
    return float(over.any(axis=1).mean())


def _taking_in(face: Face, patch: Bools, facing: Floats, points: Floats, in_scan: Ints) -> Face:
    edges = _edges()[0]
    edges = edges[:, patch[edges[0]] | patch[edges[1]]]
    around = np.unique(edges)
    vertices, facing = face.vertices[around], facing[around]
    offsets, radius = points - vertices.mean(axis=0), np.linalg.norm(np.ptp(vertices, axis=0)) / 2
    close = np.flatnonzero(dots(offsets, offsets) < radius**2 + _HIGHEST**2)
    points, nearby = points[close], in_scan[close]
    distances, under = KDTree(vertices).nearest(points)
    heights = dots(points - vertices[under], facing[under])
    over = (distances < _HIGHEST) & (distances**2 - heights**2 < _FARTHEST_SIDEWAYS**2)
    if not over.any():
        return face
    feet = (points - heights[:, None] * facing[under])[over]
    sideways, above = KDTree(feet).nearest(vertices)
    lift = np.full(len(patch), np.nan)
    lift[around] = np.where(sideways < _FARTHEST_SIDEWAYS, heights[over][above], np.nan)

    lengths = np.linalg.norm(face.vertices[edges[0]] - face.vertices[edges[1]], axis=1)
    smooth = np.abs(lift[edges[0]] - lift[edges[1]]) < _STEEPEST * lengths + face.noise
    on_rim = patch[edges[0]] != patch[edges[1]]
    if min(smooth.mean(), smooth[on_rim].mean()) < _SMOOTH_SHARE:
        return face
    lifted = face.vertices.copy()
    lifted[around] += np.nan_to_num(lift[around, None]) * facing
    on_it = over & (np.abs(heights - lift[around][under]) < _FARTHEST_SIDEWAYS + 2 * face.noise)
    added = nearby[on_it]
    skin = np.concatenate([face.skin, added[~np.isin(added, face.skin, kind="table")]])
    return replace(face, vertices=lifted, observed=face.observed | patch, skin=skin)


def _enclosed_patches(unobserved: Bools) -> list[Bools]:
    edges, on_outline = _edges()
    first, second = edges[:, unobserved[edges[0]] & unobserved[edges[1]]]
    # Each vertex takes the least number in its patch.
    labels = np.arange(len(unobserved))
    while (labels[first] != labels[second]).any():
        ends = labels[first], labels[second]
        np.minimum.at(labels, np.maximum(*ends), np.minimum(*ends))
        labels = labels[labels[labels]]
    sizes = np.bincount(labels, builtin_reference().areas)
    sizes[labels[on_outline]] = 0
    return [labels == label for label in np.flatnonzero(sizes >= _LEAST_AREA)]


@cache
def _edges() -> tuple[Ints, Ints]:
    """The template's edges, (2, n), and the vertices of its outline, which the lips are not on."""
    model = builtin_model()
    count, start = len(model.mean), model.triangles.astype(np.int64)
    end = np.roll(start, 1, axis=1)
    codes, uses = np.unique(
        np.minimum(start, end) * count + np.maximum(start, end), return_counts=True
    )
    edges = np.array(np.divmod(codes, count))
    border = np.unique(edges[:, uses == 1])
    landmarks = model.landmarks_on(model.mean)
    lips = np.array([landmarks["cheilion_left"], landmarks["cheilion_right"]])
    from_mouth = np.linalg.norm(model.mean[border] - lips.mean(axis=0), axis=1)
    return edges, border[from_mouth > 0.65 * np.linalg.norm(lips[0] - lips[1])]
