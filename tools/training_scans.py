"""The simulated scans that every shipped parameter is trained on."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from nasion.scan import Scan
from nasion.simulate import Person, Scanner, Shot, Simulator, random_capture
from tools.ict import ict_head

FIRST_PERSON = 1_000_000  # benchmarks and tests use people below this


@cache
def simulator() -> Simulator:
    return Simulator(ict_head())


def random_scanner(rng: np.random.Generator) -> Scanner:
    """A laser or a depth camera, better or worse than the usual ones."""
    if rng.random() < 0.4:
        laser = Scanner.laser(int(np.exp(rng.uniform(np.log(2000), np.log(25_000)))))
        return replace(laser, noise=rng.uniform(0.05, 0.6), grazing=rng.uniform(70, 88))
    camera = Scanner.depth_camera(rng.uniform(550, 1500), float(rng.choice([1, 4, 4, 8, 8])))
    return replace(
        camera,
        noise=camera.noise * rng.uniform(0.4, 1.3),
        distortion=camera.distortion * rng.uniform(0.5, 2),
        blur=camera.blur * rng.uniform(0.3, 1.4),
    )


def unposed_shot(number: int) -> Shot:
    """Any person, scanner and capture; every four numbers share a person."""
    rng = np.random.default_rng([1, number])
    return simulator().scan(_person(number // 4), random_capture(rng), random_scanner(rng), number)


def clutter(number: int) -> Scan:
    return simulator().clutter(FIRST_PERSON + number, random_scanner(np.random.default_rng(number)))


@lru_cache(1)
def _person(number: int) -> Person:
    return simulator().person(FIRST_PERSON + number)
