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


def correlate_maps(a, b):
    """The second face slides. Returns relief, detail, edges and the two overlaps."""
    a, b = (np.reshape(maps, (9, 56, 64)).astype(float) for maps in (a, b))

    def sums(planes, seen, block, down=0, across=0):
        moved = np.pad(b, ((0, 0), (3, 3), (5, 5)))[:, 3 + down :, 5 + across :]
        x, y = a[:, block[0], block[1]], moved[:, block[0], block[1]]
        both = x[seen] * y[seen] / 127**2
        x, y = x[planes], y[planes]
        return np.array([(both * term).sum() for term in (x * y, x * x, y * y, 1)])

    def correlation(terms, scaled_by=None):
        _, first, second, _ = terms if scaled_by is None else scaled_by
        return terms[0] / np.sqrt(first * second + 1)

    relief = edges = shape_area = color_area = 0
    detail, slides = np.zeros(4), [(d, c) for d in range(-3, 4) for c in range(-5, 6)]
    for top in range(0, 56, 14):
        for left in range(0, 64, 16):
            block = slice(top, top + 14), slice(left, left + 16)
            if (terms := sums([1], 0, block))[3] > 1:
                relief, shape_area = relief + terms[3] * correlation(terms), shape_area + terms[3]
                detail += sums([2], 0, block)
            if (still := sums(slice(4, 9), 3, block))[3] > 1:
                tries = [(sums(slice(4, 9), 3, block, *s), 0.002 * np.dot(s, s)) for s in slides]
                terms, cost = max(tries, key=lambda t: correlation(t[0], still) - t[1])
                edges += still[3] * (correlation(terms) - cost)
                color_area += still[3]
    overlaps = shape_area / (56 * 64), color_area / (56 * 64)
    return relief / (shape_area + 1), correlation(detail), edges / (color_area + 1), *overlaps


def feature_maps(face):
    """The nine planes, (9, 56, 64), before rounding."""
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

    def standardize(image):
        return (
            image * (seen > 0) * 42 / (np.sqrt((seen * image**2).sum() / (seen.sum() + 1)) + 1e-4)
        )

    neutral, noisy = model.shape(face.identity), np.clip((face.noise - 0.4) / 0.8, 0, 1)
    heights = ((neutral - model.mean) * normals(model.mean, model.triangles)).sum(1)
    heights += face.offsets / face.size
    cosine, offsets = to_uv(face.normals @ face.view), to_uv(face.offsets / face.size)
    square_on, observed = np.clip((cosine - 0.1) / 0.3, 0, 1), to_uv(face.observed)
    seen = observed * (1 - noisy * (1 - square_on))
    seen /= 1 + to_uv(((face.vertices / face.size - neutral) ** 2).sum(1)) / 36
    relief, slant = (
        image - blur(image, seen, 12)
        for image in (to_uv(heights), cosine.clip(0) * (1 - cosine.clip(0)))
    )
    relief -= noisy * slant * (seen * slant * relief).sum() / ((seen * slant**2).sum() + 0.1)
    shape = [127 * seen, standardize(relief), standardize(offsets - blur(offsets, seen, 3))]

    places = to_uv(face.vertices + face.offsets[:, None] * face.normals).reshape(-1, 3)
    spacing = np.sqrt(model.vertex_areas[face.observed].sum() / (len(face.skin) + 1))
    samples = recognition.colors_in_view(
        face.points, face.scan.colors[face.skin], face.view, places, max(1.9, 0.45 * spacing)
    )
    red, green, blue, density = samples.T.reshape(4, 56, 64)
    seen = observed * square_on * np.clip(density / 0.3 - 0.3, 0, 1)
    brightness = blur((red + green + blue) / 3, seen, 0.35)
    redness = blur(4 * (red - green), seen, 0.85)
    slopes = [np.gradient(image, axis=axis) for axis in (0, 1) for image in (brightness, redness)]
    edges = [slope - blur(slope, seen, 4) for slope in slopes]
    edges = np.array([*edges, brightness - blur(brightness, seen, 1.5)]) * (seen > 0)
    edges /= np.sqrt((edges**2).sum(0) + 0.05**2)
    return np.array([*shape, 127 * seen, *(127 * edges)]).clip(-127, 127)
