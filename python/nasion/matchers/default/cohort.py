"""Scores beside those of other people from the same place, who share its camera and population.

This is symmetric score normalisation (Kenny, 2010), on each source's log odds.
"""

from collections.abc import Callable, Sequence

import numpy as np

from nasion.arrays import Floats
from nasion.matchers.default.score import Sources, contributions
from nasion.matchers.default.template import FaceTemplate

Weigher = Callable[[Sequence[FaceTemplate], Sequence[FaceTemplate]], Sources]

# Each for the shape, the colour and a network.
_USUAL_STRANGERS = np.array([-3.1, -3.0, -4.5])  # about their mean log odds in real galleries
_GAINS = np.array([0.1, 0.5, 0.2])  # with what they share taken out, the rest counts for more
_SHARED = 0.38  # of each face's excess over the usual, the share that a pair's odds lose
# A clean scanner parts strangers further, but spreads them as much, so that credit is bounded.
_MAX_CREDIT = 2.0
# Two scans that are poor in one way are unlike the cohort too, and would earn that credit. So a
# score rises by at most this share of itself.
_MAX_RISE = 0.35
_MAX_STRANGER = 6.0  # log odds; more is the same person under another name
_PRIOR_PEOPLE = 3.0  # a mean over so many counts half
_MAX_REMEMBERED = 4096  # enrolled templates


class Cohort:
    """One template each of some people. It keeps nothing else, and nothing on a disk."""

    def __init__(
        self, weigh: Weigher, templates: Sequence[FaceTemplate], subjects: Sequence[str]
    ) -> None:
        self._weigh, self._templates = weigh, list(templates)
        self._subjects = np.array(subjects, object)
        self._remembered: dict[FaceTemplate, Sources] = {}

    def compare(
        self,
        probes: Sequence[FaceTemplate],
        gallery: Sequence[FaceTemplate],
        subjects: Sequence[str],
        probe_subjects: Sequence[str] | None = None,
    ) -> tuple[Floats, Floats]:
        """The pairs' own scores, and the corrected ones; both (probes, gallery).

        A face is never measured against its own subject, where that is known.
        """
        is_other = np.array(subjects, object)[:, None] != self._subjects  # (gallery, cohort)
        for_probes = np.broadcast_to(is_other, (len(probes), *is_other.shape))
        if probe_subjects is not None:
            for_probes = for_probes & (
                np.array(probe_subjects, object)[:, None, None] != self._subjects
            )
        probe_excess, trust = _excess(self._weigh(probes, self._templates), for_probes)
        enrolled_excess, _ = _excess(self._against_cohort(gallery), is_other[:, None])
        pairs = self._weigh(probes, gallery)
        log_odds = pairs.log_odds - _SHARED * (probe_excess + enrolled_excess[:, 0])
        adapted = Sources(log_odds * (1 + _GAINS * trust), pairs.strength)
        alone = contributions(pairs).sum(axis=-1)
        ceiling = alone + _MAX_RISE * alone.clip(0)
        return alone, np.minimum(contributions(adapted).sum(axis=-1), ceiling)

    def _against_cohort(self, gallery: Sequence[FaceTemplate]) -> Sources:
        if len(self._remembered) > _MAX_REMEMBERED:
            self._remembered.clear()
        if new := [template for template in gallery if template not in self._remembered]:
            for template, *row in zip(new, *self._weigh(new, self._templates), strict=True):
                self._remembered[template] = Sources(*row)
        known = [self._remembered[template] for template in gallery]
        return Sources(*map(np.stack, zip(*known, strict=True)))


def _excess(sources: Sources, counted: Floats) -> tuple[Floats, Floats]:
    """How much more than usual each face is like strangers, and from 0 to 1 how sure that is.

    From (faces, cohort, sources) and (faces, cases, cohort), to (faces, cases, sources).
    """
    people = counted @ sources.strength
    excess = counted @ (
        sources.strength * (sources.log_odds.clip(max=_MAX_STRANGER) - _USUAL_STRANGERS)
    )
    total = people + _PRIOR_PEOPLE
    return np.maximum(excess, -_MAX_CREDIT * people) / total, people / total
