"""Measuring a scene as a scanner would, with its faults."""

from typing import NamedTuple

import numpy as np

from nasion.arrays import Bools, Bytes, Floats, Ints, area_normals, dots
from nasion.geometry.raster import RangeImage, rasterize
from nasion.scan import Scan
from nasion.simulate.capture import Light
from nasion.simulate.mesh import Label, SceneMesh, grid_triangles, rotation, waves
from nasion.simulate.scanner import Scanner

# Between a camera's frame (y down, z away) and an upright one (y up, z towards the viewer).
FLIP = np.array([1, -1, -1], np.float32)

# Changing any number in this file changes the scans that the parameters are trained on.
_JUMP_SPACINGS = 6  # a change of depth by so many point spacings is an outline, not a slope
_BACKGROUND_DISTANCES = 3  # empty pixels are so many times the subject's distance: past any jump
_SLANT_NOISE = 0.8  # the noise that a grazing ray adds, as a share of a head-on one's
_MAX_DARK_ALBEDO = 0.3  # of red. Darker hair doubles the noise, and may return nothing
# Depth errors that neighbours share: a wavelength, and how many waves are summed.
_DISTORTION_WAVELENGTH, _DISTORTION_WAVES = 110, 8  # mm: it bends a face, as bad calibration does
_RIPPLE_SPACINGS, _RIPPLE_WAVES = 9, 24  # point spacings: too wide for smoothing to remove
_MAX_FLYING_SHARE = 0.3  # of the distance, that a flying pixel may land behind its outline
_FLYING_EXPONENT = 4  # of an even draw: most stay near the outline
_SPIKE_STD = 18  # mm, far enough for most to be plain outliers
_MIN_SPIKE_ERROR = 4  # mm; a point that is nearer its surface keeps that surface's label
_GRAZING_FACTORS = (0.7, 1.3)  # on the limit's cosine, so that the scan's border is ragged
_HAIR_LOSS_WAVELENGTH, _HAIR_LOSS_WAVES = 45, 8  # mm: hair is lost in patches
_HOLE_RADII = (2, 9)  # mm, as from a highlight or an eyebrow
_SHADOW_FACTORS = (0.5, 1.3)  # on the shadow's width, which varies with what is behind
_MIN_SHADOW_DROP = 0.012  # of the distance: a nose casts a shadow, and a lip doesn't
_GLOSS, _SHININESS = 0.07, 25  # a highlight's strength and narrowness: skin's are faint and broad
_COLOR_NOISE = 8  # grey levels from end to end, as a small camera's


class Reading(NamedTuple):
    """What was measured, at the pixels that show a surface."""

    image: RangeImage
    """The scene without any fault."""
    pixels: Ints
    points: Floats
    colors: Bytes
    labels: Bytes
    kept: Ints
    """Those that weren't lost."""


def scan_scene(
    scene: SceneMesh, scanner: Scanner, light: Light, rng: np.random.Generator
) -> tuple[Scan, Bytes]:
    """The scan of a scene that is given in the camera's frame, and the label of each point."""
    image, pixels, points, colors, labels, kept = measure_scene(scene, scanner, light, rng, rng)
    if not scanner.mesh:
        return Scan(points[kept], None, colors[kept]), labels[kept]
    triangles = _triangulate(image.depth, pixels[kept], scanner.spacing)
    return Scan(points[kept] * FLIP, triangles, colors[kept]), labels[kept]


def measure_scene(
    scene: SceneMesh,
    scanner: Scanner,
    light: Light,
    rng: np.random.Generator,
    calibration: np.random.Generator,
) -> Reading:
    """calibration: draws the faults that a camera keeps from one frame to the next."""
    camera = scanner.camera
    image = rasterize(scene.points, scene.triangles, camera)
    assert image.weights is not None
    pixels = np.flatnonzero(image.index >= 0)
    corners = scene.triangles.take(image.index.take(pixels), axis=0)
    nearest_corner = image.weights.reshape(-1, 3).take(pixels, axis=0).argmax(axis=1)
    labels = scene.labels[corners[np.arange(len(pixels)), nearest_corner]]
    albedo = image.interpolate(scene.albedo).reshape(-1, 3).take(pixels, axis=0)
    truth = camera.unproject(image.depth).reshape(-1, 3).take(pixels, axis=0)
    normals, incidence = _normals(scene.points, corners, truth)

    is_hair = (labels == Label.HAIR) | (labels == Label.BEARD)
    dark_hair = is_hair & (albedo[:, 0] < _MAX_DARK_ALBEDO)
    noise = scanner.noise * (1 + _SLANT_NOISE * (1 - incidence)) * (1 + dark_hair)
    depth, is_spike = _depths(image.depth, pixels, noise, scanner, rng)
    bend = waves(calibration, truth, _DISTORTION_WAVELENGTH, _DISTORTION_WAVES)
    depth += scanner.distortion * bend
    if scanner.ripple:
        wavelength = _RIPPLE_SPACINGS * scanner.spacing
        depth += scanner.ripple * waves(rng, truth, wavelength, _RIPPLE_WAVES)
    if scanner.step:
        depth = np.round(depth / scanner.step) * scanner.step
    points = truth * (depth / truth[:, 2])[:, None]
    labels[is_spike] = Label.SPIKE
    colors = _misregister(_shade(albedo, normals, light, rng), pixels, scanner, calibration)

    lost = _lost(truth, incidence, dark_hair, scanner, rng)
    kept = np.flatnonzero(~(lost | _shadowed(image.depth, pixels, scanner, calibration)))
    return Reading(image, pixels, points, colors, labels, kept)


def _normals(vertices: Floats, corners: Ints, points: Floats) -> tuple[Floats, Floats]:
    """Unit normals on the camera's side, and the cosines of their angles with the rays."""
    normals = area_normals(vertices, corners)
    normals /= np.sqrt(dots(normals, normals))[:, None] + 1e-20
    cosines = dots(normals, points) / np.sqrt(dots(points, points))
    return normals * -np.sign(cosines)[:, None], np.abs(cosines)


def _depths(
    exact: Floats, pixels: Ints, noise: Floats, scanner: Scanner, rng: np.random.Generator
) -> tuple[Floats, Bools]:
    """The measured depth at each of the pixels, and which of them lie on no surface."""
    noisy = np.full(exact.shape, _BACKGROUND_DISTANCES * scanner.distance, np.float32)
    noisy.flat[pixels] = depth = exact.take(pixels) + noise * rng.standard_normal(
        len(pixels), np.float32
    )
    padded = np.pad(noisy, 1, mode="edge")
    sides = padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]
    steps = np.stack([side.take(pixels) for side in sides]) - depth
    jump = _JUMP_SPACINGS * scanner.spacing
    depth += scanner.blur * np.mean(steps * (np.abs(steps) < jump), axis=0)

    behind = steps.max(axis=0)
    flying = (behind > 2 * jump) & (rng.random(len(depth)) < scanner.flying)
    spikes = rng.random(len(depth)) < scanner.spikes
    error = np.zeros_like(depth)
    gaps = np.minimum(behind[flying], _MAX_FLYING_SHARE * scanner.distance)
    error[flying] = gaps * rng.random(flying.sum()) ** _FLYING_EXPONENT
    error[spikes] = rng.normal(0, _SPIKE_STD, spikes.sum())
    return depth + error, np.abs(error) > _MIN_SPIKE_ERROR


def _lost(
    points: Floats, incidence: Floats, dark_hair: Bools, scanner: Scanner, rng: np.random.Generator
) -> Bools:
    min_cosine = np.cos(np.radians(scanner.grazing))
    lost: Bools = incidence < min_cosine * rng.uniform(*_GRAZING_FACTORS, len(incidence))
    field = waves(rng, points[dark_hair], _HAIR_LOSS_WAVELENGTH, _HAIR_LOSS_WAVES)
    quantiles = 0.5 + 0.5 * np.tanh(0.85 * field)  # nearly the normal distribution function
    lost[dark_hair] |= quantiles < scanner.hair_loss
    for _ in range(rng.poisson(scanner.holes) if len(points) else 0):
        x, y, _ = points[rng.integers(len(points))]
        width, height = rng.uniform(*_HOLE_RADII, 2).tolist()
        lost |= ((points[:, 0] - x) / width) ** 2 + ((points[:, 1] - y) / height) ** 2 < 1
    return lost


def _shadowed(depth: Floats, pixels: Ints, scanner: Scanner, rng: np.random.Generator) -> Bools:
    width = round(scanner.shadow * rng.uniform(*_SHADOW_FACTORS) / scanner.spacing)
    width *= rng.choice([-1, 1])
    drop = depth.take(pixels) - depth.take(pixels + width, mode="clip")
    shadowed: Bools = drop > _MIN_SHADOW_DROP * scanner.distance
    return shadowed


def _shade(albedo: Floats, normals: Floats, light: Light, rng: np.random.Generator) -> Bytes:
    lamp = rotation(light.azimuth, light.elevation, 0)[:, 2] * FLIP
    halfway = lamp - [0, 0, 1]
    halfway /= np.linalg.norm(halfway) + 1e-9
    diffuse = np.maximum(normals @ lamp.astype(np.float32), 0)
    gloss = _GLOSS * np.exp(_SHININESS * (normals @ halfway.astype(np.float32) - 1))
    colors = albedo * (light.ambient + (1 - light.ambient) * diffuse)[:, None] + gloss[:, None]
    colors *= 255 * np.array(light.color, np.float32)
    colors += _COLOR_NOISE * (rng.random(colors.shape, np.float32) - 0.5)
    levels: Bytes = np.clip(colors, 0, 255).astype(np.uint8)
    return levels


def _misregister(colors: Bytes, pixels: Ints, scanner: Scanner, rng: np.random.Generator) -> Bytes:
    """Give each point the colour of a pixel nearby; past the outline, that is the room's."""
    rows, columns = scanner.camera.shape
    down, across = np.rint(rng.normal(0, scanner.color_shift / scanner.spacing, 2) * [0.5, 1])
    image = np.full((rows * columns, 3), rng.integers(20, 220), np.uint8)
    image[pixels] = colors
    return image.take(pixels + int(down * columns + across), axis=0, mode="clip")


def _triangulate(depth: Floats, pixels: Ints, spacing: float) -> Ints:
    """Join neighbouring pixels, except across outlines."""
    number = np.full(depth.size, -1, np.int32)
    number[pixels] = np.arange(len(pixels))
    grid = grid_triangles(*depth.shape)
    a, b, c = np.where(number >= 0, depth.ravel(), np.nan).take(grid.T)
    extent = np.maximum(np.maximum(a, b), c) - np.minimum(np.minimum(a, b), c)
    return number.take(grid.compress(extent < _JUMP_SPACINGS * spacing, axis=0))
