"""The systematic errors of real depth cameras, which bend a face rather than blur it.

Lengths are millimetres, and widths are those of Gaussians. A pair is a uniform range, from which
each camera draws its own value. Most include zero, so that some cameras lack the fault.
"""

import numpy as np
from scipy.ndimage import gaussian_filter

from nasion.arrays import Floats
from nasion.scan import Scan
from nasion.simulate import Scanner
from nasion.simulate.mesh import waves

_FRONT_PERCENTILE = 5  # of depths: the subject's front, past any spikes
_SUBJECT_DEPTH = 250  # behind that front; the rest is background, and is left alone
_BLUR_TRUNCATION = 2.5  # widths; the tails would only cost time
_TIME_OF_FLIGHT_SHARE = 0.75  # of cameras; the rest use structured light, whose faults are milder

# Time of flight: light returns late from slopes and hollows, and brightness and gloss shift it too.
_SURFACE_WIDTH = 2.5  # takes out the noise before slopes are measured
_SLOPE_BIAS = (0, 14)  # on a surface seen edge-on
_MULTIPATH_GAIN, _MULTIPATH_WIDTH = (0, 0.8), (6, 14)  # share of a hollow's depth; its surroundings
_MULTIPATH_LIMITS = (-3, 8)  # on that depth, so that an outline isn't taken for a hollow
_BRIGHTNESS_BIAS = (-3, 3)  # of white against black
_RIPPLES = (((0, 0.6), 25), ((0, 1.2), 60))  # deviation and wavelength, new in each scan
_GLOSS_BIAS, _GLOSS_SLOPE = (-3, 2), 0.25  # on skin that faces the camera to within that gradient
_MIXING_WIDTH = 0.6  # pixels; one on an outline mixes both sides of it
_MIXING_STEP = 5  # a step in depth that mixes fully; smooth skin hardly does
_MIXING_GAIN = (0, 1.5)  # drawn for each pixel

# Structured light: matching a pattern over a window smooths the surface.
_WINDOW_WIDTH = (1.5, 5)
_MAX_SMOOTHING = 8  # so that outlines stay sharp
_SPECKLE, _SPECKLE_WAVELENGTH = (0, 0.8), 18  # deviation, from errors of matching

# Less light reaches a hollow, and the simulator casts no shadows.
_HOLLOW_WIDTHS = (2.0, 12.0)  # a hollow's depth is the difference of these two blurs
_HOLLOW_LIMITS = (-2, 8)  # as for multipath
_SHADING_RATE = (0.02, 0.1)  # of the log brightness, for each millimetre of that depth


class _DepthImage:
    """A scan's points, back on the camera's pixels."""

    def __init__(self, points: Floats, scanner: Scanner) -> None:
        self.depth, self.spacing = points[:, 2], scanner.spacing
        pixels = points[:, :2] / points[:, 2:] * (scanner.distance / scanner.spacing)
        self.pixels = tuple(np.rint(pixels - pixels.min(axis=0)).astype(int).T)
        front = np.percentile(self.depth, _FRONT_PERCENTILE)
        self.on_subject = (self.depth < front + _SUBJECT_DEPTH).astype(np.float32)

    def blurred_image(self, width: float) -> Floats:
        """The subject's depths, by normalised convolution."""
        sums = np.zeros((2, *(axis.max() + 2 for axis in self.pixels)), np.float32)
        sums[0][self.pixels], sums[1][self.pixels] = self.depth * self.on_subject, self.on_subject
        sums = gaussian_filter(sums, width / self.spacing, axes=(1, 2), truncate=_BLUR_TRUNCATION)
        image: Floats = sums[0] / (sums[1] + 1e-9)
        return image

    def blurred(self, width: float) -> Floats:
        """That image, at each point."""
        depths: Floats = self.blurred_image(width)[self.pixels]
        return depths


def with_faults(
    scan: Scan, scanner: Scanner, site: np.random.Generator, rng: np.random.Generator
) -> Scan:
    """A depth camera's unrounded scan, as a time-of-flight or structured-light camera gives it.

    `site` draws what is the same in all of one camera's scans.
    """
    if len(scan.points) == 0:
        return scan
    assert scan.colors is not None, "simulated scans have colour"
    image = _DepthImage(scan.points, scanner)
    if site.random() < _TIME_OF_FLIGHT_SHARE:
        error = _time_of_flight_error(image, scan.points, scan.colors[:, 0] / 255, site, rng)
    else:
        error = _structured_light_error(image, scan.points, site, rng)
    measured = np.round((image.depth + image.on_subject * error) / scanner.step) * scanner.step
    points = scan.points * (measured / image.depth)[:, None].astype(np.float32)

    surface, surroundings = map(image.blurred, _HOLLOW_WIDTHS)
    hollows = (surface - surroundings).clip(*_HOLLOW_LIMITS)
    colors = scan.colors * np.exp(-site.uniform(*_SHADING_RATE) * hollows)[:, None]
    return Scan(points, None, colors.clip(1, 255).astype(np.uint8))


def _time_of_flight_error(
    image: _DepthImage,
    points: Floats,
    brightness: Floats,
    site: np.random.Generator,
    rng: np.random.Generator,
) -> Floats:
    surface = image.blurred_image(_SURFACE_WIDTH)
    slope = np.hypot(*np.gradient(surface, image.spacing))[image.pixels]
    error: Floats = site.uniform(*_SLOPE_BIAS) * (1 - 1 / np.hypot(1, slope))
    gain, width = site.uniform(*_MULTIPATH_GAIN), site.uniform(*_MULTIPATH_WIDTH)
    error += gain * (surface[image.pixels] - image.blurred(width)).clip(*_MULTIPATH_LIMITS)
    error += site.uniform(*_BRIGHTNESS_BIAS) * brightness
    for std, wavelength in _RIPPLES:
        error += site.uniform(*std) * waves(rng, points, wavelength)
    error += site.uniform(*_GLOSS_BIAS) * np.exp(-((slope / _GLOSS_SLOPE) ** 2))
    mixed = image.blurred(_MIXING_WIDTH * image.spacing) - image.depth
    on_outline = (np.abs(mixed) / _MIXING_STEP).clip(0, 1)
    error += mixed * on_outline * rng.uniform(*_MIXING_GAIN, len(points))
    return error


def _structured_light_error(
    image: _DepthImage, points: Floats, site: np.random.Generator, rng: np.random.Generator
) -> Floats:
    smoothing = image.blurred(site.uniform(*_WINDOW_WIDTH)) - image.depth
    error: Floats = smoothing.clip(-_MAX_SMOOTHING, _MAX_SMOOTHING)
    error += site.uniform(*_SPECKLE) * waves(rng, points, _SPECKLE_WAVELENGTH)
    return error
