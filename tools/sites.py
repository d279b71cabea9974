"""Scanning at a site, which fixes the scanner and its faults. A pair is a uniform range."""

from dataclasses import replace

import numpy as np

from nasion.arrays import Floats
from nasion.landmarks import LANDMARK_NAMES
from nasion.scan import Scan
from nasion.simulate import Capture, Scanner
from tools.camera_faults import with_faults
from tools.population import Subject
from tools.seeds import Stream

_LASER_SHARE = 0.3  # of sites; depth cameras are harder, so they get the rest
_LASER_POINTS = (2000, 25_000)  # log-uniform: from 4.5 to 1.3 mm apart
_LASER_NOISE = (0.05, 0.6)  # mm, about the simulator's usual 0.25
_LASER_GRAZING = (70, 88)  # degrees, about its usual 78
_CAMERA_DISTANCE = (550, 1500)  # mm, from a desk to a doorway
_CAMERA_STEPS = (1, 4, 4, 8, 8)  # mm of rounding; the coarse ones are harder, so count twice
_CAMERA_NOISE_FACTOR = (0.4, 1.3)  # times a Kinect v2's, since newer cameras are quieter
_CAMERA_COLOR_SHIFT = (1.5, 3.5)  # mm, about the simulator's usual 2.5
_CAMERA_GRAZING = (72, 89)  # degrees; some cameras lose slopes as early as a laser


def random_scanner(rng: np.random.Generator) -> Scanner:
    """A laser or a depth camera, better or worse than the usual ones."""
    if rng.random() < _LASER_SHARE:
        laser = Scanner.laser(int(np.exp(rng.uniform(*np.log(_LASER_POINTS)))))
        return replace(
            laser, noise=rng.uniform(*_LASER_NOISE), grazing=rng.uniform(*_LASER_GRAZING)
        )
    camera = Scanner.depth_camera(rng.uniform(*_CAMERA_DISTANCE), float(rng.choice(_CAMERA_STEPS)))
    return replace(
        camera,
        noise=camera.noise * rng.uniform(*_CAMERA_NOISE_FACTOR),
        color_shift=rng.uniform(*_CAMERA_COLOR_SHIFT),
        grazing=rng.uniform(*_CAMERA_GRAZING),
    )


def scan_at_site(
    subject: Subject, capture: Capture, site: int, rng: np.random.Generator
) -> tuple[Scan, Floats]:
    """The scan, and its true landmarks in the order of `LANDMARK_NAMES`."""
    site_rng = Stream.SITE.generator(site)
    scanner = random_scanner(site_rng)
    unrounded = replace(scanner, step=0)  # the faults come before the rounding
    shot = subject.simulator.scan(subject.person, capture, unrounded, int(rng.integers(2**31)))
    scan = shot.scan if scanner.mesh else with_faults(shot.scan, scanner, site_rng, rng)
    return scan, np.array([shot.landmarks[name] for name in LANDMARK_NAMES])
