"""Fit the built-in face model: a template, and principal components of simulated faces on it."""

from pathlib import Path

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.landmarks import LANDMARK_NAMES
from tools import expressions
from tools.ict import LANDMARK_VERTICES
from tools.template import coarsened, lay_out

_IDENTITY_MODES, _EXPRESSION_MODES = 128, 32
# Real faces leave any model's span: smooth random warps, as (width, size) in millimetres.
_WARPS = ((45.0, 0.6), (20.0, 0.35))
_SIZE_SPREAD = 0.03  # beyond the adults that the source model knows
_TORN = 7.0  # millimetres by which an edge across the lips grows when the mouth opens
_SKIN_END, _EYEBALL_START = 11248, 21451


def fit_face_model(source: Path, seed: int) -> dict[str, Floats]:
    ict = dict(np.load(source))
    rng = np.random.default_rng(seed)
    head, names = ict["mean"].astype(float), ict["expression_names"].tolist()
    eyeball = np.arange(len(head)) >= _EYEBALL_START
    outer = ict["triangles"][((ict["triangles"] < _SKIN_END) | eyeball[ict["triangles"]]).all(1)]
    layout = lay_out(head, outer, eyeball, LANDMARK_VERTICES, seed)
    mean = layout.from_head @ head
    mean = (mean + _mirrored(mean, layout.mirror)) / 2
    mean -= mean[layout.landmark_vertices["pronasale"]]

    people = layout.displacements(ict["identity"].astype(float))
    people = np.concatenate([people, _mirrored(people, layout.mirror)]) / np.sqrt(2)
    factors = np.concatenate([people, _warps(mean), _SIZE_SPREAD * mean[None]])
    identity = _principal(_without_motion(factors, mean))
    identity = identity[:_IDENTITY_MODES]

    actions = layout.displacements(ict["expression"].astype(float))
    kinds = expressions.draw_kinds(names, 3000, rng)
    moments = sum(share * draws.T @ draws / len(draws) for share, draws in kinds)
    expression = _principal(np.tensordot(np.linalg.cholesky(moments).T, actions, 1))
    expression = expression[:_EXPRESSION_MODES]
    from_actions = _flat(actions) @ np.linalg.pinv(_flat(expression))
    named = {name: expressions.blend(names, blend) for name, blend in expressions.NAMED.items()}

    opened = mean + np.tensordot(named["open_mouth"], actions, 1)
    growth = _edge_lengths(opened, layout.triangles) - _edge_lengths(mean, layout.triangles)
    triangles = layout.triangles[growth.max(1) < _TORN].astype(np.int32)
    modes = np.moveaxis(np.concatenate([identity, expression]), 0, 2)
    scales = np.abs(modes).max((0, 1)) / 127
    return {
        "mean": mean.astype(np.float32),
        "triangles": triangles,
        "coarse_triangles": coarsened(mean, triangles, 600),
        "middle_triangles": coarsened(mean, triangles, 1700),
        "mirror": layout.mirror.astype(np.int32),
        "landmarks": np.array([layout.landmark_vertices[name] for name in LANDMARK_NAMES]),
        "modes": np.ascontiguousarray(np.rint(modes / scales), np.int8),
        "mode_scales": scales.astype(np.float32),
        "expression_means": np.array([(draws @ from_actions).mean(0) for _, draws in kinds]),
        "expression_covariances": np.array([np.cov((d @ from_actions).T) for _, d in kinds]),
        "expression_shares": np.array([share for share, _ in kinds]),
        "names": np.array(list(named)),
        "named": np.array(list(named.values())) @ from_actions,
    }


def _flat(shapes: Floats) -> Floats:
    return shapes.reshape(len(shapes), -1)


def _mirrored(shapes: Floats, mirror: Ints) -> Floats:
    return shapes[..., mirror, :] * [-1, 1, 1]


def _edge_lengths(points: Floats, triangles: Ints) -> Floats:
    return np.linalg.norm(points[triangles] - points[np.roll(triangles, 1, axis=1)], axis=2)


def _principal(factors: Floats) -> Floats:
    """The principal components of standard normal mixtures of `factors`, one deviation long."""
    vectors = np.linalg.eigh(_flat(factors) @ _flat(factors).T)[1][:, ::-1]
    components = np.tensordot(vectors.T, factors, 1)
    return components * np.sign(_flat(components) @ np.arange(factors[0].size))[:, None, None]


def _warps(mean: Floats) -> Floats:
    """Factors of a Gaussian process over the face, through its first, evenly spread vertices."""
    squared = ((mean[:, None] - mean[:400]) ** 2).sum(2)
    kernel = sum(size**2 * np.exp(-squared / (2 * width**2)) for width, size in _WARPS)
    values, vectors = np.linalg.eigh(kernel[:400])
    fields = (kernel @ (vectors[:, -100:] / np.sqrt(values[-100:]))).T
    return np.concatenate([fields[:, :, None] * axis for axis in np.eye(3)])


def _without_motion(factors: Floats, mean: Floats) -> Floats:
    motions = [np.broadcast_to(axis, mean.shape) for axis in np.eye(3)]
    motions += [np.cross(axis, mean) for axis in np.eye(3)]
    basis = np.linalg.qr(_flat(np.array(motions)).T)[0]
    return (_flat(factors) - _flat(factors) @ basis @ basis.T).reshape(factors.shape)
