"""Taking back skin that the face model can't reach: swellings, dents and scars.

The face finder leaves out whatever lies far from its model. Hair comes in from the face's outline,
and a hand or a pair of glasses begins with a step; a swelling rises smoothly from skin all round.
"""

from dataclasses import replace
from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, dots, transformed
from nasion.correspondence.options import SwellingOptions
from nasion.face.face import Face
from nasion.geometry import KDTree, normals
from nasion.models.edges import border_edges, unique_edges
from nasion.models.face_model import FaceModel


def with_swellings(face: Face, model_areas: Floats, options: SwellingOptions) -> Face:
    """The face with such patches in `skin` and `observed`, and `vertices` lifted to them.

    model_areas: of the face model's vertices.
    """
    if face.noise > options.max_noise:
        return face
    if not (patches := _enclosed_patches(face, model_areas, options)):
        return face
    vertex_normals = normals(face.vertices, face.model.triangles)
    with np.errstate(all="ignore"):
        points = transformed(face.scan.points, face.face_from_scan)
        near = dots(points, points) < options.search_radius**2
    points, scan_indices = points.compress(near, axis=0), np.flatnonzero(near)
    near[face.skin] = False
    outliers = points.compress(near[scan_indices], axis=0)
    for patch in patches:
        probes = np.flatnonzero(patch)[: options.probe_vertices]
        covered = _has_point_over(face.vertices[probes], vertex_normals[probes], outliers, options)
        if covered.mean() > options.min_probe_share:
            face = _with_patch_if_smooth(face, patch, vertex_normals, points, scan_indices, options)
    return face


def _enclosed_patches(face: Face, model_areas: Floats, options: SwellingOptions) -> list[Bools]:
    """The connected sets of unobserved vertices that are large enough, and touch no outline."""
    edges, unobserved = _edges(face.model), ~face.observed
    inside = unobserved[edges[0]] & unobserved[edges[1]]
    labels = _component_labels(edges[:, inside], len(unobserved))
    areas = np.bincount(labels, model_areas)
    areas[labels[_outline(face.model, options.mouth_radius)]] = 0
    return [labels == label for label in np.flatnonzero(areas >= options.min_area)]


def _component_labels(edges: Ints, vertex_count: int) -> Ints:
    """For each vertex, the least vertex that it is connected to."""
    first, second = edges
    labels = np.arange(vertex_count)
    while (labels[first] != labels[second]).any():
        ends = labels[first], labels[second]
        np.minimum.at(labels, np.maximum(*ends), np.minimum(*ends))
        labels = labels[labels[labels]]
    return labels


def _has_point_over(
    vertices: Floats, vertex_normals: Floats, points: Floats, options: SwellingOptions
) -> Bools:
    """For each of a few vertices, whether a point lies over or under it."""
    heights = vertex_normals @ points.T - dots(vertex_normals, vertices)[:, None]
    squared = dots(points, points) - 2 * vertices @ points.T + dots(vertices, vertices)[:, None]
    over = squared < options.max_height**2
    over &= squared - heights**2 < options.max_lateral_distance**2
    return np.asarray(over.any(axis=1))


def _with_patch_if_smooth(
    face: Face,
    patch: Bools,
    vertex_normals: Floats,
    points: Floats,
    scan_indices: Ints,
    options: SwellingOptions,
) -> Face:
    edges = _edges(face.model)
    edges = edges[:, patch[edges[0]] | patch[edges[1]]]
    region = np.unique(edges)  # the patch, and the ring of skin around it
    vertices, directions = face.vertices[region], vertex_normals[region]
    max_lateral = options.max_lateral_distance

    # The points over the region, each with its height.
    offsets, radius = points - vertices.mean(axis=0), np.linalg.norm(np.ptp(vertices, axis=0)) / 2
    close = np.flatnonzero(dots(offsets, offsets) < radius**2 + options.max_height**2)
    points, scan_indices = points[close], scan_indices[close]
    distances, under = KDTree(vertices).nearest(points)
    heights = dots(points - vertices[under], directions[under])
    over = (distances < options.max_height) & (distances**2 - heights**2 < max_lateral**2)
    if not over.any():
        return face

    # The scan's height over each vertex.
    feet = (points - heights[:, None] * directions[under])[over]
    lateral, above = KDTree(feet).nearest(vertices)
    lift = np.full(len(patch), np.nan)
    lift[region] = np.where(lateral < max_lateral, heights[over][above], np.nan)
    if not _is_smooth(face, patch, edges, lift, options):
        return face

    lifted = face.vertices.copy()
    lifted[region] += np.nan_to_num(lift[region, None]) * directions
    tolerance = max_lateral + options.noise_margin * face.noise
    added = scan_indices[over & (np.abs(heights - lift[region][under]) < tolerance)]
    skin = np.concatenate([face.skin, added[~np.isin(added, face.skin, kind="table")]])
    return replace(face, vertices=lifted, observed=face.observed | patch, skin=skin)


def _is_smooth(
    face: Face, patch: Bools, edges: Ints, lift: Floats, options: SwellingOptions
) -> bool:
    """Whether the heights have no steps, inside the patch or on its rim."""
    first, second = edges
    lengths = np.linalg.norm(face.vertices[first] - face.vertices[second], axis=1)
    smooth = np.abs(lift[first] - lift[second]) < options.max_slope * lengths + face.noise
    on_rim = patch[first] != patch[second]
    return bool(min(smooth.mean(), smooth[on_rim].mean()) >= options.min_smooth_share)


@cache
def _edges(model: FaceModel) -> Ints:
    """(2, edges)"""
    return np.ascontiguousarray(unique_edges(model.triangles).T)


@cache
def _outline(model: FaceModel, mouth_radius: float) -> Ints:
    """The vertices of the model's border, but for those of the lips."""
    border = np.unique(border_edges(model.triangles))
    landmarks = model.landmarks_on(model.mean)
    left, right = landmarks["cheilion_left"], landmarks["cheilion_right"]
    from_mouth = np.linalg.norm(model.mean[border] - (left + right) / 2, axis=1)
    outline: Ints = border[from_mouth > mouth_radius * np.linalg.norm(left - right)]
    return outline
