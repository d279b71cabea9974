"""Templates that go beyond the face. They ride on the fitted head, and then go onto its skin."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, area_normals, dots
from nasion.correspondence.options import CorrespondenceOptions, TemplateOptions
from nasion.correspondence.prepared_template import HeadTie, PreparedTemplate
from nasion.face.head.fit import Head
from nasion.face.head.model import head_template
from nasion.face.head.projection import sampler_near
from nasion.face.sampling import SurfaceSampler, SurfaceSamples, UnevenCloudSampler
from nasion.geometry import KDTree, normals
from nasion.models.barycentric import BarycentricMap
from nasion.models.face_model import FaceModel
from nasion.models.warps import warped

_MAX_DISTANCES = 6.0, 3.0  # mm to the skin: for a warp toward it, and then for each vertex
_CELL, _LEVELS = 12.0, 2  # mm, of that warp; an ear's folds are a few of the finer cells wide
_MIN_FOLD_COSINE = 0.2  # between a triangle's normals before and after its corners go to the skin
_UNFOLDING_ROUNDS = 6  # each brings back one more ring of vertices
_COLLAR_TOP = -100.0  # mm above the nose tip, on the template; what covers skin below is clothing


@dataclass(frozen=True, eq=False)
class HeadOnSkin:
    registered: Floats
    """Before the vertices went onto the skin."""
    vertices: Floats
    samples: SurfaceSamples
    hair: Bools


@lru_cache(maxsize=4)
def prepared_head(model: FaceModel, options: TemplateOptions) -> PreparedTemplate:
    """The built-in head template."""
    head = head_template(model)
    mean, count = model.mean.astype(float), len(head.mean)
    tie = HeadTie(BarycentricMap.identity(count), np.zeros((count, 3)), np.zeros(count))
    return PreparedTemplate(
        head.template_id, head.mean, head.triangles, head.landmarks, model, mean, options, tie
    )


def carried(head: Head, tie: HeadTie, on_face: Floats) -> Floats:
    """A template's vertices on this head. on_face: where the face model alone would have them."""
    on_head = tie.from_head(head.surface) + tie.offsets
    return on_head + tie.face_share[:, None] * (on_face - on_head)


def onto_skin(
    head: Head, tie: HeadTie, start: Floats, triangles: Ints, options: CorrespondenceOptions
) -> HeadOnSkin:
    bare, covered = (tie.from_head(flags * 1.0) > 1 / 2 for flags in (head.bare, head.covered))
    sampler = UnevenCloudSampler.of(sampler_near(head, start[bare], options.sampling))
    first = _own_samples(sampler, start, triangles, bare, _MAX_DISTANCES[0])
    targets = np.where(
        first.found[:, None], first.approached(start, options.sampling.detail), np.nan
    )
    registered = warped(start, start, targets, _CELL, _LEVELS) if first.found.any() else start
    samples = _own_samples(sampler, registered, triangles, bare, _MAX_DISTANCES[1])
    vertices = _unfolded(
        samples.approached(registered, options.sampling.detail), registered, triangles
    )
    hair = covered & (tie.from_head(head.template.mean)[:, 1] > _COLLAR_TOP)
    return HeadOnSkin(registered, vertices, samples, hair)


def _own_samples(
    sampler: SurfaceSampler, points: Floats, triangles: Ints, bare: Bools, max_distance: float
) -> SurfaceSamples:
    """Those of bare skin that isn't another vertex's, as the front of an ear is for its back."""
    up = normals(points, triangles)
    samples = sampler.sample(points, up, max_distance)
    found = np.flatnonzero(samples.found & bare)
    _, owners = KDTree(points).nearest(samples.points[found])
    samples.found[:] = False
    samples.found[found[dots(up[owners], up[found]) > 0]] = True
    return samples


def _unfolded(vertices: Floats, before: Floats, triangles: Ints) -> Floats:
    """The corners of triangles that have turned over go back to where they were."""
    expected = area_normals(before, triangles)
    for _ in range(_UNFOLDING_ROUNDS):
        actual = area_normals(vertices, triangles)
        lengths = np.sqrt(dots(actual, actual) * dots(expected, expected))
        corners = triangles[dots(actual, expected) < _MIN_FOLD_COSINE * lengths]
        if not len(corners):
            break
        vertices[corners] = before[corners]
    return vertices
