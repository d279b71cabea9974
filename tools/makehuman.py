"""MakeHuman's ages and features, carried over to another head.

Artists drew them, so their weights have no distribution; the deviations here are chosen.
"""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.interpolate import RBFInterpolator
from scipy.sparse import csr_matrix
from scipy.spatial import KDTree

from nasion.arrays import Floats, Ints
from nasion.geometry import closest_points
from nasion.io.files import reading
from nasion.landmarks import LANDMARK_NAMES
from nasion.simulate import HeadModel, Label
from tools.ict import data_folder, ict_head
from tools.shape_algebra import principal_components, similarity_aligned

# Model-labelled on the average young adult, in the order of `LANDMARK_NAMES`.
LANDMARK_VERTICES = (220, 169, 1454, 343, 732, 72, 2271, 1045, 3154, 1351, 3460, 455, 492)
LINEAGES = tuple(
    f"{ancestry}-{sex}"
    for ancestry in ("african", "asian", "caucasian")
    for sex in ("female", "male")
)
_STAGES = ("baby", "child", "old")  # as `HeadModel.growth` has them

# The parts of the face; the other targets move the whole head, the ears or the neck.
_FEATURE_WORDS = ("cheek", "chin", "eye", "forehead", "mouth", "nose", "head-fat", "head-age")
_FEATURE_STD = 0.17  # of each target's weight. They come in opposed pairs, and dozens act at once.
_ASYMMETRY_STD = 0.15  # likewise
_FEATURE_MODES = 80  # the rest move no vertex by a visible amount

_REGISTRATION_POINTS = 500  # on the face, some 8 mm apart
_REGISTRATION_SMOOTHING = (300, 100, 30)  # of the thin-plate spline, a round each
_NEIGHBORS = 10  # MakeHuman's vertices, whose offsets are averaged for one of the head's
_MIN_BLEND_WIDTH = 1.5  # mm, about the spacing of those vertices on lips and lids


@dataclass(frozen=True, eq=False)
class MakeHuman:
    """Millimetres, with y up and the face towards +z."""

    base: Floats
    triangles: Ints
    offsets: dict[str, Floats]
    """By the target's name."""

    def head(self, lineage: str, stage: str) -> Floats:
        return self.base + self.offsets[f"{lineage}-{stage}"]


def default_makehuman_path() -> Path:
    return data_folder() / "makehuman" / "makehuman_head.npz"


def load_makehuman(path: Path | None = None) -> MakeHuman:
    """Reads what `python -m tools.convert makehuman` wrote."""
    with reading(path := path or default_makehuman_path()), np.load(path) as stored:
        if "macro" not in stored:
            raise ValueError("is not MakeHuman; make it with `python -m tools.convert makehuman`")
        offsets = {
            str(name): offset.astype(np.float32)
            for kind in ("macro", "shape", "asymmetry")
            for name, offset in zip(stored[f"{kind}_names"], stored[kind], strict=True)
        }
        return MakeHuman(stored["base"], stored["triangles"].astype(np.int32), offsets)


def head_of_all_ages(ict: Path | None = None, makehuman: Path | None = None) -> HeadModel:
    """ICT-FaceKit's head, with MakeHuman's growth and features."""
    head, source = ict_head(ict), load_makehuman(makehuman)
    adult = np.mean([source.head(lineage, "young") for lineage in LINEAGES], axis=0)
    on_face = head.labels == Label.FACE
    to_head = _blend(_registered(head, adult, source.triangles), adult)
    face_weights = np.asarray(to_head[on_face].sum(axis=0)).ravel() > 0

    def grown(lineage: str, stage: str) -> Floats:
        young = source.head(lineage, "young")
        aligned = similarity_aligned(source.head(lineage, stage), young, face_weights)
        return np.asarray(to_head @ (aligned - young))

    factors = [
        offset * (_ASYMMETRY_STD if name.startswith("asym") else _FEATURE_STD)
        for name, offset in source.offsets.items()
        if any(word in name for word in _FEATURE_WORDS)
    ]
    features = principal_components(np.array(factors, float))[:_FEATURE_MODES]
    return replace(
        head,
        growth=np.array([[grown(line, stage) for stage in _STAGES] for line in LINEAGES], "f4"),
        features=np.array([to_head @ mode for mode in features], "f4"),
    )


def _registered(head: HeadModel, adult: Floats, triangles: Ints) -> Floats:
    """The head's vertices, with its face laid on MakeHuman's by a thin-plate spline."""
    marks = head.landmarks_on(head.mean)
    source = np.array([marks[name] for name in LANDMARK_NAMES])
    target = adult[list(LANDMARK_VERTICES)]
    skin = np.setdiff1d(np.flatnonzero(head.labels != Label.MOUTH), head.eyes)
    skin = skin[(head.mean[skin, 2] > -130) & (head.mean[skin, 1] > -105)]
    sample = head.mean[skin[:: len(skin) // _REGISTRATION_POINTS]].astype(float)
    shift = (target - source).mean(axis=0)
    warp = RBFInterpolator(source, target - source - shift, kernel="linear", degree=0)
    for smoothing in _REGISTRATION_SMOOTHING:
        closest = closest_points(adult, triangles, sample + shift + warp(sample)).points
        offsets = np.vstack([target - source, closest - sample]) - shift
        slack = np.r_[np.zeros(len(source)), np.full(len(sample), smoothing)]
        warp = RBFInterpolator(np.vstack([source, sample]), offsets, smoothing=slack)
    registered: Floats = head.mean + shift + warp(head.mean)
    return registered


def _blend(points: Floats, vertices: Floats) -> csr_matrix:
    """The map that gives each point the mean offset of the vertices near it.

    It is a field in space, so eyeballs and teeth move with the skin around them.
    """
    distances, nearest = KDTree(vertices).query(points, _NEIGHBORS)
    widths = np.maximum(distances[:, 2:3], _MIN_BLEND_WIDTH)
    weights = np.exp(-np.square(distances / widths))
    weights /= weights.sum(axis=1, keepdims=True)
    starts = np.arange(0, weights.size + 1, _NEIGHBORS)
    return csr_matrix((weights.ravel(), nearest.ravel(), starts), (len(points), len(vertices)))
