"""The 25 landmarks beyond the face model's own. They ride on the head, and then go by the scan."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, Ints, transformed
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.head.fit import Head, fit_head
from nasion.face.head.model import HeadTemplate
from nasion.face.head.projection import sampler_near
from nasion.face.sampling import SamplingOptions
from nasion.geometry import fit_rigid, normals
from nasion.landmarks import ALL_LANDMARK_NAMES, ESTIMATED, GIVEN, MEASURED, Landmarks
from nasion.models.edges import border_edges

# Those that are defined as an extreme: 1 for the most prominent point and −1 for the deepest, and
# how many millimetres along x, y and z from the template's own place it is looked for.
_EXTREMES = {
    "sellion": (-1, (0.5, 8, 12)),
    "sublabiale": (-1, (0.5, 8, 12)),
    "pogonion": (1, (0.5, 11, 14)),
    "alare": (1, (7, 6, 5)),
    "alar_curvature": (-1, (6, 3, 5)),
}
_APEX_DEPTH = 0.25  # mm; points so near the extreme share in it, or a ripple would decide
_ON_EAR = "tragion", "otobasion_inferius"
_ON_BONE = "zygion", "gonion"  # found by touch, so the skin shows only how far out they lie
_MAX_NOISE = 0.9  # mm; in a noisier scan the model places each better, as it does the 13
_MAX_DISTANCE = 7.0  # mm from the head to the scan; a scanner sees less deep between the lips
_MEASURED_RADIUS, _MIN_BARE_SHARE = 5.0, 0.5  # mm about a measured one, and its share of skin
_SEEN_RADIUS, _MIN_SEEN_SHARE = 14.0, 0.15  # the same, about one that a measure may rest on
_MAX_LIP_GAP = 3.0  # mm; between lips that are further apart, stomion is in the air


@dataclass(frozen=True, eq=False)
class _Extreme:
    vertices: Ints
    priors: Floats
    direction: Floats
    bias: Floats
    """By which the search misses on the template itself."""

    def on(self, mean: Floats, points: Floats) -> Floats:
        """points: of its vertices. The direction turns with them, so their tilt doesn't count."""
        rotation = fit_rigid(mean[self.vertices], points)[:3, :3]
        heights = points @ rotation @ self.direction
        weights = self.priors * np.exp((heights - heights.max()) / _APEX_DEPTH)
        found: Floats = weights @ points / weights.sum() - self.bias
        return found


def named_landmarks(face: Face, names: str | Iterable[str]) -> Landmarks:
    known = list(dict.fromkeys([*ALL_LANDMARK_NAMES, *face.given]))
    wanted = known if names == "all" else [names] if isinstance(names, str) else list(names)
    if unknown := [name for name in wanted if name not in known]:
        raise InputError(f'there is no landmark {unknown[0]!r}; use "all", or {", ".join(known)}')
    found = head_landmarks(fit_head(face), face)
    chosen = Landmarks({name: found[name] for name in wanted})
    chosen.coordinate_system, chosen.unseen = found.coordinate_system, found.unseen & set(wanted)
    return chosen.with_evidence(found.source, face.verdict)


def head_landmarks(head: Head, face: Face) -> Landmarks:
    """All 38 and those that were given, in the frame of the scan."""
    template, options = head.template, SamplingOptions()
    up = normals(head.surface, template.triangles)
    starts = Landmarks(zip(ALL_LANDMARK_NAMES, template.landmark_map(head.surface), strict=True))
    more = [name for name in starts if name not in face.landmarks]
    places = Landmarks({name: starts[name] for name in more})
    sampler = sampler_near(head, places.points.repeat(4, axis=0), options)

    def on_skin(points: Floats, directions: Floats) -> tuple[Floats, Bools]:
        samples = sampler.sample(points, directions, _MAX_DISTANCE)
        return samples.approached(points, options.detail), samples.found

    bare = {
        name: head.bare[_about(template, name, _MEASURED_RADIUS)].mean() > _MIN_BARE_SHARE
        for name in more
    }
    if head.face.noise < _MAX_NOISE:
        for name in more:
            if bare[name] and (extreme := _extreme(template, name)):
                points, _ = on_skin(head.surface[extreme.vertices], up[extreme.vertices])
                places[name] = extreme.on(template.mean, points)
    upper, lower = head.surface[_lip_ends(template)]
    places["stomion"] = (upper + lower) / 2
    bare["stomion"] &= np.linalg.norm(upper - lower) < _MAX_LIP_GAP

    directions = template.landmark_map(up)[len(face.landmarks) :]
    points, found = on_skin(places.points, directions / np.linalg.norm(directions, axis=1)[:, None])
    source = dict(face.landmarks.source)
    for name, point, has_surface in zip(more, points, found, strict=True):
        if bare[name]:
            places[name] = point
        is_measured = bare[name] and has_surface and not name.startswith(_ON_BONE)
        source[name] = MEASURED if is_measured and not _lacks_ear(head, name) else ESTIMATED
    source |= dict.fromkeys(face.given, GIVEN)

    in_scan = transformed(places.points, head.face.scan_from_face)
    landmarks = Landmarks(face.landmarks | dict(zip(more, in_scan, strict=True)) | face.given)
    landmarks.coordinate_system = face.landmarks.coordinate_system
    landmarks.unseen = frozenset(
        name for name in ALL_LANDMARK_NAMES if source[name] == ESTIMATED and _is_unseen(head, name)
    )
    return landmarks.with_evidence(source, face.verdict)


def _lacks_ear(head: Head, name: str) -> bool:
    return name.startswith(_ON_EAR) and head.ears[name.rpartition("_")[2]] is None


def _is_unseen(head: Head, name: str) -> bool:
    near = _about(head.template, name, _SEEN_RADIUS)
    return _lacks_ear(head, name) or head.bare[near].mean() < _MIN_SEEN_SHARE


@cache
def _about(template: HeadTemplate, name: str, radius: float) -> Ints:
    return np.flatnonzero(np.linalg.norm(template.mean - template.landmarks[name], axis=1) < radius)


@cache
def _lip_ends(template: HeadTemplate) -> Ints:
    """The two vertices at which the midline meets the slit between the lips."""
    border = np.unique(border_edges(template.triangles))
    x, y, _ = template.mean[border].T
    ends: Ints = border[(x == 0) & (np.abs(y - template.landmarks["stomion"][1]) < 10)]
    return ends


@cache
def _extreme(template: HeadTemplate, name: str) -> _Extreme | None:
    if (kind := name.removesuffix("_left").removesuffix("_right")) not in _EXTREMES:
        return None
    sign, radii = _EXTREMES[kind]
    place = template.landmarks[name]
    squared = np.square((template.mean - place) / radii).sum(axis=1)
    vertices = np.flatnonzero(squared < 1)
    up = template.landmark_map(normals(template.mean, template.triangles))
    direction = sign * up[ALL_LANDMARK_NAMES.index(name)]
    priors = np.square(1 - squared[vertices]) * template.vertex_areas[vertices]
    plain = _Extreme(vertices, priors, direction, np.zeros(3))
    bias = plain.on(template.mean, template.mean[vertices]) - place
    return _Extreme(vertices, priors, direction, bias)
