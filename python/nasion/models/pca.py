"""Principal component analysis of rows that are longer than they are many."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats, as_numbers
from nasion.errors import InputError

DEFAULT_VARIANCE = 0.98  # the share that a model keeps, as in Papatheodorou and Rueckert
_BLOCK_VALUES = 4_000_000  # 32 MB in double precision, however many rows there are
_ROUNDING = 1e-6  # of a cosine between components that were stored in single precision


@dataclass(frozen=True, eq=False, repr=False)
class PCA:
    """Weights are in the data's units; divide by `deviations` for standard deviations."""

    mean: Floats
    components: Floats
    """Unit rows. Fitted ones are orthogonal, by falling variance, with their largest entry
    positive; those of an imported model need not be."""
    variances: Floats
    total_variance: float
    """That of the training rows, the components left out included."""

    @property
    def deviations(self) -> Floats:
        return np.sqrt(self.variances)

    @cached_property
    def gram(self) -> Floats:
        """The cosines between the components."""
        components = self.components.astype(np.float64, copy=False)
        return components @ components.T

    @cached_property
    def _inverse_gram(self) -> Floats | None:
        """None for orthogonal components, which need none."""
        if np.allclose(self.gram, np.eye(len(self.gram)), 0, _ROUNDING):
            return None
        return np.linalg.pinv(self.gram, 1e-12, hermitian=True)

    def project(self, rows: ArrayLike) -> Floats:
        """(..., features) to weights, (..., components)."""
        weights: Floats = (np.asarray(rows) - self.mean) @ self.components.T
        return weights if self._inverse_gram is None else weights @ self._inverse_gram

    def reconstruct(self, weights: ArrayLike) -> Floats:
        """The rows with these weights on the first components."""
        weights = np.asarray(weights)
        rows: Floats = self.mean + weights @ self.components[: weights.shape[-1]]
        return rows

    def __repr__(self) -> str:
        return f"<PCA: {len(self.variances)} components of {len(self.mean):,} features>"


class Spectrum:
    """The eigenvectors of the rows' Gram matrix, from which PCA and its quality measures follow.

    Directions in which the rows differ only by rounding are dropped.
    """

    def __init__(self, rows: ArrayLike) -> None:
        self.rows = as_numbers(rows, "rows")
        if self.rows.ndim != 2 or self.rows.size == 0:
            raise InputError(f"rows must have shape (samples, features), not {self.rows.shape}")
        count = len(self.rows)
        gram = np.zeros((count, count))
        with np.errstate(over="ignore", invalid="ignore"):
            self.mean: Floats = self.rows.mean(axis=0, dtype=np.float64)
            for _, block in self._centered_blocks():
                gram += block @ block.T
        if not np.isfinite(gram).all():
            raise InputError("rows must be finite")
        eigenvalues, vectors = np.linalg.eigh(gram)
        self._type = np.float32 if self.rows.dtype == np.float32 else np.float64
        rounding = count * float(np.finfo(self._type).eps) ** 2 * (self.mean @ self.mean)
        kept = np.flatnonzero(eigenvalues > max(1e-12 * eigenvalues[-1], rounding))[::-1]
        self.variances: Floats = eigenvalues[kept] / max(count - 1, 1)
        self.weights: Floats = vectors[:, kept] * np.sqrt(eigenvalues[kept])
        """Each row's weight on each direction, up to the direction's sign."""

    def pca(self, variance: float = DEFAULT_VARIANCE, max_components: int | None = None) -> PCA:
        """The fewest that hold this share of the variance, up to `max_components`."""
        if not 0 < variance <= 1:
            raise InputError(f"the share of variance must be above 0 and at most 1, not {variance}")
        if max_components is not None and max_components < 1:
            raise InputError(f"at least one component must be kept, not {max_components}")
        total = float(self.variances.sum())
        needed = int(np.searchsorted(np.cumsum(self.variances), variance * total)) + 1
        weights = self.weights[:, :needed][:, :max_components]
        row_weights = (weights / np.square(weights).sum(axis=0)).T
        components = np.empty((len(row_weights), len(self.mean)), self._type)
        for columns, block in self._centered_blocks():
            components[:, columns] = row_weights @ block
        for component in components:
            component *= np.sign(component[np.abs(component).argmax()])
        return PCA(
            self.mean.astype(self._type), components, self.variances[: len(row_weights)], total
        )

    def _centered_blocks(self) -> Iterator[tuple[slice, Floats]]:
        """Double precision without a second copy of all the rows."""
        width = max(_BLOCK_VALUES // len(self.rows), 1)
        for start in range(0, len(self.mean), width):
            columns = slice(start, start + width)
            yield columns, self.rows[:, columns] - self.mean[columns]


def fit_pca(
    rows: ArrayLike, variance: float = DEFAULT_VARIANCE, max_components: int | None = None
) -> PCA:
    """The PCA of (samples, features) that keeps this share of the variance.

    For a fixed number, pass `variance=1, max_components=150`; n rows give at most n − 1.
    """
    return Spectrum(rows).pca(variance, max_components)
