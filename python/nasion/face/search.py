"""From nose and eye candidates to poses worth fitting the model at."""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from nasion._core import face as _native
from nasion.arrays import Bools, Floats
from nasion.face import features
from nasion.face.classifiers import classifier
from nasion.face.levels import rigid_template
from nasion.face.zones import better_side_first, zone_areas
from nasion.models.face_model import builtin_model

_PROMISING, _HOPELESS = 0.0, -1.5  # scores of poses
_SCENE_WIDTH = 600.0  # millimetres; a head with its shoulders is narrower
# Each object costs some milliseconds, and a thorough search of one over a hundred.
_MAX_OBJECTS, _MAX_THOROUGH = 8, 2
_QUICK_ROUNDS = 2
_SAME_NOSE = 5.0
_MOST_EYES, _MOST_POSES = 3, 4
_HEAD = [-125.0] * 3, [125.0] * 3
_SPACING = 9.0
_SAME_POSE = 15.0  # millimetres between two poses' noses, and between points beyond their eyes


def likely_poses(cloud: Floats) -> Iterator[Floats]:
    """Face-from-cloud poses, the likeliest first. Later ones cost much more to find."""
    if _native.extent(cloud)[1] < _SCENE_WIDTH:
        yield from chain.from_iterable(_search(cloud))
        return
    # Apart, the bumps of a noisy wall or a plant can't crowd out the nose.
    objects = _native.segment_scene(cloud, _MAX_OBJECTS)
    searches = [_search(cloud.take(indices, axis=0)) for indices in objects]
    for search in searches:
        yield from chain.from_iterable(islice(search, _QUICK_ROUNDS))
    for search in searches[:_MAX_THOROUGH]:
        yield from chain.from_iterable(search)
    # A mask that lies on a table went with the table.
    yield from chain.from_iterable(islice(_search(cloud), _QUICK_ROUNDS))


def _search(cloud: Floats) -> Iterator[list[Floats]]:
    """The best new poses of each round."""
    points = _native.thin(cloud, features.SPACING)
    poses, scores = np.empty((0, 4, 4), np.float32), np.empty(0)
    tried: list[Floats] = []
    for noses, every_way, least in _rounds(points):
        for nose in noses:
            more, evidence = poses_at(points, nose, every_way)
            poses = np.concatenate([poses, more])
            scores = np.concatenate([scores, classifier("pose").decide(evidence)])
        for pose in tried:
            scores[_same(poses, pose)] = -np.inf
        best: list[Floats] = []
        while len(best) < _MOST_POSES and scores.max(initial=-np.inf) > least:
            best.append(poses[scores.argmax()])
            scores[_same(poses, best[-1])] = -np.inf
        tried += best
        yield best


def _rounds(points: Floats) -> Iterator[tuple[Floats, bool, float]]:
    """Ever wider: noses to try, whether without their eyes too, and the least score to offer."""
    noses = features.find_noses(points)
    yield noses[:1], False, _PROMISING
    yield noses[:4], True, _PROMISING
    yield noses[4:24], True, _HOPELESS
    # In the end, any point that juts at all.
    tried = list(noses[:24])
    for nose in features.find_noses(points, aparts=[0])[:100]:
        if np.linalg.norm(np.array(tried)[:, :3] - nose[:3], axis=1).min() > _SAME_NOSE:
            tried.append(nose)
    yield np.array(tried[24:34]), True, _HOPELESS


def poses_at(points: Floats, nose: Floats, every_way: bool) -> tuple[Floats, Floats]:
    """Poses with this nose tip, refined against the template, and the evidence for each."""
    from_cloud = np.eye(4, dtype=np.float32)
    from_cloud[:3, 3] = -nose[:3]
    head = points.take(_native.inside(points, from_cloud, *_HEAD), axis=0)
    eyes = features.find_eye_corners(head, nose)[:_MOST_EYES, :3]
    guesses = _native.guess_poses(nose, eyes, _left_eye(), every_way)
    poses, tallies = rigid_template().refine(_native.thin(head, _SPACING), guesses)
    shares = tallies.reshape(len(poses), 2, -1, 4) * (_SPACING**2 / zone_areas()[..., None])
    return poses, better_side_first(np.tanh(shares)).reshape(len(poses), -1)


def _left_eye() -> Floats:
    model = builtin_model()
    eye: Floats = model.mean[model.landmark_vertices["endocanthion_left"]]
    return eye


def _same(poses: Floats, other: Floats) -> Bools:
    marks = np.array([[2, 2, 2], [-2, 2, 2], [0, 0, 0]]) * _left_eye()
    in_cloud = (marks - other[:3, 3]) @ other[:3, :3]
    moved = in_cloud @ poses[:, :3, :3].swapaxes(1, 2) + poses[:, None, :3, 3]
    same: Bools = np.linalg.norm(moved - marks, axis=2).max(1) < _SAME_POSE
    return same
