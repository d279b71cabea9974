"""Telling the patches that changed from the background of a map.

Two scans of an unchanged face differ too: a scanner bends each a little, no resting expression is
like the last, and the pose is a little off. That background is smooth, and holds millilitres. It is
modelled as a Gaussian process, whose strength is learned from the map itself, and is carried under
each patch from the skin around. A patch is what the background can't explain.

MacKay, "Bayesian interpolation", 1992.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints
from nasion.measurements.regions import eye_openings
from nasion.measurements.sheet import Sheet, template_sheet
from nasion.models.face_model import FaceModel

_MIN_NOISE = 0.02  # mm; two samplings of one smooth surface differ by so much
_MEDIAN_TO_DEVIATION = 1.483  # of the sizes of normal noise
_QUIET_SHARE = 0.3  # the first guess at the noise, which is right if half of the map has changed
_CAUCHY_SCALE = 2.4  # noises; 95% efficient on normal noise, and creases then weigh little
_CREASE_RADIUS = 12.0  # mm; the noise grows with any tighter curvature
_MAX_CREASE_FACTOR = 3.0
_EYE_FACTOR = 8.0  # lids and gaze move, and scanners read lashes and wet eyes badly
_SHARED_NOISE = 0.7  # of its deviation: what noise alone adds to the bend that is learned
_MIN_BEND = 0.005  # mm; from zero it could not grow again
_SEPARATE_BEND = 0.1  # mm; scans that differ by less were hardly taken at two moments
_RESTING_STRENGTH = 0.05  # of a full expression: the deviation between two faces at rest
_OTHER_MODES = 12  # of the model's expressions, for faces that don't rest in a named one
_FULL_MODE = 2.0  # standard deviations of such a mode that count as a full expression
_POSE_DEVIATIONS = np.array([0.02] * 3 + [2] * 3, np.float32)  # radians and mm; too wide to matter
_MAX_ROUNDS = 9  # of learning the background and finding the patches on it
_SETTLED = 0.1  # the share by which the bend still changes in the last round

_MIN_FOOT, _FOOT_DEVIATIONS = 0.05, 1.5  # mm at least, or so many: where a hill ends
_MIN_PASS = 0.7  # of the lower summit; two hills with a higher pass between them are one
_MIN_HEIGHT, _HEIGHT_DEVIATIONS = 0.3, 5.0  # mm at least, or so many: a patch's summit
_FLANK_DEVIATIONS = 8.0  # or so many anywhere on it
_MIN_SEPARATE_HEIGHT = 1.0  # mm; a face at rest moves by so much from one moment to the next
_MIN_VOLUME = 100.0  # mm³ on smooth skin; a misread crease or spike holds less
_NOISE_AREA = 1500.0  # mm²; a patch holds more than the noise over so much


@dataclass(frozen=True, eq=False)
class Nuisances:
    """What moves a map without any change of the face; a row for each vertex."""

    motions: Floats
    """Millimetres from each small rigid motion, at one standard deviation."""
    expressions: Floats
    """The same from each resting expression."""
    creases: Floats
    """How many times noisier the map is than on smooth skin."""

    @classmethod
    def of(
        cls, model: FaceModel, points: Floats, normals: Floats, free: tuple[bool, ...]
    ) -> "Nuisances":
        """On the template. free: which rotations about x, y and z, and which translations."""
        graph = template_sheet(model).graph
        curvatures = np.linalg.norm([graph.slopes(axis) for axis in normals.T], axis=0)
        motions = np.hstack([np.cross(points, normals), normals]) * _POSE_DEVIATIONS
        creases = np.clip(graph.smoothed(curvatures, 3) * _CREASE_RADIUS, 1, _MAX_CREASE_FACTOR)
        return cls(
            np.nan_to_num(motions[:, list(free)]),
            np.einsum("vd,vdk->vk", np.nan_to_num(normals), _expressions(model)),
            np.where(eye_openings(model), np.float32(_EYE_FACTOR), creases),
        )

    def at(self, vertices: Ints) -> "Nuisances":
        return Nuisances(self.motions[vertices], self.expressions[vertices], self.creases[vertices])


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

    @property
    def min_height(self) -> float:
        """Below it, nothing counts."""
        return _min_height(self.noise, self.bend)

    def volume_deviation(self, sheet: Sheet, areas: Floats) -> float:
        """Of the map's sum over these areas, once the background is taken off."""
        by_sample = np.bincount(sheet.sample_of, areas, len(sheet.samples))
        errors = np.r_[by_sample @ self.loadings, self.noise * by_sample]
        return float(np.linalg.norm(errors))


def find_patches(
    sheet: Sheet,
    heights: Floats,
    nuisances: Nuisances,
    stable: Bools | None,
    changed: Bools,
) -> Patches:
    """heights: smoothed over a few millimetres, and about 0 where nothing changed. Some may be NaN.

    stable: where nothing changed, if that is known.
    changed: where something is known to have, so that no background is learned there.
    """
    basis, kinds = _basis(sheet, nuisances, slice(None))
    at_samples, creases = basis[sheet.samples].astype(np.float64), nuisances.creases[sheet.samples]
    rows, values = at_samples / creases[:, None], heights[sheet.samples] / creases

    # At first, all that isn't among the closest is suspect. The background then wins ground back.
    sizes = np.abs(heights[~np.isnan(heights)])
    noise = max(float(np.quantile(sizes, _QUIET_SHARE)), _MIN_NOISE)
    if stable is not None:
        noise = min(noise, robust_deviation(heights[stable]))
    summit_of, bend = (
        _hills(sheet, heights, noise * nuisances.creases, nuisances.creases, noise, 0),
        noise,
    )
    for _ in range(_MAX_ROUNDS):
        earlier, earlier_bend = summit_of, bend
        quiet = ~sheet.with_skirts(changed | (summit_of >= 0))[sheet.samples] & ~np.isnan(values)
        weights, root, noise, bend = _fit(rows[quiet], values[quiet], kinds, noise, bend)
        background, loadings = basis @ weights.astype(np.float32), at_samples @ root
        unknown = np.linalg.norm(loadings, axis=1)[sheet.sample_of]
        deviations, plain = np.hypot(noise * nuisances.creases, unknown), _plain_bend(bend, noise)
        summit_of = _hills(sheet, heights - background, deviations, nuisances.creases, noise, plain)
        if np.array_equal(earlier, summit_of) and abs(bend / earlier_bend - 1) < _SETTLED:
            break
    expression = nuisances.expressions @ weights[kinds == 1].astype(np.float32)
    return Patches(summit_of, background, expression, noise, plain, loadings)


def background_rows(
    sheet: Sheet, nuisances: Nuisances, at: Ints, residuals: Floats, noise: float, bend: float
) -> tuple[Floats, Floats]:
    """Its basis at some vertices, for standard normal weights and noise; and each row's factor."""
    basis, kinds = _basis(sheet, nuisances, at)
    deviations = noise * nuisances.creases[at].astype(np.float64)
    scales = 1 / np.hypot(deviations, residuals[at] / _CAUCHY_SCALE)
    return basis * _priors(bend, bend)[kinds] * scales[:, None], scales


def separateness(bend: float) -> float:
    """From 0 for two samplings of one surface, to 1 for scans taken at two moments."""
    return min(bend / _SEPARATE_BEND, 1)


def robust_deviation(values: Floats) -> float:
    """About zero, of values that may be NaN; infinite if all are."""
    sizes = np.abs(values[~np.isnan(values)])
    return max(_MEDIAN_TO_DEVIATION * float(np.median(sizes)), _MIN_NOISE) if len(sizes) else np.inf


def _basis(sheet: Sheet, nuisances: Nuisances, at: Ints | slice) -> tuple[Floats, Ints]:
    """With each column's kind: a bend, an expression or a motion."""
    parts = sheet.bends[at], nuisances.expressions[at], nuisances.motions[at]
    return np.hstack(parts), np.repeat([0, 1, 2], [part.shape[1] for part in parts])


def _priors(bend: float, plain_bend: float) -> Floats:
    """The deviation of each kind's weights."""
    return np.array([bend, separateness(plain_bend), 1])


def _fit(
    basis: Floats, values: Floats, kinds: Ints, noise: float, bend: float
) -> tuple[Floats, Floats, float, float]:
    """The weights, a square root of their covariance, and better values of `noise` and `bend`."""
    trust, identity = np.ones(len(values)), np.eye(len(kinds))
    for is_last in (False, True):
        plain = _plain_bend(bend, noise)
        priors = _priors(plain if is_last else bend, plain)[kinds]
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


def _hills(
    sheet: Sheet, heights: Floats, deviations: Floats, creases: Floats, noise: float, bend: float
) -> Ints:
    """For each vertex the summit of its hill, or -1 if that doesn't stand out."""
    sizes = np.abs(heights)
    sizes[~(sizes > np.maximum(_MIN_FOOT, _FOOT_DEVIATIONS * np.maximum(deviations, bend)))] = (
        np.nan
    )
    summit_of = sheet.graph.summits(sizes, _MIN_PASS)
    on_any = summit_of >= 0
    volumes, smooth_volumes = (
        np.bincount(summit_of[on_any], (sizes * areas)[on_any], len(sizes))
        for areas in (sheet.areas, sheet.areas / creases)
    )
    # Its flank may tell more than its summit, which is farther from the skin that is known.
    sure_flanks = np.bincount(summit_of[sizes > _FLANK_DEVIATIONS * deviations], None, len(sizes))
    stands_out = (sizes > _HEIGHT_DEVIATIONS * deviations) | (sure_flanks > 0)
    stands_out &= sizes > _min_height(noise, bend)
    stands_out &= (smooth_volumes > _MIN_VOLUME) & (volumes > _NOISE_AREA * noise)
    return np.where(on_any & stands_out[summit_of], summit_of, -1)


def _min_height(noise: float, bend: float) -> float:
    separate = separateness(bend) ** 2
    return max(
        _MIN_HEIGHT, _MIN_SEPARATE_HEIGHT * separate, _HEIGHT_DEVIATIONS * math.hypot(noise, bend)
    )


@cache
def _expressions(model: FaceModel) -> Floats:
    """(vertices, 3, expressions), in millimetres."""
    modes = model.expression
    others = _FULL_MODE * np.eye(len(modes))[:_OTHER_MODES]
    mixes = _RESTING_STRENGTH * np.vstack([*model.named_expressions.values(), others])
    return np.ascontiguousarray(np.moveaxis(np.tensordot(mixes, modes, 1), 0, 2), np.float32)
