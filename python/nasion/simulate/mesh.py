"""Coloured, labelled meshes, and the few shapes that scenes are built from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Bytes, Floats, Ints
from nasion.errors import InputError


class Label(IntEnum):
    """What a point of a simulated scan lies on."""

    FACE = 0  # bare facial skin, lips and eyes
    SKIN = 1  # ears, neck and a bald scalp
    MOUTH = 2  # teeth, tongue and cavity
    HAIR = 3
    BEARD = 4
    HAND = 5  # or whatever else is held or worn before the face
    CLOTHES = 6
    BACKGROUND = 7
    SPIKE = 8  # on nothing: a spike or a flying pixel


@dataclass(frozen=True, eq=False, repr=False)
class SceneMesh:
    points: Floats
    triangles: Ints
    albedo: Floats
    labels: Bytes

    def transformed(self, rotation: Floats, translation: ArrayLike = 0) -> "SceneMesh":
        rotated = self.points @ rotation.T.astype(np.float32)
        return replace(self, points=rotated + np.asarray(translation, np.float32))


def join(meshes: Sequence[SceneMesh]) -> SceneMesh:
    starts = np.cumsum([0] + [len(mesh.points) for mesh in meshes[:-1]]).tolist()
    return SceneMesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([m.triangles + start for m, start in zip(meshes, starts, strict=True)]),
        np.concatenate([mesh.albedo for mesh in meshes]),
        np.concatenate([mesh.labels for mesh in meshes]),
    )


@cache
def grid_triangles(rows: int, columns: int) -> Ints:
    """Two triangles a cell of a row-major grid, which face whoever sees its first row on top."""
    index = np.arange(rows * columns, dtype=np.int32).reshape(rows, columns)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, :-1], index[1:, 1:]
    return np.stack([a, c, b, b, c, d], axis=-1).reshape(-1, 3)


def sheet(grid: Floats, color: ArrayLike, label: Label) -> SceneMesh:
    """The mesh of a (rows, columns, 3) grid of points."""
    points = grid.reshape(-1, 3).astype(np.float32)
    albedo = np.broadcast_to(np.asarray(color, np.float32), grid.shape).reshape(-1, 3)
    labels = np.full(len(points), label, np.uint8)
    return SceneMesh(points, grid_triangles(*grid.shape[:2]), albedo, labels)


def sphere(rings: int) -> Floats:
    """A grid of points on the unit sphere."""
    down, around = np.linspace(0, np.pi, rings)[:, None], np.linspace(0, 2 * np.pi, 2 * rings)
    axes = np.sin(down) * np.sin(around), np.cos(down), np.sin(down) * np.cos(around)
    return np.stack(np.broadcast_arrays(*axes), axis=-1)


def capsule(start: ArrayLike, end: ArrayLike, radius: float) -> Floats:
    """A grid of points on a rod with round ends."""
    axis = np.subtract(end, start)
    frame = np.linalg.svd(axis[None])[2][[1, 0, 2]]
    ball = radius * sphere(8) @ frame
    grid: Floats = ball + np.asarray(start) + axis * (ball @ axis > 0)[..., None]
    return grid


def rotation(yaw: float, pitch: float, roll: float) -> Floats:
    """Degrees: turn to the subject's left, look up, and lean to the subject's right."""
    angles = np.radians([yaw, pitch, roll])
    (cy, cp, cr), (sy, sp, sr) = np.cos(angles), np.sin(angles)
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_x = np.array([[1, 0, 0], [0, cp, sp], [0, -sp, cp]])
    about_z = np.array([[cr, -sr, 0], [sr, cr, 0], [0, 0, 1]])
    matrix: Floats = about_y @ about_x @ about_z
    return matrix


def generator(purpose: str, *seeds: int) -> np.random.Generator:
    """Equal for equal purposes and seeds, and otherwise independent."""
    if min(seeds) < 0:
        raise InputError(f"a seed can't be negative, and this is {min(seeds)}")
    return np.random.default_rng([crc32(purpose.encode()), *seeds])


def waves(
    rng: np.random.Generator, points: Floats, wavelength: ArrayLike, count: int = 16
) -> Floats:
    """A smooth random field of unit variance, with wavelengths near `wavelength`, on each axis."""
    frequencies = rng.normal(size=(count, 3)) * 2 * np.pi / (np.sqrt(3) * np.asarray(wavelength))
    phases = points.reshape(-1, 3).astype(np.float32, copy=False) @ frequencies.T.astype(np.float32)
    phases += rng.uniform(0, 2 * np.pi, count).astype(np.float32)
    field: Floats = np.sin(phases, out=phases) @ np.full(count, np.sqrt(2 / count), np.float32)
    return field.reshape(points.shape[:-1])


def smoothstep(values: Floats, start: float, end: float) -> Floats:
    """A smooth step from 0 at `start` to 1 at `end`."""
    t: Floats = np.clip((values - float(start)) / float(end - start), 0, 1)
    return t * t * (3 - 2 * t)
