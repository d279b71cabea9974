"""PCA's missing data: estimating what a mesh doesn't show from the meshes that do.

This is regularised iterative PCA, after Josse and Husson. Each round fills a mesh's gaps from the
principal modes of all, and interpolates over them what the modes leave of its observed vertices.
"""

import numpy as np

from nasion.arrays import Bools, Floats
from nasion.models.harmonic import HarmonicInterpolator
from nasion.models.procrustes import aligned

_FIRST_MODES = 3  # the strongest, which the first fill's errors don't reach
_MAX_MODES = 100  # later ones predict little
_MAX_VARIANCE = 0.99  # the modes beyond this share may be the estimates' own errors
# Rounds for shapes: as many as make this many fills of a mesh, within limits. That bounds the time.
_FILLS, _MIN_ROUNDS, _MAX_ROUNDS = 3000, 8, 30
_COLOR_ROUNDS = 3  # colour has few strong modes


def impute(
    values: Floats, observed: Bools, interpolator: HarmonicInterpolator, *, align: bool
) -> None:
    """Replace in place the unobserved of (meshes, vertices, 3) values, which are never read.

    align: the values are shapes in roughly one pose, to be aligned to their mean as they fill.
    """
    if observed.all():
        return
    mean, count = interpolator.mean(values, observed), len(values)
    for mesh, seen in zip(values, observed, strict=True):
        mesh[~seen] = (mean + interpolator(mesh - mean, seen))[~seen]
    rows, ever_seen = values.reshape(count, -1), np.any(observed, axis=0, keepdims=True).T
    max_modes = min(_MAX_MODES, count // 2, rows.shape[1] - 1)
    rounds = min(max(_FILLS // count, _MIN_ROUNDS), _MAX_ROUNDS) if align else _COLOR_ROUNDS
    scores = None
    # The modes grow in number, or the first round's errors would become modes and stay.
    for modes in np.geomspace(min(_FIRST_MODES, max_modes), max_modes, rounds):
        mean = values.mean(axis=0, dtype=np.float64)
        centered = rows - mean.ravel().astype(rows.dtype)
        scores, fits = _low_rank(centered, scores, max_modes, round(modes))
        observed_mean = np.where(ever_seen, mean, np.nan)
        for mesh, seen, fit in zip(values, observed, fits.reshape(values.shape), strict=True):
            fit = mean + fit
            mesh[~seen] = (fit + interpolator(mesh - fit, seen))[~seen]
            if align:
                mesh[:] = aligned(mesh, observed_mean)


def _low_rank(
    centered: Floats, scores: Floats | None, max_modes: int, modes: int
) -> tuple[Floats, Floats]:
    """Scores on one more than `max_modes`, improved from the last round's, and the rows rebuilt
    from `modes` at most. Each is shrunk by the variance of the first one left out."""
    if scores is None:
        scores = np.linalg.eigh(centered @ centered.T)[1][:, -max_modes - 1 :]
    basis = np.linalg.qr(centered @ (centered.T @ scores))[0]
    loadings = basis.T @ centered
    eigenvalues, rotation = np.linalg.eigh((loadings @ loadings.T).astype(np.float64))
    enough = np.searchsorted(np.cumsum(eigenvalues[::-1]), _MAX_VARIANCE * eigenvalues.sum()) + 1
    modes = min(modes, int(enough))
    kept, noise = eigenvalues[-modes:], max(eigenvalues[-modes - 1], 0)
    shrinkage = np.divide(kept - noise, kept, out=np.zeros(modes), where=kept > noise)
    filtered = (rotation[:, -modes:] * shrinkage) @ rotation[:, -modes:].T
    return basis, np.matmul(basis @ filtered.astype(centered.dtype), loadings, out=centered)
