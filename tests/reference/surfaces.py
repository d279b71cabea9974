"""Surfaces and motions with known answers."""

import numpy as np


def grid_triangles(rows, columns):
    corner = np.arange(rows * columns).reshape(rows, columns)
    a, b, c, d = corner[:-1, :-1], corner[:-1, 1:], corner[1:, 1:], corner[1:, :-1]
    return np.concatenate([np.stack(t, axis=-1).reshape(-1, 3) for t in ((a, b, c), (a, c, d))])


def hills(side=30, seed=0):
    """A mesh 100 wide with no symmetry, facing +z. Each seed samples it at other places."""
    steps = np.linspace(-50, 50, side)
    jitter = np.random.default_rng(seed).uniform(-30, 30, (2, side, side)) / side
    x, y = (np.array(np.meshgrid(steps, steps)) + jitter).reshape(2, -1)
    z = 20 * np.exp(-(x**2) / 300 - (y - 5) ** 2 / 900) + 6 * np.sin(x / 15 + y / 11) - x**2 / 150
    return np.column_stack([x, y, z]), grid_triangles(side, side)


def sphere(radius, rings=30):
    """A closed mesh, facing outward: a cube's faces, each a grid of `rings` lines, blown up."""
    steps = np.tan(np.linspace(-np.pi / 4, np.pi / 4, rings))
    top = np.column_stack([*np.reshape(np.meshgrid(steps, steps), (2, -1)), np.ones(rings**2)])
    faces = [np.roll(top * flip, axis, axis=1) for flip in (1, [1, -1, -1]) for axis in range(3)]
    points, same = np.unique(np.concatenate(faces).round(12) + 0.0, axis=0, return_inverse=True)
    triangles = np.concatenate([grid_triangles(rings, rings) + i * rings**2 for i in range(6)])
    return radius * points / np.linalg.norm(points, axis=1, keepdims=True), same.ravel()[triangles]


def rotation(vector):
    """About the vector, by its length."""
    angle, k = np.linalg.norm(vector), np.cross(np.eye(3), vector)
    return np.eye(3) + np.sinc(angle / np.pi) * k + np.sinc(angle / 2 / np.pi) ** 2 / 2 * k @ k


def motion(seed, degrees=120.0, distance=100.0):
    """A rigid (4, 4) transform of that size, in a random direction."""
    axis, direction = (
        v / np.linalg.norm(v) for v in np.random.default_rng(seed).normal(size=(2, 3))
    )
    transform = np.eye(4)
    transform[:3, :3], transform[:3, 3] = rotation(axis * np.radians(degrees)), direction * distance
    return transform
