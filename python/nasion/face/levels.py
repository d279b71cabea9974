"""The built-in model at three levels of detail, in the form that the C++ fit works on."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats, Ints
from nasion.face.zones import vertex_zones
from nasion.models.face_model import builtin_model
from nasion.models.parameters import load_parameters


@dataclass(frozen=True, eq=False)
class Level:
    """The model's first vertices and first identity modes, with all of its expression modes."""

    fitter: _native.ModelFitter
    modes: Ints
    """Which of the whole model's modes these are."""
    areas: Floats
    """Each vertex's share of the surface, in square millimetres."""


@cache
def upper_face_level() -> Level:
    """The coarse level, deaf to whatever the jaw moves."""
    return _level(load_parameters("face_model")["coarse_triangles"], 16, _stillness(4.0) ** 2)


@cache
def coarse_level() -> Level:
    return _level(load_parameters("face_model")["coarse_triangles"], identity_modes=16)


@cache
def middle_level() -> Level:
    return _level(load_parameters("face_model")["middle_triangles"], identity_modes=48)


@cache
def fine_level() -> Level:
    return _level(builtin_model().triangles, builtin_model().identity_count)


@cache
def rigid_template() -> _native.RigidTemplate:
    model = builtin_model()
    triangles = load_parameters("face_model")["middle_triangles"]
    count = triangles.max() + 1
    return _native.RigidTemplate(
        model.mean[:count],
        triangles,
        (_bareness() * _stillness(12.0))[:count],
        vertex_zones()[:count],
    )


def _level(triangles: Ints, identity_modes: int, trust: Floats | float = 1.0) -> Level:
    model, count = builtin_model(), triangles.max() + 1
    modes: Ints = np.r_[:identity_modes, model.identity_count : len(model.mode_scales)]
    fitter = _native.ModelFitter(
        model.mean[:count],
        triangles,
        model.modes[:count].take(modes, axis=2),
        model.mode_scales[modes],
        (_bareness() * trust)[:count],
        model.expression_shares,
        model.expression_means,
        np.linalg.inv(model.expression_covariances),
    )
    return Level(fitter, modes, fitter.areas())


def _stillness(millimetres: float) -> Floats:
    """One half for a vertex that an opening mouth moves this far."""
    model = builtin_model()
    opening = np.append(np.zeros(model.identity_count), model.named_expressions["open_mouth"])
    moved = fine_level().fitter.shape(opening) - model.mean
    stillness: Floats = 1 / (1 + (moved**2).sum(1) / millimetres**2)
    return stillness


def _bareness() -> Floats:
    """How surely each vertex is bare: hair falls over the forehead and the sides."""
    x, y, _ = builtin_model().mean.T
    trust: Floats = np.interp(y, [48, 75], [1, 0.25]) * np.interp(np.abs(x), [50, 68], [1, 0.4])
    return trust
