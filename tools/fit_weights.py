"""Fit the score's weights and its threshold: the only numbers that real scans have a say in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from nasion.arrays import Bools, Floats, Ints
from nasion.matchers.decisions import FALSE_ACCEPT_RATE, Calibration
from nasion.matchers.default.evidence import Evidence, gather_evidence
from nasion.matchers.default.score import Weights, contributions, weigh
from nasion.matchers.default.template import FaceTemplate, Records

# The loss is the cross entropy at two priors, each with its weight: where decisions are taken, at
# about one true pair in 30, and at even odds, where errors are equal.
_LOG_PRIORS = {-3.5: 1.0, 0.0: 0.2}
_SHAPE_ALONE_WEIGHT = 0.5  # of the same pairs without colour, whose score must hold by itself
_MAX_PAIRS = 3000, 9000  # true ones and strangers' of each set; more only cost time
_PULL = 0.02  # towards the starting weights, for a change of their own size; it steadies small sets
_OFFSET_STEP, _MAX_OFFSET_STEPS = 0.1, 60  # in log odds
# Few real people have shown those kinds, so these leave room, and the first for colour to add to.
_SHAPE_OFFSET_RATE, _OFFSET_RATE = 0.25 * FALSE_ACCEPT_RATE, 0.75 * FALSE_ACCEPT_RATE
_MAX_ITERATIONS = 150


@dataclass(frozen=True)
class Pairs:
    evidence: Evidence
    subjects: Ints
    """(pairs, 2)"""

    @classmethod
    def among(cls, records: Records, subjects: Ints) -> "Pairs":
        first, second = np.triu_indices(len(records), 1)
        templates = [FaceTemplate(record.tobytes()) for record in records]
        evidence = Evidence._make(
            table[first, second] for table in gather_evidence(templates, templates)
        )
        return cls(evidence, np.column_stack([subjects[first], subjects[second]]))

    @classmethod
    def joined(cls, parts: Sequence["Pairs"]) -> "Pairs":
        columns = zip(*(part.evidence for part in parts), strict=True)
        subjects = np.concatenate([part.subjects for part in parts])
        return cls(Evidence(*map(np.concatenate, columns)), subjects)

    def __getitem__(self, rows: Bools | Ints) -> "Pairs":
        return Pairs(Evidence._make(column[rows] for column in self.evidence), self.subjects[rows])

    @property
    def genuine(self) -> Bools:
        genuine: Bools = self.subjects[:, 0] == self.subjects[:, 1]
        return genuine

    def of_half(self, half: int) -> "Pairs":
        """Those among every second person."""
        return self[(self.subjects % 2 == half).all(axis=1)]

    def scores(self, weights: Weights, color: bool = True) -> Floats:
        scores: Floats = contributions(weigh(self.evidence, weights, color)).sum(axis=-1)
        return scores


@dataclass(frozen=True)
class PairSet:
    pairs: Pairs
    weight: float
    sets_threshold: bool = False


def fit_weights(sets: Mapping[str, PairSet]) -> tuple[Weights, Calibration]:
    samples = [(_sample(own.pairs), own.weight) for own in sets.values()]
    start = np.array(Weights())

    def loss(factors: Floats) -> float:
        weights, total = Weights(*(start * factors)), _PULL * np.square(factors - 1).sum()
        for pairs, weight in samples:
            added = contributions(weigh(pairs.evidence, weights))
            total += weight * _cross_entropy(added.sum(axis=-1), pairs.genuine)
            total += weight * _SHAPE_ALONE_WEIGHT * _cross_entropy(added[:, 0], pairs.genuine)
        return float(total)

    bounds = [(0, None)] * len(start)
    found = minimize(loss, np.ones(len(start)), bounds=bounds, options={"maxiter": _MAX_ITERATIONS})
    weights = Weights(*(start * found.x).tolist())
    return _with_threshold(
        weights, Pairs.joined([s.pairs for s in sets.values() if s.sets_threshold])
    )


def _with_threshold(weights: Weights, pairs: Pairs) -> tuple[Weights, Calibration]:
    """The noisiest scans set it, in colour and by shape alone. Cleaner and grey ones are then
    given the offset at which it holds for them too.
    """
    strangers = pairs[~pairs.genuine]
    is_grey, is_noisy = strangers.evidence.is_grey, strangers.evidence.cleanness == 0
    scores = (
        strangers[is_noisy & ~is_grey].scores(weights),
        strangers[is_noisy].scores(weights, False),
    )
    lines = [Calibration.from_strangers(own) for own in scores]
    threshold, step = max(line.threshold() for line in lines), max(line.step for line in lines)
    for name, own, color, rate in (
        ("clean_offset", strangers[~is_noisy], False, _SHAPE_OFFSET_RATE),
        ("clean_offset", strangers[~is_noisy & ~is_grey], True, _OFFSET_RATE),
        ("grey_offset", strangers[is_grey], True, _OFFSET_RATE),
    ):
        for _ in range(_MAX_OFFSET_STEPS):
            if (own.scores(weights, color) > threshold).sum() <= rate * len(own.subjects):
                break
            weights = weights._replace(**{name: getattr(weights, name) + _OFFSET_STEP})
    return weights, Calibration(FALSE_ACCEPT_RATE, threshold, step)


def validate(sets: Mapping[str, PairSet]) -> dict[str, dict[str, int]]:
    """Decisions on each half of the people, by what was fitted on the other half."""
    counts = {name: np.zeros(4, int) for name, own in sets.items() if own.sets_threshold}
    for half in (0, 1):
        others = {
            n: PairSet(s.pairs.of_half(1 - half), s.weight, s.sets_threshold)
            for n, s in sets.items()
        }
        weights, calibration = fit_weights(others)
        for name, count in counts.items():
            pairs = sets[name].pairs.of_half(half)
            accepted, genuine = pairs.scores(weights) > calibration.threshold(), pairs.genuine
            count += np.sum([accepted & genuine, genuine, accepted & ~genuine, ~genuine], axis=1)
    names = "true_accepts", "true_pairs", "false_accepts", "stranger_pairs"
    return {name: dict(zip(names, count.tolist(), strict=True)) for name, count in counts.items()}


def _sample(pairs: Pairs) -> Pairs:
    rng, groups = np.random.default_rng(0), (pairs.genuine, ~pairs.genuine)
    rows = [rng.permutation(np.flatnonzero(g))[:n] for g, n in zip(groups, _MAX_PAIRS, strict=True)]
    chosen = pairs[np.concatenate(rows)]
    # In double precision, or the differences that the optimiser takes would be rounding.
    columns = (c.astype(float) if c.dtype.kind == "f" else c for c in chosen.evidence)
    return Pairs(Evidence._make(columns), chosen.subjects)


def _cross_entropy(scores: Floats, genuine: Bools) -> float:
    total = 0.0
    for prior, weight in _LOG_PRIORS.items():
        missed = np.logaddexp(0, -scores[genuine] - prior).sum() / max(genuine.sum(), 1)
        passed = np.logaddexp(0, scores[~genuine] + prior).sum() / max((~genuine).sum(), 1)
        total += weight * (missed + passed / np.exp(prior))
    return total
