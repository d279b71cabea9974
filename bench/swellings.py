"""Pairs of scans with a known change between them, and the volume that it sweeps."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

import nasion
from bench.changes import Field, Upright, pushed
from bench.labelled import random_rotation
from nasion.arrays import Floats, Ints, area_normals
from nasion.geometry import Camera, normals, rasterize
from nasion.simulate.mesh import rotation


@dataclass(frozen=True)
class Site:
    """Where swellings are put on an adult, and how large they are, in millimetres."""

    places: tuple[tuple[float, float, float], ...]
    radii: tuple[float, float]
    heights: tuple[float, float]


SITES = {
    "forehead": Site(((18, 62, -28),), (16, 32), (2, 8)),
    "nose": Site(((0, 12, -4),), (12, 22), (2, 5)),
    "chin": Site(((0, -70, -22),), (20, 35), (3, 9)),
    "cheek": Site(((45, -5, -40),), (20, 38), (2, 10)),
    "both cheeks": Site(((48, -15, -45), (-48, -15, -45)), (30, 45), (3, 10)),
    "hollow": Site(((45, -15, -42),), (20, 34), (-9, -3)),
    "under the jaw": Site(((50, -55, -68),), (34, 46), (6, 16)),
}


def swelling(face: Upright, site: Site, rng: np.random.Generator) -> Field:
    """On a random side, and pushed up to about 20° away from the skin's normal."""
    mesh, size, side = face.mesh, size_of(face), [rng.choice([-1, 1]), 1, 1]
    facing, fields = normals(mesh.points, mesh.triangles), []
    for place in site.places:
        aim = (place + rng.normal(0, 3, 3)) * side * size
        center = mesh.points[np.linalg.norm(mesh.points - aim, axis=1).argmin()]
        outward = facing[np.linalg.norm(mesh.points - center, axis=1) < 12 * size].mean(axis=0)
        outward = outward / np.linalg.norm(outward) + rng.normal(0, 0.15, 3)
        by = outward / np.linalg.norm(outward) * rng.uniform(*site.heights) * size
        fields.append(pushed(center, rng.uniform(*site.radii) * size, by))
    return lambda points: points + sum(field(points) - points for field in fields)


def fuller_cheeks(face: Upright, radius: float, height: float, sides: tuple[int, ...]) -> Field:
    """A broad, low swelling, in an adult's millimetres."""
    size = size_of(face)
    fields = [
        pushed(
            face.skin_at(45 * side * size, -20 * size),
            radius * size,
            np.array([0.75 * side, -0.1, 0.65]) * height * size,
        )
        for side in sides
    ]
    return lambda points: points + sum(field(points) - points for field in fields)


def size_of(face: Upright) -> float:
    return face.mesh.landmarks.distance("exocanthion_right", "exocanthion_left") / 89


def symmetric(face: Upright) -> Upright:
    """Its left half, and that half's mirror image."""
    points, triangles = face.scan.points, face.scan.triangles
    used, corners = np.unique(
        triangles[(points[triangles, 0] > 0).any(axis=1)], return_inverse=True
    )
    half, corners = np.maximum(points[used], [0, -np.inf, -np.inf]), corners.reshape(-1, 3)
    both = np.vstack([corners, corners[:, ::-1] + len(half)])
    return Upright.of(nasion.Scan(np.vstack([half, half * [-1, 1, 1]]), both, unit=1))


def swept_volume(before: Floats, after: Floats, triangles: Ints) -> float:
    """Millilitres between two meshes of one topology. The flux is quadratic, so Gauss is exact."""
    moves = (after - before)[triangles].mean(axis=1)
    times = 0.5 + np.array([-0.5, 0.5]) / np.sqrt(3)
    fluxes = [np.sum(area_normals(before + t * (after - before), triangles) * moves) for t in times]
    return float(np.mean(fluxes)) / 2000


def outer_triangles(scan: nasion.Scan) -> Ints:
    """Those that some view shows, so not the inside of a mouth."""
    centers, camera = scan.points[scan.triangles].mean(axis=1), Camera((700, 700), 1.5)
    seen = np.zeros(len(centers), bool)
    for yaw, pitch in itertools.product((-90, -45, 0, 45, 90), (-60, 0, 60)):
        turn = rotation(yaw, pitch, 0) * [-1, 1, -1]
        depth = rasterize(scan.points @ turn, scan.triangles, camera).depth
        column, row, own = camera.project(centers @ turn).T
        row, column = (np.clip(np.rint(place), 0, 699).astype(int) for place in (row, column))
        seen |= ~(own > depth[row, column] + 1.5)
    return scan.triangles[seen]


def as_cloud(scan: nasion.Scan, count: int, noise: float, rng: np.random.Generator) -> nasion.Scan:
    """With `count` random points on the head."""
    points, triangles = scan.points, scan.triangles
    areas = np.linalg.norm(area_normals(points, triangles), axis=1).astype(float)
    areas *= points[triangles[:, 0], 1] > -170
    corners = points[triangles[rng.choice(len(areas), count, p=areas / areas.sum())]]
    cloud = np.einsum("nk,nkd->nd", rng.dirichlet([1, 1, 1], count), corners)
    return nasion.Scan(cloud + rng.normal(0, noise, cloud.shape))


def remeshed(scan: nasion.Scan, cell: float, noise: float, rng: np.random.Generator) -> nasion.Scan:
    """With one vertex for each cell of a grid in a random pose."""
    cells = np.floor(scan.points @ random_rotation(rng) / cell + rng.random(3)).astype(int)
    _, first, number = np.unique(cells @ [1, 2**20, 2**40], return_index=True, return_inverse=True)
    triangles = number[scan.triangles]
    triangles = triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
    return nasion.Scan(scan.points[first] + rng.normal(0, noise, (len(first), 3)), triangles)


SAMPLINGS: dict[str, Callable[[nasion.Scan, np.random.Generator], nasion.Scan]] = {
    "mesh": lambda scan, rng: remeshed(scan, rng.uniform(1, 2.5), rng.uniform(0, 0.2), rng),
    "cloud": lambda scan, rng: as_cloud(
        scan, rng.integers(20_000, 80_000), rng.uniform(0, 0.3), rng
    ),
}


def posed(scan: nasion.Scan, rng: np.random.Generator) -> nasion.Scan:
    """In a random pose, and in millimetres, centimetres or metres."""
    points = scan.points @ random_rotation(rng) + rng.normal(0, 300, 3)
    return nasion.Scan(points / rng.choice([1, 10, 1000]), scan.triangles, scan.colors)
