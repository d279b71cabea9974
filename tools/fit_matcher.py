"""Learn the default matcher's metric, weights and threshold from simulated pairs."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields

import numpy as np
from scipy.linalg import eigh
from scipy.optimize import minimize
from scipy.special import expit

from nasion.arrays import Bools, Floats, Ints
from nasion.errors import NoFaceError
from nasion.face.finder import find_face
from nasion.matchers.default import Calibration
from nasion.matchers.default.score import EASY, PARTS, Evidence, gather_evidence, weighed
from nasion.matchers.default.template import (
    FINE_WIDTH,
    ROBUST_WIDTH,
    Records,
    complete_record,
    measured_record,
    view_terms,
)
from tools.training_scans import PEOPLE_A_SITE, sitting

_COLOR_CONDITIONS = 6  # the last ones
_SHRINKAGE = 0.15  # towards no metric at all, since real people differ in ways the model doesn't


@dataclass(frozen=True)
class Sitter:
    number: int
    records: Records
    identity: Floats


def describe_sitter(number: int) -> Sitter:
    faces = []
    for scan in sitting(number):
        try:
            faces.append(find_face(scan))
        except NoFaceError:
            continue
    records = np.concatenate([measured_record(face) for face in faces])
    return Sitter(number, records, np.array([face.identity for face in faces]))


def fit_matcher(sitters: Sequence[Sitter]) -> dict[str, Floats]:
    records = np.concatenate([sitter.records for sitter in sitters])
    identity = np.concatenate([sitter.identity for sitter in sitters])
    people = np.concatenate([[sitter.number] * len(sitter.records) for sitter in sitters])
    sites = people // PEOPLE_A_SITE

    # The weights are learned on people whom the metric hasn't seen, or they would overrate it.
    pairs = []
    for fold in range(4):
        held = sites % 4 == fold
        unseen = records[held]
        metric = _fit_metric(records[~held], identity[~held], people[~held])
        complete_record(unseen, identity[held], metric)
        pairs += [_pairs(unseen[sites[held] == s], people[sites == s]) for s in set(sites[held])]
    *columns, same = map(np.concatenate, zip(*pairs, strict=True))
    evidence = Evidence(*columns)

    parameters = _fit_metric(records, identity, people)
    parameters |= _fit_weights(evidence, same, "shape") | _fit_weights(evidence, same, "color")
    strangers = weighed(evidence, parameters, "color").sum(1)[~same & evidence.in_color]
    simulated = Calibration.from_strangers(strangers)
    parameters["calibration"] = np.array(astuple(simulated))
    return parameters


def _fit_metric(records: Records, identity: Floats, people: Ints) -> dict[str, Floats]:
    terms = view_terms(records)
    view_bias = np.linalg.solve(terms.T @ terms + 5 * np.eye(terms.shape[1]), terms.T @ identity)
    unbiased = identity - terms @ view_bias
    noisy = records["noisiness"]
    clean = (noisy < 0.3) & (records["view"][:, 2] > 0.7)
    return {
        "view_bias": view_bias.astype(np.float32),
        "fine": _discriminants(unbiased[clean], people[clean], FINE_WIDTH),
        "robust": _discriminants(unbiased, people, ROBUST_WIDTH),
        "average": _average_maps(records),
    }


def _discriminants(vectors: Floats, people: Ints, width: int) -> Floats:
    """The directions in which people differ most against their own scans, weighed by how much."""
    first, second = np.nonzero(np.triu(people[:, None] == people, 1))
    changes = vectors[first] - vectors[second]
    within, total = _shrunk(changes.T @ changes / (2 * len(changes))), _shrunk(np.cov(vectors.T))
    ratios, axes = eigh(total, within)
    between = (ratios[-width:] - 1).clip(0.01)
    return (axes[:, -width:] * np.sqrt(between / (1 + 2 * between))).astype(np.float32)


def _shrunk(covariance: Floats) -> Floats:
    plain = np.eye(len(covariance)) * np.trace(covariance) / len(covariance)
    return (1 - _SHRINKAGE) * covariance + _SHRINKAGE * plain


def _average_maps(records: Records) -> Ints:
    frontal = records["maps"][records["view"][:, 2] > 0.9]
    return np.rint(frontal.mean(0)).astype(np.int8)


def _pairs(records: Records, people: Ints) -> tuple[Floats, ...]:
    """The evidence for each pair of scans at one site, and whether they show one person."""
    evidence, upper = gather_evidence(records, records), np.triu_indices(len(records), 1)
    columns = [getattr(evidence, field.name)[upper] for field in fields(evidence)]
    return *columns, people[upper[0]] == people[upper[1]]


def _fit_weights(evidence: Evidence, same: Bools, kind: str) -> dict[str, Floats]:
    """Centre each part on what strangers score in like conditions, weigh them, scale the sum."""
    conditions, used = evidence.conditions.copy(), np.ones(len(PARTS))
    if kind == "shape":
        conditions[:, -_COLOR_CONDITIONS:], used[PARTS.index("color")] = 0, 0
    chosen = evidence.in_color | (kind == "shape")
    strangers = chosen & ~same
    usual = np.linalg.lstsq(conditions[strangers], evidence.parts[strangers], rcond=None)[0]
    excess = (evidence.parts - conditions @ usual) * used
    weights = [_logistic(excess, same, share * chosen) for share in evidence.blend.T]
    sums = (excess * (evidence.blend @ weights)).sum(1)

    spread = np.zeros(conditions.shape[1])
    for _ in range(30):  # Fisher scoring of a normal whose log deviation is linear
        standard = sums[strangers] * np.exp(-conditions[strangers] @ spread)
        step = (standard**2 - 1) / 2
        spread += np.linalg.lstsq(conditions[strangers], step, rcond=None)[0] / max(1, step.mean())
    mates = conditions[chosen & same]
    scores = np.minimum(sums[chosen & same] * np.exp(-mates @ spread), EASY + 1)
    expected = np.linalg.lstsq(mates, scores, rcond=None)[0]
    learned = {"usual": usual, "weights": np.array(weights), "spread": spread, "expected": expected}
    return {f"{kind}_{name}": values.astype(np.float32) for name, values in learned.items()}


def _logistic(excess: Floats, same: Bools, share: Floats) -> Floats:
    """Weights that are never negative, scaled so that strangers' sums have deviation 1."""
    deviations = np.sqrt(np.average(excess[~same] ** 2, 0, share[~same])) + 1e-9
    signed = np.column_stack([excess / deviations, np.ones(len(same))]) * (2 * same[:, None] - 1)
    share = share / np.where(same, share[same].sum(), share[~same].sum())

    def loss(weights: Floats) -> tuple[float, Floats]:
        margins, penalty = signed @ weights, 0.02 * np.append(weights[:-1], 0)
        value = share @ np.logaddexp(0, -margins) + penalty @ weights / 2
        return value, penalty - (share * expit(-margins)) @ signed

    bounds = [(0, None)] * excess.shape[1] + [(None, None)]
    weights = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x[:-1] / deviations
    return weights / np.sqrt(np.average((excess @ weights)[~same] ** 2, weights=share[~same]))
