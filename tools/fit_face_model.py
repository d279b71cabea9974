"""Fit the face model: a template, and principal components of simulated faces on it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Floats, Ints
from nasion.landmarks import LANDMARK_NAMES
from nasion.models.barycentric import vertices_as_barycentric
from tools.expression_prior import Component, draw_components
from tools.expressions import FACE_MODEL_EXPRESSIONS, blendshape_weights
from tools.ict import IRISES, LANDMARK_VERTICES, SCLERAS, SKIN, IctModel
from tools.meshing import decimate, edge_lengths
from tools.template import MIRROR, Template, build_template

SEED = 0  # it places the template's vertices, so another one gives another template
_IDENTITY_MODES = 128  # room for the source's 100, and for the warps that matter most
_EXPRESSION_MODES = 32  # of the source's 55 blendshapes, some of which move only the eyeballs
EXPRESSION_DRAWS = 3000  # of each kind: about 100 for each dimension of its covariance
# Real faces leave any model's span, so smooth random warps join it: (width, deviation) in mm.
_WARPS = ((45.0, 0.6), (20.0, 0.35))
_WARP_INDUCING_POINTS = 400  # vertices; they lie closer than the narrowest warp is wide
_WARP_RANK = 100  # fields for each axis; more than the identity modes can keep
_SCALE_STD = 0.03  # share of the face's size, beyond the adults that the source knows
_MAX_EDGE_GROWTH = 7.0  # mm as the mouth opens; an edge that grows more bridges the lips
_COARSE_VERTICES, _MIDDLE_VERTICES = 600, 1700  # the fit's two cheaper levels of detail


def fit_face_model(ict: IctModel) -> dict[str, NDArray[Any]]:
    """The arrays of face_model.npz."""
    head, names = ict.mean.astype(float), ict.blendshape_names
    # The simulator drops the hidden irises. Here they stay: random samples are drawn triangle by
    # triangle, so without them every vertex would move off the template that users' meshes share.
    surface = ict.triangles_within(SKIN, SCLERAS, IRISES)
    is_eyeball = np.isin(np.arange(len(head)), [*SCLERAS, *IRISES])
    template = build_template(head, surface, is_eyeball, LANDMARK_VERTICES, SEED)
    mean = template.from_head @ head
    mean = (mean + _mirrored(mean, template.mirror)) / 2
    mean -= mean[LANDMARK_NAMES.index("pronasale")]

    identity = _identity_modes(template, mean, ict.identity.astype(float))
    blendshapes = template.displacements(ict.blendshapes.astype(float))
    components = draw_components(names, EXPRESSION_DRAWS, np.random.default_rng(SEED))
    expression = _expression_modes(blendshapes, components)
    to_modes = _flat(blendshapes) @ np.linalg.pinv(_flat(expression))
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
        "names": np.array(list(named)),
        "named": np.array(list(named.values())) @ to_modes,
    }


def place_landmarks(triangles: Ints) -> dict[str, NDArray[Any]]:
    """The arrays of landmarks.npz, for a template whose first vertices are the landmarks."""
    chosen, weights = vertices_as_barycentric(range(len(LANDMARK_NAMES)), triangles)
    return {
        "names": np.array(LANDMARK_NAMES),
        "triangles": chosen.astype(np.int32),
        "weights": weights.astype(np.float32),
    }


def _identity_modes(template: Template, mean: Floats, head_modes: Floats) -> Floats:
    """Of the source's people and their mirror images, warped and scaled."""
    people = template.displacements(head_modes)
    people = np.concatenate([people, _mirrored(people, template.mirror)]) / np.sqrt(2)
    factors = np.concatenate([people, _warps(mean), _SCALE_STD * mean[None]])
    return _principal_components(_without_rigid_motion(factors, mean))[:_IDENTITY_MODES]


def _expression_modes(blendshapes: Floats, components: Sequence[Component]) -> Floats:
    """Not centred, so that zero weights stay the neutral face."""
    moments = np.sum([c.share * c.weights.T @ c.weights / len(c.weights) for c in components], 0)
    factors = np.tensordot(np.linalg.cholesky(moments).T, blendshapes, 1)
    return _principal_components(factors)[:_EXPRESSION_MODES]


def _slit_lips(triangles: Ints, closed: Floats, opened: Floats) -> Ints:
    growth = edge_lengths(opened, triangles) - edge_lengths(closed, triangles)
    kept: Ints = triangles[growth.max(axis=1) < _MAX_EDGE_GROWTH].astype(np.int32)
    return kept


def _quantize(modes: Floats) -> tuple[Ints, Floats]:
    """(vertices, 3, modes) bytes, and the millimetres in one step of each mode."""
    by_vertex = np.moveaxis(modes, 0, 2)
    scales = np.abs(by_vertex).max(axis=(0, 1)) / np.iinfo(np.int8).max
    return np.ascontiguousarray(np.rint(by_vertex / scales), np.int8), scales.astype(np.float32)


def _flat(shapes: Floats) -> Floats:
    return shapes.reshape(len(shapes), -1)


def _mirrored(shapes: Floats, mirror: Ints) -> Floats:
    mirrored: Floats = shapes[..., mirror, :] * MIRROR
    return mirrored


def _principal_components(factors: Floats) -> Floats:
    """Of standard normal mixtures of `factors`; each is one deviation long."""
    vectors = np.linalg.eigh(_flat(factors) @ _flat(factors).T)[1][:, ::-1]
    components = np.tensordot(vectors.T, factors, 1)
    # An eigenvector's sign is up to the linear algebra library, so fix it.
    signs: Floats = np.sign(_flat(components) @ np.arange(factors[0].size))
    return components * signs[:, None, None]


def _warps(mean: Floats) -> Floats:
    """Factors of a Gaussian process over the face, by Nyström's approximation."""
    squared = ((mean[:, None] - mean[:_WARP_INDUCING_POINTS]) ** 2).sum(axis=2)
    kernel = np.sum([std**2 * np.exp(-squared / (2 * width**2)) for width, std in _WARPS], axis=0)
    values, vectors = np.linalg.eigh(kernel[:_WARP_INDUCING_POINTS])
    fields = (kernel @ (vectors[:, -_WARP_RANK:] / np.sqrt(values[-_WARP_RANK:]))).T
    return np.concatenate([fields[:, :, None] * axis for axis in np.eye(3)])


def _without_rigid_motion(factors: Floats, mean: Floats) -> Floats:
    """The fit solves for the pose, which the modes must not compete with."""
    translations = [np.broadcast_to(axis, mean.shape) for axis in np.eye(3)]
    rotations = [np.cross(axis, mean) for axis in np.eye(3)]
    basis = np.linalg.qr(_flat(np.array(translations + rotations)).T)[0]
    rigid: Floats = _flat(factors) @ basis @ basis.T
    return factors - rigid.reshape(factors.shape)
