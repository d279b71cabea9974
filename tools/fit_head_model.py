"""Fit the head model: a template, how it follows the face, and how ears differ."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Bools, Floats, transformed
from nasion.face.head.model import IN_PLANES, MIRROR, MODE_STEP, POSITION_STEP, in_planes
from nasion.geometry import KDTree, closest_points, fit_rigid, normals
from nasion.models.barycentric import BarycentricMap, project_to_mesh
from nasion.models.edges import border_edges
from nasion.models.face_model import FaceModel
from nasion.simulate import HeadModel, random_anatomy
from nasion.simulate.anatomy import anatomy_offsets
from nasion.simulate.mesh import smoothstep
from tools.expressions import FACE_MODEL_EXPRESSIONS, blendshape_weights
from tools.head_template import HalfHead, build_half_head, source_skin
from tools.ict import SCLERAS, SKIN, IctModel, load_ict
from tools.meshing import harmonic_fill
from tools.population import Population
from tools.seeds import Stream
from tools.shape_algebra import flat, principal_components, warp_factors

HEAD_SEEDS = {"head": Stream.HEAD.value}

# Model-labelled on the mean head's left side, in mm. The 13 are the face model's.
_PLACES = {
    "sellion": (0, 38, -24.3),
    "columella": (0, -10, -5),
    "upper_lip": (0, -36.9, -16.5),  # stomion lies between these two
    "lower_lip": (0, -38.6, -16.9),
    "sublabiale": (0, -55.5, -21.3),
    "pogonion": (0, -68, -20),
    "alare": (18.4, -7, -21),
    "alar_curvature": (18.4, -7.5, -27),
    "subalare": (12.4, -15.3, -21.8),
    "crista_philtri": (6.7, -28.2, -13.2),
    "palpebrale_superius": (32.5, 36, -35),
    "palpebrale_inferius": (33, 26, -36.6),
    "zygion": (70, 14, -81),
    "gonion": (58, -52, -96),
    "tragion": (76, 9, -120.5),
    "otobasion_inferius": (68, -23, -111),
}

_MAX_FACE_DISTANCE = 6.0  # mm from the face template; the insides of lips and nostrils are nearer
_FACE_BLEND = 14.0  # mm inside that template's outline, over which the head comes to follow it
_MIN_OUTLINE_RADIUS = 50.0  # mm from the nose tip; a nearer border is the slit between the lips
_PARTING_EXPRESSIONS = "open_mouth", "blink"  # they tell lip from lip, and lid from eyeball

# Seen from the side, an ear lies within one ellipse, and its hollows within another: y, z, radii.
_ABOUT_EAR, _IN_EAR = ((4, -128), (40, 31)), ((4, -128), (19, 11))
_MIN_EAR_HEIGHT = 4.0  # mm over a membrane across that first ellipse
_EAR_SURROUND = 9.0  # mm of skin about an ear that is fitted with it
_EAR_SAMPLES, _EAR_MODES = 480, 48  # about 3.3 mm apart; further modes move them by under 0.2 mm
# Real ears differ more than the source's, so these deviations join its modes: of each term of an
# affine map, of how far the ear stands out for each mm back or up, and smooth warps (width, mm).
_EAR_AFFINE_STD, _EAR_FLARE_STD, _EAR_WARPS = 0.05, 0.15, ((16.0, 1.3), (8.0, 0.6))

_FACE_SAMPLES, _SKULL_SAMPLES = 120, 130  # the latter on each side; both are some 20 mm apart
_FACE_ERROR = 2.0  # mm at each sample, by which a fit to a real face misleads about the rest
_SKULL_MODES = 20  # a face tells no more about its head
_EXPRESSION_SHARE = 0.4  # of the heads, since an open jaw takes the throat along


def fit_head_model(population: Population, face: FaceModel, count: int) -> dict[str, NDArray[Any]]:
    """The arrays of head_model.npz, from so many simulated heads."""
    ict, source = load_ict(population.ict), population.simulator.head
    half = build_half_head(*source_skin(ict))
    to_head, _ = project_to_mesh(half.points, source.mean, ict.triangles_within(SKIN))
    to_twins, _ = project_to_mesh(half.points * MIRROR, source.mean, ict.triangles_within(SKIN))
    from_face, face_share = _tie_to_face(half, to_head, ict, face)
    on_ear = _on_ear(half)
    from_ear, _ = KDTree(half.points[on_ear]).nearest(half.points)

    by_side = [
        to(source.identity.transpose(1, 0, 2)).transpose(1, 0, 2) for to in (to_head, to_twins)
    ]
    identity = np.concatenate([by_side[0], by_side[1] * MIRROR]) / np.sqrt(2)
    ear_samples = np.flatnonzero(from_ear < _EAR_SURROUND)[:_EAR_SAMPLES]
    ear_modes = _ear_modes(half.points[ear_samples], identity[:, ear_samples])

    beyond_face = np.flatnonzero(face_share == 0)
    skull_samples = beyond_face[beyond_face >= half.midline_count][:_SKULL_SAMPLES]
    both_sides = BarycentricMap(
        np.vstack([to.corners[skull_samples] for to in (to_head, to_twins)]),
        np.vstack([to.weights[skull_samples] for to in (to_head, to_twins)]),
    )
    to_face, _ = project_to_mesh(
        face.mean[:_FACE_SAMPLES], source.mean, ict.triangles_within(SKIN, SCLERAS)
    )
    skull_weights, skull_modes = _skull_regression(source, to_face, both_sides, count)

    places = closest_points(half.points, half.triangles, list(_PLACES.values())).points
    arrays = {
        "points": np.rint(half.points / POSITION_STEP).astype(np.int16),
        "triangles": half.triangles[np.lexsort(half.triangles.T[::-1])].T.astype(np.int16),
        "face_corners": (from_face.corners * (face_share > 0)[:, None]).T.astype(np.uint16),
        "face_weights": _as_bytes(from_face.weights * (face_share > 0)[:, None]).T,
        "face_share": _as_bytes(face_share),
        "on_ear": on_ear,
        "ear_samples": ear_samples.astype(np.uint16),
        "ear_modes": np.rint(ear_modes / MODE_STEP).astype(np.int16),
        "skull_samples": skull_samples.astype(np.uint16),
        "skull_weights": skull_weights.astype(np.float16),
        "skull_modes": np.rint(skull_modes / MODE_STEP).astype(np.int16),
        "landmark_names": np.array(list(_PLACES)),
        "landmark_points": places.astype(np.float32),
    }
    return {name: in_planes(a) if name in IN_PLANES else a for name, a in arrays.items()}


def _as_bytes(shares: Floats) -> NDArray[np.uint8]:
    rounded: NDArray[np.uint8] = np.rint(shares * 255).astype(np.uint8)
    return rounded


def _tie_to_face(
    half: HalfHead, to_head: BarycentricMap, ict: IctModel, face: FaceModel
) -> tuple[BarycentricMap, Floats]:
    """The place on the face template that each vertex follows, and by what share it does."""
    heads, faces = [half.points], [face.mean.astype(float)]
    for name in _PARTING_EXPRESSIONS:
        weights = blendshape_weights(ict.blendshape_names, FACE_MODEL_EXPRESSIONS[name])
        heads.append(half.points + to_head(np.tensordot(weights, ict.blendshapes, 1)))
        faces.append(face.shape(0, face.named_expressions[name]).astype(float))
    maps = [project_to_mesh(h, f, face.triangles)[0] for h, f in zip(heads, faces, strict=True)]
    misses = [
        np.square([to(f) - h for h, f in zip(heads, faces, strict=True)]).sum((0, 2)) for to in maps
    ]
    best = np.argmin(misses, axis=0), np.arange(len(half.points))
    chosen = BarycentricMap(
        np.array([to.corners for to in maps])[best], np.array([to.weights for to in maps])[best]
    )
    border = face.mean[np.unique(border_edges(face.triangles))]
    outline = border[np.hypot(border[:, 0], border[:, 1] + 20) > _MIN_OUTLINE_RADIUS]
    inside, _ = KDTree(outline).nearest(chosen(faces[0]))
    is_near = np.linalg.norm(chosen(faces[0]) - half.points, axis=1) < _MAX_FACE_DISTANCE
    return chosen, smoothstep(inside, 3, _FACE_BLEND) * is_near


def _on_ear(half: HalfHead) -> Bools:
    def within(ellipse: tuple[tuple[int, int], tuple[int, int]]) -> Bools:
        inside: Bools = np.linalg.norm((half.points[:, 1:] - ellipse[0]) / ellipse[1], axis=1) < 1
        return inside

    membrane = harmonic_fill(half.triangles, within(_ABOUT_EAR)) @ half.points
    closest = closest_points(membrane, half.triangles, half.points)
    is_outside = half.points[:, 0] > closest.points[:, 0]
    faces_out = normals(half.points, half.triangles)[:, 0] > 0.5
    standing: Bools = (closest.distances > _MIN_EAR_HEIGHT) & is_outside
    return standing | within(_IN_EAR) | (within(_ABOUT_EAR) & ~faces_out & is_outside)


def _ear_modes(points: Floats, identity: Floats) -> Floats:
    """They include turns and small shifts, but not where on the head the ear is."""
    centered = points - points.mean(axis=0)
    stds = np.full((3, 3), _EAR_AFFINE_STD)
    stds[0, 1:] = _EAR_FLARE_STD
    affine = [
        stds[to, by] * np.outer(centered[:, by], np.eye(3)[to])
        for to in range(3)
        for by in range(3)
    ]
    shapes = identity - identity.mean(axis=1, keepdims=True)
    factors = np.concatenate([shapes, affine, warp_factors(points, _EAR_WARPS)])
    return principal_components(factors)[:_EAR_MODES]


def _skull_regression(
    source: HeadModel, to_face: BarycentricMap, to_skull: BarycentricMap, count: int
) -> tuple[Floats, Floats]:
    """From the offsets of a face's first vertices to the weights of modes, and those modes."""
    mean_face, mean_skull = to_face(source.mean), to_skull(source.mean)
    expressions = np.array(list(source.named_expressions.values()))
    modes = np.concatenate([source.identity, source.expression]).transpose(1, 0, 2)
    face_modes, skull_modes, faces, skulls = to_face(modes), to_skull(modes), [], []
    for number in range(count):
        rng = Stream.HEAD.generator(number)
        head = source.mean + anatomy_offsets(source, random_anatomy(rng), rng)
        identity = np.r_[rng.standard_normal(len(source.identity)), 0 * expressions[0]]
        strength = rng.random() * (rng.random() < _EXPRESSION_SHARE)
        weights = (
            identity + np.r_[np.zeros(len(source.identity)), strength * rng.choice(expressions)]
        )
        # Into the frame that a fit has: that of the neutral face, at the model's size.
        neutral = to_face(head) + identity @ face_modes
        scale = np.sqrt(mean_face.var(axis=0).sum() / neutral.var(axis=0).sum())
        pose = fit_rigid(neutral * scale, mean_face) * [scale, scale, scale, 1]
        faces.append(transformed(to_face(head) + weights @ face_modes, pose) - mean_face)
        skulls.append(transformed(to_skull(head) + weights @ skull_modes, pose) - mean_skull)
    x, y = flat(np.array(faces)), flat(np.array(skulls))
    matrix = np.linalg.solve(x.T @ x + count * _FACE_ERROR**2 * np.eye(x.shape[1]), x.T @ y)
    basis = flat(principal_components((x @ matrix).reshape(count, -1, 3))[:_SKULL_MODES])
    basis /= np.sqrt(count)  # to one deviation
    return matrix @ np.linalg.pinv(basis), basis.reshape(_SKULL_MODES, -1, 3)
