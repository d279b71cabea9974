"""Linear algebra on shapes and their offsets, which are (count, vertices, 3)."""

from collections.abc import Iterable

import numpy as np

from nasion.arrays import Bools, Floats, transformed
from nasion.geometry import fit_rigid

_WARP_INDUCING_POINTS = 400  # the first points; they lie closer than the narrowest warp is wide
_WARP_RANK = 100  # fields for each axis; more than any model keeps


def flat(shapes: Floats) -> Floats:
    return shapes.reshape(len(shapes), -1)


def principal_components(factors: Floats) -> Floats:
    """Of standard normal mixtures of `factors`; each is one deviation long."""
    vectors = np.linalg.eigh(flat(factors) @ flat(factors).T)[1][:, ::-1]
    components = np.tensordot(vectors.T, factors, 1)
    # An eigenvector's sign is up to the linear algebra library, so fix it.
    signs: Floats = np.sign(flat(components) @ np.arange(factors[0].size))
    return components * signs[:, None, None]


def without_similarity(factors: Floats, mean: Floats) -> Floats:
    """The fit solves for pose and size, which the modes must not compete with."""
    translations = [np.broadcast_to(axis, mean.shape) for axis in np.eye(3)]
    rotations = [np.cross(axis, mean) for axis in np.eye(3)]
    basis = np.linalg.qr(flat(np.array([*translations, *rotations, mean])).T)[0]
    similar: Floats = flat(factors) @ basis @ basis.T
    return factors - similar.reshape(factors.shape)


def similarity_aligned(shape: Floats, target: Floats, which: Bools) -> Floats:
    """The shape, with the pose and size that lay those of its vertices on the target's."""
    scaled = shape * np.sqrt(target[which].var(axis=0).sum() / shape[which].var(axis=0).sum())
    return transformed(scaled, fit_rigid(scaled[which], target[which]))


def warp_factors(points: Floats, warps: Iterable[tuple[float, float]]) -> Floats:
    """Of a Gaussian process with these (width, deviation) pairs, by Nyström's approximation."""
    squared = ((points[:, None] - points[:_WARP_INDUCING_POINTS]) ** 2).sum(axis=2)
    kernel = np.sum([std**2 * np.exp(-squared / (2 * width**2)) for width, std in warps], axis=0)
    values, vectors = np.linalg.eigh(kernel[:_WARP_INDUCING_POINTS])
    fields = (kernel @ (vectors[:, -_WARP_RANK:] / np.sqrt(values[-_WARP_RANK:]))).T
    return np.concatenate([fields[:, :, None] * axis for axis in np.eye(3)])
