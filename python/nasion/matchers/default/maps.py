"""A face's shape and colour as images on the chart, with expression and light taken out."""

from functools import cache

import numpy as np

from nasion._core import recognition as _native
from nasion.arrays import Floats, Ints, dots
from nasion.face.face import Face
from nasion.face.levels import fine_level
from nasion.geometry import normals
from nasion.matchers.default.chart import CHART_SHAPE, local_mean, unrolled
from nasion.models.face_model import builtin_model

# The planes, in the order that the core reads them.
SHAPE_PLANES = 3  # how surely it was seen, relief, detail
COLOR_PLANES = 6  # how surely it was seen, and five kinds of edge
_BROAD, _FINE = 12.0, 3.0  # pixels; whatever changes more slowly than this is left out
_TRUSTED_MOTION = 6.0  # millimetres; skin that an expression moved this far counts half
_REDNESS_GAIN = 4.0  # skin varies far less in hue than in brightness
_FAINT_EDGE = 0.05  # a change in log brightness a pixel; stronger edges all count alike


def noisiness(face: Face) -> float:
    """From 0 for a laser scanner to 1 for a depth camera."""
    return float(np.clip((face.noise - 0.4) / 0.8, 0, 1))


def face_maps(face: Face) -> Ints:
    """(planes, rows, columns) bytes. The colour planes of a scan without colour are zero."""
    weights = np.concatenate([face.identity, np.zeros_like(face.expression)])
    neutral = fine_level().fitter.shape(weights)
    motion = dots(face.vertices - neutral, face.vertices - neutral)
    height = dots(neutral - builtin_model().mean, _mean_normals()) + face.offsets
    facing = np.einsum("ij,j->i", face.normals, face.view.astype(np.float32))
    surface = face.vertices + face.offsets[:, None] * face.normals
    columns = np.column_stack([face.observed, facing, motion, height, face.offsets, surface])
    observed, facing, motion, height, offsets, *places = unrolled(columns)

    squarely = np.clip((facing - 0.1) / 0.3, 0, 1)
    # A clean scan may be merged from several views, and then its sides are as good as its front.
    seen = observed * (1 - noisiness(face) * (1 - squarely)) / (1 + motion / _TRUSTED_MOTION**2)
    shape = _shape_planes(height, offsets, facing.clip(0), seen, noisiness(face))
    color = _color_planes(face, np.stack(places, -1), observed * squarely)
    planes: Ints = np.rint(np.concatenate([shape, color]).clip(-127, 127)).astype(np.int8)
    return planes


def _shape_planes(
    height: Floats, offsets: Floats, facing: Floats, seen: Floats, noisy: float
) -> Floats:
    # A depth camera reads slanted skin too far away, by an amount that differs between cameras.
    images = np.stack([height, facing * (1 - facing)])
    relief, slant = images - local_mean(images, seen, _BROAD)
    relief -= noisy * slant * (seen * slant * relief).sum() / ((seen * slant**2).sum() + 0.1)
    detail = offsets - local_mean(offsets[None], seen, _FINE)[0]
    return np.stack([127 * seen, _levelled(relief, seen), _levelled(detail, seen)])


def _color_planes(face: Face, places: Floats, visible: Floats) -> Floats:
    if face.scan.colors is None:
        return np.zeros((COLOR_PLANES, *CHART_SHAPE), np.float32)
    spacing = np.sqrt(fine_level().areas[face.observed].sum() / (len(face.skin) + 1))
    colors = face.scan.colors.take(face.skin, axis=0)
    samples = _native.colors_in_view(
        face.points,
        colors,
        face.view.tolist(),
        places.reshape(-1, 3),
        max(1.9, 0.45 * float(spacing)),
    )
    red, green, blue, density = samples.T.reshape(4, *CHART_SHAPE)
    seen = visible * np.clip(density / 0.3 - 0.3, 0, 1)
    # In logarithms a lamp's strength and colour add constants, and its direction a slow slope.
    logs = np.stack([(red + green + blue) / 3, _REDNESS_GAIN * (red - green)])
    brightness, redness = local_mean(logs[:1], seen, 0.35), local_mean(logs[1:], seen, 0.85)
    slopes = np.concatenate(np.gradient(np.concatenate([brightness, redness]), axis=(1, 2)))
    spots = brightness - local_mean(brightness, seen, 1.5)
    edges = np.concatenate([slopes - local_mean(slopes, seen, 4.0), spots]) * (seen > 0)
    if not (seen * np.abs(spots)).sum() > 1e-3 * seen.sum():  # one flat colour is none
        return np.zeros((COLOR_PLANES, *CHART_SHAPE), np.float32)
    edges /= np.sqrt((edges**2).sum(0) + _FAINT_EDGE**2)
    planes: Floats = 127 * np.concatenate([seen[None], edges])
    return planes


def _levelled(image: Floats, seen: Floats) -> Floats:
    """Scaled to fill a byte; the few values past three deviations get clipped."""
    spread = np.sqrt((seen * image**2).sum() / (seen.sum() + 1))
    levelled: Floats = image * (seen > 0) * (42 / (spread + 1e-4))
    return levelled


@cache
def _mean_normals() -> Floats:
    return normals(builtin_model().mean, builtin_model().triangles)
