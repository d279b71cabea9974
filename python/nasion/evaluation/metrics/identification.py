"""Rates of the decision "who is this?", from a (probes, gallery) array of scores.

A tie counts against the probe. A probe that failed has −inf throughout, and is right at no rank.
Several columns may be one subject's: their best counts.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Bools, Floats, Ints
from nasion.errors import InputError
from nasion.evaluation.metrics.verification import Roc, as_scores, roc_curve
from nasion.matchers.base import best_by_subject

Subjects = Sequence[Hashable]


@dataclass(frozen=True, eq=False)
class Ranking:
    """How each probe fared against the gallery's subjects."""

    mated: Bools
    """Whether the probe's subject is in the gallery."""
    ranks: Floats
    """The place of that subject, from 1; inf for a failure or a stranger."""
    own: Floats
    best_wrong: Floats
    rivals: Ints
    """The number of the subject with that best wrong score."""
    subject_count: int

    def cmc(self) -> Floats:
        if not self.mated.any():
            raise InputError("no probe's subject is in the gallery")
        found = self.ranks[np.isfinite(self.ranks)].astype(np.intp)
        counts = np.bincount(found, minlength=self.subject_count + 1)[1:]
        rates: Floats = np.cumsum(counts) / np.count_nonzero(self.mated)
        return rates

    def open_set(self) -> Roc:
        # A probe that failed raises no false alarm, and must not earn credit for that.
        scored = self.best_wrong > -np.inf
        alarms = self.best_wrong[scored] if scored.any() else self.best_wrong
        return roc_curve(self.identified(), alarms)

    def identified(self) -> Floats:
        """Each mated probe's own score if that comes first, else −inf."""
        scores: Floats = np.where(self.ranks == 1, self.own, -np.inf)[self.mated]
        return scores


def cmc_curve(scores: ArrayLike, probe_subjects: Subjects, gallery_subjects: Subjects) -> Floats:
    """The fraction of probes whose subject is among the best 1, 2, ...; strangers are left out."""
    return _checked_ranking(scores, probe_subjects, gallery_subjects).cmc()


def rank_one_rate(scores: ArrayLike, probe_subjects: Subjects, gallery_subjects: Subjects) -> float:
    """The fraction of probes whose own subject scores higher than every other."""
    return float(cmc_curve(scores, probe_subjects, gallery_subjects)[0])


def open_set_curve(scores: ArrayLike, probe_subjects: Subjects, gallery_subjects: Subjects) -> Roc:
    """FERET's open-set identification, with each probe also standing in for a stranger.

    `false_accept` is the fraction of probes whose best wrong match passes the threshold, which is
    not the pairwise rate. 1 − `false_reject` is the fraction whose own subject is first and passes.
    """
    return _checked_ranking(scores, probe_subjects, gallery_subjects).open_set()


def rank(scores: Floats, probe_numbers: Ints, gallery_numbers: Ints, mated: Bools) -> Ranking:
    """Rank finite or −inf scores, given the subjects as `number_subjects` numbers them."""
    best = best_by_subject(scores, gallery_numbers)
    rows = np.flatnonzero(mated)
    own = np.full(len(best), -np.inf, best.dtype)
    own[rows] = best[rows, probe_numbers[rows]]
    ranks = np.where(own > -np.inf, np.count_nonzero(best >= own[:, None], axis=1), np.inf)
    best[rows, probe_numbers[rows]] = -np.inf
    return Ranking(mated, ranks, own, best.max(axis=1), best.argmax(axis=1), best.shape[1])


def number_subjects(probe_subjects: Subjects, gallery_subjects: Subjects) -> tuple[Ints, Ints]:
    """Numbers from 0 for both, the gallery's subjects taking the lowest."""
    numbers: dict[Hashable, int] = {}
    gallery = [numbers.setdefault(subject, len(numbers)) for subject in gallery_subjects]
    probes = [numbers.setdefault(subject, len(numbers)) for subject in probe_subjects]
    return np.array(probes, np.intp), np.array(gallery, np.intp)


def _checked_ranking(scores: ArrayLike, probes: Subjects, gallery: Subjects) -> Ranking:
    matrix = as_scores(scores, "scores")
    if matrix.shape != (expected := (len(probes), len(gallery))):
        raise InputError(
            f"scores must have shape (probes, gallery), {expected}, not {matrix.shape}"
        )
    probe_numbers, gallery_numbers = number_subjects(probes, gallery)
    return rank(matrix, probe_numbers, gallery_numbers, probe_numbers <= gallery_numbers.max())
