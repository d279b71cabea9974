"""Cropping the face out of a photograph that is not registered to its scan."""

import numpy as np

from nasion.arrays import Bytes, Floats, transformed
from nasion.errors import PoorScanError
from nasion.face.face import Face
from nasion.face.images.front_view import FrontView
from nasion.face.images.smoothing import high_pass

_SEARCH_PIXEL = 4.0  # mm on the face: eyes and brows still part, and the search is quick
_LIGHTING_SIGMA = 4.0  # pixels; slower changes of brightness are put down to the light
# What is dark in any face: the landmarks around it, its offset and size in mm, and how dark.
_DARK_FEATURES = (
    (("endocanthion_left", "exocanthion_left"), (0, 0), (11, 5), 1.0),
    (("endocanthion_right", "exocanthion_right"), (0, 0), (11, 5), 1.0),
    (("endocanthion_left", "exocanthion_left"), (1, 17), (17, 4), 0.8),
    (("endocanthion_right", "exocanthion_right"), (-1, 17), (17, 4), 0.8),
    (("nasion",), (0, -6), (6, 18), -0.7),
    (("subnasale",), (0, 3), (12, 4), 0.7),
    (("cheilion_left", "cheilion_right"), (0, 0), (20, 4), 0.8),
)
_MIN_SCORE = 0.4  # of correlation and symmetry; a weaker match is refused, not cropped
_SYMMETRY_WEIGHT = 0.2  # against the correlation: it centres the window on the face's midline
_MAX_SEARCH_SIDE = 512  # pixels; enough for the smallest face that is looked for
_MAX_ZOOM = 7  # the photograph's shorter side over the smallest face
_ZOOM_STEPS = 32  # 6% apart, which the sketch's soft shapes tolerate
_BLACK_LEVEL = 16.0  # gray levels added before the logarithm, so that shadows' noise stays small
_MIN_VARIANCE = 1e-3  # of the log brightness; keeps a blank wall from correlating


def crop_face(photo: Bytes, face: Face, view: FrontView) -> Bytes:
    """The part of an upright portrait that best matches a sketch of the face, at the view's size.

    The face must span at least a seventh of the photograph's shorter side.
    """
    from PIL import Image

    height, width = (side * view.pixel for side in view.shape)
    coarse = FrontView(
        (round(height / _SEARCH_PIXEL), round(width / _SEARCH_PIXEL)), _SEARCH_PIXEL, view.middle
    )
    sketch, image = high_pass(_sketch(face, coarse), _LIGHTING_SIGMA), Image.fromarray(photo)
    rows, columns = coarse.shape
    gray = image.convert("L")
    gray.thumbnail((_MAX_SEARCH_SIDE, _MAX_SEARCH_SIDE))
    best, box = _MIN_SCORE, None
    for zoom in np.geomspace(1, _MAX_ZOOM, _ZOOM_STEPS) * max(coarse.shape) / min(gray.size):
        small = gray.resize(
            (round(gray.width * zoom), round(gray.height * zoom)), Image.Resampling.LANCZOS
        )
        detail = high_pass(np.log(np.asarray(small) + _BLACK_LEVEL), _LIGHTING_SIGMA)
        correlations = _correlations(detail, sketch)
        top, left = _peak(correlations)
        window = detail[round(top) :, round(left) :][:rows, :columns]
        symmetry = np.sum(window * window[:, ::-1]) / (np.sum(window**2) + 1e-9)
        if (score := correlations.max() + _SYMMETRY_WEIGHT * symmetry) > best:
            best, across, down = score, image.width / small.width, image.height / small.height
            box = (left * across, top * down, (left + columns) * across, (top + rows) * down)
    if box is None:
        raise PoorScanError(f"found no upright face in the photograph of {face.scan.name}")
    return np.asarray(
        image.transform(view.shape[::-1], Image.Transform.EXTENT, box, Image.Resampling.BICUBIC)
    )


def _sketch(face: Face, view: FrontView) -> Floats:
    sketch = np.zeros(view.shape)
    for names, (right, up), (width, height), darkness in _DARK_FEATURES:
        x, y, _ = transformed(np.mean([face.landmarks[n] for n in names], 0), face.face_from_scan)
        radii = ((view.x - x - right) / width) ** 2 + ((view.y - y - up) / height) ** 2
        sketch -= darkness * np.exp(-radii / 2)
    return sketch


def _peak(image: Floats) -> tuple[float, float]:
    """The row and column of the maximum, between pixels by a parabola on each axis."""

    def refined(line: Floats, at: int) -> float:
        if not 0 < at < len(line) - 1:
            return at
        before, top, after = line[at - 1 : at + 2]
        return float(at + (after - before) / (2 * (2 * top - before - after) + 1e-12))

    row, column = divmod(int(image.argmax()), image.shape[1])
    return refined(image[:, column], row), refined(image[row], column)


def _correlations(image: Floats, sketch: Floats) -> Floats:
    """The normalised correlation with the sketch at each place where it fits whole."""
    rows, columns = sketch.shape

    def window_sums(values: Floats, weights: Floats) -> Floats:
        spectrum = np.fft.rfft2(values) * np.fft.rfft2(weights[::-1, ::-1], values.shape)
        return np.fft.irfft2(spectrum, values.shape)[rows - 1 :, columns - 1 :]

    window = np.outer(np.hanning(rows + 2)[1:-1], np.hanning(columns + 2)[1:-1]) ** 0.5
    window /= window.sum()
    pattern = sketch - np.sum(window * sketch)
    pattern /= np.sqrt(np.sum(window * pattern**2))
    variance = window_sums(image**2, window) - window_sums(image, window) ** 2
    deviation = np.sqrt(np.abs(variance) + _MIN_VARIANCE)
    correlations: Floats = window_sums(image, window * pattern) / deviation
    return correlations
