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
_EAR_BLEND = 7.0, 22.0  # mm from an ear, between which the skin passes from its fit to the skull's
_EAR_CELL, _EAR_LEVELS = 40.0, 4  # mm, down to about the distance between its samples
_SKULL_CELL, _SKIN_LEVELS = 160.0, 5  # mm, down to 10
_MIN_HAIR_THICKNESS = 3.0  # mm by which an estimated scalp stays under it
_TWIN_WEIGHT = 0.3  # of the other side's skin, where one side wasn't seen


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
    scan, cells = Surroundings(face), head_cells(template)
    head = expected_head(template, face)
    ears = {name: find_ear(template, head, scan, side, face.noise) for name, side in SIDES.items()}
    head = _with_ears(template, head, ears)
    from_ear = np.full(len(head), np.inf)
    for name, side in SIDES.items():
        if ears[name]:
            from_ear = np.where(side * template.mean[:, 0] > 0, _ear_distances(template), from_ear)

    share = template.face_share
    face_seen, face_covered = (
        template.from_face(flags * 1.0) > 0.5 for flags in (face.observed, face.covered)
    )
    in_face, by_ear = share[cells.vertices] > 0.5, from_ear[cells.vertices] < _EAR_BLEND[0]
    is_held = in_face | by_ear
    mobility = (1 - share) * _step(from_ear, 0, _EAR_BLEND[0])

    samples = scan.within(_BOX, _SPACING)
    cover = cells.cover(head, samples, face.noise)
    on_face = in_face & face_seen[cells.vertices]
    is_bare = bare_skin(cells, cover, on_face, by_ear)
    skin = _skin_heights(cells, cover.heights, is_bare & ~by_ear, is_held)
    head = head + mobility[:, None] * (
        _moved(cells, head, cover.normals, skin, _SKIN_LEVELS) - head
    )

    has_surface = cells.to_vertices(cover.has_surface * 1.0) > 0.5
    bare = (cells.to_vertices(is_bare * 1.0) > 0.5) | (from_ear == 0)
    bare = np.where(share > 0.5, face_seen, bare)
    covered = np.where(share > 0.5, face_covered, has_surface & ~bare)
    return Head(template, face, scan, head, bare, covered, ears)


def _moved(cells: Cells, head: Floats, normals: Floats, heights: Floats, levels: int) -> Floats:
    """The head, warped so that its cells rise by those of these heights that aren't NaN."""
    centers = head[cells.vertices]
    if np.isnan(heights).all():
        return head
    return warped(head, centers, centers + normals * heights[:, None], _SKULL_CELL, levels)


def _skin_heights(cells: Cells, heights: Floats, is_bare: Bools, is_held: Bools) -> Floats:
    """Where there is no skin: as on the other side, and under whatever covers it."""
    skin = np.where(is_held, 0, np.where(is_bare, heights, np.nan))
    near_skin = ~np.isnan(cells.smoothed(skin, ~np.isnan(skin), 3))
    skin = np.where(near_skin, skin, skin[cells.twins])
    guess = np.nan_to_num(cells.smoothed(skin, ~np.isnan(skin), 6))
    ceiling = cells.smoothed(heights, ~np.isnan(heights), 1) - _MIN_HAIR_THICKNESS
    return np.where(np.isnan(skin) & (ceiling < guess) & ~near_skin, ceiling, skin)


def _with_ears(template: HeadTemplate, head: Floats, ears: dict[str, Ear | None]) -> Floats:
    """An ear that wasn't found moves as the other does."""
    moves, shares = np.zeros_like(head), 1 - _step(_ear_distances(template), *_EAR_BLEND)
    for ear in filter(None, ears.values()):
        start = head[ear.samples]
        center, shift = start.mean(axis=0), (ear.points - start).mean(axis=0)
        is_same_side = template.mean[:, 0] * center[0] > 0
        near = np.flatnonzero((shares > 0) & is_same_side)
        drag = np.exp(-dots(head - center, head - center) / (2 * _EAR_DRAG**2)) * is_same_side
        own = drag[:, None] * shift
        exact = warped(head[near] + shift, start + shift, ear.points, _EAR_CELL, _EAR_LEVELS)
        own[near] += shares[near, None] * (exact - head[near] - own[near])
        moves += own
    if not all(ears.values()):
        moves += moves[template.mirror] * MIRROR
    return head + (1 - template.face_share[:, None]) * moves


@cache
def _ear_distances(template: HeadTemplate) -> Floats:
    return KDTree(template.mean[template.on_ear]).nearest(template.mean)[0]


def _step(values: Floats, start: float, end: float) -> Floats:
    """From 0 smoothly to 1."""
    shares: Floats = (1 - np.cos(np.interp(values, (start, end), (0, np.pi)))) / 2
    return shares
