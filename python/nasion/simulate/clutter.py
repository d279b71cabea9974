"""Things that are not faces, about the size of a head and centred on the origin."""

import numpy as np

from nasion.arrays import Floats
from nasion.simulate.mesh import Label, SceneMesh, capsule, join, rotation, sheet, sphere, waves


def random_object(rng: np.random.Generator) -> SceneMesh:
    parts = (_blob, _figurine, _boxes, _cloth)[rng.integers(4)](rng)
    return join([sheet(part, rng.uniform(0.1, 0.9, 3), Label.BACKGROUND) for part in parts])


def _lump(rng: np.random.Generator, radii: Floats, rings: int) -> Floats:
    grid = sphere(rings) * radii
    coarse = rng.uniform(0.02, 0.15) * waves(rng, grid, 2 * radii.mean())
    fine = rng.uniform(0, 0.05) * waves(rng, grid, 0.6 * radii.mean())
    lump: Floats = grid * (1 + coarse + fine)[..., None]
    return lump


def _random_rotation(rng: np.random.Generator) -> Floats:
    return rotation(*rng.uniform(-180, 180, 3))


def _blob(rng: np.random.Generator) -> list[Floats]:
    return [_lump(rng, rng.uniform(55, 125, 3), 56)]


def _figurine(rng: np.random.Generator) -> list[Floats]:
    """A body with knobs and limbs, some of which protrude like a nose."""
    radii = rng.uniform(45, 100, 3)
    parts = [_lump(rng, radii, 40)]
    for _ in range(rng.integers(3, 9)):
        root = radii * _random_rotation(rng)[0]
        if rng.random() < 0.6:
            parts.append(
                _lump(rng, rng.uniform(10, 45, 3), 14) @ _random_rotation(rng) + 0.9 * root
            )
        else:
            parts.append(capsule(0.8 * root, 1.3 * root + rng.normal(0, 20, 3), rng.uniform(6, 20)))
    return parts


def _boxes(rng: np.random.Generator) -> list[Floats]:
    ball = sphere(25)
    cube = ball / np.abs(ball).max(axis=-1, keepdims=True)
    return [
        cube * rng.uniform(25, 110, 3) @ _random_rotation(rng) + rng.normal(0, 40, 3)
        for _ in range(rng.integers(1, 4))
    ]


def _cloth(rng: np.random.Generator) -> list[Floats]:
    x, y = np.meshgrid(*(np.linspace(-1, 1, 70) * rng.uniform(100, 220) for _ in range(2)))
    grid = np.stack([x, y, -(x * x + y * y) * rng.uniform(0, 0.004)], axis=-1)
    folds = np.abs(waves(rng, grid, (rng.uniform(70, 160), rng.uniform(100, 400), 300)))
    grid[..., 2] += rng.uniform(6, 24) * folds + 10 * waves(rng, grid, 200)
    return [grid @ rotation(rng.normal(0, 20), rng.normal(0, 20), rng.uniform(0, 180))]
