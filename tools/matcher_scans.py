"""The scans that the default matcher learns from: cohorts of people, each scanned at two sites."""

from dataclasses import replace

import numpy as np

from nasion.arrays import Floats
from nasion.scan import Scan
from nasion.simulate import CAPTURE_NAMES, Anatomy, Capture, Scanner, random_capture
from nasion.simulate.capture import named_capture
from nasion.simulate.mesh import waves
from tools.population import FIRST_SEED, Population, Subject
from tools.seeds import Stream, named_seeds
from tools.sites import scan_at_site

COHORT_SIZE = 6  # people who share their sites and some of their looks, as real impostors do
_FIRST_SUBJECT = 100_000  # past the finder's, so that the finder meets these people unprepared
_FIRST_PORTRAIT = 200_000
MATCHER_SEEDS = named_seeds(
    FIRST_SEED + _FIRST_SUBJECT,
    Stream.SESSION,
    Stream.SITE,
    Stream.COHORT,
    Stream.LIGHT,
    Stream.LENS,
)
_PROBES_PER_SITE = (3, 2)  # scans at each site, beside a frontal one
_NAMED_CAPTURE_SHARE = 0.35  # of probes, posed as for a data set; the rest are unposed
_CHANGING_LIGHT_PERIOD = 3  # one cohort in so many; most rooms keep their light
# Years; most of those enrolled are adults.
_COHORT_AGES = (25, 25, 60, 25, 25, 12, 25, 45, 25, 25, 3)
_WRONG_LENS_SHARE, _FOCAL_ERROR_STD = 0.2, 0.1  # of sites; of the focal length's logarithm
_FEATURE_STD = 0.5  # as the face model expects
_COHORT_IDENTITY_STD = 0.3  # model deviations; no real population is centred on the model's mean
# Symmetric patterns on the skin: (deviation of the log albedo, wavelength in mm). What a cohort
# shares keeps the matcher from taking every likeness of colour for identity.
_COHORT_PATTERN, _OWN_PATTERN = (0.05, 28), (0.04, 24)


def subject_scans(population: Population, number: int) -> list[tuple[int, Scan]]:
    """Each with the number of its site."""
    rng, cohort = Stream.SESSION.generator(number), number // COHORT_SIZE
    subject = _in_cohort(population.subject(_FIRST_SUBJECT + number, _anatomy(cohort)), cohort, rng)
    scans = []
    for site, probes in enumerate(_PROBES_PER_SITE, start=len(_PROBES_PER_SITE) * cohort):
        captures = _captures(probes, rng)
        if cohort % _CHANGING_LIGHT_PERIOD:
            light = random_capture(Stream.LIGHT.generator(site)).light
            captures = [replace(capture, light=light) for capture in captures]
        stretch = _stretch(site)
        for capture in captures:
            scan, _ = scan_at_site(subject, capture, site, rng)
            scans.append((site, Scan(scan.points * stretch, scan.triangles, scan.colors)))
    return scans


def portrait_scan(population: Population, number: int) -> Scan:
    """An adult, facing a depth camera."""
    subject = population.subject(_FIRST_PORTRAIT + number, Anatomy())
    return subject.simulator.scan(subject.person, "frontal1", Scanner.depth_camera()).scan


def _stretch(site: int) -> Floats:
    """Of each axis, as a wrong focal length gives it."""
    rng = Stream.LENS.generator(site)
    across = np.exp(rng.normal(0, _FOCAL_ERROR_STD)) if rng.random() < _WRONG_LENS_SHARE else 1
    return np.array([across, across, 1], np.float32)


def _anatomy(cohort: int) -> Anatomy:
    """A cohort shares its age, so that the matcher doesn't take age for identity."""
    return Anatomy(age=_COHORT_AGES[cohort % len(_COHORT_AGES)], features=_FEATURE_STD)


def _captures(probes: int, rng: np.random.Generator) -> list[Capture]:
    captures = [named_capture("frontal1", rng)]
    for name in rng.choice(CAPTURE_NAMES, probes):
        posed = rng.random() < _NAMED_CAPTURE_SHARE
        captures.append(named_capture(name, rng) if posed else random_capture(rng))
    return captures


def _in_cohort(subject: Subject, cohort: int, rng: np.random.Generator) -> Subject:
    """With the cohort's shape and skin pattern, and a pattern of their own."""
    model, head = subject.simulator.head, subject.person.head
    cohort_rng = Stream.COHORT.generator(cohort)
    identity = cohort_rng.normal(0, _COHORT_IDENTITY_STD, len(model.identity))
    points = head.points + np.tensordot(identity, model.identity, 1)
    folded = np.column_stack([np.abs(model.mean[:, 0]), model.mean[:, 1:]])
    shared, own = (
        std * waves(generator, folded, wavelength)
        for generator, (std, wavelength) in ((cohort_rng, _COHORT_PATTERN), (rng, _OWN_PATTERN))
    )
    albedo = head.albedo * np.exp(shared + own)[:, None]
    head = replace(head, points=points.astype(np.float32), albedo=albedo.astype(np.float32))
    return replace(subject, person=replace(subject.person, head=head))
