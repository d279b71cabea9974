"""The left ear of a head template, as a linear model that can be fitted to points."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, dots
from nasion.face.head.ear_search import SIDE_VIEW, EarCandidate, ear_center
from nasion.face.head.model import HeadTemplate
from nasion.geometry import Camera, KDTree, normals, rasterize

# For each step: millimetres within which points pair, and the weight of the prior.
_SCHEDULE = ((9, 20), (7, 8), (6, 4), (5, 3), (4, 2), (3.5, 1.5), (3, 1.5), (3, 1))
_MAX_LATERAL = 2.0  # mm; a nearest point that lies further aside is on the scan's border
_MAX_SCAN_POINTS = 900  # about two for each of the model's
_SHIFT_STD = 8.0  # mm, by which a candidate may miss
_SURROUND_WEIGHT = 0.3  # of the skin behind and above the ear, which is often hair
_CHEEK_TOP = 10.0  # mm above the ear's centre; before and below that, the skin about it is bare
_MAX_HIDDEN_DEPTH = 1.5  # mm behind what shows from the side, for a sample that shows too
_CAMERA = Camera((64, 56), 1 / 2.5)  # holds an ear wherever it is searched for
# Of the plane that first lays the ear on the scan: the gap at which a point counts half, in mm, and
# the weights of the prior on its height and its slopes.
_PLANE_TOLERANCE, _PLANE_PRIOR, _PLANE_ROUNDS = 3.0, (1e-6, 400, 400), 3


@dataclass(frozen=True, eq=False)
class EarModel:
    points: Floats
    """The template's `ear_samples`, about their centre."""
    normals: Floats
    modes: Floats
    """(samples, 3, modes), with the three shifts last."""
    showing: Ints
    """The samples that are seen from the side."""
    outer: Bools
    """Those of them that are on the ear itself."""
    weights: Floats

    def fit(self, start: EarCandidate, scan: KDTree, noise: float) -> tuple[Floats, Floats]:
        """The samples and their normals, after point-to-plane ICP in both directions."""
        base = self._laid_on(self.points @ start.linear.T + start.shift, scan.points)
        up = self.normals @ start.linear.T / np.linalg.norm(start.linear[0])
        modes, showing = start.linear @ self.modes, self.showing
        along = np.einsum("sd,sdk->sk", up, modes)
        is_near = KDTree(base).nearest(scan.points)[0] < _SCHEDULE[0][0]
        near = scan.points[is_near][:: is_near.sum() // _MAX_SCAN_POINTS + 1]

        points = base
        for max_distance, regularization in _SCHEDULE:
            forward, to_scan = scan.nearest(points[showing])
            backward, to_model = KDTree(points).nearest(near)
            ahead = dots(scan.points[to_scan] - points[showing], up[showing])
            forward[forward**2 - ahead**2 > _MAX_LATERAL**2] = np.inf  # or the ear would shrink
            which, targets = np.r_[showing, to_model], np.vstack([scan.points[to_scan], near])
            shares = np.minimum(np.r_[forward, backward] / (max_distance + noise), 1)
            tukey_weights = np.square(1 - shares**2) * self.weights[which]
            heights = dots(targets - base[which], up[which])
            totals = np.bincount(which, tukey_weights, len(base))
            pulls = np.bincount(which, tukey_weights * heights, len(base))
            prior = regularization * (1 + noise**2) * np.eye(modes.shape[2])
            hessian = along.T @ (totals[:, None] * along) + prior
            points = base + modes @ np.linalg.solve(hessian, along.T @ pulls)
        return points, up

    def _laid_on(self, ear: Floats, points: Floats) -> Floats:
        """Moved along x, by a plane that fits the gaps between its outer side and the scan's."""
        depth = rasterize(points @ SIDE_VIEW.T, None, _CAMERA).depth
        gaps = _depths_behind(ear[self.outer], depth, _CAMERA)
        if not (known := ~np.isnan(gaps)).any():
            return ear
        terms = np.column_stack([np.ones(len(ear)), ear[:, 1:] - ear[self.outer, 1:].mean(axis=0)])
        rows, gaps = terms[self.outer][known], gaps[known]
        plane = np.array([np.median(gaps), 0, 0])
        for _ in range(_PLANE_ROUNDS):
            weighted = rows.T / (1 + np.square((gaps - rows @ plane) / _PLANE_TOLERANCE))
            plane = np.linalg.solve(weighted @ rows + np.diag(_PLANE_PRIOR), weighted @ gaps)
        return ear + np.outer(terms @ plane, [1, 0, 0])


@cache
def ear_model(template: HeadTemplate) -> EarModel:
    samples, camera = template.ear_samples, Camera((100, 100), 1)
    centered = template.mean - ear_center(template, template.mean)
    points, up = centered[samples], normals(centered, template.triangles)[samples]
    depth = rasterize(centered @ SIDE_VIEW.T, template.triangles, camera).depth
    shows = (_depths_behind(points, depth, camera) < _MAX_HIDDEN_DEPTH) & (up[:, 0] > -0.1)
    shifts = np.broadcast_to(_SHIFT_STD * np.eye(3), (len(points), 3, 3))
    on_ear, is_cheek = template.on_ear[samples], (points[:, 2] > 0) & (points[:, 1] < _CHEEK_TOP)
    return EarModel(
        points=points,
        normals=up,
        modes=np.concatenate([template.ear_modes.transpose(1, 2, 0), shifts], axis=2),
        showing=np.flatnonzero(shows),
        outer=shows & on_ear,
        weights=np.where(on_ear | is_cheek, 1, _SURROUND_WEIGHT),
    )


def _depths_behind(points: Floats, depth: Floats, camera: Camera) -> Floats:
    """How far behind a side view's surface each point lies."""
    column, row, own = camera.project(points @ SIDE_VIEW.T).T
    behind: Floats = own - depth[np.rint(row).astype(int), np.rint(column).astype(int)]
    return behind
