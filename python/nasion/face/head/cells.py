"""The head as even cells, and how the scan lies over each."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, dots, sums_by_index
from nasion.face.head.model import HeadTemplate
from nasion.face.head.surroundings import Samples
from nasion.geometry import KDTree, normals
from nasion.models.barycentric import BarycentricMap

_COUNT = 4000  # about 6 mm apart, so that even a depth camera puts a few points in each
_NEIGHBORS = 6
_MAX_HEIGHT = 60.0  # mm over the head; further off is the room, or a shoulder
# A cell's points are this near to its normal: mm, and more for each mm of height.
_MAX_LATERAL, _LATERAL_SLOPE = 5.0, 0.08
_LAYER_DEPTH, _LAYER_NOISES = 3.0, 4.0  # mm, and deviations; what lies deeper is another layer


@dataclass(frozen=True, eq=False)
class Cover:
    """For each cell, the outermost surface along its normal. NaN where there is none."""

    normals: Floats
    points: Floats
    heights: Floats
    darkness: Floats
    hue_distance: Floats

    @property
    def has_surface(self) -> Bools:
        return ~np.isnan(self.heights)


@dataclass(frozen=True, eq=False)
class Cells:
    template: HeadTemplate
    vertices: Ints
    """The template's vertex in the middle of each."""
    neighbors: Ints
    """(6, cells)."""
    twins: Ints
    to_vertices: BarycentricMap
    """Interpolates values of the cells."""

    def smoothed(self, values: Floats | Bools, known: Bools, rounds: int) -> Floats:
        """The mean of the known values within so many steps; NaN where there is none."""
        sums = np.array([np.where(known, values, 0), known], float)
        for _ in range(rounds):
            sums = sums + sums.take(self.neighbors, axis=1).sum(axis=1)
        means: Floats = sums[0] / np.where(sums[1] > 0, sums[1], np.nan)
        return means

    def flooded(self, seeds: Bools, open_cells: Bools) -> Bools:
        """The open cells that can be reached from the seeds through open cells."""
        reached = seeds & open_cells
        while (more := open_cells & ~reached & reached[self.neighbors].any(axis=0)).any():
            reached = reached | more
        return reached

    def cover(self, head: Floats, scan: Samples, noise: float) -> Cover:
        count, centers = len(self.vertices), head[self.vertices]
        up = normals(head, self.template.triangles)[self.vertices]
        distances, cells = KDTree(centers).nearest(scan.points)
        heights = dots(scan.points - centers[cells], up[cells])
        max_lateral = _MAX_LATERAL + _LATERAL_SLOPE * np.abs(heights)
        kept = (distances < _MAX_HEIGHT) & (distances**2 - heights**2 < max_lateral**2)
        tops = np.full(count, -np.inf)
        np.maximum.at(tops, cells[kept], heights[kept])
        kept &= heights > tops[cells] - _LAYER_DEPTH - _LAYER_NOISES * noise
        columns = np.ones(len(kept)), heights, scan.darkness, scan.hue_distance, *scan.points.T
        totals, *sums = sums_by_index(cells[kept], (column[kept] for column in columns), count).T
        means = sums / np.where(totals > 0, totals, np.nan)
        return Cover(up, means[3:].T, *means[:3])


@cache
def head_cells(template: HeadTemplate) -> Cells:
    first = np.count_nonzero(template.mirror == np.arange(len(template.mirror)))
    vertices = np.arange(first, first + _COUNT)
    tree = KDTree(template.mean[vertices])
    distances, nearest = tree.k_nearest(template.mean, 3)
    weights = 1 / np.square(distances + 1)
    return Cells(
        template=template,
        vertices=vertices,
        neighbors=np.ascontiguousarray(tree.k_nearest(tree.points, _NEIGHBORS + 1)[1][:, 1:].T),
        twins=template.mirror[vertices] - first,
        to_vertices=BarycentricMap(nearest, weights / weights.sum(axis=1, keepdims=True)),
    )
