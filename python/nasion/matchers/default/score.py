"""From two templates to one score, in standard deviations of strangers' scores."""

from dataclasses import dataclass

import numpy as np

from nasion._core import recognition as _native
from nasion.arrays import Bools, Floats
from nasion.matchers.default.template import Parameters, Records

PARTS = ("fine", "robust", "relief", "detail", "color")
EASY = 6.0  # deviations between a true pair and strangers, where telling them apart is easy
_MIN_COLOR_OVERLAP = 0.04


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


def gather_evidence(probes: Records, gallery: Records) -> Evidence:
    shape = len(probes), len(gallery)
    likeness = _native.compare_maps(probes["maps"], gallery["maps"]).reshape(*shape, -1)
    *of_maps, shape_overlap, color_overlap = np.moveaxis(likeness, 2, 0)

    def products(name: str) -> Floats:
        sums: Floats = np.einsum("pd,gd->pg", probes[name], gallery[name])
        return sums

    def differences(name: str) -> Floats:
        differences: Floats = probes[name][:, None] - gallery[name]
        return differences

    noisier = np.maximum.outer(probes["noisiness"], gallery["noisiness"])
    cleaner = np.minimum.outer(probes["noisiness"], gallery["noisiness"])
    turn = np.linalg.norm(differences("view"), axis=2)
    in_color = color_overlap > _MIN_COLOR_OVERLAP
    conditions = [
        np.ones(shape, np.float32),
        turn,
        np.abs(differences("view")[..., 1]),
        np.sqrt(shape_overlap),
        np.log1p(np.linalg.norm(differences("expression"), axis=2)),
        np.minimum.outer(probes["typicality"], gallery["typicality"]),
        np.sqrt(color_overlap),
    ]
    parts = np.stack([products("fine"), products("robust"), *of_maps], axis=2)
    parts = np.arctanh(parts.clip(-0.97, 0.97))
    blend = np.stack([1 - noisier, noisier - cleaner, cleaner], axis=2)
    by_kind = np.stack(conditions, axis=2)[..., None] * blend[:, :, None]
    return Evidence(parts, by_kind.reshape(*shape, -1), blend, in_color)


def contributions(evidence: Evidence, parameters: Parameters, color: bool = True) -> Floats:
    """What each of `PARTS` adds to the score, and last the allowance for hard conditions."""
    by_shape = weighed(evidence, parameters, "shape")
    if not color:
        return by_shape
    return np.where(evidence.in_color[..., None], weighed(evidence, parameters, "color"), by_shape)


def weighed(evidence: Evidence, parameters: Parameters, kind: str) -> Floats:
    """The contributions under one calibration: "shape" alone, or with "color"."""
    usual = np.einsum("...c,cp->...p", evidence.conditions, parameters[f"{kind}_usual"])
    weights = np.einsum("...b,bp->...p", evidence.blend, parameters[f"{kind}_weights"])
    spread = np.exp(np.einsum("...c,c->...", evidence.conditions, parameters[f"{kind}_spread"]))
    added = (evidence.parts - usual) * weights / spread[..., None]
    # Where true pairs score lower, add what they fall short by, so that they all meet one bar.
    expected = np.einsum("...c,c->...", evidence.conditions, parameters[f"{kind}_expected"])
    allowance = EASY - expected.clip(EASY / 2, EASY)
    return np.concatenate([added, allowance[..., None]], axis=-1)
