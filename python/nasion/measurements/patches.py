"""Telling the patches that changed from the background of a map.

Two scans of an unchanged face differ too: a scanner bends each a little, no resting expression is
like the last, and the pose is a little off. That background is smooth, and holds millilitres. It is
modelled as a Gaussian process, whose strength is learned from the map itself, and is carried under
each patch from the skin around. A patch is what the background can't explain.

MacKay, "Bayesian interpolation", 1992.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion._core import measurement as _native
from nasion.arrays import Bools, Floats, Ints
from nasion.geometry import KDTree
from nasion.models.face_model import FaceModel

MIN_NOISE = 0.02  # mm; two samplings of one smooth surface differ by so much
MAD_TO_DEVIATION = 1.4826  # for normal noise

_BEND_WIDTH, _BEND_SPACING = 18.0, 22.0  # mm: the deviation of a bend's Gaussians, and their pitch
_SAMPLE_SPACING = 6.5  # mm; so far apart, the noise of two readings is nearly independent
_RESTING_STRENGTH = 0.05  # of a full expression: the deviation between two faces at rest
_OTHER_MODES = 2.0  # standard deviations of each expression mode that count as a full expression
_SEPARATE_BEND = 0.1  # mm; scans that are bent less were hardly taken at two moments
_SEPARATE_HEIGHT = 1.0
_POSE_DEVIATIONS = (0.02, 0.02, 0.02, 2.0, 2.0, 2.0)  # radians and mm; wide enough not to matter
_ROUNDS = 7  # of learning the background and finding the patches on it
_SHARED_NOISE = 0.7  # of its deviation: what noise alone adds to the bend that is learned
_MIN_BEND = 0.005  # mm; at zero it could not grow again
_CAUCHY_SCALE = 2.4  # noises; 95% efficient on normal noise, and creases then weigh little

_CREASE_RADIUS, _MAX_CREASE_FACTOR = 12.0, 3.0  # mm; noise grows with any tighter curvature
_FOOT = (0.05, 1.5, 1.5)  # mm at least, or in deviations: where a hill ends
_MIN_PASS = 0.7  # of the lower summit; two hills with a higher pass between them are one
_MIN_HEIGHT = (0.3, 5.0)  # mm at least, or in deviations, of a patch's summit
_MIN_VOLUME = (60.0, 1500.0)  # mm³ at least, or in noises times mm²; less is a crease or a spike
# mm. A smooth swelling goes on below the noise for about so far, and that ring holds up to a tenth
# of its volume.
_SKIRT = 9.0


class Sheet:
    """A mesh that maps lie on, at the size of the mean face."""

    def __init__(self, points: Floats, triangles: Ints, areas: Floats, reach: Bools) -> None:
        """`reach` is where the background is learned."""
        self.graph, self.areas = _native.MeshGraph(points, triangles), areas
        self.samples = _spread(points, reach, _SAMPLE_SPACING)
        self.sample_of = KDTree(points[self.samples]).nearest(points)[1]
        centers = points[_spread(points, reach, _BEND_SPACING)]
        squares = np.square(points[:, None] - centers).sum(axis=2)
        bends = np.exp(-np.minimum(squares / (2 * _BEND_WIDTH**2), 30))
        scale = np.sqrt(np.square(bends[self.samples]).sum(axis=1).mean())
        self.bends = (bends / scale).astype(np.float32)
        """(vertices, bends): with standard normal weights, their sum has a deviation of 1."""

    def within(self, sources: Bools, distance: float, passable: Bools | None = None) -> Bools:
        passable = np.ones_like(sources) if passable is None else passable
        return np.asarray(np.isfinite(self.graph.distances(sources, passable, distance)))

    def with_skirts(self, patches: Bools, passable: Bools | None = None) -> Bools:
        return self.within(patches, _SKIRT, passable)


@dataclass(frozen=True, eq=False)
class Patches:
    """Rises and hollows alike. Each is known by the vertex at its summit."""

    summit_of: Ints
    """For each vertex; -1 where it is on none."""
    background: Floats
    """Millimetres at each vertex."""
    expression: Floats
    """The part of it that a slight expression explains."""
    noise: float
    """The deviation of the map about the background."""
    bend: float
    """The deviation of the scanners' part of the background."""
    loadings: Floats
    """(samples, factors): the background's error is this times standard normal weights."""

    @property
    def members(self) -> Bools:
        return np.asarray(self.summit_of >= 0)

    def volume_deviation(self, sheet: Sheet, areas: Floats) -> float:
        """Of the map's sum over these areas, once the background is taken off."""
        by_sample = np.bincount(sheet.sample_of, areas, len(sheet.samples))
        errors = np.r_[by_sample @ self.loadings, self.noise * by_sample]
        return float(np.linalg.norm(errors))


def find_patches(sheet: Sheet, heights: Floats, motions: Floats, expressions: Floats, creases: Floats) -> Patches:
    """heights: smoothed over a few millimetres, about 0 where nothing changed, or NaN.

    motions, expressions: what `motion_heights` and `expression_heights` give for these vertices.
    """
    basis = np.hstack([sheet.bends, expressions, motions])
    kinds = np.repeat([0, 1, 2], [part.shape[1] for part in (sheet.bends, expressions, motions)])
    at_samples, values = basis[sheet.samples].astype(np.float64), heights[sheet.samples]

    # At first, all that isn't among the closest is suspect. The background then wins ground back.
    quartile_to_deviation = 3.14
    sizes = np.abs(heights[~np.isnan(heights)])
    noise = max(quartile_to_deviation * float(np.quantile(sizes, 0.25)), MIN_NOISE)
    summit_of, bend = _hills(sheet, heights, noise * creases, noise, 0), noise
    for _ in range(_ROUNDS):
        quiet = ~sheet.with_skirts(summit_of >= 0)[sheet.samples] & ~np.isnan(values)
        weights, root, noise, bend = _fit(at_samples[quiet], values[quiet], kinds, noise, bend)
        background, loadings = basis @ weights.astype(np.float32), at_samples @ root
        deviations = np.hypot(noise * creases, np.linalg.norm(loadings, axis=1)[sheet.sample_of])
        summit_of = _hills(sheet, heights - background, deviations, noise, _plain_bend(bend, noise))
    expression = expressions @ weights[kinds == 1].astype(np.float32)
    return Patches(summit_of, background, expression, noise, _plain_bend(bend, noise), loadings)


def motion_heights(points: Floats, normals: Floats, free: tuple[bool, ...]) -> Floats:
    """(vertices, motions): what each small rigid motion adds to the distances."""
    gradients = np.hstack([np.cross(points, normals), normals]) * np.float32(_POSE_DEVIATIONS)
    return np.nan_to_num(gradients[:, list(free)])


def expression_heights(model: FaceModel, normals: Floats) -> Floats:
    """(vertices, expressions): what each resting expression adds, at one standard deviation."""
    heights: Floats = np.einsum("vd,vdk->vk", np.nan_to_num(normals), _expressions(model))
    return heights


def crease_factors(sheet: Sheet, normals: Floats) -> Floats:
    """How many times noisier a map is at each vertex than on smooth skin."""
    curvatures = np.linalg.norm([sheet.graph.slopes(axis) for axis in normals.T], axis=0)
    return np.clip(sheet.graph.smoothed(curvatures, 3) * _CREASE_RADIUS, 1, _MAX_CREASE_FACTOR)


def robust_deviation(values: Floats) -> float:
    """About zero, of values that may be NaN."""
    sizes = np.abs(values[~np.isnan(values)])
    return max(MAD_TO_DEVIATION * float(np.median(sizes)), MIN_NOISE) if len(sizes) else np.nan


def _fit(
    basis: Floats, values: Floats, kinds: Ints, noise: float, bend: float
) -> tuple[Floats, Floats, float, float]:
    """The weights, a square root of their covariance, and better values of `noise` and `bend`."""
    trust, identity = np.ones(len(values)), np.eye(len(kinds))
    for is_last in (False, True):
        plain = _plain_bend(bend, noise)
        priors = np.array([plain if is_last else bend, min(plain / _SEPARATE_BEND, 1), 1])[kinds]
        scales = np.sqrt(trust) / noise
        rows = basis * priors * scales[:, None]
        root = np.linalg.inv(np.linalg.cholesky(rows.T @ rows + identity)).T
        standard = root @ (root.T @ (rows.T @ (values * scales)))
        residuals = values - basis @ (standard * priors)
        determined = 1 - np.square(root).sum(axis=1)
        if not is_last and len(values) > 2 * determined.sum():
            noise = robust_deviation(residuals / np.sqrt(1 - determined.sum() / len(values)))
            ratio = np.square(standard[kinds == 0]).sum() / max(determined[kinds == 0].sum(), 1e-9)
            bend = max(bend * float(np.sqrt(ratio)), _MIN_BEND)
        trust = 1 / (1 + np.square(residuals / (_CAUCHY_SCALE * noise)))
    return standard * priors, priors[:, None] * root, noise, bend


def _plain_bend(bend: float, noise: float) -> float:
    """Without what the noise of neighbouring samples has in common."""
    return float(np.sqrt(max(bend**2 - (_SHARED_NOISE * noise) ** 2, _MIN_BEND**2)))


def _hills(sheet: Sheet, heights: Floats, deviations: Floats, noise: float, bend: float) -> Ints:
    """For each vertex the summit of its hill, or -1 if that doesn't stand out."""
    sizes = np.abs(heights)
    sizes[~(sizes > np.maximum(max(_FOOT[0], _FOOT[2] * bend), _FOOT[1] * deviations))] = np.nan
    summit_of = sheet.graph.summits(sizes, _MIN_PASS)
    on_any = summit_of >= 0
    volumes = np.bincount(summit_of[on_any], (sizes * sheet.areas)[on_any], len(sizes))
    stands_out = sizes > np.maximum(_min_height(bend), _MIN_HEIGHT[1] * deviations)
    stands_out &= volumes > max(_MIN_VOLUME[0], _MIN_VOLUME[1] * noise)
    return np.where(on_any & stands_out[summit_of], summit_of, -1)


def _min_height(bend: float) -> float:
    separate = min(bend / _SEPARATE_BEND, 1) ** 2
    return max(_MIN_HEIGHT[0], _SEPARATE_HEIGHT * separate, _MIN_HEIGHT[1] * bend)


@cache
def _expressions(model: FaceModel) -> Floats:
    """(vertices, 3, expressions), in millimetres."""
    modes = model.expression
    mixes = np.vstack([*model.named_expressions.values(), _OTHER_MODES * np.eye(len(modes))[:12]])
    return np.einsum("kj,jvd->vdk", _RESTING_STRENGTH * mixes, modes).astype(np.float32)


def _spread(points: Floats, among: Bools, spacing: float) -> Ints:
    """Farthest points, until each stands for about the square of the spacing."""
    candidates = np.flatnonzero(among)
    places, gaps = np.ascontiguousarray(points[candidates].T), np.full(len(candidates), np.inf)
    chosen = []
    while gaps[farthest := gaps.argmax()] > (0.8 * spacing) ** 2:
        chosen.append(farthest)
        np.minimum(gaps, np.square(places - places[:, farthest, None]).sum(axis=0), out=gaps)
    return candidates[chosen]
