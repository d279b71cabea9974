"""Learn the default matcher's metrics and average face from simulated people."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh

from nasion.arrays import Bools, Bytes, Floats, Ints
from nasion.errors import NoFaceError
from nasion.face import FaceDetector
from nasion.matchers.default.feature_maps import FeatureMapper
from nasion.matchers.default.template import (
    FINE_WIDTH,
    ROBUST_WIDTH,
    Records,
    complete_record,
    identity_vector,
    measured_record,
    view_terms,
)
from nasion.matchers.network_pictures import face_pictures
from nasion.scan import Scan
from tools.fit_weights import Pairs
from tools.matcher_scans import COHORT_SIZE, portrait_scan, subject_scans
from tools.population import Population

_FOLDS = 4  # of cohorts, so that each metric sees three quarters of the people
_VIEW_BIAS_RIDGE = 5  # scans' worth of weight on no bias, which steadies rare views
_MAX_CLEAN_NOISINESS = 0.3  # from 0 for a laser to 1 for a depth camera
_MIN_CLEAN_VIEW_COSINE = 0.7  # 45° from the front, where the far cheek is lost
_MIN_FRONTAL_VIEW_COSINE = 0.9  # 26°; the average face needs both its sides
# Shares of no metric at all, since real people and cameras differ in ways that the model doesn't.
_FINE_SHRINKAGE, _ROBUST_SHRINKAGE = 0.25, 0.4
_MIN_BETWEEN_VARIANCE = 0.01  # in units of the within-person one; an estimate can be negative
_PORTRAITS = 14  # their 91 pairs give a network's mean to a third of a deviation

Parameters = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Described:
    """Scans in which a face was found, a row each."""

    subjects: Ints
    sites: Ints
    records: Records
    identity: Floats

    def __getitem__(self, rows: Bools) -> "Described":
        return Described(*(column[rows] for column in vars(self).values()))

    @classmethod
    def joined(cls, parts: Iterable["Described"]) -> "Described":
        return cls(*map(np.concatenate, zip(*(vars(p).values() for p in parts), strict=True)))


def describe(
    scan: Scan, subject: int, site: int, detector: FaceDetector, mapper: FeatureMapper
) -> list[Described]:
    """One, or none."""
    with suppress(NoFaceError):
        face = detector.detect(scan)
        record, identity = measured_record(face, mapper), identity_vector(face)[None]
        return [Described(np.array([subject]), np.array([site]), record, identity)]
    return []


def describe_subject(
    population: Population, detector: FaceDetector, average: Ints | None, number: int
) -> list[Described]:
    mapper, scans = FeatureMapper(detector.model, average), subject_scans(population, number)
    return [one for site, scan in scans for one in describe(scan, number, site, detector, mapper)]


def average_maps(scans: Described) -> Ints:
    frontal = scans.records["maps"][scans.records["view"][:, 2] > _MIN_FRONTAL_VIEW_COSINE]
    average: Ints = np.rint(frontal.mean(axis=0)).astype(np.int8)
    return average


def portraits(population: Population, detector: FaceDetector) -> Bytes:
    """The pictures that a face network gets of some strangers, which show what chance is for it."""
    pictures = []
    for number in range(2 * _PORTRAITS):
        with suppress(NoFaceError):
            pictures.append(face_pictures(detector.detect(portrait_scan(population, number))))
    return np.array([pair for pair in pictures if pair is not None][:_PORTRAITS])


def held_out_pairs(scans: Described) -> Pairs:
    """Each pair within a cohort, by a metric that hasn't seen them, and so isn't overrated."""

    def cohorts() -> Iterator[Pairs]:
        for fold in range(_FOLDS):
            in_fold = scans.subjects // COHORT_SIZE % _FOLDS == fold
            held_out = scans[in_fold]
            complete_record(held_out.records, held_out.identity, fit_metric(scans[~in_fold]))
            numbers = held_out.subjects // COHORT_SIZE
            for cohort in (held_out[numbers == number] for number in np.unique(numbers)):
                yield Pairs.among(cohort.records, cohort.subjects)

    return Pairs.joined(list(cohorts()))


def fit_metric(scans: Described) -> Parameters:
    terms = view_terms(scans.records)
    ridge = _VIEW_BIAS_RIDGE * np.eye(terms.shape[1])
    view_bias = np.linalg.solve(terms.T @ terms + ridge, terms.T @ scans.identity)
    unbiased = Described(
        scans.subjects, scans.sites, scans.records, scans.identity - terms @ view_bias
    )
    view_cosine = scans.records["view"][:, 2]
    noisy = scans.records["noisiness"] > _MAX_CLEAN_NOISINESS
    clean = ~noisy & (view_cosine > _MIN_CLEAN_VIEW_COSINE)
    return {
        "view_bias": view_bias.astype(np.float32),
        "fine": _discriminants(unbiased[clean], FINE_WIDTH, _FINE_SHRINKAGE),
        "robust": _discriminants(unbiased[noisy], ROBUST_WIDTH, _ROBUST_SHRINKAGE),
    }


def _discriminants(scans: Described, count: int, shrinkage: float) -> Floats:
    """Linear discriminant analysis, with each direction weighted as a likelihood ratio would.

    It learns from differences within a site, from which a camera and a population drop out.
    Strangers there end up a unit apart.
    """
    first, second = np.nonzero(np.triu(scans.sites[:, None] == scans.sites, 1))
    differences = scans.identity[first] - scans.identity[second]
    is_genuine = scans.subjects[first] == scans.subjects[second]
    within, total = (_shrunk(differences[rows], shrinkage) for rows in (is_genuine, ~is_genuine))
    ratios, axes = eigh(total, within)
    between = (ratios[-count:] - 1).clip(_MIN_BETWEEN_VARIANCE)
    weighted = axes[:, -count:] * np.sqrt(between / (1 + 2 * between))
    scaled: Floats = weighted / np.median(
        np.linalg.norm(differences[~is_genuine] @ weighted, axis=1)
    )
    return scaled.astype(np.float32)


def _shrunk(differences: Floats, shrinkage: float) -> Floats:
    covariance = differences.T @ differences / (2 * len(differences))
    isotropic = np.eye(len(covariance)) * np.trace(covariance) / len(covariance)
    shrunk: Floats = (1 - shrinkage) * covariance + shrinkage * isotropic
    return shrunk
