"""From two templates to one score, in standard deviations of strangers' scores."""

import math
from dataclasses import dataclass
from numbers import Real

import numpy as np

from nasion._core import recognition as _native
from nasion.arrays import Bools, Floats
from nasion.errors import InputError
from nasion.matchers.default.template import Parameters, Records

PARTS = ("fine", "robust", "relief", "detail", "color")


@dataclass(frozen=True)
class ScoreOptions:
    """The weights were trained with these, so a change to any of them needs retraining."""

    max_correlation: float = 0.97
    """Fisher's transform is infinite at 1, where a single part would decide alone."""
    min_color_overlap: float = 0.04
    """The share of the map that both scans must show in colour; less correlates by chance."""
    easy_separation: float = 6.0
    """Impostor deviations up to a genuine score, where telling the two apart is easy."""
    max_quality_offset: float = 3.0
    """Impostor deviations; the most that hard conditions add, since impostors get it too."""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not (isinstance(value, Real) and 0 <= float(value) < math.inf):
                raise InputError(f"{name} must be a finite number of at least 0, not {value!r}")
        if not 0 < self.max_correlation < 1:
            raise InputError(f"max_correlation must be between 0 and 1, not {self.max_correlation}")


TRAINED_OPTIONS = ScoreOptions()


@dataclass(frozen=True)
class Evidence:
    """All arrays are (probes, gallery, ...)."""

    parts: Floats
    """A correlation for each of `PARTS`, in Fisher's transform."""
    conditions: Floats
    """What shifts or spreads those: view, overlap and expression, once for each of `blend`."""
    blend: Floats
    """How far the pair is one of two clean scans, one of each kind, or two noisy ones."""
    in_color: Bools


def gather_evidence(
    probes: Records, gallery: Records, options: ScoreOptions = TRAINED_OPTIONS
) -> Evidence:
    shape = len(probes), len(gallery)
    correlations = _native.correlate_maps(probes["maps"], gallery["maps"]).reshape(*shape, -1)
    *of_maps, shape_overlap, color_overlap = np.moveaxis(correlations, 2, 0)

    def products(name: str) -> Floats:
        sums: Floats = np.einsum("pd,gd->pg", probes[name], gallery[name])
        return sums

    def differences(name: str) -> Floats:
        differences: Floats = probes[name][:, None] - gallery[name]
        return differences

    noisier = np.maximum.outer(probes["noisiness"], gallery["noisiness"])
    cleaner = np.minimum.outer(probes["noisiness"], gallery["noisiness"])
    view_difference = np.linalg.norm(differences("view"), axis=2)
    in_color = color_overlap > options.min_color_overlap
    conditions = [
        np.ones(shape, np.float32),
        view_difference,
        np.abs(differences("view")[..., 1]),
        np.sqrt(shape_overlap),
        np.log1p(np.linalg.norm(differences("expression"), axis=2)),
        np.minimum.outer(probes["typicality"], gallery["typicality"]),
        np.sqrt(color_overlap),
    ]
    parts = np.stack([products("fine"), products("robust"), *of_maps], axis=2)
    parts = np.arctanh(parts.clip(-options.max_correlation, options.max_correlation))
    blend = np.stack([1 - noisier, noisier - cleaner, cleaner], axis=2)
    by_kind = np.stack(conditions, axis=2)[..., None] * blend[:, :, None]
    return Evidence(parts, by_kind.reshape(*shape, -1), blend, in_color)


def contributions(
    evidence: Evidence,
    parameters: Parameters,
    color: bool = True,
    options: ScoreOptions = TRAINED_OPTIONS,
) -> Floats:
    """What each of `PARTS` adds to the score, and last the offset for hard conditions."""
    by_shape = weighted_parts(evidence, parameters, "shape", options)
    if not color:
        return by_shape
    with_color = weighted_parts(evidence, parameters, "color", options)
    return np.where(evidence.in_color[..., None], with_color, by_shape)


def weighted_parts(
    evidence: Evidence, parameters: Parameters, kind: str, options: ScoreOptions = TRAINED_OPTIONS
) -> Floats:
    """The contributions under one calibration: "shape" alone, or with "color"."""
    impostor_mean = np.einsum("...c,cp->...p", evidence.conditions, parameters[f"{kind}_usual"])
    weights = np.einsum("...b,bp->...p", evidence.blend, parameters[f"{kind}_weights"])
    impostor_std = np.exp(
        np.einsum("...c,c->...", evidence.conditions, parameters[f"{kind}_spread"])
    )
    normalized = (evidence.parts - impostor_mean) * weights / impostor_std[..., None]
    # Where true pairs score lower, add what they fall short by, so that they all meet one bar.
    genuine_mean = np.einsum("...c,c->...", evidence.conditions, parameters[f"{kind}_expected"])
    easy = options.easy_separation
    quality_offset = easy - genuine_mean.clip(easy - options.max_quality_offset, easy)
    return np.concatenate([normalized, quality_offset[..., None]], axis=-1)
