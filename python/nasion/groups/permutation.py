"""A term's least-squares fit at every point, and the same under permutations.

The test is Freedman and Lane's, which Collyer and Adams call residual randomisation: the reduced
model's residuals are dealt to other rows, and both models fitted again. Here the design's rows move
instead. With no gaps that is the same, and with gaps it lets each point keep its own specimens.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nasion.arrays import Bools, Floats, Ints
from nasion.groups.design import Stratum, Term, unit_columns

# A point needs this share of the residual degrees of freedom. With fewer, its F is so unsteady
# that it would set the family's threshold.
_MIN_FREEDOM_SHARE = 0.5
_PIVOT = 1e-10  # of a column's squared length; below it, the columns before explain it all
_ROUNDING = 1e-12  # of a sum of squares: what is left of it after a perfect fit
_VALUES_AT_ONCE = 200_000  # in a block's largest array, which then stays in the cache


class Sums(NamedTuple):
    """Of squares, and their degrees of freedom, as arrays of one shape."""

    effect: Floats
    effect_df: Floats
    residual: Floats
    residual_df: Floats

    @property
    def f(self) -> Floats:
        """0 where a permutation leaves nothing to test."""
        over, under = self.effect * self.residual_df, self.residual * self.effect_df
        return np.asarray(np.divide(over, under, out=np.zeros(over.shape), where=under > 0))

    def total(self) -> "Sums":
        """Over the points, which are the last axis."""
        return Sums(*(part.sum(axis=-1) for part in self))


@dataclass(frozen=True, eq=False)
class Responses:
    values: Floats
    """(rows, points, 3), with 0 in the gaps."""
    seen: Bools
    freedom: Floats
    """What each row adds to the degrees of freedom: less than 1 within a subject."""


class TermModel:
    """The models with and without one term, on the points where it can be tested."""

    def __init__(self, stratum: Stratum, term: Term, responses: Responses) -> None:
        reduced = stratum.reduced(term)
        rest = [other for other in stratum.terms if other is not term and other not in reduced]
        self._design, lengths = unit_columns(stratum.matrix([*reduced, term, *rest]))
        first = stratum.matrix(reduced).shape[1]
        self._own = slice(first, first + len(term.contrasts))
        self._freedom = responses.freedom
        self._seen = responses.seen.astype(np.float64)

        weights = self._fit(responses.values, first)
        fitted = np.tensordot(self._design[:, :first], weights, (1, 1))
        residuals = (responses.values - fitted) * self._seen[..., None]
        self._residuals = np.ascontiguousarray(residuals.transpose(2, 0, 1))
        self._squares = np.square(residuals).sum(axis=(0, 2))
        blocks = list(self._blocks(np.arange(stratum.rows)[None]))
        sums = Sums(*np.concatenate(blocks, axis=-1)[:, 0])
        whole_df = responses.freedom.sum() - np.linalg.matrix_rank(self._design, _PIVOT**0.5)

        self.tested: Bools = (sums.effect_df == len(term.contrasts)) & (
            sums.residual_df >= _MIN_FREEDOM_SHARE * whole_df
        )
        self.sums = Sums(*(part[self.tested] for part in sums))
        coefficients = self._fit(responses.values, self._own.stop)[:, self._own]
        coefficients[~self.tested] = np.nan
        self.coefficients: Floats = coefficients.swapaxes(0, 1) / lengths[self._own, None, None]
        """(contrasts, points, 3)."""
        self._seen, self._squares = self._seen[:, self.tested], self._squares[self.tested]
        self._residuals = np.ascontiguousarray(self._residuals[:, :, self.tested])

    def permuted(self, orders: Ints) -> tuple[Floats, Floats]:
        """For each order of the design's rows: the whole shape's F, and the largest of a point."""
        totals, largest = np.zeros((4, len(orders))), np.zeros(len(orders))
        for sums in self._blocks(orders):
            totals += sums.total()
            largest = np.maximum(largest, sums.f.max(axis=1))
        return Sums(*totals).f, largest

    def _fit(self, values: Floats, columns: int) -> Floats:
        """(points, columns, 3): the coefficients of the design's first columns."""
        design = self._design[:, :columns]
        grams = np.tensordot(self._seen, design[:, :, None] * design[:, None], (0, 0))
        moments = np.tensordot(design, values, (0, 0)).swapaxes(0, 1)
        return np.asarray(np.linalg.pinv(grams, _PIVOT, hermitian=True) @ moments)

    def _blocks(self, orders: Ints) -> Iterator[Sums]:
        """(orders, points) sums, for some points at a time."""
        design = self._design.T[:, orders]
        columns, count, rows = design.shape
        below, beside = np.tril_indices(columns)
        products = (design[below] * design[beside]).reshape(-1, rows)
        step = max(_VALUES_AT_ONCE // len(products), 16)
        for start in range(0, len(self._squares), step):
            block = slice(start, start + step)
            seen, squares = self._seen[:, block], self._squares[block]
            gram = (products @ seen).reshape(len(below), count, -1)
            moments = design.reshape(-1, rows) @ self._residuals[:, :, block]
            explained, independent = _sequential_squares(
                gram, moments.reshape(3, columns, count, -1)
            )
            yield Sums(
                explained[self._own].sum(axis=0),
                independent[self._own].sum(axis=0, dtype=np.float64),
                np.maximum(squares - explained.sum(axis=0), _ROUNDING * squares),
                self._freedom @ seen - independent.sum(axis=0),
            )


def draw_orders(blocks: Ints, count: int, rng: np.random.Generator) -> Ints:
    """(count, rows): random orders in which no row leaves its block. Blocks must be sorted."""
    return np.argsort(blocks + rng.random((count, len(blocks))), axis=1)


def _sequential_squares(gram: Floats, moments: Floats) -> tuple[Floats, Bools]:
    """What each column explains after those before it, and whether it is independent of them.

    It is a Cholesky factorisation and its forward substitution, in place, of many systems at once.
    gram: (entries, ...), the lower triangle by rows. moments: (3, columns, ...).
    """
    columns = moments.shape[1]
    factor = [gram[row * (row + 1) // 2 :][: row + 1] for row in range(columns)]
    inverses = np.zeros(moments.shape[1:])
    for index, row in enumerate(factor):
        for column in range(index):
            row[column] -= np.einsum("k...,k...->...", row[:column], factor[column][:column])
            row[column] *= inverses[column]
        pivot = row[index] - np.einsum("k...,k...->...", row[:index], row[:index])
        inverses[index] = (pivot > _PIVOT) / np.sqrt(np.maximum(pivot, _PIVOT))
        moments[:, index] -= np.einsum("k...,dk...->d...", row[:index], moments[:, :index])
        moments[:, index] *= inverses[index]
    return np.einsum("d...,d...->...", moments, moments), inverses > 0
