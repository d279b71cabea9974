"""Rigid registration, of paired points and of whole surfaces."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from nasion._core import geometry as _native
from nasion.arrays import Floats, as_numbers, as_points
from nasion.errors import InputError
from nasion.geometry._arguments import as_count, as_normals, as_real, as_weights
from nasion.geometry.kd_tree import KDTree


def fit_rigid(source: ArrayLike, target: ArrayLike, weights: ArrayLike | None = None) -> Floats:
    """The (4, 4) rotation and translation that brings paired points closest, in least squares.

    It never scales or reflects. Pairs with a hole are left out. Raises `FitError` for fewer than
    three pairs, or points on a line.
    """
    source, target = as_points(source, "source"), as_points(target, "target")
    return _native.fit_rigid(source, target, as_weights(weights, len(source)))


@dataclass(frozen=True, eq=False, repr=False)
class ICPResult:
    """Where `icp` ended."""

    transform: Floats
    """(4, 4), from the source's frame to the target's."""
    rms: float
    """The root mean square distance between paired points there, whichever the metric."""
    pairs: int
    """How many pairs passed the gate and the trimming there."""
    iterations: int
    converged: bool
    """Whether the last step was within the tolerance."""

    def __repr__(self) -> str:
        ending = "converged" if self.converged else "stopped"
        return (
            f"<ICPResult: rms {self.rms:.4g} over {self.pairs:,} pairs, "
            f"{ending} after {self.iterations} iterations>"
        )


def icp(
    source: ArrayLike,
    target: ArrayLike | KDTree,
    metric: Literal["point", "plane"] = "point",
    max_iterations: int = 200,
    tolerance: float = 2e-4,
    max_distance: float | None = None,
    *,
    trim: float = 0.0,
    initial: ArrayLike | None = None,
    target_normals: ArrayLike | None = None,
) -> ICPResult:
    """Lay `source` on `target` by iterative closest point, from a start that is roughly right.

    target: points, or a `KDTree` of them to use again.
    metric: the distance to minimise, to the paired point or to its tangent plane. On surfaces
        "plane" takes fewer steps and ends nearer the truth.
    tolerance: stop once a step moves the points by less than this fraction of their RMS radius.
        Early steps then use samples of the source. 0 runs exactly `max_iterations` textbook steps.
    max_distance: pairs this far apart, or farther, are dropped.
    trim: the fraction of the remaining pairs to drop as well, the farthest first.
    initial: the (4, 4) rotation and translation to start from; the result includes it.
    target_normals: for "plane", of either sign; by default fitted to each point's neighbours.

    Raises `FitError` if too few points pair up, or the pairs don't fix the motion.
    """
    if metric not in ("point", "plane"):
        raise InputError(f'metric must be "point" or "plane", not {metric!r}')
    source = as_points(source, "source")
    tree = target if isinstance(target, KDTree) else KDTree(as_points(target, "target"))
    normals: Floats = np.empty((0, 3))
    if target_normals is not None:
        normals = as_normals(target_normals, len(tree), "target_normals")
    fit = _native.icp(
        source,
        tree.native_tree,
        normals,
        metric == "plane",
        as_count(max_iterations, "max_iterations"),
        as_real(tolerance, "tolerance"),
        np.inf if max_distance is None else as_real(max_distance, "max_distance"),
        as_real(trim, "trim"),
        np.eye(4) if initial is None else as_numbers(initial, "initial"),
    )
    return ICPResult(*fit)
