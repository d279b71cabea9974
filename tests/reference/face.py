"""Slow, obvious versions of the face kernels."""

import numpy as np


def thin(points, width):
    cells = {}
    for point in points:
        cells.setdefault(tuple(np.floor(point * np.float32(1 / width))), []).append(point)
    return np.array([np.mean(members, axis=0) for members in cells.values()]).reshape(-1, 3)


def jutting_points(points, apart):
    points = points.astype(float)
    squared = ((points[:, None] - points) ** 2).sum(2)
    patch, wide = (np.maximum(1 - squared / radius**2, 0) for radius in (9, 24))
    centres = patch @ points / patch.sum(1)[:, None]
    juts = centres - wide @ points / wide.sum(1)[:, None]
    lengths = np.linalg.norm(juts, axis=1) * ((wide.sum(1) > 6) & (patch.sum(1) > 1.7))
    peaks = [i for i, n in enumerate(lengths) if n >= lengths[squared[i] < apart**2].max(initial=3)]
    peaks.sort(key=lambda i: -lengths[i])
    return np.hstack([centres[peaks], juts[peaks] / lengths[peaks, None]])


def svm_decisions(projection, support, weights, bias, samples):
    squared = (((samples @ projection)[:, None] - support) ** 2).sum(2)
    return np.exp(-squared) @ weights + bias


def compare_maps(a, b):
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
