"""Hair: on the scalp, as a fringe, hanging beside the cheeks, and as a beard."""

import numpy as np

from nasion.arrays import Floats
from nasion.simulate.head import HeadModel
from nasion.simulate.mesh import Label, SceneMesh, sheet, smoothstep, waves

# Changing any number in this file changes the scans that the parameters are trained on.
_BALD_SHARE = 0.05
_FRINGE_SHARE = 0.3  # common, since a fringe hides the forehead that the fit leans on
_GOATEE_SHARE = 0.3  # of beards and stubble
_HAIRLINE_HEIGHTS = (92, 118)  # mm above the nose tip, from a low forehead to a receding one
_FRINGE_HEIGHTS, _MIN_FRINGE_HEIGHT = (52, 85), 40  # mm likewise: to the brows, and not the eyes
_HAIRLINE_THICKNESSES, _CROWN_THICKNESSES = (2.5, 7), (4, 26)  # mm, from cropped to full
_BEARD_THICKNESSES, _CHIN_THICKNESSES = (1.5, 4), (1, 16)  # mm; the second is added on the chin
_COLOR_SHARES = (0.33, 0.34, 0.16, 0.1, 0.07)  # mostly dark, which scanners lose
# Black, dark brown, brown, blond and grey.
_COLORS = np.array(
    [
        [0.07, 0.06, 0.05],
        [0.18, 0.12, 0.08],
        [0.38, 0.24, 0.13],
        [0.7, 0.56, 0.33],
        [0.6, 0.6, 0.58],
    ]
)


def hair_color(rng: np.random.Generator) -> Floats:
    color: Floats = rng.choice(_COLORS, p=_COLOR_SHARES) * rng.uniform(0.8, 1.2)
    return color


def scalp_hair(rng: np.random.Generator, head: HeadModel) -> Floats:
    """The hair's thickness at each vertex, in millimetres."""
    x, y, z = head.mean.T
    if rng.random() < _BALD_SHARE:
        bald: Floats = np.zeros_like(x)
        return bald
    around = np.degrees(np.abs(np.arctan2(x, z + 115)))
    forehead = rng.uniform(*_HAIRLINE_HEIGHTS)
    hairline = np.interp(around, [0, 35, 55, 72, 80, 100, 118, 180],
                         [forehead, forehead, 72, 15, 48, 48, -15, -45])  # fmt: skip
    if rng.random() < _FRINGE_SHARE:
        fringe = (
            rng.uniform(*_FRINGE_HEIGHTS)
            + rng.normal(0, 0.22) * x
            + 4 * waves(rng, head.mean, (20, 200, 200))
        )
        hairline = np.minimum(hairline, np.maximum(fringe, _MIN_FRINGE_HEIGHT))
    above = (y - hairline + 2.5 * waves(rng, head.mean, 35)).astype(np.float32)
    volume = rng.uniform(*_CROWN_THICKNESSES)
    tufts = 1 + 0.2 * waves(rng, head.mean, 80) + 0.12 * waves(rng, head.mean, (16, 45, 45))
    thickness = rng.uniform(*_HAIRLINE_THICKNESSES) * smoothstep(above, 0, 4) + volume * smoothstep(
        above, 0, 55
    )
    tufted: Floats = thickness * np.maximum(tufts, 0.3) * (head.labels != Label.MOUTH)
    return tufted


def beard_region(rng: np.random.Generator, head: HeadModel) -> Floats:
    """How densely a beard would grow at each vertex, from 0 to 1."""
    x, y, z = np.abs(head.mean[:, 0]), head.mean[:, 1], head.mean[:, 2]
    cheek_line = np.interp(x, [0, 20, 38, 60, 75], [-19, -21, rng.uniform(-40, -24), -15, 15])
    region = (
        smoothstep((cheek_line - y).astype(np.float32), -2, 9)
        * smoothstep(y, -112, -95)
        * smoothstep(z, -108, -92)
    )
    region *= smoothstep(np.hypot(x / 27, (y + 40) / 11), 0.95, 1.35)
    if rng.random() < _GOATEE_SHARE:
        region *= smoothstep(x, 40, 28)
    density: Floats = region * (head.labels != Label.MOUTH)
    return density


def beard_thickness(rng: np.random.Generator, head: HeadModel, region: Floats) -> Floats:
    on_chin = rng.uniform(*_CHIN_THICKNESSES) * smoothstep(head.mean[:, 1], -40, -85)
    thickness = region * (rng.uniform(*_BEARD_THICKNESSES) + on_chin)
    return thickness * (1 + 0.15 * waves(rng, head.mean, 18))


def long_hair(rng: np.random.Generator, half_width: float, color: Floats) -> SceneMesh:
    """A curtain around the head that is open before the face."""
    y = np.linspace(140, -rng.uniform(50, 240), 36)[:, None]
    right, left = np.radians(rng.uniform(38, 80) + rng.normal(0, 7, 2))
    around = np.linspace(left, 2 * np.pi - right, 72)
    dome = np.sqrt(1 - (np.maximum(y - 40, 0) / 102) ** 2)
    flare = 1 + rng.uniform(-0.12, 0.25) * smoothstep(y, 20, -150)
    x = (half_width + rng.uniform(8, 24)) * dome * flare * np.sin(around)
    z = -118 + 112 * dome * np.cos(around)
    grid = np.stack(np.broadcast_arrays(x, y, z), axis=-1)
    strands = waves(rng, grid, (22, rng.uniform(40, 250), 22))
    radial = np.stack([np.sin(around), 0 * around, np.cos(around)], axis=-1)
    grid += radial * (rng.uniform(1, 3.5) * strands + 3 * waves(rng, grid, 120))[..., None]
    return sheet(grid, color * (1 + 0.15 * strands[..., None]), Label.HAIR)
