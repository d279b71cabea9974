"""How good a shape model is, by Davies's three measures, against the number of modes."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Bools, Floats
from nasion.errors import InputError
from nasion.models.pca import Spectrum

MEASURES = ("generalization", "specificity", "compactness")
_RANDOM_SHAPES = 500  # for specificity, whose standard error is then a twentieth of their spread
_SERIES_TERMS = 32  # each is at most half the last, which leaves under 1e-9
_BISECTIONS = 48  # each gives a bit of a root, nearly all that double precision holds
_SAMPLED_VERTICES = 600  # enough to tell how an error is shared, within a few per cent a shape


@dataclass(frozen=True, eq=False)
class QualityCurve:
    """A measure with 1, 2, ... modes, in mm² a vertex, and its standard error."""

    values: Floats
    errors: Floats


@dataclass(frozen=True, eq=False, repr=False)
class Quality:
    """Lower is better in all three."""

    generalization: QualityCurve
    """The squared error of rebuilding each shape from a model of all the others."""
    specificity: QualityCurve
    """The squared distance from a random shape of the model to the nearest training shape."""
    compactness: QualityCurve
    """The variance that the modes add up to."""
    shape_count: int

    @property
    def curves(self) -> dict[str, QualityCurve]:
        return {name: getattr(self, name) for name in MEASURES}

    def __repr__(self) -> str:
        last = (f"{name} {curve.values[-1]:.3g}" for name, curve in self.curves.items())
        return f"<Quality at {len(self.compactness.values)} modes, in mm²: {', '.join(last)}>"


def measure_quality(spectrum: Spectrum, modes: int, observed: Bools | None = None) -> Quality:
    """The measures of aligned shapes, up to `modes` or as many as leaving one out allows.

    observed: (shapes, vertices), if the others were estimated.
    """
    count, vertices = len(spectrum.rows), len(spectrum.mean) / 3
    modes = min(modes, len(spectrum.variances), count - 2)
    if modes < 1:
        raise InputError("the quality measures need at least three shapes that differ")
    weights, variances = spectrum.weights / np.sqrt(vertices), spectrum.variances / vertices
    cumulative = np.cumsum(variances[:modes])
    errors = _left_out_errors(weights, modes)
    if observed is not None and not observed.all():
        errors *= _observed_error_ratios(spectrum, modes, observed)
    return Quality(
        generalization=_averaged(errors),
        specificity=_averaged(_nearest_training_errors(weights, variances[:modes])),
        compactness=QualityCurve(cumulative, np.sqrt(2 / count) * cumulative),
        shape_count=count,
    )


def _averaged(errors: Floats) -> QualityCurve:
    deviations = errors.std(axis=1, ddof=1)
    return QualityCurve(errors.mean(axis=1), deviations / np.sqrt(errors.shape[1] - 1))


def _observed_error_ratios(spectrum: Spectrum, modes: int, observed: Bools) -> Floats:
    """(modes, shapes): what the modes leave of an observed vertex, over what they leave of any.

    Estimated vertices come from the model, which would be flattered by rebuilding them.
    """
    sample = slice(None, None, max(observed.shape[1] // _SAMPLED_VERTICES, 1))
    shapes = spectrum.rows.reshape(len(observed), -1, 3)[:, sample]
    residuals, seen, ratios = shapes - spectrum.mean.reshape(-1, 3)[sample], observed[:, sample], []
    for scores in spectrum.weights.T[:modes]:
        mode = np.tensordot(scores, residuals, 1) / (scores @ scores)
        residuals -= np.multiply.outer(scores, mode)
        squares = np.einsum("svd,svd->sv", residuals, residuals)
        part, whole = (squares * seen).sum(axis=1), squares.mean(axis=1) * seen.sum(axis=1)
        ratios.append(np.divide(part, whole, out=np.ones(len(part)), where=whole > 0))
    return np.array(ratios)


def _nearest_training_errors(weights: Floats, variances: Floats) -> Floats:
    """(modes, random shapes). Both kinds of shape lie in the span of the weights."""
    draws = np.random.default_rng(0).normal(size=(len(variances), _RANDOM_SHAPES))
    squared = np.tile(np.square(weights).sum(axis=1), (_RANDOM_SHAPES, 1))
    nearest = []
    for mode, drawn in enumerate(draws * np.sqrt(variances)[:, None]):
        squared += drawn[:, None] * (drawn[:, None] - 2 * weights[:, mode])
        nearest.append(squared.min(axis=1))
    return np.array(nearest)


def _left_out_errors(weights: Floats, modes: int) -> Floats:
    """(modes, shapes), exactly, with no model built again.

    Leaving out a shape with weights z turns the scatter diag(λ) into diag(λ) − c z zᵀ, where
    c = M / (M − 1), and puts the shape at c z from the new mean. The new eigenvalues μ solve
    Σ z² / (λ − μ) = 1 / c, one between each two λ, and the shape's squared weight on the
    eigenvector of μ is 1 / Σ z² / (λ − μ)².
    """
    count = len(weights)
    growth = count / (count - 1)
    eigenvalues = np.square(weights).sum(axis=0)
    # A weight of exactly zero would put a root on its pole.
    squares = np.maximum(np.square(weights), 1e-12 * eigenvalues)
    lower = np.append(eigenvalues[1:], 0)
    explained = [
        _explained_between(lower[mode], eigenvalues[mode], eigenvalues, squares, growth)
        for mode in range(modes)
    ]
    errors: Floats = growth**2 * squares.sum(axis=1) - np.cumsum(explained, axis=0)
    return errors.clip(0)


def _explained_between(
    low: float, high: float, eigenvalues: Floats, squares: Floats, growth: float
) -> Floats:
    """Each left-out shape's squared weight on the eigenvector whose value is in (low, high)."""
    half = (high - low) / 2
    if half < 1e-12 * high:  # a repeated eigenvalue keeps a vector at right angles to the shape
        return np.zeros(len(squares))
    poles = (eigenvalues - low) / half - 1  # the interval becomes (−1, 1)
    near = np.abs(poles) < 2
    near_poles, near_squares = poles[near, None], squares[:, near].T / half
    # The far poles sum to a power series in the root, whose terms one product gives for all shapes.
    inverses = np.divide(1, poles, out=np.zeros_like(poles), where=~near)
    series = np.cumprod(np.tile(inverses, (_SERIES_TERMS, 1)), axis=0) @ squares.T / half

    polyval = np.polynomial.polynomial.polyval
    root, step = np.zeros(len(squares)), 0.5
    for _ in range(_BISECTIONS):
        total = (near_squares / (near_poles - root)).sum(axis=0) + polyval(root, series, False)
        root += np.where(total > 1 / growth, -step, step)
        step /= 2
    slope = (near_squares / (near_poles - root) ** 2).sum(axis=0)
    slope += polyval(root, series[1:] * np.arange(1, _SERIES_TERMS)[:, None], False)
    # A root at zero is a direction that only the left-out shape had.
    explained: Floats = np.where(low + half * (root + 1) > 1e-9 * high, half / slope, 0)
    return explained
