"""Learn the default matcher's metric, weights and threshold from simulated pairs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh
from scipy.optimize import minimize
from scipy.special import expit

from nasion.arrays import Bools, Floats, Ints
from nasion.errors import NoFaceError
from nasion.face import FaceDetector
from nasion.matchers.default import Calibration
from nasion.matchers.default.score import (
    PARTS,
    TRAINED_OPTIONS,
    Evidence,
    gather_evidence,
    weighted_parts,
)
from nasion.matchers.default.template import (
    FINE_WIDTH,
    ROBUST_WIDTH,
    Records,
    complete_record,
    identity_vector,
    measured_record,
    view_terms,
)
from tools.matcher_scans import COHORT_SIZE, subject_scans
from tools.population import Population

_FOLDS = 4  # of cohorts, so that each metric sees three quarters of the people
_VIEW_BIAS_RIDGE = 5  # scans' worth of weight on no bias, which steadies rare views
_MAX_CLEAN_NOISINESS = 0.3  # from 0 for a laser to 1 for a depth camera
_MIN_CLEAN_VIEW_COSINE = 0.7  # 45° from the front, where the far cheek is lost
_MIN_FRONTAL_VIEW_COSINE = 0.9  # 26°; the average face needs both its sides
_SHRINKAGE = 0.15  # share of no metric at all, since real people differ in ways the model doesn't
_MIN_BETWEEN_VARIANCE = 0.01  # in units of the within-person one; an estimate can be negative
_COLOR_CONDITIONS = 6  # the last columns of `Evidence.conditions`, which need colour
_SCORING_ITERATIONS = 30  # of Fisher scoring; ample for so few coefficients
# Impostor deviations; only shortfalls from the easy separation need predicting.
_MAX_GENUINE_SCORE = TRAINED_OPTIONS.easy_separation + 1
_WEIGHT_DECAY = 0.02  # on standardised parts; simulated pairs are almost separable


@dataclass(frozen=True)
class Described:
    """Scans in which a face was found, a row each."""

    subjects: Ints
    records: Records
    identity: Floats

    def __getitem__(self, rows: Bools) -> "Described":
        return Described(self.subjects[rows], self.records[rows], self.identity[rows])


def describe_subject(
    population: Population, detector: FaceDetector, number: int
) -> list[Described]:
    described = []
    for scan in subject_scans(population, number):
        with suppress(NoFaceError):
            face = detector.detect(scan)
            record = measured_record(face)
            described.append(Described(np.array([number]), record, identity_vector(face)[None]))
    return described


def fit_matcher(described: Sequence[Described]) -> dict[str, NDArray[Any]]:
    """The arrays of matcher.npz."""
    scans = Described(
        subjects=np.concatenate([part.subjects for part in described]),
        records=np.concatenate([part.records for part in described]),
        identity=np.concatenate([part.identity for part in described]),
    )
    evidence, genuine = _held_out_pairs(scans)
    parameters = _fit_metric(scans)
    for kind in ("shape", "color"):
        parameters |= _fit_weights(evidence, genuine, kind)
    scores = weighted_parts(evidence, parameters, "color").sum(axis=1)
    calibration = Calibration.from_strangers(scores[~genuine & evidence.in_color])
    return parameters | {"calibration": np.array(astuple(calibration))}


def _held_out_pairs(scans: Described) -> tuple[Evidence, Bools]:
    """The evidence for each pair within a cohort, and whether it shows one person.

    It comes from a metric that hasn't seen them, or the weights would overrate the metric.
    """
    pairs = []
    for fold in range(_FOLDS):
        in_fold = scans.subjects // COHORT_SIZE % _FOLDS == fold
        held_out = scans[in_fold]
        complete_record(held_out.records, held_out.identity, _fit_metric(scans[~in_fold]))
        cohorts = held_out.subjects // COHORT_SIZE
        pairs += [_pairs(held_out[cohorts == cohort]) for cohort in np.unique(cohorts)]
    *columns, genuine = (np.concatenate(column) for column in zip(*pairs, strict=True))
    return Evidence(*columns), genuine


def _pairs(scans: Described) -> tuple[NDArray[Any], ...]:
    evidence = gather_evidence(scans.records, scans.records)
    first, second = np.triu_indices(len(scans.records), 1)
    columns = [getattr(evidence, field.name)[first, second] for field in fields(evidence)]
    return *columns, scans.subjects[first] == scans.subjects[second]


def _fit_metric(scans: Described) -> dict[str, NDArray[Any]]:
    terms = view_terms(scans.records)
    ridge = _VIEW_BIAS_RIDGE * np.eye(terms.shape[1])
    view_bias = np.linalg.solve(terms.T @ terms + ridge, terms.T @ scans.identity)
    unbiased = scans.identity - terms @ view_bias
    view_cosine = scans.records["view"][:, 2]
    clean = scans.records["noisiness"] < _MAX_CLEAN_NOISINESS
    clean &= view_cosine > _MIN_CLEAN_VIEW_COSINE
    frontal_maps = scans.records["maps"][view_cosine > _MIN_FRONTAL_VIEW_COSINE]
    return {
        "view_bias": view_bias.astype(np.float32),
        "fine": _discriminants(unbiased[clean], scans.subjects[clean], FINE_WIDTH),
        "robust": _discriminants(unbiased, scans.subjects, ROBUST_WIDTH),
        "average": np.rint(frontal_maps.mean(axis=0)).astype(np.int8),
    }


def _discriminants(vectors: Floats, subjects: Ints, count: int) -> Floats:
    """Linear discriminant analysis, with each direction weighted as a likelihood ratio would."""
    first, second = np.nonzero(np.triu(subjects[:, None] == subjects, 1))
    differences = vectors[first] - vectors[second]
    within = _shrunk(differences.T @ differences / (2 * len(differences)))
    ratios, axes = eigh(_shrunk(np.cov(vectors.T)), within)
    between = (ratios[-count:] - 1).clip(_MIN_BETWEEN_VARIANCE)
    weighted: Floats = axes[:, -count:] * np.sqrt(between / (1 + 2 * between))
    return weighted.astype(np.float32)


def _shrunk(covariance: Floats) -> Floats:
    isotropic: Floats = np.eye(len(covariance)) * np.trace(covariance) / len(covariance)
    return (1 - _SHRINKAGE) * covariance + _SHRINKAGE * isotropic


def _fit_weights(evidence: Evidence, genuine: Bools, kind: str) -> dict[str, Floats]:
    """Centre each part on what impostors score in like conditions, weigh them, scale the sum."""
    conditions, used = evidence.conditions.copy(), np.ones(len(PARTS))
    if kind == "shape":
        conditions[:, -_COLOR_CONDITIONS:] = 0
        used[PARTS.index("color")] = 0
    chosen = evidence.in_color | (kind == "shape")
    impostors, mates = chosen & ~genuine, chosen & genuine

    impostor_mean = _regress(conditions[impostors], evidence.parts[impostors])
    centered = (evidence.parts - conditions @ impostor_mean) * used
    weights = np.array([_logistic(centered, genuine, share * chosen) for share in evidence.blend.T])
    sums = (centered * (evidence.blend @ weights)).sum(axis=1)
    impostor_log_std = _regress_log_std(conditions[impostors], sums[impostors])
    scores = sums[mates] * np.exp(-conditions[mates] @ impostor_log_std)
    genuine_mean = _regress(conditions[mates], np.minimum(scores, _MAX_GENUINE_SCORE))
    # These keys are the file's, and galleries know the file by its hash.
    stored = {
        "usual": impostor_mean,
        "weights": weights,
        "spread": impostor_log_std,
        "expected": genuine_mean,
    }
    return {f"{kind}_{name}": values.astype(np.float32) for name, values in stored.items()}


def _regress(conditions: Floats, values: Floats) -> Floats:
    return np.linalg.lstsq(conditions, values, rcond=None)[0]


def _regress_log_std(conditions: Floats, values: Floats) -> Floats:
    """Fisher scoring of a zero-mean normal whose log deviation is linear in the conditions."""
    coefficients = np.zeros(conditions.shape[1])
    for _ in range(_SCORING_ITERATIONS):
        standardized = values * np.exp(-conditions @ coefficients)
        step = (standardized**2 - 1) / 2
        coefficients += _regress(conditions, step) / max(1, step.mean())  # damped while far off
    return coefficients


def _logistic(parts: Floats, genuine: Bools, pair_weights: Floats) -> Floats:
    """Logistic regression with no negative weight, scaled so impostors' sums have deviation 1."""
    stds = np.sqrt(np.average(parts[~genuine] ** 2, 0, pair_weights[~genuine])) + 1e-9
    signs = np.where(genuine, 1, -1)[:, None]
    signed = np.column_stack([parts / stds, np.ones(len(genuine))]) * signs
    class_totals = np.where(genuine, pair_weights[genuine].sum(), pair_weights[~genuine].sum())
    balanced = pair_weights / class_totals

    def loss(weights: Floats) -> tuple[float, Floats]:
        margins, decay = signed @ weights, _WEIGHT_DECAY * np.append(weights[:-1], 0)
        value = balanced @ np.logaddexp(0, -margins) + decay @ weights / 2
        return value, decay - (balanced * expit(-margins)) @ signed

    bounds = [*[(0, None)] * parts.shape[1], (None, None)]  # the last is the intercept
    weights = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x[:-1] / stds
    variance = np.average((parts @ weights)[~genuine] ** 2, weights=balanced[~genuine])
    scaled: Floats = weights / np.sqrt(variance)
    return scaled
