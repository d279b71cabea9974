"""Landmarks of the eyelids, the nose and the lips, from the shape about each, as the 13 are."""

from functools import cache

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Bools, Floats, Ints
from nasion.face.head.fit import Head
from nasion.face.head.model import SIDES, HeadTemplate
from nasion.face.sampling import triangles_among
from nasion.models.parameters import as_native, load_parameters

_PAIRS = "alare", "alar_curvature", "subalare", "crista_philtri"
_LIDS = "palpebrale_superius", "palpebrale_inferius"
REFINED_NAMES = ("stomion", *(f"{name}_{side}" for name in (*_PAIRS, *_LIDS) for side in SIDES))

_BOX = (-70, -80, -80), (70, 70, 15)  # mm; holds all their patches
# Lashes blur a real eye until it looks half shut, so the upper lid goes only so much of the way.
_UPPER_LID_TRUST = 0.5
_FOUND = 0  # of `RefinedLandmark::Evidence`


def refined(head: Head, starts: Floats) -> tuple[Floats, Bools]:
    """The points of `REFINED_NAMES`, and whether the scan plainly has each one's shape there."""
    scan, selected = head.face.scan, head.scan.indices_within(_BOX)
    triangles: Ints = np.empty((0, 3), np.int32)
    if scan.triangles is not None:
        among = triangles_among(selected, scan.triangles, len(scan.points))
        triangles = among if len(among) > len(selected) else triangles  # or it is in shreds
    colors = np.empty((0, 3), np.uint8) if scan.colors is None else scan.colors[selected]
    refiner = _refiner(head.template)
    points, evidence = refiner.refine(head.scan.points[selected], triangles, colors, starts)
    upper_lids = [name.startswith(_LIDS[0]) for name in REFINED_NAMES]
    points[upper_lids] += (1 - _UPPER_LID_TRUST) * (starts - points)[upper_lids]
    return points, evidence == _FOUND


@cache
def _refiner(template: HeadTemplate) -> _native.LandmarkRefiner:
    model, places = template.face, [template.landmarks[name] for name in REFINED_NAMES]
    parameters = as_native(
        {"landmark_regressors": load_parameters("head_regressors", model.folder)}
    )
    return _native.LandmarkRefiner(model.mean, model.triangles, REFINED_NAMES, places, parameters)
