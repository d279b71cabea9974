"""A probe's score against a subject, and the threshold that it must pass."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nasion.gallery.encoder import AdaptiveEncoder, CohortScorer, EncodedFace, Encoder
from nasion.gallery.index import Index
from nasion.gallery.tables import Tables
from nasion.matchers.decisions import Calibration


@dataclass(frozen=True)
class Match:
    """With the subject's best scan."""

    subject: str
    score: float
    template: EncodedFace
    pair_score: float
    """Before the gallery's own corrections."""


class Scorer:
    """For use within one transaction."""

    def __init__(self, encoder: Encoder, tables: Tables, index: Index, probe: EncodedFace) -> None:
        self.encoder, self.tables, self.index, self.probe = encoder, tables, index, probe
        self._pair_scores: dict[int, float] = {}

    def pair_scores(self, scans: Sequence[int]) -> dict[int, float]:
        """Of these scans, and of all that were asked for before."""
        if new := [scan for scan in scans if scan not in self._pair_scores]:
            scores = self.encoder.compare([self.probe], self.index.templates(self.tables, new))[0]
            self._pair_scores.update(zip(new, scores.tolist(), strict=True))
        return self._pair_scores

    def matches(self, subjects: Sequence[str]) -> list[Match]:
        """The best first."""
        scans = [
            (s, *entry)
            for s in subjects
            for entry in enumerate(self.index.scans_of(self.tables, s))
        ]
        if not scans:
            return []
        names, places, numbers = map(list, zip(*scans, strict=True))
        templates = self.index.templates(self.tables, numbers)
        scored = self.pair_scores(numbers)
        pair_scores = np.array([scored[number] for number in numbers])
        scores = pair_scores
        if self._cohort is not None:
            _, (scores,) = self._cohort.compare([self.probe], templates, names)
        scores = scores - [handicap(self.encoder.calibration, place) for place in places]
        # One scan under two names is a tie, whoever else those two are measured against.
        scores = np.array([scores[pair_scores == own].max() for own in pair_scores])
        best: dict[str, Match] = {}
        for row in np.argsort(-scores, kind="stable"):
            match = Match(names[row], float(scores[row]), templates[row], float(pair_scores[row]))
            best.setdefault(names[row], match)
        return list(best.values())

    def threshold(self, rate: float, subjects: int = 1) -> float:
        """Each subject is a chance to accept a stranger, so each gets a share of the rate."""
        self.calibration.threshold(rate)  # refuses a senseless rate before it is divided
        return self.calibration.threshold(rate / max(subjects, 1))

    def explain(self, match: Match) -> tuple[dict[str, float], dict[str, str]]:
        """The parts of its score, and what was left out."""
        if not isinstance(self.encoder, AdaptiveEncoder):
            return {}, {}
        parts = self.encoder.explain(self.probe, match.template)
        left_out = self.encoder.left_out(self.probe, match.template)
        if self._why_uncalibrated:
            left_out["calibration"] = self._why_uncalibrated
        return parts | {"gallery": match.score - match.pair_score}, left_out

    @cached_property
    def calibration(self) -> Calibration:
        settings = self.tables.settings()
        if settings.calibration is None or self._why_uncalibrated:
            return self.encoder.calibration
        if self._cohort is not None and settings.adapted_calibration is not None:
            return settings.adapted_calibration
        return settings.calibration

    @cached_property
    def _why_uncalibrated(self) -> str | None:
        """The gallery's own calibration holds if the probe and the people are of its kind."""
        own = self.tables.settings().calibration
        if own is None or not isinstance(self.encoder, AdaptiveEncoder):
            return None
        enrolled = self.index.templates(self.tables, list(self.index.cohort_scans(self.tables)))
        kinds = [self.encoder.kind(template) for template in enrolled]
        return own.why_unfit(self.encoder.kind(self.probe), *sorted(kinds, key=kinds.count)[-1:])

    @cached_property
    def _cohort(self) -> CohortScorer | None:
        if not isinstance(self.encoder, AdaptiveEncoder):
            return None
        return self.index.cohort(self.tables, self.encoder)


def handicap(calibration: Calibration, place: float) -> float:
    """A further scan is a further chance for a stranger, if a small one, being of one face.

    It bears that cost itself, so that adding it never lowers a score.
    """
    return calibration.step * math.log10(4 * place) if place else 0.0
