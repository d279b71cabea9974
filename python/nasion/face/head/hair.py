"""Telling bare skin beyond the face from hair, a hat or a collar."""

from functools import cache

import numpy as np

from nasion._core import geometry as _native
from nasion.arrays import Bools, Floats
from nasion.face.head.cells import Cells, Cover

# Where hair may grow: at these degrees round from the front, above so many mm over the nose tip.
_HAIRLINE = (0, 35, 58, 72, 95, 125, 180), (55, 52, 25, -12, -12, -45, -65)
_HEAD_AXIS_Z = -115.0  # mm

# Each pair is the limit of skin on the scalp, and on the jaw and the neck, which have shadows,
# stubble and folds.
_MAX_DARKNESS, _MAX_HUE_DISTANCE = (0.65, 1.3), (0.2, 0.3)
_MAX_ROUGHNESS = 0.2, 0.5  # mm off a quadric through the cells around
_MAX_HEIGHT = 45.0, 32.0  # mm from the expected head; an infant's skull may be far off
_MAX_DOUBTED_HEIGHT = 7.0, 18.0  # the same, among other hair or where noise hides roughness

_QUADRIC_RADIUS = 25.0  # mm; a narrower one follows the tufts
_ROUGHNESS_IN_CHEEKS = 2.0  # skin may also be so many times as rough as the outer face
_MAX_CHEEK_ROUGHNESS = 0.22  # mm; beside more, hair looks smooth
_MIN_HAIRY_SHARE = 0.3  # of the scalp's cells that are odd, on a head with hair
_MAX_BALD_SHARE = 0.12  # with less covered, the rough spots are folds about the ears and the nape
# With so much of the scalp in another colour, colour tells the hair; skin may be so many mm rough.
_MIN_COLORED_SHARE, _MAX_ROUGHNESS_IN_COLOR = 0.4, 0.9
_MAX_ODD_SHARE = 0.3  # of the cells within two steps, about skin
_MIN_CORE_SHARE, _CORE_STEPS = 0.5, 6  # the same in the midst of hair, and not about a mole or scar


def bare_skin(cells: Cells, cover: Cover, on_face: Bools, by_ear: Bools) -> Bools:
    """Which cells show skin.

    cover: over the expected head.
    on_face: the cells that are known to.
    by_ear: those that an ear stands over, so that only their colour tells anything.
    """
    on_scalp, has_shape = scalp(cells), cover.has_surface & ~by_ear

    def limit(pair: tuple[float, float]) -> Floats:
        return np.where(on_scalp, *pair)

    roughness = _roughness(cover, has_shape)
    cheeks = roughness[on_face & (cells.template.face_share[cells.vertices] < 1) & has_shape]
    usual = np.median(cheeks) if len(cheeks) else np.inf
    off_color = cover.darkness > limit(_MAX_DARKNESS)
    off_color |= cover.hue_distance > limit(_MAX_HUE_DISTANCE)
    beyond = on_scalp & has_shape & ~on_face
    max_roughness = np.maximum(limit(_MAX_ROUGHNESS), _ROUGHNESS_IN_CHEEKS * usual)
    if (off_color & beyond).sum() > _MIN_COLORED_SHARE * beyond.sum():
        max_roughness = np.maximum(max_roughness, _MAX_ROUGHNESS_IN_COLOR)
    odd = off_color | (roughness > max_roughness)
    odd |= has_shape & (np.abs(cover.heights) > limit(_MAX_HEIGHT))
    if (odd & beyond).sum() > _MIN_HAIRY_SHARE * beyond.sum() or usual > _MAX_CHEEK_ROUGHNESS:
        odd |= has_shape & (cover.heights > limit(_MAX_DOUBTED_HEIGHT))
    odd &= ~on_face

    judged = has_shape | odd
    plain = on_face | (cover.has_surface & ~(cells.smoothed(odd, judged, 2) > _MAX_ODD_SHARE))
    # Hair may be smooth and of the skin's colour, but it doesn't join the face without an edge.
    skin = cells.flooded(on_face, plain | (~on_scalp & ~cover.has_surface)) & plain
    skin |= skin[cells.neighbors].any(axis=0) & ~odd  # the odd had taken their neighbours along
    cores = cells.smoothed(~skin, judged, _CORE_STEPS) > _MIN_CORE_SHARE
    cores |= odd & ~cover.has_surface[cells.neighbors].all(axis=0)  # it may go on, unscanned
    covered = cells.flooded(cores, cover.has_surface & ~skin)
    if (covered & beyond).sum() < _MAX_BALD_SHARE * beyond.sum():
        covered &= ~on_scalp | off_color
    return cover.has_surface & ~covered


def _roughness(cover: Cover, which: Bools) -> Floats:
    roughness, points = np.zeros(len(which)), cover.points[which]
    if len(points):
        surface = _native.LocalSurface(points, _QUADRIC_RADIUS, _QUADRIC_RADIUS)
        rows, _ = surface.read(points, cover.normals[which], _QUADRIC_RADIUS)
        roughness[which] = np.nan_to_num(np.linalg.norm(rows[:, :3] - points, axis=1))
    return roughness


@cache
def scalp(cells: Cells) -> Bools:
    x, y, z = cells.template.mean[cells.vertices].T
    around = np.degrees(np.abs(np.arctan2(x, z - _HEAD_AXIS_Z)))
    above: Bools = y > np.interp(around, *_HAIRLINE)
    return above
