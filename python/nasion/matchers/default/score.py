"""From the evidence to a score: the logarithm of how much likelier it is for one person than two.

Shape, colour and a face network are three sources. Each gives log odds for a usual overlap, and a
strength that is less for a smaller one, and 0 where the source is left out.
"""

from typing import NamedTuple

import numpy as np

from nasion.arrays import Floats
from nasion.matchers.default.evidence import Evidence

SOURCES = SHAPE, COLOR, NETWORK = range(3)
MIN_COLOR_OVERLAP = 0.04  # of the map; less correlates by chance
USUAL_OVERLAP = 0.7  # of the map, for two frontal scans
# Halfway between strangers and true pairs from a depth camera, so that each part's sign tells.
_MID_CORRELATION, _MID_NEARNESS, _MID_SIZE_DIFFERENCE = 0.45, 0.3, 0.04
_MID_RELIEF_NEARNESS, _MID_TONE_NEARNESS = -3.0, -2.3
# Light, make-up or a camera's fault spoil so many true pairs' colour, which bounds what it can
# hold against them.
_COLOR_FAILURE_RATE = 0.5
# Nor does it undo what the shape shows by itself: between these log odds, its objection fades.
_SHAPE_ALONE = (2.0, 3.5)
# Colour is easily borrowed, so the shape sets a ceiling on the sum of both. At this shape it is the
# second, which is under any usual threshold; it falls slowly below there, and rises fast above.
_NEUTRAL_SHAPE, _NEUTRAL_CEILING, _CEILING_SLOPES = 0.75, 2.4, (0.3, 8.0)
_MAX_NETWORK_ALONE = 9.0  # that a network adds, less what the shape denies


class Weights(NamedTuple):
    """Fitted by logistic regression. The defaults are where that starts."""

    identity: float = 2.0
    nearness: float = 1.0
    size_difference: float = 10.0
    relief: float = 3.0
    relief_nearness: float = 3.0
    detail: float = 5.0
    shape_view: float = 4.0
    """Strangers who are seen from one direction share the scanner's errors."""
    shape_offset: float = 3.0
    clean_offset: float = 0.0
    """A cleaner scan shows more of what its population shares, and the model lacks."""
    shape_overlap_power: float = 0.5

    edges: float = 30.0
    typicality: float = 30.0
    tone: float = 2.0
    color_view: float = 7.0
    color_noise: float = 7.0
    color_offset: float = 18.0
    grey_offset: float = 1.5
    color_overlap_power: float = 0.6


class Sources(NamedTuple):
    """Both are (..., `SOURCES`)."""

    log_odds: Floats
    strength: Floats


def shape_parts(evidence: Evidence, weights: Weights) -> dict[str, Floats]:
    """The shape's log odds, part by part. A covering pulls the fit, and so its identity weights."""
    e, w, is_bare = evidence, weights, ~evidence.is_covered
    # Faces that lie far from the mean in one direction correlate, whoever they are.
    usual = 1 - e.odd_size
    robust = (
        usual * w.identity / 2 * (e.robust - _MID_CORRELATION)
        + w.nearness * (e.nearness - _MID_NEARNESS)
        - w.size_difference * (e.size_difference - _MID_SIZE_DIFFERENCE)
    )
    return {
        "fine": is_bare * usual * w.identity / 2 * (e.fine - _MID_CORRELATION),
        "robust": is_bare * robust,
        "relief": usual * w.relief * (e.relief - _MID_CORRELATION)
        + w.relief_nearness * (e.relief_nearness - _MID_RELIEF_NEARNESS),
        "detail": usual * w.detail * e.cleanness * e.detail,
        "conditions": w.shape_view * np.sqrt(e.view_difference)
        - w.clean_offset * e.cleanness
        - w.shape_offset,
    }


def weigh(evidence: Evidence, weights: Weights, color: bool = True) -> Sources:
    """Without a network."""
    e, w = evidence, weights
    color_odds = (
        w.edges * e.edges
        - w.typicality * e.typicality
        + w.tone * (e.tone_nearness - _MID_TONE_NEARNESS)
        + w.color_view * np.sqrt(e.view_difference)
        + w.color_noise * e.log_noise
        - w.grey_offset * e.is_grey
        - w.color_offset
    )
    in_color, none = color & (e.color_overlap > MIN_COLOR_OVERLAP), np.zeros_like(color_odds)
    shape_strength = _strength(e.shape_overlap, w.shape_overlap_power)
    color_strength = in_color * _strength(e.color_overlap, w.color_overlap_power)
    return Sources(
        np.stack([sum(shape_parts(e, w).values()), color_odds, none], axis=-1),
        np.stack([shape_strength, color_strength, none], axis=-1),
    )


def contributions(sources: Sources) -> Floats:
    """What each source adds to the score."""
    shape, color, network = np.moveaxis(sources.log_odds * sources.strength, -1, 0)
    beyond = shape - _NEUTRAL_SHAPE
    ceiling = _NEUTRAL_CEILING + np.maximum(*(slope * beyond for slope in _CEILING_SLOPES))
    color = np.minimum(_unless_failed(color), ceiling - shape)
    network = np.minimum(_unless_failed(network), (_MAX_NETWORK_ALONE + shape).clip(0))
    objection = np.interp(shape, _SHAPE_ALONE, (1, 0))
    color, network = (np.maximum(added, objection * added) for added in (color, network))
    return np.stack([shape, color, network], axis=-1)


def _unless_failed(log_odds: Floats) -> Floats:
    mixed = np.logaddexp(log_odds + np.log1p(-_COLOR_FAILURE_RATE), np.log(_COLOR_FAILURE_RATE))
    return np.where(log_odds == 0, 0, mixed)


def _strength(overlap: Floats, power: float) -> Floats:
    strength: Floats = (overlap / USUAL_OVERLAP + 1e-9) ** power
    return strength
