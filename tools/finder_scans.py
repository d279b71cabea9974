"""The scans that the finder's classifiers learn from. A pair is a uniform range."""

from dataclasses import dataclass, replace

import numpy as np

from nasion.arrays import Floats, transformed
from nasion.landmarks import LANDMARK_NAMES
from nasion.scan import Scan
from nasion.simulate import Capture, Scanner, random_capture
from nasion.simulate.mesh import waves
from tools.population import FIRST_SEED, Population, Subject
from tools.seeds import Stream, named_seeds
from tools.sites import random_scanner, scan_at_site

FINDER_SEEDS = named_seeds(FIRST_SEED, Stream.FACE, Stream.CLUTTER, Stream.SITE, Stream.ANATOMY)
_SCANS_PER_PERSON = 4  # the last of them is clutter

# Shares of the faces get what the simulator's own captures lack.
_STEEP_SHARE = 0.15  # seen from well above or below
_STEEP_PITCH, _STEEP_YAW_STD = (-55, 55), 12  # degrees
_WHOLE_HEAD_SHARE = 0.05  # merged from several views, so with a back to the head
_WHOLE_HEAD_VIEWS = ((-80, 0), (80, 0), (180, 0), (0, -45), (0, 25))  # yaw and pitch, in degrees
_WHOLE_HEAD_POINTS = (2000, 8000)  # in each view
_CROPPED_SHARE = 0.15  # cut out with a sphere, as many data sets are
_CROP_RADIUS, _CROP_CENTER_STD = (60, 110), 12  # mm: from the inner face to all of it
_RESIZED_SHARE, _RESIZE_FACTOR = 0.15, (0.6, 1.2)  # of adults: small and large heads, and busts
_AXIS_SCALE_STD = 0.02  # share of each axis, for a scanner's error of calibration

# Real clothes have folds, which can pass for a nose. All in mm.
_FOLDS_START, _FOLDS_RAMP = 99, 30  # from the landmarks' centre, so the face stays as it is
_FOLD_HEIGHT, _FOLD_WAVELENGTH = (-6, 9), (50, 160)
_WRINKLE_HEIGHT, _WRINKLE_WAVELENGTH = (0, 2), 25
_FOLD_WAVES = 8  # few, so that folds have a direction

# Shares of the clutter.
_SOLID_SHARE = 0.15  # plain shapes that no scanner made
_FAR_SHARE = 0.3  # of the rest: across a room, where rounded depths make terraces
_FAR_DISTANCE, _FAR_STEP = (1200, 2500), (6, 30)  # mm
_FAR_NOISE_PER_STEP = (0.05, 0.5)  # too little to hide the terraces
_FAR_BLUR = (0.3, 1)  # as `Scanner.blur`

_SOLID_POINTS = (1000, 15_000)  # as on a face
_SOLID_RADII = (40, 130)  # mm, about a head's
_SURFACE_SHARE = 0.8  # of solids; the rest are a fog
_SOLID_NORMS = (1.3, 2, 2, 4, 20)  # the unit balls of these run from a diamond to a box
_LUMP_HEIGHT = (-0.05, 0.15)  # share of the radius
_LUMP_WAVELENGTH, _SOLID_NOISE = (50, 150), (0.1, 1.5)  # mm, as a face's features and a scanner's


@dataclass(frozen=True)
class Example:
    scan: Scan
    landmarks: Floats | None = None
    """In the order of `LANDMARK_NAMES`; None if there is no face."""
    size: float = 1.0
    """Of the face, beside an adult's."""
    is_faint: bool = False
    """Whether it is noisy and shows no nose, so that it is as like clutter as like a face."""


def finder_example(population: Population, number: int) -> Example:
    person, turn = divmod(number, _SCANS_PER_PERSON)
    if turn == _SCANS_PER_PERSON - 1:
        return Example(Scan(_clutter(population, number)))
    return _face(population.subject(person), number)


def clutter_example(population: Population, first: int, count: int) -> Example:
    """The clutter of so many people after the scan with the first number."""
    person = first // _SCANS_PER_PERSON + count
    return finder_example(population, (person + 1) * _SCANS_PER_PERSON - 1)


def _face(subject: Subject, number: int) -> Example:
    """With any capture, at a site of its own."""
    rng = Stream.FACE.generator(number)
    capture = random_capture(rng)
    if rng.random() < _STEEP_SHARE:
        capture = replace(
            capture, yaw=rng.normal(0, _STEEP_YAW_STD), pitch=rng.uniform(*_STEEP_PITCH)
        )
    scan, landmarks = scan_at_site(subject, capture, number, rng)
    has_nose = capture.occluder != "mask" and not subject.person.anatomy.flat_nose
    is_faint = scan.triangles is None and not has_nose
    if rng.random() < _WHOLE_HEAD_SHARE:
        scan, landmarks = _whole_head(subject, capture, rng)

    center, size = landmarks.mean(axis=0), subject.person.anatomy.size
    beyond_face = np.linalg.norm(scan.points - center, axis=1) - _FOLDS_START * size
    points = _with_folds(scan.points, (beyond_face / _FOLDS_RAMP).clip(0, 1), rng)
    if rng.random() < _CROPPED_SHARE:
        center = center + rng.normal(0, _CROP_CENTER_STD * size, 3)
        radius = rng.uniform(*_CROP_RADIUS) * size
        points = points[np.linalg.norm(points - center, axis=1) < radius]
    scale = rng.normal(1, _AXIS_SCALE_STD, 3)
    if size == 1 and rng.random() < _RESIZED_SHARE:
        scale *= rng.uniform(*_RESIZE_FACTOR)
    return Example(
        Scan((points * scale).astype(np.float32)), landmarks * scale, size * scale.mean(), is_faint
    )


def _whole_head(
    subject: Subject, capture: Capture, rng: np.random.Generator
) -> tuple[Scan, Floats]:
    scanner, clouds = Scanner.laser(int(rng.integers(*_WHOLE_HEAD_POINTS))), []
    for yaw, pitch in _WHOLE_HEAD_VIEWS:
        view = Capture(yaw, pitch, expression=capture.expression, grimace=0)
        shot = subject.simulator.scan(subject.person, view, scanner)
        head_from_scan = np.linalg.inv(shot.scan_from_head)
        clouds.append(transformed(shot.scan.points, head_from_scan))
    landmarks = np.array([shot.landmarks[name] for name in LANDMARK_NAMES])
    size = subject.person.anatomy.size
    return Scan(np.vstack(clouds) * size), transformed(landmarks, head_from_scan) * size


def _clutter(population: Population, number: int) -> Floats:
    """No face: plain solids, things on a table, or the far side of a room."""
    rng = Stream.CLUTTER.generator(number)
    if rng.random() < _SOLID_SHARE:
        return _solid(rng)
    scanner = random_scanner(rng)
    if rng.random() < _FAR_SHARE:
        far = Scanner.depth_camera(rng.uniform(*_FAR_DISTANCE), rng.uniform(*_FAR_STEP))
        noise = far.step * rng.uniform(*_FAR_NOISE_PER_STEP)
        scanner = replace(far, noise=noise, blur=rng.uniform(*_FAR_BLUR))
    points = population.simulator.clutter(FIRST_SEED + number, scanner).points
    return _with_folds(points, np.ones(len(points)), rng)


def _solid(rng: np.random.Generator) -> Floats:
    """An egg, a box, a lumpy ball or a fog of points, whole or from one side."""
    points = rng.normal(size=(int(rng.integers(*_SOLID_POINTS)), 3))
    if rng.random() < _SURFACE_SHARE:
        points /= np.linalg.norm(points, rng.choice(_SOLID_NORMS), axis=1, keepdims=True)
    points *= rng.uniform(*_SOLID_RADII, 3)
    lumps = rng.uniform(*_LUMP_HEIGHT) * waves(rng, points, rng.uniform(*_LUMP_WAVELENGTH))
    points *= 1 + lumps[:, None]
    points += rng.normal(0, rng.uniform(*_SOLID_NOISE), points.shape)
    seen: Floats = points[points[:, 2] > rng.choice([0, -np.inf])].astype(np.float32)
    return seen


def _with_folds(points: Floats, weights: Floats, rng: np.random.Generator) -> Floats:
    height, wavelength = rng.uniform(*_FOLD_HEIGHT), rng.uniform(*_FOLD_WAVELENGTH)
    folds = height * np.abs(waves(rng, points, wavelength, _FOLD_WAVES))
    folds += rng.uniform(*_WRINKLE_HEIGHT) * waves(rng, points, _WRINKLE_WAVELENGTH, _FOLD_WAVES)
    strength = rng.random() ** 0.5  # more often strong than faint
    folded: Floats = points + (strength * weights * folds)[:, None] * np.array([0, 0, 1], "f4")
    return folded
