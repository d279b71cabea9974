"""Laying one surface on another by the part of the face where they agree.

Least squares would spread a swelling over the whole face. So several regions each propose a motion,
and the one that fits a share of the face most tightly wins. Patches that then stand out are dropped
with their skirts, and the rest is fitted.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from nasion._core import measurement as _native
from nasion.arrays import Bools, Floats
from nasion.measurements.broad_change import BroadChange, find_changes
from nasion.measurements.patches import Nuisances, find_patches, robust_deviation
from nasion.measurements.regions import UPPER_FACE, region_mask
from nasion.measurements.scan_surface import Readings
from nasion.measurements.sheet import template_sheet
from nasion.models.face_model import FaceModel

RIGID = (True,) * 6
"""Which of a rotation about x, y and z, and a translation along them, are free."""
OF_PLANE = (False, True, True, True, False, False)
"""Those that move the plane x = 0."""

_CONSENSUS_SHARE = 0.3  # of the face; the rest may have changed
_FIRST_FITS, _REFITS = 2, 3  # each reads the surface again
_MIN_AREA = 4000.0  # mm², an eighth of the face, that both surfaces must show
_MIN_NAMED_AREA = 400.0  # mm² of that in a region that the user names; less doesn't fix a motion
_TUKEY_LIMIT = 4.685  # noises; 95% efficient on normal noise

_STARTS = (
    UPPER_FACE,
    (*UPPER_FACE, "nose"),
    (*UPPER_FACE, "cheeks"),
    ("forehead", "nasal_bridge", "eye_right", "cheek_right", "jaw_right"),
    ("forehead", "nasal_bridge", "eye_left", "cheek_left", "jaw_left"),
    ("nasal_bridge", "eyes", "nose", "cheeks"),
    ("nasal_bridge", "forehead", "nose", "upper_lip", "chin"),
    ("nose", "cheeks", "lips", "chin", "jaw"),
    ("cheeks", "jaw", "chin"),
)


@dataclass(frozen=True, eq=False)
class Superimposition:
    pose: Floats
    """(4, 4): whatever `distances_at` takes."""
    distances: Floats
    """For each vertex, at that pose."""
    stable: Bools
    """The vertices that it was fitted to."""
    detail: float
    """Their deviation about a smooth background: how well the fine shapes agree."""
    noise: float
    """The deviation of the smoothed distances there."""
    broad: BroadChange
    """None is looked for in a mirror image."""


def superimpose(
    model: FaceModel,
    source: Readings,
    distances_at: Callable[[Floats], Floats],
    pose: Floats,
    weights: Floats,
    free: tuple[bool, ...] = RIGID,
    stable: Bools | None = None,
) -> Superimposition | None:
    """None if the two surfaces share too little.

    distances_at: from the source's vertices to the other surface, at a pose.
    pose: the first one. It moves the source, and a plane's moves both sides.
    weights: of the vertices, in square millimetres.
    stable: the vertices to fit, if they are not to be found.
    """
    sheet, areas = template_sheet(model), model.vertex_areas
    fitted = np.ones(len(areas), bool) if stable is None else stable

    def moved(distances: Floats, fit_weights: Floats | None) -> Floats | None:
        """By consensus, if there are no weights."""
        seen = ~np.isnan(distances)
        if areas @ seen < _MIN_AREA or areas @ (seen & fitted) < _MIN_NAMED_AREA:
            return None
        if fit_weights is None:  # a low change stands out better without the noise
            distances = sheet.graph.smoothed(distances, 2)
        fitter = _native.MotionFitter(source.points, source.normals, distances, list(free))
        if fit_weights is None:
            motion = fitter.consensus(areas, _starts(model), _CONSENSUS_SHARE)
        else:
            motion = fitter.fit(fit_weights)
        share = 1 if free == RIGID else 0.5  # a mirror image moves twice as far as its mirror
        return None if motion is None else pose @ _matrix(np.multiply(motion.parameters, share))

    for _ in range(_FIRST_FITS):
        if (
            better := moved(distances_at(pose), None if stable is None else weights * stable)
        ) is None:
            return None
        pose = better

    distances, nuisances = (
        distances_at(pose),
        Nuisances.of(model, source.points, source.normals, free),
    )
    if np.isnan(distances).all():
        return None
    heights = sheet.graph.smoothed(distances, 2)
    if free == RIGID:
        patches, broad = find_changes(model, source, heights, nuisances, stable)
    else:  # a face and its mirror image have one expression
        nuisances = replace(nuisances, expressions=nuisances.expressions[:, :0])
        broad = BroadChange(np.zeros(len(areas), bool))
        patches = find_patches(sheet, heights, nuisances, stable, broad.extent)
    changed = patches.members | broad.extent
    detail = robust_deviation((heights - patches.background)[~changed])
    if stable is None:
        rest = ~sheet.with_skirts(changed)
        fitted = rest if areas @ (rest & ~np.isnan(distances)) > _MIN_AREA else ~changed

    for _ in range(_REFITS):
        left = distances - patches.expression if stable is None else distances
        limit = _TUKEY_LIMIT * robust_deviation(left[fitted])
        closeness = np.square(np.fmax(1 - np.square(left / limit), 0))
        if (better := moved(left, weights * fitted * closeness)) is None:
            return None
        pose, distances = better, distances_at(better)
    fitted = fitted & ~np.isnan(distances)
    noise = robust_deviation(sheet.graph.smoothed(distances, 2)[fitted])
    return Superimposition(pose, distances, fitted, detail, noise, broad)


@cache
def _starts(model: FaceModel) -> Bools:
    named = [region_mask(names, model) for names in _STARTS]
    return np.array([np.ones(len(model.mean), bool), *named])


def _matrix(motion: Floats) -> Floats:
    """Cayley's form, which is an exact rotation."""
    half, matrix = np.cross(np.eye(3), motion[:3] / 2), np.eye(4)
    matrix[:3, :3] = np.linalg.solve(np.eye(3) - half, np.eye(3) + half)
    matrix[:3, 3] = motion[3:]
    return matrix
