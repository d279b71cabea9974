"""The colours of a bare head: complexion, blotches, lips, brows, eyes and teeth."""

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats
from nasion.simulate.head import HeadModel
from nasion.simulate.mesh import Label, smoothstep, waves

# Changing any number in this file changes the scans that the parameters are trained on.
_DARKNESS_BETA = (1.3, 2)  # the beta distribution over the complexions: all occur, the light more
_TINT_STD = 0.02  # of each channel, so that complexions don't lie on one line
_MEAN_MOLES = 6  # a face; marks that a colour matcher can use
_MIN_OPACITY = 0.01  # less changes a colour by a level or two, and isn't painted
_COMPLEXIONS = np.array([[0.93, 0.77, 0.69], [0.80, 0.60, 0.48], [0.36, 0.24, 0.18]])
_IRISES = np.array([[0.16, 0.09, 0.05], [0.3, 0.2, 0.1], [0.28, 0.38, 0.46], [0.27, 0.32, 0.2]])


def complexion(rng: np.random.Generator) -> Floats:
    darkness = 2 * rng.beta(*_DARKNESS_BETA)
    color = [np.interp(darkness, [0, 1, 2], channel) for channel in _COMPLEXIONS.T]
    return (color * rng.normal(1, _TINT_STD, 3)).astype(np.float32)


def paint(albedo: Floats, color: ArrayLike, share: Floats) -> None:
    """Blend a colour into the vertices, each by its share."""
    where = np.flatnonzero(share > _MIN_OPACITY)
    albedo[where] += share[where, None] * (np.asarray(color) - albedo[where])


def head_albedo(rng: np.random.Generator, head: HeadModel, skin: Floats, hair: Floats) -> Floats:
    """A colour a vertex, painted on the mean head so that it follows each person's features."""
    blotches = 0.025 * waves(rng, head.mean, 55) + 0.02 * waves(rng, head.mean, 12)
    albedo: Floats = skin * (1 + blotches[:, None])
    paint(albedo, skin * [1, 0.8, 0.8], 0.5 * smoothstep(waves(rng, head.mean, 70), 0, 2))
    moles = rng.choice(np.flatnonzero(head.labels == Label.FACE), rng.poisson(_MEAN_MOLES))
    albedo[moles] *= rng.uniform(0.55, 0.9, (len(moles), 1))
    paint(albedo, skin * [0.88, *[rng.uniform(0.55, 0.8)] * 2], _lips(head))
    paint(albedo, 0.8 * hair, _brows(rng, head))
    paint(albedo, 0.45 * skin, _nostrils(head))
    _paint_eyes(rng, head, albedo, skin)
    albedo[head.labels == Label.MOUTH] = 0.25, 0.09, 0.09
    albedo[head.teeth] = 0.8, 0.77, 0.68
    return albedo


def _lips(head: HeadModel) -> Floats:
    x, y, z = head.mean.T
    top, bottom = head.landmark("labiale_superius")[1], head.landmark("labiale_inferius")[1]
    corner = head.landmark("cheilion_left")
    radius = (x / corner[0]) ** 2 + np.abs((2 * y - top - bottom) / (top - bottom)) ** 1.5
    share: Floats = smoothstep(radius, 1.25, 0.85) * (z > corner[2] - 12)
    return share


def _brows(rng: np.random.Generator, head: HeadModel) -> Floats:
    x, y, z = np.abs(head.mean[:, 0]), head.mean[:, 1], head.mean[:, 2]
    arch = head.landmark("glabella")[1] + rng.normal(3, 1.8) - ((x - 32) / rng.uniform(9, 15)) ** 2
    start, end, width = rng.uniform(4, 14), rng.uniform(50, 60), rng.uniform(3, 7)
    along = smoothstep(x, start - 4, start + 4) * smoothstep(x, end + 5, end - 8) * (z > -75)
    return rng.uniform(0.5, 0.95) * along * smoothstep(np.abs(y - arch), width + 1.5, width - 2.5)


def _nostrils(head: HeadModel) -> Floats:
    x, y, z = (head.mean - head.landmark("subnasale")).T
    return smoothstep((np.abs(x) - 8.5) ** 2 + (y - 6) ** 2 + (z + 1) ** 2, 40, 12)


def _paint_eyes(rng: np.random.Generator, head: HeadModel, albedo: Floats, skin: Floats) -> None:
    inner, outer = head.landmark("endocanthion_left"), head.landmark("exocanthion_left")
    middle, half_width = (inner + outer) / 2, (outer[0] - inner[0]) / 2
    x, y = np.abs(head.mean[:, 0]) - middle[0], head.mean[:, 1] - middle[1] - 1.5
    radius = np.hypot(x / half_width, y / 5.5) + 9 * (head.mean[:, 2] < -70)
    paint(albedo, 0.7 * skin, rng.uniform(0.1, 0.6) * smoothstep(radius, 3, 1))
    paint(albedo, 0.25 * skin, rng.uniform(0.4, 0.9) * smoothstep(radius, 1.3, 0.9))
    in_iris = smoothstep(np.hypot(x, y)[head.eyes], 7, 5)[:, None]
    albedo[head.eyes] = 0.7 + in_iris * (_IRISES[rng.integers(len(_IRISES))] - 0.7)
