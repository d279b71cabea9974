"""A whole head made from a face model, by growing a skull, a mouth and a neck on it."""

from functools import cache

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.models.edges import border_edges
from nasion.models.face_model import FaceModel
from nasion.simulate.head import HeadModel
from nasion.simulate.mesh import Label, SceneMesh, join, sheet, smoothstep

# Changing a number here changes the default simulator's scans. Training brings its own head.
_SKULL_RINGS = 30  # some 8 mm apart, which is smooth under hair
_ADULT_SIZE_STD = 0.05  # as a share
_MAX_LIP_DISTANCE = 60  # mm from the nose tip, seen from the front; a border further is the outline
# Shares of the way to the back of the skull at which the modes have faded out.
_IDENTITY_FALLOFF = 1.0  # a wide face has a wide head
_EXPRESSION_FALLOFF = 0.4  # the jaw moves nothing behind the ears


@cache
def head_from_face(model: FaceModel) -> HeadModel:
    """The face model's vertices and triangles come first, in their own order."""
    edges = border_edges(model.triangles)
    on_lips = np.hypot(*model.mean[edges[:, 0], :2].T) < _MAX_LIP_DISTANCE
    outline, outline_edges = np.unique(edges[~on_lips], return_inverse=True)
    lips, lip_edges = np.unique(edges[on_lips], return_inverse=True)
    skull, mouth = _skull(model.mean[outline]), _mouth(model.mean[lips])
    whole = join(
        [
            SceneMesh(model.mean, model.triangles, model.mean, np.zeros(len(model.mean), np.uint8)),
            _rings(skull, outline_edges.reshape(-1, 2), Label.SKIN),
            _rings(mouth, lip_edges.reshape(-1, 2), Label.MOUTH),
            _neck(),
        ]
    )

    def extended(modes: Floats, falloff: float) -> Floats:
        """Each ring follows the border that it grew from, less and less."""
        fade = smoothstep(np.linspace(0, 1, len(skull), dtype=np.float32), falloff, 0)
        on_skull = (modes[:, None, outline] * fade[:, None, None]).reshape(len(modes), -1, 3)
        grown = np.hstack([modes, on_skull, np.tile(modes[:, lips], (1, len(mouth), 1))])
        return np.pad(grown, [(0, 0), (0, len(whole.points) - grown.shape[1]), (0, 0)])

    return HeadModel(
        mean=whole.points,
        triangles=whole.triangles,
        identity=extended(_adult_modes(model), _IDENTITY_FALLOFF),
        expression=extended(model.expression, _EXPRESSION_FALLOFF),
        named_expressions=model.named_expressions,
        landmark_names=model.landmark_names,
        landmark_triangles=model.landmark_triangles,
        landmark_weights=model.landmark_weights,
        labels=whole.labels,
        eyes=_eyes(model),
        teeth=np.empty(0, np.int32),
        growth=extended(model.growth, _IDENTITY_FALLOFF)[None],
    )


def _adult_modes(model: FaceModel) -> Floats:
    """Their size, and their shapes. Other ages and anatomies come from an `Anatomy`."""
    shapes = np.tensordot(np.linalg.cholesky(model.adult_covariance).T, model.identity, 1)
    size = _ADULT_SIZE_STD * (model.mean - model.mean.mean(axis=0))
    return np.concatenate([size[None], shapes]).astype(np.float32)


def _skull(outline: Floats) -> Floats:
    """Rings on cubic Bézier curves from the face's outline to the back of the head."""
    radial = outline * [1, 1, 0] / np.hypot(*outline[:, :2].T)[:, None]
    onward = outline + radial * [10, 4, 0] - [0, 0, 42]
    onward[:, 1] += 68 * np.maximum(radial[:, 1], 0) ** 3
    back = np.array([0, 40, -212])
    t = np.linspace(0, 1, _SKULL_RINGS)[:, None, None]
    rings: Floats = (1 - t) ** 3 * outline + 3 * t * (1 - t) ** 2 * onward
    rings += 3 * t**2 * (1 - t) * (back + radial * [72, 98, 0]) + t**3 * back
    return rings


def _mouth(lips: Floats) -> Floats:
    """A pouch behind the lips."""
    return np.stack([lips, lips - [0, 0, 14], lips * [0, 1, 0] - [0, 0, 60]])


def _rings(rings: Floats, edges: Ints, label: Label) -> SceneMesh:
    """The tube through copies of a closed line."""
    count = rings.shape[1]
    a, b = (end + count * np.arange(len(rings) - 1)[:, None] for end in edges.T)
    triangles = np.stack([a, b, a + count, b, b + count, a + count], -1).reshape(-1, 3)
    points = rings.reshape(-1, 3).astype(np.float32)
    return SceneMesh(
        points, triangles.astype(np.int32), points, np.full(len(points), label, np.uint8)
    )


def _neck() -> SceneMesh:
    y, around = np.linspace(-20, -200, 22)[:, None], np.linspace(-np.pi, np.pi, 41)
    radius = 52 + 14 * smoothstep(y, -120, -200)
    axes = radius * np.sin(around), y, -122 + 0.08 * y + radius * np.cos(around)
    return sheet(np.stack(np.broadcast_arrays(*axes), axis=-1), 0, Label.SKIN)


def _eyes(model: FaceModel) -> Ints:
    landmarks = model.landmarks_on(model.mean)
    inner, outer = landmarks["endocanthion_left"], landmarks["exocanthion_left"]
    middle, half_width = (inner + outer) / 2, (outer[0] - inner[0]) / 2
    x, y = np.abs(model.mean[:, 0]) - middle[0], model.mean[:, 1] - middle[1] - 1.5
    return np.flatnonzero(np.hypot(x / half_width, y / 4.5) < 0.9)
