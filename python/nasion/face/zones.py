"""The zones of the face, over which the evidence for a pose or a fit is summed."""

from functools import cache

import numpy as np

from nasion.arrays import Floats, Ints, area_normals, sums_by_index
from nasion.models.face_model import builtin_model

# Their centres on the subject's left half, seen from the front. The right half's come after them.
_CENTRES = np.array(
    [(5, -2), (4, 20), (17, -6), (18, 27), (42, 28), (8, 48), (36, 50), (20, 75), (34, 4),
     (58, 8), (10, -28), (10, -52), (40, -36), (12, -76), (42, -64)]
)  # fmt: skip


@cache
def vertex_zones() -> Ints:
    centres = np.vstack([_CENTRES, _CENTRES * (-1, 1)])
    zones: Ints = np.linalg.norm(builtin_model().mean[:, None, :2] - centres, axis=2).argmin(1)
    return zones


@cache
def zone_areas() -> Floats:
    """(side, zone), in square millimetres."""
    model = builtin_model()
    areas = np.linalg.norm(area_normals(model.mean, model.triangles), axis=1) / 2
    zones = vertex_zones()[model.triangles[:, 0]]
    return sums_by_index(zones, [areas], 2 * len(_CENTRES)).reshape(2, -1)


def better_side_first(evidence: Floats) -> Floats:
    """Put the sides of (..., side, zone, measure) in order of their first measure.

    A face turned left then looks like one turned right, which halves what there is to learn.
    """
    totals = evidence[..., :1].sum(-2, keepdims=True)
    swap = totals[..., 1:, :, :] > totals[..., :1, :, :]
    return np.where(swap, evidence[..., ::-1, :, :], evidence)
