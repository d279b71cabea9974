"""The simulated scans that every shipped parameter is trained on."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from nasion.arrays import Floats, transformed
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
    noise, shift = camera.noise * rng.uniform(0.4, 1.3), rng.uniform(1.5, 3.5)
    return replace(camera, noise=noise, grazing=rng.uniform(72, 89), color_shift=shift)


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
    if rng.random() < 0.05:
        example = _all_around(person(number // 4), capture, rng)
    points, marks = example.scan.points, example.landmarks
    distances = np.linalg.norm(points - marks.mean(0), axis=1)
    points = _rumpled(points, (distances / 30 - 3.3).clip(0, 1), rng)
    if rng.random() < 0.15:
        centre = marks.mean(0) + rng.normal(0, 12, 3)
        points = points[np.linalg.norm(points - centre, axis=1) < rng.uniform(60, 110)]
    size = rng.normal(1, 0.02, 3) * (rng.uniform(0.8, 1.1) if rng.random() < 0.2 else 1)
    return Example(Scan((points * size).astype(np.float32)), marks * size)


def finder_example(number: int) -> Example:
    """Three faces to each scan without one."""
    return unposed_face(number) if number % 4 < 3 else clutter(number)


def sitting(number: int) -> list[Scan]:
    """One person before two scanners: a frontal scan and a few others with each."""
    rng, group = np.random.default_rng([3, number]), number // PEOPLE_A_SITE
    who, scans = _local(person(_FIRST_SITTER + number), np.random.default_rng([5, group]), rng), []
    for site, others in enumerate((3, 2), start=2 * group):
        captures = [named_capture("frontal1", rng)]
        for name in rng.choice(CAPTURE_NAMES, others):
            captures.append(
                named_capture(name, rng) if rng.random() < 0.35 else random_capture(rng)
            )
        if group % 3:  # most rooms keep their light
            light = random_capture(np.random.default_rng([6, site])).light
            captures = [replace(capture, light=light) for capture in captures]
        scans += [scanned(who, capture, site, rng).scan for capture in captures]
    return scans


def clutter(number: int) -> Example:
    """No face: plain solids, things on a table, or the far side of a room."""
    rng = np.random.default_rng([2, number])
    if rng.random() < 0.15:
        return Example(Scan(_solid(rng)))
    scanner = random_scanner(rng)
    if rng.random() < 0.3:
        far = Scanner.depth_camera(rng.uniform(1200, 2500), rng.uniform(6, 30))
        scanner = replace(far, noise=far.step * rng.uniform(0.05, 0.5), blur=rng.uniform(0.3, 1))
    points = simulator().clutter(FIRST_PERSON + number, scanner).points
    return Example(Scan(_rumpled(points, np.ones(len(points)), rng)))


def _local(who: Person, group: np.random.Generator, rng: np.random.Generator) -> Person:
    """A member of a population that differs from the model's, with skin marks of their own."""
    head = simulator().head
    kin = np.tensordot(group.normal(0, 0.3, len(head.identity)), head.identity, 1)
    folded = np.abs(head.mean[:, :1]) * (1, 0, 0) + head.mean * (0, 1, 1)
    marks = 0.05 * waves(group, folded, 28) + 0.04 * waves(rng, folded, 24)
    points, albedo = who.head.points + kin, who.head.albedo * np.exp(marks)[:, None]
    skin = replace(who.head, points=points.astype(np.float32), albedo=albedo.astype(np.float32))
    return replace(who, head=skin)


def _all_around(who: Person, capture: Capture, rng: np.random.Generator) -> Example:
    """A whole head, merged from several laser scans."""
    scanner, clouds = Scanner.laser(int(rng.integers(2000, 8000))), []
    for yaw, pitch in ((-80, 0), (80, 0), (180, 0), (0, -45), (0, 25)):
        turned = Capture(yaw, pitch, expression=capture.expression, grimace=0)
        shot = simulator().scan(who, turned, scanner)
        head_from_scan = np.linalg.inv(shot.scan_from_head)
        clouds.append(transformed(shot.scan.points, head_from_scan))
    return Example(Scan(np.vstack(clouds)), transformed(shot.landmarks.points, head_from_scan))


def _solid(rng: np.random.Generator) -> Floats:
    """An egg, a box, a lumpy ball or a fog of points, whole or from one side."""
    points = rng.normal(size=(int(rng.integers(1000, 15_000)), 3))
    if rng.random() < 0.8:
        points /= np.linalg.norm(points, rng.choice([1.3, 2, 2, 4, 20]), axis=1, keepdims=True)
    points *= rng.uniform(40, 130, 3)
    lumps = rng.uniform(-0.05, 0.15) * waves(rng, points, rng.uniform(50, 150))
    points = points * (1 + lumps[:, None]) + rng.normal(0, rng.uniform(0.1, 1.5), points.shape)
    return points[points[:, 2] > rng.choice([0, -np.inf])].astype(np.float32)


def _rumpled(points: Floats, share: Floats, rng: np.random.Generator) -> Floats:
    folds = rng.uniform(-6, 9) * np.abs(waves(rng, points, rng.uniform(50, 160), 8))
    folds += rng.uniform(0, 2) * waves(rng, points, 25, 8)
    return points + (rng.random() ** 0.5 * share * folds)[:, None] * np.float32([0, 0, 1])
