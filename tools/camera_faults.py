"""The systematic errors of real depth cameras, which bend a face rather than blur it."""

import numpy as np
from scipy.ndimage import gaussian_filter

from nasion.arrays import Floats
from nasion.scan import Scan
from nasion.simulate import Scanner
from nasion.simulate.mesh import waves


def with_faults(
    scan: Scan, scanner: Scanner, site: np.random.Generator, rng: np.random.Generator
) -> Scan:
    """A depth camera's unrounded scan, as a time-of-flight or structured-light camera gives it.

    `site` draws what is the same in all of one camera's scans.
    """
    points = scan.points
    if len(points) == 0:
        return scan
    depth = points[:, 2]
    pixel = points[:, :2] / points[:, 2:] * (scanner.distance / scanner.spacing)
    at = tuple(np.rint(pixel - pixel.min(0)).astype(int).T)
    subject = (depth < np.percentile(depth, 5) + 250).astype(np.float32)

    def blurred(width: float) -> Floats:
        sums = np.zeros((2, at[0].max() + 2, at[1].max() + 2), np.float32)
        sums[0][at], sums[1][at] = depth * subject, subject
        sums = gaussian_filter(sums, width / scanner.spacing, axes=(1, 2), truncate=2.5)
        return sums[0] / (sums[1] + 1e-9)

    if site.random() < 0.75:
        # Light returns late from slopes and hollows, and brightness and gloss shift it too.
        surface = blurred(2.5)
        slope = np.hypot(*np.gradient(surface, scanner.spacing))[at]
        error = site.uniform(0, 14) * (1 - 1 / np.hypot(1, slope))
        error += site.uniform(0, 0.8) * (surface - blurred(site.uniform(6, 14)))[at].clip(-3, 8)
        error += site.uniform(-3, 3) * scan.colors[:, 0] / 255
        error += site.uniform(0, 0.6) * waves(rng, points, 25)
        error += site.uniform(0, 1.2) * waves(rng, points, 60)
        error += site.uniform(-3, 2) * np.exp(-((slope / 0.25) ** 2))
        # A pixel on an outline mixes both sides of it.
        mixed = blurred(0.6 * scanner.spacing)[at] - depth
        error += mixed * (np.abs(mixed) / 5).clip(0, 1) * rng.uniform(0, 1.5, len(depth))
    else:
        # Matching a pattern over a window smooths the surface.
        error = (blurred(site.uniform(1.5, 5))[at] - depth).clip(-8, 8)
        error += site.uniform(0, 0.8) * waves(rng, points, 18)
    measured = np.round((depth + subject * error) / scanner.step) * scanner.step
    # Less light reaches a hollow.
    hollowness = (blurred(2.0) - blurred(12.0))[at].clip(-2, 8)
    colors = scan.colors * np.exp(-site.uniform(0.02, 0.1) * hollowness)[:, None]
    points = points * (measured / depth)[:, None].astype(np.float32)
    return Scan(points, None, colors.clip(1, 255).astype(np.uint8))
