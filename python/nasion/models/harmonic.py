"""Carrying values smoothly over a mesh, from the vertices that have them to the rest."""

from typing import Any

import numpy as np

from nasion.arrays import Bools, Floats, Ints
from nasion.models.edges import unique_edges

# Weights against 1 for an edge. Damping pulls to zero, and decides only pieces with nothing known.
_DAMPING = 1e-9
# A partly seen vertex's own mean gives way to its edges within some 10 edges; a whole one's stands.
_PARTLY_OBSERVED_WEIGHT, _ALWAYS_OBSERVED_WEIGHT = 1e-3, 1e3


class HarmonicInterpolator:
    """Harmonic interpolation over a mesh's edges. Without triangles, nothing is carried."""

    def __init__(self, triangles: Ints | None, vertex_count: int) -> None:
        from scipy import sparse

        self._edges = unique_edges(np.empty((0, 3), int) if triangles is None else triangles)
        count = len(self._edges)
        self._gradient = sparse.csr_matrix(
            (np.tile([1.0, -1.0], count), self._edges.ravel(), 2 * np.arange(count + 1)),
            (count, vertex_count),
        )
        self._laplacian = self._system(np.ones(count), np.full(vertex_count, _DAMPING)).tocsr()

    def __call__(self, values: Floats, known: Bools) -> Floats:
        """(vertices, 3) values, with each but the known replaced by the mean of its neighbours."""
        result = np.where(known[:, None], values, 0).astype(np.float64)
        if len(unknown := np.flatnonzero(~known)):
            rows = self._laplacian[unknown]
            result[unknown] = _solve(rows[:, unknown].T, -(rows @ result))
        return result

    def mean(self, values: Floats, observed: Bools) -> Floats:
        """The mean of (meshes, vertices, 3) values, which is that of their observed edges.

        Each vertex's own mean would be ragged wherever neighbours are seen in different meshes.
        """
        first, second = self._edges.T
        sums, edge_sums = np.zeros(values.shape[1:]), np.zeros((len(first), 3))
        edge_counts, counts = np.zeros(len(first)), observed.sum(axis=0)
        plain = values.sum(0, float, where=observed[..., None]) / np.maximum(counts, 1)[:, None]
        well_seen = 2 * counts >= counts.max()
        for mesh, seen in zip(values, observed, strict=True):
            mesh, whole = np.where(seen[:, None], mesh, 0), seen[first] & seen[second]
            # A vertex that only a large face shows must not stand out of the mean.
            sums += (mesh - self(mesh - plain, seen & well_seen)) * seen[:, None]
            edge_sums += (self._gradient @ mesh) * whole[:, None]
            edge_counts += whole
        weights = np.where(counts == len(values), _ALWAYS_OBSERVED_WEIGHT, _PARTLY_OBSERVED_WEIGHT)
        system = self._system(edge_counts, weights * counts + _DAMPING)
        mean = _solve(system, self._gradient.T @ edge_sums + weights[:, None] * sums)
        center = sums.sum(axis=0) / counts.sum()
        interpolated: Floats = center + self(mean - center, counts > 0)
        return interpolated

    def _system(self, edge_weights: Floats, vertex_weights: Floats) -> Any:
        from scipy.sparse import diags

        return self._gradient.T @ diags(edge_weights) @ self._gradient + diags(vertex_weights)


def _solve(symmetric: Any, right: Floats) -> Floats:
    from scipy.sparse.linalg import splu

    solution: Floats = splu(symmetric.tocsc(), "MMD_AT_PLUS_A", relax=1, panel_size=1).solve(right)
    return solution
