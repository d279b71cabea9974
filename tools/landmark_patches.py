"""What the landmarks' regressors learn from: the shape about places near each true landmark.

A pair is a uniform range, and lengths are millimetres on an adult's face.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix
from scipy.spatial import KDTree

from nasion._core import face as _native
from nasion.arrays import Bools, Bytes, Floats, Ints, transformed
from nasion.face.head.model import head_template
from nasion.landmarks import ALL_LANDMARK_NAMES, LANDMARK_NAMES
from nasion.models.barycentric import BarycentricMap
from nasion.models.face_model import FaceModel
from nasion.models.parameters import as_native
from nasion.simulate import Capture, HeadModel, Label, Scanner, Shot, random_anatomy, random_capture
from nasion.simulate.anatomy import bump
from nasion.simulate.mesh import rotation, waves
from tools.ict import SKIN, load_ict
from tools.population import FIRST_SEED, Population, Subject
from tools.seeds import Stream, named_seeds

_FIRST_SUBJECT = 200_000  # past the matcher's
PATCH_SEEDS = named_seeds(FIRST_SEED + _FIRST_SUBJECT, Stream.PATCH, Stream.ANATOMY)

# Scans are clean ones, since only those are refined.
_CLEFT_SHARE, _MAX_CLEFT = 0.1, 14  # beyond the population's, since a cleft upsets three landmarks
_WHOLE_SHARE = 0.25  # without gaps, as from a rig of cameras: the head's own mesh
_CLOUD_SHARE = 0.25  # without triangles
_POINTS, _NOISE = (2500, 40_000), (0.02, 0.6)  # both log-uniform
_YAW_STD, _PITCH = 18, (-15, 30)  # degrees; labs raise the chin to see under it
_CALM_SHARE = 0.5  # with no expression
_MAX_SMOOTHING = 2.6  # the width of the blur by which a scanner's software rounds creases
_LASH_HEIGHT, _LASH_WAVELENGTH, _LASH_RADIUS = (0, 0.6), (5, 12), 22  # lashes roughen the eyes

# Each landmark is moved alone, with the skin about it, so that only nearby shape tells its place.
_MOVED_SHARE, _MOVE_STD, _MOVE_RADII = 0.6, 2.2, (11, 24)
_MAX_STRETCH = 0.4  # of the radius; a larger move would fold the skin
_ROTATION_STD, _SIZE_STD = 3.5, 0.06  # degrees and a share, by which the fit's frame is off

# Where a patch's middle is, from the landmark: usually near, and sometimes too far to find it.
_CENTER_STD, _FAR_SHARE, _FAR_STD = 2.5, 0.15, 11
PLACES = 10  # in each patch
_PLACE_STDS = (0.7, 2.0, 3.5)  # of places about the landmark, which later steps are ever nearer to
_MAX_PLACE = 8  # from the patch's middle, as `HeightPatch::kMaxShift`
_MAX_FLAT_NOSE = 0.7  # a flatter one has no tip to find
_ON_NOSE = "pronasale", "alar", "columella"
_MAX_BARE_DISTANCE = 4.5  # from a landmark to a point of skin, for the scan to show it


@dataclass(frozen=True)
class Patches:
    """Each is (landmarks, places, ...)."""

    features: Floats
    steps: Floats
    """From each place to the landmark, along the patch's two axes."""
    bare: Bools
    """Whether the scan shows the landmark."""


def subject_patches(
    population: Population, model: FaceModel, names: tuple[str, ...], number: int
) -> Patches:
    """names: the face model's 13, or others of the head template's."""
    refiner = untrained_refiner(model, names)
    rng = Stream.PATCH.generator(number)
    anatomy = None
    if rng.random() < _CLEFT_SHARE:
        anatomy = replace(random_anatomy(rng), cleft=rng.uniform(-_MAX_CLEFT, _MAX_CLEFT))
    subject = population.subject(_FIRST_SUBJECT + number, anatomy)
    points, triangles, labels, truth = _scan(subject, _truth(population, model, names), rng)
    bare = KDTree(points[labels <= Label.MOUTH]).query(truth)[0] < _MAX_BARE_DISTANCE
    if subject.person.anatomy.flat_nose >= _MAX_FLAT_NOSE:
        bare &= [not name.startswith(_ON_NOSE) for name in names]
    _, axes = _native.landmark_features(refiner, points[:0], triangles[:0], truth, [[0, 0]])
    axes = axes.reshape(-1, 3, 3)[:, :2]
    zooms = np.linalg.norm(axes[:, 0], axis=1)
    points, truth = _distorted(points, truth, names, zooms, rng)
    if rng.random() < _CLOUD_SHARE:
        triangles = triangles[:0]

    count = len(truth)
    stds = np.where(rng.random((count, 1)) < _FAR_SHARE, _FAR_STD, _CENTER_STD)
    in_patch = rng.normal(0, stds, (count, 2))
    centers = truth - np.einsum("la,lad->ld", in_patch, axes) / zooms[:, None] ** 2
    misses = rng.normal(0, rng.choice(_PLACE_STDS, (count, PLACES, 1)), (count, PLACES, 2))
    places = np.where(stds[:, None] == _FAR_STD, 0, in_patch[:, None]) + misses
    places = places.clip(-_MAX_PLACE, _MAX_PLACE)
    features, _ = _native.landmark_features(
        refiner, points, triangles, centers, places.reshape(-1, 2)
    )
    return Patches(
        features.reshape(count, PLACES, -1).astype(np.float16),
        (in_patch[:, None] - places).astype(np.float32),
        np.repeat(bare[:, None], PLACES, axis=1),
    )


def untrained_refiner(model: FaceModel, names: tuple[str, ...]) -> _native.LandmarkRefiner:
    places = (
        model.landmarks_on(model.mean)
        if names == LANDMARK_NAMES
        else head_template(model).landmarks
    )
    return _native.LandmarkRefiner(
        model.mean, model.triangles, names, [places[n] for n in names], as_native({})
    )


def _truth(
    population: Population, model: FaceModel, names: tuple[str, ...]
) -> Callable[[Shot], Floats]:
    if names == LANDMARK_NAMES:
        return lambda shot: shot.landmarks.points
    rows = np.array([ALL_LANDMARK_NAMES.index(name) for name in names])
    return lambda shot: _on_source(population, model)(shot.vertices, rows)


@cache
def _on_source(population: Population, model: FaceModel) -> BarycentricMap:
    skin = load_ict(population.ict).triangles_within(SKIN)
    return head_template(model).landmarks_over(population.simulator.head.mean, skin)


def _scan(
    subject: Subject, truth_of: Callable[[Shot], Floats], rng: np.random.Generator
) -> tuple[Floats, Ints, Bytes, Floats]:
    """Points, triangles, labels and the true landmarks, in the head's frame."""
    capture = random_capture(rng)
    capture = replace(capture, yaw=rng.normal(0, _YAW_STD), pitch=rng.uniform(*_PITCH), wall=None)
    if rng.random() < _CALM_SHARE:
        capture = replace(capture, expression={}, grimace=Capture().grimace)
    count, noise = np.exp([rng.uniform(*np.log(limits)) for limits in (_POINTS, _NOISE)])
    size, is_whole = subject.person.anatomy.size, rng.random() < _WHOLE_SHARE
    scanner = Scanner.laser(_POINTS[0] if is_whole else int(count / size**2))
    scanner = replace(scanner, noise=noise * size, field=(180 * size, 220 * size))
    shot = subject.simulator.scan(subject.person, capture, scanner, int(rng.integers(2**31)))
    head_from_scan = np.linalg.inv(shot.scan_from_head)
    truth = transformed(truth_of(shot), head_from_scan)
    if is_whole:
        head = subject.simulator.head
        kept, triangles = _front(head)
        points = transformed(shot.vertices[kept], head_from_scan)
        points = _blurred_in_space(points, rng.uniform(0, _MAX_SMOOTHING))
        return points + rng.normal(0, noise / 2, points.shape), triangles, head.labels[kept], truth
    assert shot.scan.triangles is not None
    points, triangles = transformed(shot.scan.points, head_from_scan), shot.scan.triangles
    width = rng.uniform(0, _MAX_SMOOTHING)
    averaging = _averaging(triangles, len(points))
    for _ in range(round(2 * (width * size / scanner.spacing) ** 2)):
        points = averaging @ points
    return points, triangles, shot.labels, truth


@cache
def _front(head: HeadModel) -> tuple[Ints, Ints]:
    """The vertices that a patch can show, and the triangles over them."""
    triangles = head.triangles[(head.mean[head.triangles, 2] > -70).all(axis=1)]
    triangles = triangles[~np.isin(triangles, head.teeth).any(axis=1)]
    kept, renumbered = np.unique(triangles, return_inverse=True)
    return kept, renumbered.reshape(-1, 3)


def _blurred_in_space(points: Floats, width: float) -> Floats:
    """Surfaces that touch, as lips do, or a lid and an eye, run together."""
    distances, nearest = KDTree(points).query(points, 8)
    weights = np.exp(-np.square(distances / (width + 1e-3)) / 2)
    weights /= weights.sum(axis=1, keepdims=True)
    blurred: Floats = np.einsum("nk,nkd->nd", weights, points[nearest])
    return blurred


def _averaging(triangles: Ints, count: int) -> csr_matrix:
    """Takes each vertex to the mean of itself and its neighbours."""
    ends = np.r_[triangles.ravel(), :count], np.r_[np.roll(triangles, 1, axis=1).ravel(), :count]
    links = coo_matrix((np.ones(len(ends[0])), ends)).tocsr()
    links = links + links.T
    return links.multiply(1 / links.sum(axis=1)).tocsr()


def _distorted(
    points: Floats, truth: Floats, names: tuple[str, ...], zooms: Floats, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Both, with rough eyes and displaced landmarks, in a frame that is a little off."""
    both = np.vstack([truth, points]).astype(np.float32)
    corners = ["canthion" in name or "palpebrale" in name for name in names]
    near_eyes = np.max([bump(both, corner, _LASH_RADIUS) for corner in truth[corners]], axis=0)
    lashes = rng.uniform(*_LASH_HEIGHT) * waves(rng, both, rng.uniform(*_LASH_WAVELENGTH))
    both[:, 2] += near_eyes[:, 0] * lashes
    for row in np.flatnonzero(rng.random(len(truth)) < _MOVED_SHARE):
        radius = rng.uniform(*_MOVE_RADII) / zooms[row]
        move = rng.normal(0, _MOVE_STD / zooms[row], 3)
        move *= min(1, _MAX_STRETCH * radius / np.linalg.norm(move))
        near = np.flatnonzero(np.abs(both[:, 1] - both[row, 1]) < radius)
        both[near] += bump(both[near], both[row] + rng.normal(0, 1, 3), radius) * move
    both = both @ (rotation(*rng.normal(0, _ROTATION_STD, 3)) * rng.normal(1, _SIZE_STD))
    return both[len(truth) :], both[: len(truth)]
