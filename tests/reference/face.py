"""Slow, obvious versions of the face kernels."""

import numpy as np

from nasion._core import recognition
from nasion.geometry import Camera, normals, rasterize


def voxel_downsample(points, width):
    cells = {}
    for point in points:
        cells.setdefault(tuple(np.floor(point * np.float32(1 / width))), []).append(point)
    return np.array([np.mean(members, axis=0) for members in cells.values()]).reshape(-1, 3)


def protrusions(points, nms_radius):
    points = points.astype(float)
    squared = ((points[:, None] - points) ** 2).sum(2)
    patch, wide = (np.maximum(1 - squared / radius**2, 0) for radius in (9, 24))
    centres = patch @ points / patch.sum(1)[:, None]
    axes = centres - wide @ points / wide.sum(1)[:, None]
    lengths = np.linalg.norm(axes, axis=1) * ((wide.sum(1) > 6) & (patch.sum(1) > 1.7))
    peaks = [
        i for i, n in enumerate(lengths) if n >= lengths[squared[i] < nms_radius**2].max(initial=3)
    ]
    peaks.sort(key=lambda i: -lengths[i])
    return np.hstack([centres[peaks], axes[peaks] / lengths[peaks, None]])


def svm_decisions(projection, support, weights, bias, samples):
    squared = (((samples @ projection)[:, None] - support) ** 2).sum(2)
    return np.exp(-squared) @ weights + bias


def colors_in_view(points, colors, view, queries, pixel):
    """The three logarithms and the density at each query."""
    across = np.cross([0.01, 1, 0], view)
    axes = np.array([across, np.cross(view, across)])
    axes /= np.linalg.norm(axes, axis=1, keepdims=True)

    def footprints(at):
        """(places, pixels): a quadratic B-spline about each."""
        flat = (at - [0, -5, -35]) @ axes.T / pixel + 72
        away = np.abs(flat[:, :, None] - (np.arange(144) + 0.5))
        spline = np.where(away < 0.5, 0.75 - away**2, (1.5 - away).clip(0) ** 2 / 2)
        inside = ((flat > 1) & (flat < 143)).all(1)
        return np.einsum("n,ni,nj->nij", inside, spline[:, 0], spline[:, 1]).reshape(-1, 144**2)

    values = np.column_stack([np.log(colors + 6.0), np.ones(len(colors))]) * colors.any(1)[:, None]
    sums = footprints(queries) @ (footprints(points).T @ values)
    weights = sums[:, 3:]
    density = weights * (weights.sum() + 1e-6) / ((weights**2).sum() + 1e-6)
    return np.hstack([sums[:, :3] / (weights + 1e-9), density])


def feature_maps(face, grey=False):
    """The planes by name, before rounding, of a face whose colour passes every check as it lies."""
    model = face.model
    x, y, z = (model.mean - [0, 5, -105]).T
    flat = np.column_stack([np.arctan2(x, z), -np.arctan2(y, np.hypot(x, z)), np.ones_like(x)])
    raster = rasterize(flat, model.triangles, Camera((56, 64), 31.5))

    def to_uv(values):
        return np.nan_to_num(raster.interpolate(values)).astype(float)

    def blur(image, seen, width):
        down, across = (np.subtract.outer(np.arange(n), np.arange(n)) / width for n in (56, 64))
        down, across = (np.exp(-(steps**2) / 2) * (abs(steps) < 5) for steps in (down, across))
        return down @ (image * seen) @ across / (down @ seen @ across + 1e-6)

    def saturate(images, limit):
        images = np.array(images) * (seen > 0)
        return 127 * images / np.sqrt((images**2).sum(0) + limit**2)

    neutral, noisy = model.shape(face.identity), np.clip((face.noise - 0.4) / 0.8, 0, 1)
    heights = ((neutral - model.mean) * normals(model.mean, model.triangles)).sum(1)
    heights += face.offsets / face.size
    cosine, offsets = to_uv(face.normals @ face.view), to_uv(face.offsets / face.size)
    square_on, observed = np.clip((cosine - 0.1) / 0.3, 0, 1), to_uv(face.observed)
    above_nose = to_uv(model.mean[:, 1])
    if "mask" in face.verdict.codes:
        observed[above_nose < 26] = 0
    if "dark_glasses" in face.verdict.codes:
        observed[(above_nose > 6) & (above_nose < 60)] = 0
    rigidity = 1 / (1 + to_uv(((face.vertices / face.size - neutral) ** 2).sum(1)) / 36)
    seen = observed * (1 - noisy * (1 - square_on)) * rigidity
    relief, slant = (
        image - blur(image, seen, 12)
        for image in (to_uv(heights), cosine.clip(0) * (1 - cosine.clip(0)))
    )
    relief -= noisy * slant * (seen * slant * relief).sum() / ((seen * slant**2).sum() + 0.1)
    detail = (offsets - blur(offsets, seen, 3)) * (seen > 0)
    detail /= np.sqrt((seen * detail**2).sum() / (seen.sum() + 1)) + 1e-4
    maps = {"shape_seen": 127 * seen, "relief": 16 * relief * (seen > 0), "detail": 42 * detail}

    places = to_uv(face.vertices + face.offsets[:, None] * face.normals).reshape(-1, 3)
    spacing = np.sqrt(model.vertex_areas[face.observed].sum() / (len(face.skin) + 1))
    samples = recognition.colors_in_view(
        face.points, face.scan.colors[face.skin], face.view, places, max(1.9, 0.45 * spacing)
    )
    red, green, blue, density = samples.T.reshape(4, 56, 64)
    seen = observed * square_on * rigidity * np.clip(density / 0.3 - 0.3, 0, 1)
    brightness = blur((red + green + blue) / 3, seen, 0.35)
    redness = blur((0 if grey else 3) * (red - green), seen, 0.85)
    slopes = [np.gradient(image, axis=axis) for axis in (0, 1) for image in (brightness, redness)]
    edges = [slope - blur(slope, seen, 2.5) for slope in slopes]
    maps["edges"] = saturate([*edges, brightness - blur(brightness, seen, 1.5)], 0.025)
    tones, both = [], seen + seen[:, ::-1]
    for image in (brightness, redness):
        own = (image - blur(image, seen, 10)) * seen
        tones.append(blur((own + own[:, ::-1]) / (both + 1e-6), both, 1.5))
    maps |= {"color_seen": 127 * seen, "tone": saturate(tones, 0.2)}
    return {name: planes.clip(-127, 127) for name, planes in maps.items()}
