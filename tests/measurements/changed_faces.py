"""A simulated head, with no scanner's error, to which known changes are made."""

from functools import cache

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

import nasion
from bench.changes import Upright, pushed
from bench.swellings import as_cloud, swept_volume
from nasion.arrays import area_normals, dots
from nasion.models.face_model import builtin_model
from nasion.simulate import Label, Simulator

MEAN, CENTER = builtin_model().mean, np.array([0, -5, -105])


@cache
def head():
    """The front of one, with no neck, and with all triangles facing outwards."""
    model = Simulator().head
    points = model.mean + np.tensordot([1, -1, 0.5, 1], model.identity[:4], 1)
    centers = points[model.triangles].mean(axis=1)
    sides = np.reshape([model.triangles[:, :2], model.triangles[:, 1:]], (-1, 2)).T
    parts = connected_components(coo_matrix((np.ones(sides.shape[1]), sides), (len(points),) * 2))[
        1
    ]
    is_skin = (parts != parts[points[:, 1].argmin()]) & (model.labels != Label.MOUTH)
    kept = is_skin[model.triangles].all(axis=1) & (centers[:, 2] > -150)
    is_skull = model.triangles.max(axis=1) >= len(MEAN)
    inward = is_skull & (dots(area_normals(points, model.triangles), centers - CENTER) < 0)
    triangles = np.where(inward[:, None], model.triangles[:, ::-1], model.triangles)[kept]
    used, corners = np.unique(triangles, return_inverse=True)
    return Upright.of(nasion.Scan(points[used], corners.reshape(-1, 3), unit=1))


def vertex_at(place):
    return int(np.linalg.norm(MEAN - place, axis=1).argmin())


def bump(face, place, radius, height):
    """Along the skin's normal, at the vertex that the mean face has at this place."""
    points, vertex = face.mesh.points, vertex_at(place)
    near = np.linalg.norm(points - points[vertex], axis=1) < 8
    outward = nasion.geometry.normals(points, face.mesh.triangles)[near].mean(axis=0)
    return pushed(points[vertex], radius, height * outward / np.linalg.norm(outward))


def true_volume(face, field):
    return swept_volume(face.scan.points, field(face.scan.points), face.scan.triangles)


def cloud(scan, seed=0, noise=0.15, count=40_000):
    return as_cloud(scan, count, noise, np.random.default_rng(seed))


def without(scan, is_lost):
    return nasion.Scan(scan.points[~is_lost(scan.points)], unit=1)


def flagged_as(result):
    """The codes that a pair adds to those of its faces."""
    own = {"different_people", "different_expressions", "unstable", "growth", "change_cut_off"}
    return own.intersection(result.verdict.codes)
