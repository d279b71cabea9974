"""A gallery of a million templates, synthesised from some hundreds of simulated ones.

A distractor's identity vectors are drawn from the normal distribution with the mean and covariance
of a pool of simulated people's. The rest of it is that of the pool member whom it resembles most.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.matchers.default import DefaultMatcher, FaceTemplate
from nasion.matchers.default.index_vectors import index_basis, index_vectors
from nasion.matchers.default.template import RECORD, headers
from nasion.models.parameters import load_parameters

_VECTORS = ("fine", "robust")
_ENDS = np.cumsum([RECORD[name].shape[0] for name in _VECTORS])
_SPANS = [slice(start, end) for start, end in zip([0, *_ENDS], _ENDS, strict=False)]


class Crowd:
    def __init__(self, pool: Sequence[FaceTemplate], size: int) -> None:
        self.pool, known = pool, _vectors(pool)
        spread = np.linalg.cholesky(np.cov(known.T) + 1e-7 * np.eye(known.shape[1])).T
        rng = np.random.default_rng(0)
        self.vectors = rng.standard_normal((size, known.shape[1]), np.float32)
        self.donors = np.empty(size, int)
        for start in range(0, size, 50_000):
            drawn = self.vectors[start : start + 50_000]
            drawn[:] = drawn @ spread.astype(np.float32) + known.mean(0)
            for span in _SPANS:
                drawn[:, span] /= np.linalg.norm(drawn[:, span], axis=1, keepdims=True)
            self.donors[start : start + 50_000] = (drawn @ known.T).argmax(1)

    def __len__(self) -> int:
        return len(self.donors)

    def template(self, number: int) -> FaceTemplate:
        return _with_vectors(self.pool[self.donors[number]], self.vectors[number])

    def index_vectors(self) -> Iterator[Ints]:
        """Each template's, far sooner than one at a time."""
        basis = index_basis(load_parameters("matcher"))
        fields = np.dtype([(name, RECORD[name]) for name in _VECTORS])
        for start in range(0, len(self), 50_000):
            yield from index_vectors(self.vectors[start : start + 50_000].view(fields)[:, 0], basis)

    def beats(self, probes: Sequence[FaceTemplate], scores: Floats) -> list[int | None]:
        """Each probe's best distractor by the full score, if that is above the given score.

        This is the full search, by branch and bound. A score never falls as the dot product of
        either pair of vectors rises. So among one pool member's distractors, none scores above an
        imaginary one that has the highest of each product. Groups that might win are halved.
        """
        asked = _vectors(probes)
        groups = [np.flatnonzero(self.donors == donor) for donor in np.unique(self.donors)]
        highest = np.array([_products(asked, self.vectors[group]).max(2) for group in groups])
        return [
            self._best(probe, score, groups, highest[:, :, number])
            for number, (probe, score) in enumerate(zip(probes, scores, strict=True))
        ]

    def _best(
        self, probe: FaceTemplate, score: float, groups: list[Ints], highest: Floats
    ) -> int | None:
        asked, winner = _vectors([probe]), None
        while groups:
            vectors = np.repeat(highest, np.diff([0, *_ENDS]), axis=1) * asked
            donors = [self.pool[self.donors[group[0]]] for group in groups]
            bounds = DefaultMatcher().compare([probe], list(map(_with_vectors, donors, vectors)))[0]
            halves = []
            for group, bound in zip(groups, bounds, strict=True):
                if bound > score and len(group) == 1:
                    winner, score = int(group[0]), bound
                elif bound > score:
                    order = _products(asked, self.vectors[group]).sum(0)[0].argsort()
                    halves += np.array_split(group[order], 2)
            groups = halves
            highest = np.array([_products(asked, self.vectors[g]).max(2)[:, 0] for g in groups])
        return winner


def _products(first: Floats, second: Floats) -> Floats:
    """(kinds of vector, first, second)"""
    return np.stack([first[:, span] @ second[:, span].T for span in _SPANS])


def _vectors(templates: Sequence[FaceTemplate]) -> Floats:
    records = headers(templates)
    return np.hstack([records[name] for name in _VECTORS])


def _with_vectors(template: FaceTemplate, vector: Floats) -> FaceTemplate:
    record = np.frombuffer(bytearray(template.data), RECORD)
    for name, span in zip(_VECTORS, _SPANS, strict=True):
        record[name] = vector[span]
    return FaceTemplate(record.tobytes())
