"""From a found face to its whole head: the ears first, then the skin between and beyond."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, dots
from nasion.face.face import Face
from nasion.face.head.cells import Cells, head_cells
from nasion.face.head.ears import Ear, find_ear
from nasion.face.head.expected import expected_head
from nasion.face.head.hair import bare_skin
from nasion.face.head.model import MIRROR, SIDES, HeadTemplate, head_template
from nasion.face.head.surroundings import Surroundings
from nasion.geometry import KDTree
from nasion.models.warps import warped

_BOX = (-135, -175, -290), (135, 205, 15)  # mm: any head with its hair, down to the shoulders
_SPACING = 3.0  # mm between the scan's points, or a few to each cell
_EAR_DRAG = 40.0  # mm about an ear, over which the skin shifts with it
_EAR_BLEND = 18.0  # mm from an ear, over which the skin passes from its fit to the skull's
_EAR_SHADOW = 6.0  # mm from it, within which the outermost surface may be the ear's own
_EAR_CELL, _EAR_LEVELS = 40.0, 4  # mm, down to about the distance between its samples
_SKULL_CELL, _SKULL_LEVELS = 160.0, 5  # mm, down to 10
_MIN_HAIR_THICKNESS = 3.0  # mm by which an estimated scalp stays under it
_NEAR_STEPS, _GUESS_STEPS = 3, 6  # cells, over which skin decides the scalp, and suggests it


@dataclass(frozen=True, eq=False, repr=False)
class Head:
    """In the face frame, at the face model's size."""

    template: HeadTemplate
    face: Face
    """At that size too."""
    scan: Surroundings
    surface: Floats
    """The template's vertices, within about a millimetre of the skin where that is bare."""
    bare: Bools
    """Whether the scan shows skin about a vertex."""
    covered: Bools
    """Whether it shows something else over it."""
    ears: dict[str, Ear | None]


def fit_head(face: Face) -> Head:
    face, template = face.resized(1), head_template(face.model)
    scan, cells, share = Surroundings(face), head_cells(template), template.face_share
    head = expected_head(template, face)
    ears = {name: find_ear(template, head, scan, side, face.noise) for name, side in SIDES.items()}
    found = [ear for ear in ears.values() if ear]
    head = _with_ears(template, _dragged_by_ears(template, head, found), found)
    from_ear = np.full(len(head), np.inf)
    for ear in found:
        from_ear = np.minimum(from_ear, _distances_from(template, ear))

    face_seen, face_covered = (
        template.from_face(flags * 1.0) > 1 / 2 for flags in (face.observed, face.covered)
    )
    in_face, by_ear = share[cells.vertices] > 1 / 2, from_ear[cells.vertices] < _EAR_SHADOW
    cover = cells.cover(head, scan.within(_BOX, _SPACING), face.noise)
    is_bare = bare_skin(cells, cover, in_face & face_seen[cells.vertices], by_ear)
    heights = _skin_heights(cells, np.where(by_ear, np.nan, cover.heights), is_bare, in_face)
    centers = head[cells.vertices]
    on_skin = warped(
        head, centers, centers + cover.normals * heights[:, None], _SKULL_CELL, _SKULL_LEVELS
    )
    head = _with_ears(template, on_skin + share[:, None] * (head - on_skin), found)

    has_surface, bare = (
        cells.to_vertices(flags * 1.0) > 1 / 2 for flags in (cover.has_surface, is_bare)
    )
    bare = np.where(share > 1 / 2, face_seen, bare | (from_ear == 0))
    covered = np.where(share > 1 / 2, face_covered, has_surface & ~bare)
    return Head(template, face, scan, head, bare, covered, ears)


def _skin_heights(cells: Cells, heights: Floats, is_bare: Bools, in_face: Bools) -> Floats:
    """Where there is no skin: as on the other side, and under whatever covers it."""
    skin = np.where(in_face, 0, np.where(is_bare, heights, np.nan))
    near_skin = ~np.isnan(cells.smoothed(skin, ~np.isnan(skin), _NEAR_STEPS))
    skin = np.where(near_skin, skin, skin[cells.twins])
    guess = np.nan_to_num(cells.smoothed(skin, ~np.isnan(skin), _GUESS_STEPS))
    ceiling = cells.smoothed(heights, ~np.isnan(heights), 1) - _MIN_HAIR_THICKNESS
    return np.where(np.isnan(skin) & (ceiling < guess) & ~near_skin, ceiling, skin)


def _dragged_by_ears(template: HeadTemplate, head: Floats, ears: list[Ear]) -> Floats:
    """The side of the head shifts with its ear; with the other, if its own wasn't found."""
    moves = np.zeros_like(head)
    for ear in ears:
        center = head[ear.samples].mean(axis=0)
        drag = np.exp(-dots(head - center, head - center) / (2 * _EAR_DRAG**2))
        moves += drag[:, None] * (ear.points.mean(axis=0) - center)
    if len(ears) == 1:
        moves += moves[template.mirror] * MIRROR
    return head + (1 - template.face_share[:, None]) * moves


def _with_ears(template: HeadTemplate, head: Floats, ears: list[Ear]) -> Floats:
    head = head.copy()
    for ear in ears:
        distances = _distances_from(template, ear)
        near, own = np.flatnonzero(distances < _EAR_BLEND), template.on_ear[ear.samples]
        fitted = warped(head[near], head[ear.samples[own]], ear.points[own], _EAR_CELL, _EAR_LEVELS)
        shares = (1 + np.cos(np.pi * distances[near] / _EAR_BLEND)) / 2
        head[near] += shares[:, None] * (fitted - head[near])
    return head


def _distances_from(template: HeadTemplate, ear: Ear) -> Floats:
    is_same_side = template.mean[:, 0] * template.mean[ear.samples[0], 0] > 0
    return np.where(is_same_side, _ear_distances(template), np.inf)


@cache
def _ear_distances(template: HeadTemplate) -> Floats:
    return KDTree(template.mean[template.on_ear]).nearest(template.mean)[0]
