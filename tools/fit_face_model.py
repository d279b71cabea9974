"""Fit the face model: a template, and principal components of simulated faces on it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Floats, Ints
from nasion.landmarks import LANDMARK_NAMES
from nasion.simulate import HeadModel
from nasion.simulate.anatomy import asymmetry_field, flat_nose_field, jaw_field
from tools.expression_prior import Component, draw_components
from tools.expressions import FACE_MODEL_EXPRESSIONS, blendshape_weights
from tools.ict import IRISES, LANDMARK_VERTICES, SCLERAS, SKIN, IctModel, landmarks_beside
from tools.meshing import decimate, edge_lengths
from tools.shape_algebra import flat, principal_components, warp_factors, without_similarity
from tools.template import MIRROR, Template, build_template

SEED = 0  # it places the template's vertices, so another one gives another template
_IDENTITY_MODES = 128  # room for the source's 100, and for the warps that matter most
_EXPRESSION_MODES = 32  # of the source's 55 blendshapes, some of which move only the eyeballs
EXPRESSION_DRAWS = 3000  # of each kind: about 100 for each dimension of its covariance
# Real faces leave any model's span, so smooth random warps join it: (width, deviation) in mm.
_WARPS = ((45.0, 0.6), (20.0, 0.35))
# Deviations of what the source's adults lack. Each is wide enough for a clean scan to reach the
# extremes, and narrow enough that a noisy adult stays an adult.
_GROWTH_STDS = (0.3, 0.4, 0.4)  # of the whole way to a newborn, a child and an old person
_FEATURE_STD = 0.5  # of the simulator's features
_JAW_STD, _ASYMMETRY_STD = 3.0, 1.2  # mm at the chin
_FLAT_NOSE_STD = 0.15  # of the whole way
_JAWS = ((0, 0), (0, 0.6), (1, 0), (1, 0.6))  # the lip's share and the drop, of `jaw_field`
_SMALL_JAW = -11, 0.3, 0.35  # mm, and those two: the fit tries it beside an open mouth
_MIN_ADULT_VARIANCE = 0.01  # of the wide population's, along any direction
_MAX_EDGE_GROWTH = 7.0  # mm as the mouth opens; an edge that grows more bridges the lips
_COARSE_VERTICES, _MIDDLE_VERTICES = 600, 1700  # the fit's two cheaper levels of detail


def fit_face_model(ict: IctModel, all_ages: HeadModel) -> dict[str, NDArray[Any]]:
    """The arrays of face_model.npz. `all_ages` has the vertices of `ict`."""
    head, names = ict.mean.astype(float), ict.blendshape_names
    # The simulator drops the hidden irises. Here they stay: random samples are drawn triangle by
    # triangle, so without them every vertex would move off the template that users' meshes share.
    surface = ict.triangles_within(SKIN, SCLERAS, IRISES)
    is_eyeball = np.isin(np.arange(len(head)), [*SCLERAS, *IRISES])
    template = build_template(head, surface, is_eyeball, LANDMARK_VERTICES, SEED)
    mean = template.from_head @ head
    mean = (mean + _mirrored(mean, template.mirror)) / 2
    mean -= mean[LANDMARK_NAMES.index("pronasale")]

    identity = _identity_modes(template, mean, all_ages)
    depth, *shape = _SMALL_JAW
    small_jaw = depth * jaw_field(all_ages.mean, all_ages.landmarks_on(all_ages.mean), *shape)
    small_jaw = without_similarity(template.displacements(small_jaw[None]), mean)
    assert all_ages.growth is not None
    growth = template.displacements(all_ages.growth.mean(axis=0).astype(float))
    blendshapes = template.displacements(ict.blendshapes.astype(float))
    components = draw_components(names, EXPRESSION_DRAWS, np.random.default_rng(SEED))
    expression = _expression_modes(blendshapes, components)
    to_modes = flat(blendshapes) @ np.linalg.pinv(flat(expression))
    draws = [component.weights @ to_modes for component in components]
    named = {
        name: blendshape_weights(names, actions) for name, actions in FACE_MODEL_EXPRESSIONS.items()
    }

    opened = mean + np.tensordot(named["open_mouth"], blendshapes, 1)
    triangles = _slit_lips(template.triangles, mean, opened)
    modes, mode_scales = _quantize(np.concatenate([identity, expression]))
    return {
        "mean": mean.astype(np.float32),
        "triangles": triangles,
        "coarse_triangles": decimate(mean, triangles, _COARSE_VERTICES),
        "middle_triangles": decimate(mean, triangles, _MIDDLE_VERTICES),
        "mirror": template.mirror.astype(np.int32),
        "modes": modes,
        "mode_scales": mode_scales,
        "expression_means": np.array([weights.mean(axis=0) for weights in draws]),
        "expression_covariances": np.array([np.cov(weights.T) for weights in draws]),
        "expression_shares": np.array([component.share for component in components]),
        "adult_covariance": _adult_covariance(template, mean, all_ages, identity),
        "small_jaw": _likeliest_weights(identity, small_jaw).astype(np.float32),
        "growth": ((growth + _mirrored(growth, template.mirror)) / 2).astype(np.float16),
        "names": np.array(list(named)),
        "named": np.array(list(named.values())) @ to_modes,
    }


def place_landmarks(mean: Floats, triangles: Ints) -> dict[str, NDArray[Any]]:
    """The arrays of landmarks.npz, for a template that begins with `LANDMARK_VERTICES`."""
    chosen, weights = landmarks_beside(range(len(LANDMARK_NAMES)), mean, triangles)
    return {
        "names": np.array(LANDMARK_NAMES),
        "triangles": chosen.astype(np.int32),
        "weights": weights.astype(np.float32),
    }


def _identity_modes(template: Template, mean: Floats, head: HeadModel) -> Floats:
    """Of adults, other ages, features and jaws, with their mirror images, and warped.

    They aren't centred, so that zero weights stay the template.
    """
    assert head.growth is not None and head.features is not None
    marks = head.landmarks_on(head.mean)
    growth = head.growth * np.reshape(_GROWTH_STDS, (-1, 1, 1)) / np.sqrt(len(head.growth))
    jaws = [jaw_field(head.mean, marks, *shape) for shape in _JAWS]
    people = template.displacements(
        np.concatenate(
            [
                head.identity,
                *growth,
                _FEATURE_STD * head.features,
                _JAW_STD * np.array(jaws) / np.sqrt(len(jaws)),
                _FLAT_NOSE_STD * flat_nose_field(head.mean, marks)[None],
                _ASYMMETRY_STD * asymmetry_field(head.mean, marks)[None],
            ]
        )
    )
    factors = _with_mirror_images_and_warps(people, template, mean)
    return principal_components(factors)[:_IDENTITY_MODES]


def _adult_covariance(template: Template, mean: Floats, head: HeadModel, modes: Floats) -> Floats:
    """Of the modes' weights, among the source's own adults."""
    adults = _with_mirror_images_and_warps(template.displacements(head.identity), template, mean)
    weights = flat(adults) @ np.linalg.pinv(flat(modes))
    covariance: Floats = (1 - _MIN_ADULT_VARIANCE) * weights.T @ weights
    return (covariance + _MIN_ADULT_VARIANCE * np.eye(len(modes))).astype(np.float32)


def _with_mirror_images_and_warps(people: Floats, template: Template, mean: Floats) -> Floats:
    people = np.concatenate([people, _mirrored(people, template.mirror)]) / np.sqrt(2)
    return without_similarity(np.concatenate([people, warp_factors(mean, _WARPS)]), mean)


def _likeliest_weights(modes: Floats, offsets: Floats) -> Floats:
    """Those of a fit to the offsets that has about 100 independent points, each good to 1 mm."""
    basis = flat(modes)
    ridge = len(offsets[0]) / 100 * np.eye(len(basis))
    weights: Floats = np.linalg.solve(basis @ basis.T + ridge, basis @ offsets.ravel())
    return weights


def _expression_modes(blendshapes: Floats, components: Sequence[Component]) -> Floats:
    """Not centred, so that zero weights stay the neutral face."""
    moments = np.sum([c.share * c.weights.T @ c.weights / len(c.weights) for c in components], 0)
    factors = np.tensordot(np.linalg.cholesky(moments).T, blendshapes, 1)
    return principal_components(factors)[:_EXPRESSION_MODES]


def _slit_lips(triangles: Ints, closed: Floats, opened: Floats) -> Ints:
    growth = edge_lengths(opened, triangles) - edge_lengths(closed, triangles)
    kept: Ints = triangles[growth.max(axis=1) < _MAX_EDGE_GROWTH].astype(np.int32)
    return kept


def _quantize(modes: Floats) -> tuple[Ints, Floats]:
    """(vertices, 3, modes) bytes, and the millimetres in one step of each mode."""
    by_vertex = np.moveaxis(modes, 0, 2)
    scales = np.abs(by_vertex).max(axis=(0, 1)) / np.iinfo(np.int8).max
    return np.ascontiguousarray(np.rint(by_vertex / scales), np.int8), scales.astype(np.float32)


def _mirrored(shapes: Floats, mirror: Ints) -> Floats:
    mirrored: Floats = shapes[..., mirror, :] * MIRROR
    return mirrored
