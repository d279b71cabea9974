"""The simulated scans that every shipped parameter is trained on."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from nasion.arrays import Floats
from nasion.landmarks import LANDMARK_NAMES
from nasion.scan import Scan
from nasion.simulate import CAPTURE_NAMES, Capture, Person, Scanner, Simulator, random_capture
from nasion.simulate.capture import named_capture
from nasion.simulate.mesh import waves
from tools.camera_faults import with_faults
from tools.ict import ict_head

FIRST_PERSON = 1_000_000  # benchmarks and tests use people below this
PEOPLE_A_SITE = 6
_FIRST_SITTER = 100_000


@dataclass(frozen=True)
class Example:
    scan: Scan
    landmarks: Floats | None = None
    """In the order of `LANDMARK_NAMES`; None if there is no face."""


@cache
def simulator() -> Simulator:
    return Simulator(ict_head())


@lru_cache(1)
def person(number: int) -> Person:
    return simulator().person(FIRST_PERSON + number)


def random_scanner(rng: np.random.Generator) -> Scanner:
    """A laser or a depth camera, better or worse than the usual ones."""
    if rng.random() < 0.3:
        laser = Scanner.laser(int(np.exp(rng.uniform(np.log(2000), np.log(25_000)))))
        return replace(laser, noise=rng.uniform(0.05, 0.6), grazing=rng.uniform(70, 88))
    camera = Scanner.depth_camera(rng.uniform(550, 1500), float(rng.choice([1, 4, 4, 8, 8])))
    return replace(camera, noise=camera.noise * rng.uniform(0.4, 1.3), grazing=rng.uniform(72, 89))


def scanned(who: Person, capture: Capture, site: int, rng: np.random.Generator) -> Example:
    """A scan at a site, which fixes the scanner and its faults."""
    at_site = np.random.default_rng([4, site])
    scanner = random_scanner(at_site)
    shot = simulator().scan(who, capture, replace(scanner, step=0), int(rng.integers(2**31)))
    scan = shot.scan if scanner.mesh else with_faults(shot.scan, scanner, at_site, rng)
    return Example(scan, np.array([shot.landmarks[name] for name in LANDMARK_NAMES]))


def unposed_face(number: int) -> Example:
    """Any person, scanner and capture; some are children, some cut out, some in rumpled clothes."""
    rng = np.random.default_rng([1, number])
    capture = random_capture(rng)
    if rng.random() < 0.15:
        capture = replace(capture, yaw=rng.normal(0, 12), pitch=rng.uniform(-55, 55))
    example = scanned(person(number // 4), capture, number, rng)
    points, marks = example.scan.points, example.landmarks
    distances = np.linalg.norm(points - marks.mean(0), axis=1)
    points = _rumpled(points, (distances / 30 - 3.3).clip(0, 1), rng)
    if rng.random() < 0.15:
        centre = marks.mean(0) + rng.normal(0, 12, 3)
        points = points[np.linalg.norm(points - centre, axis=1) < rng.uniform(60, 110)]
    size = rng.normal(1, 0.02, 3) * (rng.uniform(0.8, 1.1) if rng.random() < 0.2 else 1)
    return Example(Scan((points * size).astype(np.float32)), marks * size)


def sitting(number: int) -> list[Scan]:
    """One person before two scanners: a frontal scan and a few others with each."""
    rng = np.random.default_rng([3, number])
    scans = []
    for site, others in enumerate((3, 2), start=2 * (number // PEOPLE_A_SITE)):
        named = rng.choice(CAPTURE_NAMES, others)
        captures = [named_capture("frontal1", rng)]
        for name in named:
            posed = rng.random() < 0.35
            captures.append(named_capture(name, rng) if posed else random_capture(rng))
        who = person(_FIRST_SITTER + number)
        scans += [scanned(who, capture, site, rng).scan for capture in captures]
    return scans


def clutter(number: int) -> Example:
    """No face: things on a table, or the far side of a room."""
    rng = np.random.default_rng([2, number])
    scanner = random_scanner(rng)
    if rng.random() < 0.3:
        far = Scanner.depth_camera(rng.uniform(1200, 2500), rng.uniform(6, 30))
        scanner = replace(far, noise=far.step * rng.uniform(0.05, 0.5), blur=rng.uniform(0.3, 1))
    points = simulator().clutter(FIRST_PERSON + number, scanner).points
    return Example(Scan(_rumpled(points, np.ones(len(points)), rng)))


def _rumpled(points: Floats, share: Floats, rng: np.random.Generator) -> Floats:
    folds = rng.uniform(-6, 9) * np.abs(waves(rng, points, rng.uniform(50, 160), 8))
    folds += rng.uniform(0, 2) * waves(rng, points, 25, 8)
    return points + (rng.random() ** 0.5 * share * folds)[:, None] * np.float32([0, 0, 1])
