"""What a scan shows besides the head: the torso, things before the face, and a wall."""

from itertools import pairwise

import numpy as np

from nasion.arrays import Floats
from nasion.simulate.mesh import Label, SceneMesh, capsule, join, rotation, sheet, sphere, waves

OCCLUDERS = ("hand", "object", "glasses", "mask")
_MASK_COLORS = ((0.55, 0.72, 0.85), (0.9, 0.9, 0.9), (0.08, 0.08, 0.09), (0.5, 0.7, 0.6))
_MASK_AXIS = -110  # mm behind the nose tip: the cloth is wound about it
_MASK_RELAXATIONS = 150  # rounds, by which the cloth is taut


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


def occluder(rng: np.random.Generator, kind: str, skin: Floats, head: Floats) -> SceneMesh:
    """One of `OCCLUDERS`, in the head's frame, for a head of this colour and these vertices."""
    if kind == "glasses":
        return _glasses(rng)
    if kind == "mask":
        return _mask(rng, head)
    side = rng.choice([-1, 1])
    x, y = side * rng.uniform(10, 65), rng.uniform(-110, -35)
    orientation = rotation(0.6 * x, rng.normal(0, 8), side * rng.uniform(-15, 50))
    position = [x, y, rng.uniform(14, 35) - 0.008 * x * x]
    if kind == "hand":
        return hand(rng, skin).transformed(orientation, position)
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


def hand(rng: np.random.Generator, skin: Floats) -> SceneMesh:
    """Upright on its forearm, with the knuckles at the origin."""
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


def _mask(rng: np.random.Generator, head: Floats) -> SceneMesh:
    """A pleated cloth, taut from the nose to the chin."""
    rows, columns, half_angle = 30, 41, rng.uniform(0.85, 1.1)
    around = np.linspace(-half_angle, half_angle, columns)
    top, bottom = rng.uniform(10, 24), -rng.uniform(76, 88)
    sag = 0.15 * np.abs(around) / half_angle  # its edges draw together towards the ears
    y = top + (bottom - top) * (sag + np.linspace(0, 1, rows)[:, None] * (1 - 2.5 * sag))

    x, z = head[:, 0], head[:, 2] - _MASK_AXIS
    column = np.rint((np.arctan2(x, z) / half_angle + 1) / 2 * (columns - 1)).astype(int)
    column_y = y[:, column.clip(0, columns - 1)]
    row = np.rint((head[:, 1] - column_y[0]) / (column_y[1] - column_y[0])).astype(int)
    under = (column >= 0) & (column < columns) & (row >= 0) & (row < rows)
    skin = np.zeros((rows, columns))
    np.maximum.at(skin, (row[under], column[under]), np.hypot(x, z)[under])
    cloth = skin
    for _ in range(_MASK_RELAXATIONS):
        wide = np.pad(cloth, 1, "edge")
        taut = (wide[:-2, 1:-1] + wide[2:, 1:-1]) * 0.4 + (wide[1:-1, :-2] + wide[1:-1, 2:]) * 0.1
        cloth = np.maximum(skin, taut)
    cloth = cloth + rng.uniform(1.5, 5) + rng.uniform(0, 1) * (1 + np.sin(y / rng.uniform(2.5, 4)))
    grid = np.stack([cloth * np.sin(around), y, _MASK_AXIS + cloth * np.cos(around)], axis=-1)
    return sheet(grid, rng.choice(_MASK_COLORS) * rng.uniform(0.85, 1.05), Label.HAND)
