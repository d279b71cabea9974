"""A slow, obvious comparison of two faces' feature maps."""

from itertools import product

import numpy as np

SLIDES = [(down, across) for across in range(-5, 6) for down in range(-3, 4)]
STEPS_PER_LEVEL = 2**15 / (65 * 127)


def correlate_maps(a, b, rounded=True):
    """Of two `MAPS`, of which the second slides. Returns the eight of `MapCorrelations`.

    rounded: whether the pixels' weights and the sliding edges are rounded as in the kernel.
    """

    def to_multiple(values, step):
        return np.floor(values / step + 0.5) * step if rounded else values

    def padded(maps):
        names = "shape_seen", "relief", "detail", "color_seen", "edges", "tone"
        own = {name: maps[name].reshape(-1, 56, 64).astype(float) for name in names}
        own["levels"] = to_multiple(own["edges"] * own["color_seen"] / 127, STEPS_PER_LEVEL)
        return {name: np.pad(image, ((0, 0), (3, 3), (5, 5))) for name, image in own.items()}

    images = padded(a), padded(b)

    def planes(name, block, slide):
        return [
            own[name][:, 3 + down :, 5 + across :][:, block[0], block[1]]
            for own, (down, across) in zip(images, ((0, 0), slide), strict=True)
        ]

    def sums(name, block, slide=(0, 0)):
        """Of the products, the first's squares, the second's, the weights and the differences."""
        seen = "shape_seen" if name in ("relief", "detail") else "color_seen"
        both = to_multiple(np.multiply(*planes(seen, block, slide)), 64) / 127**2
        x, y = planes(name, block, slide)
        return np.array([(both * term).sum() for term in (x * y, x * x, y * y, 1, x - y)])

    def norm(terms):
        return np.sqrt(terms[1] * terms[2] + 1)

    def mean_squared_difference(terms):
        return (terms[1] + terms[2] - 2 * terms[0]) / terms[3]

    def edge_correlation(block):
        unit_cost = to_multiple(0.001 * norm(sums("edges", block)), STEPS_PER_LEVEL**2)
        products = {s: np.multiply(*planes("levels", block, s)).sum() for s in SLIDES}
        # Of equals, the last.
        best = max(SLIDES[::-1], key=lambda s: round(products[s] - unit_cost * np.dot(s, s), 3))
        return products[best] / norm(sums("edges", block, best)) - 0.001 * np.dot(best, best)

    # Each a sum over the blocks, by their areas; the last is of the areas themselves.
    shape, color, detail = np.zeros(3), np.zeros(4), np.zeros(5)
    blocks = product(range(0, 56, 14), range(0, 64, 16))
    for number, (top, left) in enumerate(blocks):
        block = slice(top, top + 14), slice(left, left + 16)
        if (area := (terms := sums("relief", block))[3]) > 1:
            variance = (mean_squared_difference(terms) - (terms[4] / area) ** 2) / 16**2
            shape += area * np.array([terms[0] / norm(terms), -np.log1p(variance / 0.1), 1])
            detail += sums("detail", block)
        if (area := (terms := sums("tone", block))[3]) > 1 and a["color_state"] == b["color_state"]:
            tone = -np.log1p(mean_squared_difference(terms) / 400)
            typical = (a["typicality"][number] / 127) * (b["typicality"][number] / 127)
            color += area * np.array([edge_correlation(block), tone, typical, 1])
    of_shape, of_color = (total[:-1] / (total[-1] + 1e-3) for total in (shape, color))
    overlaps = shape[-1] / (56 * 64), color[-1] / (56 * 64)
    return *of_shape, detail[0] / norm(detail), *of_color, *overlaps
