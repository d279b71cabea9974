"""What a scan shows besides the head: the torso, things before the face, and a wall."""

from itertools import pairwise

import numpy as np

from nasion.arrays import Floats
from nasion.simulate.mesh import Label, SceneMesh, capsule, join, rotation, sheet, sphere, waves

OCCLUDERS = ("hand", "object", "glasses")


def torso(rng: np.random.Generator) -> SceneMesh:
    """Shoulders and chest in creased clothes, below a head at the origin."""
    levels = [0, 12, 35, 60, 100, 170, 380]
    drop = np.interp(np.linspace(0, 6, 37), range(7), levels)[:, None]
    build, collar = rng.uniform(0.88, 1.15), rng.uniform(0, 18)
    half_width = (
        np.interp(drop, levels, [56 + collar, 82 + collar, 140, 190, 215, 230, 235]) * build
    )
    half_depth = np.interp(drop, levels, [58 + collar, 70 + collar, 84, 94, 108, 122, 125]) * build
    around = np.linspace(-np.pi, np.pi, 73)
    y = -rng.uniform(108, 135) - drop - 22 * np.cos(around) * np.exp(-drop / 90)
    z = -138 + rng.uniform(0, 0.15) * drop + half_depth * np.cos(around)
    grid = np.stack([half_width * np.sin(around), y, z], axis=-1)
    radial = np.stack([np.sin(around), 0 * around + 0.4, np.cos(around)], axis=-1)
    creases = rng.uniform(0.5, 4) * waves(rng, grid, (55, 120, 55)) + 3 * waves(rng, grid, 170)
    color = rng.uniform(0.05, 0.85) * rng.uniform(0.5, 1, 3)
    pattern = 1 + rng.uniform(0, 0.2) * waves(rng, grid, 50)
    return sheet(grid + radial * creases[..., None], color * pattern[..., None], Label.CLOTHES)


def occluder(rng: np.random.Generator, kind: str, skin: Floats) -> SceneMesh:
    """One of `OCCLUDERS`, in the head's frame."""
    if kind == "glasses":
        return _glasses(rng)
    side = rng.choice([-1, 1])
    x, y = side * rng.uniform(10, 65), rng.uniform(-110, -35)
    orientation = rotation(0.6 * x, rng.normal(0, 8), side * rng.uniform(-15, 50))
    position = [x, y, rng.uniform(14, 35) - 0.008 * x * x]
    if kind == "hand":
        return _hand(rng, skin).transformed(orientation, position)
    boxy = np.sign(sphere(14)) * np.abs(sphere(14)) ** rng.uniform(0.3, 1)
    radii = rng.uniform([15, 30, 6], [40, 70, 20])
    return sheet(boxy * radii, rng.uniform(0.05, 0.9, 3), Label.HAND).transformed(
        orientation, position
    )


def wall(rng: np.random.Generator, behind: float) -> SceneMesh:
    """A slanting wall, so many millimetres behind the nose."""
    x, y = np.meshgrid(np.linspace(-900, 900, 12), np.linspace(900, -900, 12))
    z = -behind + rng.normal(0, 0.12) * x + rng.normal(0, 0.04) * y
    return sheet(np.stack([x, y, z], axis=-1), rng.uniform(0.3, 0.8), Label.BACKGROUND)


def _hand(rng: np.random.Generator, skin: Floats) -> SceneMesh:
    parts = [sphere(10) * [43, 52, 15] - [0, 35, 0], capsule([0, -85, 5], [0, -300, 60], 27)]
    spread, curl = rng.uniform(1, 1.7), rng.uniform(0, 22)
    for x, length in zip([-29, -10, 10, 28], [62, 72, 67, 50], strict=True):
        parts.append(capsule([x, -10, 0], [x * spread, length, -curl], 9))
    parts.append(capsule([-32, -55, 0], [-68, -5, -10], 10.5))
    return join([sheet(part, skin, Label.HAND) for part in parts])


def _glasses(rng: np.random.Generator) -> SceneMesh:
    radius, height, color = rng.uniform(1.2, 2.8), rng.uniform(14, 21), rng.uniform(0.03, 0.4)
    angle = np.linspace(0, 2 * np.pi, 11)
    x = 34 + 25 * np.cos(angle)
    rim = np.stack([x, 29 + height * np.sin(angle), -14 - 0.003 * x * x], axis=-1)
    rods = [*pairwise(rim), (rim[5], [0, 36, -14])]
    rods += [(rim[0], [74, 36, -32]), ([74, 36, -32], [80, 36, -115])]
    half = join([sheet(capsule(*ends, radius), color, Label.HAND) for ends in rods])
    return join([half, half.transformed(np.diag([-1.0, 1, 1]))])
