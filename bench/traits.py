"""What two scans may share that is not identity, and what may spoil one scan's colour.

Each function changes a coloured cloud that lies in a depth camera's frame: y down, z away.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from matplotlib import colormaps
from scipy.spatial import ConvexHull, KDTree

import nasion
from nasion import Scan
from nasion.arrays import Floats, transformed

Change = Callable[[Scan, np.random.Generator], Scan]
_FOCAL_LENGTH = 365  # pixels, a Kinect v2's


def painted(scan: Scan, colors: Floats) -> Scan:
    return Scan(scan.points, scan.triangles, np.clip(colors, 1, 255).astype(np.uint8))


def without_color(scan: Scan) -> Scan:
    return Scan(scan.points, scan.triangles)


def in_grey(scan: Scan) -> Scan:
    return painted(scan, np.repeat(scan.colors @ [[0.3], [0.59], [0.11]], 3, axis=1))


def _on_face(scan: Scan) -> tuple[nasion.Face, Floats]:
    face = nasion.find_face(scan)
    return face, transformed(scan.points.astype(float), face.face_from_scan)


def masked(color: tuple[int, int, int] | None, scan: Scan, rng: np.random.Generator) -> Scan:
    """Behind a taut cloth of this colour, or else of the skin's own."""
    face, points = _on_face(scan)
    top, half_width, lift = rng.uniform((12, 58, 1.5), (27, 72, 6))

    def is_under(at: Floats) -> Floats:
        x, y, z = np.abs(at[:, 0]), at[:, 1], at[:, 2]
        return (y < top - 0.28 * x) & (y > -86) & (x < half_width) & (z > -82)

    planes = ConvexHull(face.vertices[is_under(face.vertices)]).equations
    planes, under = planes[planes[:, 2] > 0.18], is_under(points)
    cloth = np.min(-(points[under, :2] @ planes[:, :2].T + planes[:, 3]) / planes[:, 2], axis=1)
    points[under, 2] = np.maximum(points[under, 2], rng.normal(cloth + lift, face.noise))
    colors = scan.colors.astype(float)
    shade = np.median(colors[face.skin], axis=0) if color is None else np.array(color)
    colors[under] = rng.normal(shade * rng.uniform(0.75, 1.05), 3, (under.sum(), 3))
    return painted(Scan(transformed(points, face.scan_from_face)), colors)


def in_glasses(tinted: bool, scan: Scan, rng: np.random.Generator) -> Scan:
    """With thick black rims, and dark lenses if they are tinted."""
    face, points = _on_face(scan)
    eye = (face.landmarks["endocanthion_left"] + face.landmarks["exocanthion_left"]) / 2
    x, y, z = transformed(eye[None], face.face_from_scan)[0]
    aside, above = np.abs(points[:, 0]), points[:, 1] - y + 3
    rim = np.hypot(np.abs((aside - x) / 26) ** 1.5, np.abs(above / 18) ** 1.5)
    bridge = (np.abs(above - 7) < 2.5) & (np.abs(aside - x) > 22) & (aside < 72)
    on_frame = (bridge | (rim < 1.15) & (tinted | (rim > 0.8))) & (points[:, 2] > z - 35)
    front = z + 15 - np.square(aside[on_frame]) / 400
    points[on_frame, 2] = np.maximum(points[on_frame, 2], rng.normal(front, face.noise))
    colors = np.where(on_frame[:, None], rng.normal(25, 3, points.shape), scan.colors)
    return painted(Scan(transformed(points, face.scan_from_face)), colors)


def color_mapped(name: str, axis: int, scan: Scan, _: object) -> Scan:
    along = scan.points[:, axis]
    low, high = np.percentile(along, [2, 90 if axis == 2 else 98])
    return painted(scan, 255 * colormaps[name]((along - low) / (high - low))[:, :3])


def shaded(tint: tuple[int, int, int], scan: Scan, _: object) -> Scan:
    """As a viewer lights a plain surface, with the light baked into its colours."""
    near = scan.points[KDTree(scan.points).query(scan.points, 24)[1]]
    normals = np.linalg.svd(near - near.mean(1, keepdims=True), full_matrices=False)[2][:, 2]
    return painted(scan, (0.2 + 0.8 * np.abs(normals[:, 2:])) * tint)


def striped(axis: int, period: float, depth: float, scan: Scan, _: object) -> Scan:
    wave = np.sin(2 * np.pi * scan.points[:, axis, None] / period)
    return painted(scan, scan.colors * (1 - depth * (1 + wave) / 2))


def scaled(factors: tuple[float, float, float], scan: Scan, _: object) -> Scan:
    return Scan(scan.points * factors, colors=scan.colors)


def in_bgr_order(scan: Scan, _: object) -> Scan:
    return Scan(scan.points, colors=scan.colors[:, ::-1])


def darkened(gain: float, scan: Scan, rng: np.random.Generator) -> Scan:
    return painted(scan, rng.normal(scan.colors * gain, 4))


def out_of_register(across: float, down: float, scan: Scan, _: object) -> Scan:
    """By so many pixels."""
    pixels = _FOCAL_LENGTH * scan.points[:, :2] / scan.points[:, 2:]
    return painted(scan, scan.colors[KDTree(pixels).query(np.add(pixels, [across, down]))[1]])


def with_colors_of(owner: nasion.Face, face: nasion.Face) -> Scan:
    """A face's shape, painted with what another has at the same places."""
    places = [
        own.model.mean[own.skin_vertices] + own.points - own.surface[own.skin_vertices]
        for own in (owner, face)
    ]
    colors = face.scan.colors.copy()
    colors[face.skin] = owner.scan.colors[owner.skin][KDTree(places[0]).query(places[1])[1]]
    return painted(face.scan, colors)


SHARED_TRAITS: dict[str, Change] = {
    "blue masks": partial(masked, (140, 185, 220)),
    "white masks": partial(masked, (235, 235, 235)),
    "black masks": partial(masked, (25, 25, 28)),
    "masks of the skin's colour": partial(masked, None),
    "masks, without colour": lambda scan, rng: without_color(masked(None, scan, rng)),
    "thick glasses": partial(in_glasses, False),
    "sunglasses": partial(in_glasses, True),
    "a rainbow by height": partial(color_mapped, "jet", 1),
    "a rainbow by depth": partial(color_mapped, "turbo", 2),
    "copper by depth": partial(color_mapped, "copper_r", 2),
    "grey by depth": partial(color_mapped, "gray_r", 2),
    "grey shading": partial(shaded, (230, 230, 230)),
    "skin-coloured shading": partial(shaded, (230, 175, 145)),
    "the shadow of blinds": partial(striped, 1, 25, 0.5),
    "fine upright stripes": partial(striped, 0, 14, 0.35),
    "faint stripes": partial(striped, 1, 18, 0.15),
    "four fifths of the size": partial(scaled, (0.8, 0.8, 0.8)),
    "two thirds of the size": partial(scaled, (0.67, 0.67, 0.67)),
    "a focal length 20% high": partial(scaled, (0.83, 0.83, 1)),
    "a focal length 15% low": partial(scaled, (1.18, 1.18, 1)),
}
COLOR_FAULTS: dict[str, Change] = {
    "in BGR order": in_bgr_order,
    "dim": partial(darkened, 0.3),
    "dark and noisy": partial(darkened, 0.08),
    "4 pixels out of register": partial(out_of_register, 4, 0),
    "10 pixels out of register": partial(out_of_register, 10, 0),
    "10 pixels too high": partial(out_of_register, 0, 10),
}
