"""From nose and eye candidates to poses worth fitting the model at."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Floats
from nasion.face import features
from nasion.face.levels import rigid_template
from nasion.models.face_model import builtin_model

_MOST_NOSES, _MOST_EYES, _MOST_POSES = 8, 3, 5
_HEAD_RADIUS = 125.0
_SAME_POSE = 9.0  # millimetres between two poses' eyes and nose


def likely_poses(cloud: Floats) -> Iterator[Floats]:
    """Face-from-cloud poses, the likeliest first. Those after the first cost much more to find."""
    points = _native.thin(cloud, features.SPACING)
    noses = features.find_noses(points, _MOST_NOSES)
    if len(noses) == 0:
        return
    poses, fits = _poses_at(points, noses[0], every_way=False)
    tried = [poses[fits.argmax()]]
    yield tried[0]

    poses, fits = map(
        np.concatenate, zip(*(_poses_at(points, n, True) for n in noses), strict=True)
    )
    for _ in range(_MOST_POSES):
        apart = np.linalg.norm(_eyes_and_nose(poses) - _eyes_and_nose(tried[-1][None]), axis=2)
        others = apart.max(1) > _SAME_POSE
        if not others.any():
            return
        poses, fits = poses[others], fits[others]
        tried.append(poses[fits.argmax()])
        yield tried[-1]


def _poses_at(points: Floats, nose: Floats, every_way: bool) -> tuple[Floats, Floats]:
    """Poses with this nose tip, refined against the template, and how well each fits."""
    tip, axis = nose[:3], nose[3:]
    shift = np.eye(4)
    shift[:3, 3] = -tip
    head = points[_native.crop(points, shift, [-_HEAD_RADIUS] * 3, [_HEAD_RADIUS] * 3)[1]]
    eyes = features.find_eye_corners(head, nose, _MOST_EYES)[:, :3] - tip
    right, left = _template_eyes()
    pairs = np.array(list(permutations(eyes, 2))).reshape(-1, 2, 3)
    rotations = [_rotations(pairs.sum(1), pairs[:, 1] - pairs[:, 0], right + left, left - right)]
    # A turned face shows one eye, and its nose juts towards the side that is hidden.
    rotations += [_rotations(eyes, axis, eye, np.array([0, -0.3, 1])) for eye in (right, left)]
    if every_way or len(eyes) == 0:
        rotations.append(_sweep() @ _frames(axis, np.eye(3)[np.abs(axis).argmin()]))
    poses = np.tile(np.eye(4), (sum(map(len, rotations)), 1, 1))
    poses[:, :3, :3] = np.concatenate(rotations)
    return rigid_template().refine(_native.thin(head, 9.0), poses @ shift)


def _frames(first: Floats, second: Floats) -> Floats:
    """Rotations that take `first` to the x axis and `second` into the xy plane."""
    x, second = np.broadcast_arrays(first, second)
    z = np.cross(x, second)
    axes = np.stack([x, np.cross(z, x), z], axis=-2)
    frames: Floats = axes / (np.linalg.norm(axes, axis=-1, keepdims=True) + 1e-12)
    return frames


def _rotations(first: Floats, second: Floats, to_first: Floats, to_second: Floats) -> Floats:
    return _frames(to_first, to_second).T @ _frames(first, second)


@cache
def _sweep() -> Floats:
    """Rotations that take the x axis to where a nose may jut, at every twelfth of a turn."""
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    around = np.column_stack([np.zeros(12), np.cos(angles), np.sin(angles)])
    juts = np.array([[0, -0.2, 1], [0.6, -0.2, 1], [-0.6, -0.2, 1]])
    x, y, _ = np.eye(3)
    return np.concatenate([_rotations(x, around, jut, y) for jut in juts])


def _template_eyes() -> Floats:
    model = builtin_model()
    return model.mean[[model.landmark_vertices[f"endocanthion_{s}"] for s in ("right", "left")]]


def _eyes_and_nose(poses: Floats) -> Floats:
    """Where each pose puts them in the cloud."""
    marks = np.vstack([2 * _template_eyes(), np.zeros(3)])
    placed: Floats = (marks - poses[:, None, :3, 3]) @ poses[:, :3, :3]
    return placed
