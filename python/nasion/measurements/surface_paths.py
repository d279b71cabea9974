"""Distances along the skin: exact shortest paths on the face's own mesh."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.face.face import Face
from nasion.geometry import MeshTree
from nasion.geometry.geodesics import path_length, shortest_paths
from nasion.models.face_model import FaceModel

Leg: TypeAlias = tuple[str, str]
"""Two landmarks' names, in alphabetical order."""

# An adult's millimetres.
_MAX_GAP = 4  # from a landmark to the mesh, which rounds off folds and rims by less
_MAX_REACH = 65  # beyond the mesh's outline; as far as the ears, the side of a head is nearly flat
_MAX_UNOBSERVED = 4  # of a path: about one edge of the mesh
_FAN_RADIUS = 2.2  # times a landmark's gap to the outline: paths may come 60 degrees askew


class SurfaceLength(NamedTuple):
    value: float
    reason: str = ""


@dataclass(frozen=True)
class _Topology:
    triangles: Ints
    """The model's, and then those that join the lips."""
    outline: Ints
    """(n, 2): its outer edges."""
    rungs: Ints
    """(n, 2): the edges from the upper lip to the lower, in the mouth's middle half."""


def lip_gap(face: Face) -> float:
    """Millimetres between the lips."""
    upper, lower = _topology(face.model).rungs.T
    return float(np.mean(face.surface[upper, 1] - face.surface[lower, 1])) if len(upper) else 0.0


def surface_lengths(
    face: Face, points: Mapping[str, Floats], legs: Iterable[Leg]
) -> dict[Leg, SurfaceLength]:
    """points: the landmarks, in the face frame."""
    if not (legs := list(dict.fromkeys(legs))):
        return {}
    mesh = MeshTree(face.surface, _topology(face.model).triangles)
    names = list({name: None for leg in legs for name in leg})
    gaps = dict(zip(names, mesh.closest([points[name] for name in names]).distances, strict=True))

    lengths, by_outer = {}, defaultdict(list)
    for leg in legs:
        outer = [name for name in leg if gaps[name] > _MAX_GAP * face.size]
        if len(outer) == 2:
            lengths[leg] = SurfaceLength(math.nan, "both its ends are off the face's mesh")
        else:
            by_outer[outer[0] if outer else None].append(leg)
    for name, own in by_outer.items():
        reached = mesh if name is None else _extended(face, points[name], gaps[name])
        if reached is None:
            lengths |= dict.fromkeys(own, SurfaceLength(math.nan, f"{name} is off the face's mesh"))
            continue
        # From a fan, the search starts with few wide windows, and is faster.
        ordered = [leg[::-1] if leg[1] == name else leg for leg in own]
        starts, ends = (np.array([points[leg[end]] for leg in ordered]) for end in (0, 1))
        for leg, path in zip(own, shortest_paths(reached, starts, ends), strict=True):
            lengths[leg] = _judged(face, reached, path, math.dist(*(points[n] for n in leg)))
    return lengths


def _extended(face: Face, point: Floats, gap: float) -> MeshTree | None:
    """The mesh with a fan from its outline to a landmark beyond that, such as one on an ear."""
    topology = _topology(face.model)
    distances = np.linalg.norm(face.surface[topology.outline[:, 0]] - point, axis=1)
    if not distances.min() < min(gap + _MAX_GAP * face.size, _MAX_REACH * face.size):
        return None
    edges = topology.outline[distances < _FAN_RADIUS * distances.min()]
    fan = np.c_[edges[:, ::-1], np.full(len(edges), len(face.surface))]
    return MeshTree(np.r_[face.surface, [point]], np.r_[topology.triangles, fan])


def _judged(face: Face, mesh: MeshTree, path: Floats, straight: float) -> SurfaceLength:
    if not len(path):
        return SurfaceLength(math.nan, "the face's mesh doesn't join its landmarks")
    steps = np.linalg.norm(np.diff(path, axis=0), axis=1)
    under = mesh.closest((path[1:] + path[:-1]) / 2)
    observed = np.append(face.observed, True)[mesh.triangles[under.triangles]]
    unobserved = (under.weights * observed).sum(axis=1) < 0.5
    own_count, joined_count = len(face.model.triangles), len(_topology(face.model).triangles)
    between_lips = (under.triangles >= own_count) & (under.triangles < joined_count)
    if steps[between_lips].sum() > _MAX_UNOBSERVED * face.size:
        return SurfaceLength(math.nan, "its path crosses the open mouth")
    if steps[unobserved].sum() > _MAX_UNOBSERVED * face.size:
        return SurfaceLength(math.nan, "its path crosses skin that the scan doesn't show")
    # The mesh tells how much longer than straight the way is, and the landmarks where it ends.
    return SurfaceLength(straight + path_length(path) - math.dist(path[0], path[-1]))


@cache
def _topology(model: FaceModel) -> _Topology:
    """A path must cross the slit between the lips, and not go round by the mouth's corner."""
    edges = model.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
    keys = [len(model.mean), 1]
    following = dict(edges[~np.isin(edges @ keys, edges[:, ::-1] @ keys)].tolist())
    loops = []
    while following:
        loops.append([next(iter(following))])
        while (vertex := following.pop(loops[-1][-1])) in following:
            loops[-1].append(vertex)
    outline, *slits = sorted(loops, key=lambda loop: -np.ptp(model.mean[loop, 1]))
    joins = np.array([t for slit in slits for t in _zipped(slit, model.mean)], np.int32)
    joins = joins.reshape(-1, 3)
    across = np.abs(model.mean[joins[:, 0], 0])
    return _Topology(
        np.r_[model.triangles, joins],
        np.c_[outline, np.roll(outline, -1)],
        joins[across < across.max(initial=0) / 2, :2],
    )


def _zipped(loop: list[int], mean: Floats) -> list[tuple[int, int, int]]:
    """Triangles that close a level slit, each beginning with a vertex above and one below."""
    loop = np.roll(loop, -mean[loop, 0].argmin()).tolist()
    if mean[loop[len(loop) // 4], 1] < mean[loop[-len(loop) // 4], 1]:
        loop = [loop[0], *loop[:0:-1]]
    triangles, upper, lower = [(loop[1], loop[-1], loop[0])], 1, len(loop) - 1
    while lower - upper > 1:
        is_upper = mean[loop[upper + 1], 0] < mean[loop[lower - 1], 0]
        triangles.append((loop[upper], loop[lower], loop[upper + 1 if is_upper else lower - 1]))
        upper, lower = upper + is_upper, lower - (not is_upper)
    return triangles
