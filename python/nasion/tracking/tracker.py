"""The loop over a video's frames: follow the known faces, then look for new ones."""

import math
from dataclasses import dataclass

import numpy as np

from nasion._core import tracking as _native
from nasion.arrays import Floats
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.finder import FaceDetector, default_detector
from nasion.scan import DepthFrame, Scan, checked_scan
from nasion.tracking.frames import as_native
from nasion.tracking.history import History
from nasion.tracking.options import TrackerOptions
from nasion.tracking.search import NewcomerSearch, head_center
from nasion.tracking.track import Track
from nasion.tracking.tracked_face import Glimpse

_MIN_NOSE_GAP = 60.0  # mm; two fits that are nearer are of one face
_MAX_SPEED, _MAX_JUMP = 45.0, 250.0  # mm that a hidden head may move: a frame, and at once
LOG = []


@dataclass(eq=False)
class _Followed:
    id: int
    follower: _native.FaceFollower
    history: History
    confidence: float
    last_seen: int


class Tracker:
    """Give it a depth camera's frames in order. Use one for each camera, from one thread at a time.

    detector: one with another model or other options.
    """

    def __init__(self, *, detector: FaceDetector | None = None, options: TrackerOptions | None = None) -> None:
        if not isinstance(options, TrackerOptions | None):
            raise InputError(f"options must be TrackerOptions, not {type(options).__name__}")
        self._detector, self._options = detector or default_detector(), options or TrackerOptions()
        self._model = _native.TrackingModel(self._detector.native)
        self._search = NewcomerSearch(self._detector, self._options.max_search_interval)
        self._followed: list[_Followed] = []
        self._number = self._last_id = 0

    def update(self, scan: Scan | None) -> list[Track]:
        """The faces that this frame shows, nearest first. None stands for a dropped frame."""
        frame = None if scan is None else checked_scan(scan).frame
        self._number += 1
        oldest = self._number - 1 - self._options.max_hidden_frames
        self._followed = [each for each in self._followed if each.last_seen >= oldest]
        if scan is None or frame is None:
            return []
        pixels = as_native(frame)
        seen = self._follow(pixels)
        heads = [head_center(each.follower.pose, each.follower.size) for each in seen]
        for face in self._search.faces(frame, pixels, self._number, heads):
            seen |= self._adopt(face, pixels, [each for each in self._followed if each not in seen])
        for each in self._followed:
            if each not in seen:
                each.follower.miss()
        tracks = [self._track(each, scan, frame, visible, len(seen) - 1) for each, visible in seen.items()]
        return sorted(tracks, key=lambda track: float(np.linalg.norm(track.face_from_scan[:3, 3])))

    def _follow(self, pixels: _native.Frame) -> dict[_Followed, float]:
        """Those that are about where they were, and the share of each that is visible."""
        looks = [(each, each.follower.look(pixels)) for each in self._followed]
        seen, noses = {}, []
        for each, sighting in sorted(looks, key=lambda look: _change(look[1])):
            is_taken = any(math.dist(sighting.nose_tip, nose) < _MIN_NOSE_GAP for nose in noses)
            if not is_taken and self._is_same(each, sighting, each.last_seen < self._number - 1):
                each.follower.accept(sighting)
                seen[each] = sighting.visible
                noses.append(sighting.nose_tip)
        return seen

    def _adopt(self, face: Face, pixels: _native.Frame, missing: list[_Followed]) -> dict[_Followed, float]:
        """A face that the search found is one of those that are missing, or a newcomer."""
        found = self._model.found_face(face.face_from_scan, face.size, face.identity, face.expression, face.noise)
        looks = [
            (each, each.follower.look_at(pixels, found))
            for each in missing
            if self._is_in_reach(each, face.scan_from_face[:3, 3])
        ]
        if same := [look for look in looks if self._is_same(*look, was_hidden=True)]:
            each, sighting = min(same, key=lambda look: _change(look[1]))
            each.follower.miss()
            each.follower.accept(sighting)
            return {each: sighting.visible}
        follower = _native.FaceFollower(self._model, found, pixels)
        sighting = follower.look(pixels)
        if not self._is_face(sighting, self._options.min_visible):
            return {}
        self._last_id += 1
        history = History(follower, self._options.max_kept_frames)
        self._followed.append(_Followed(self._last_id, follower, history, face.confidence, self._number))
        return {self._followed[-1]: sighting.visible}

    def _is_in_reach(self, each: _Followed, nose: Floats) -> bool:
        reach = _MAX_JUMP + _MAX_SPEED * (self._number - each.last_seen)
        return bool(np.linalg.norm(each.follower.pose[:3, 3] - nose) < reach)

    def _is_face(self, sighting: _native.Sighting, min_visible: float) -> bool:
        return sighting.visible > min_visible and sighting.absent < self._options.max_absent

    def _is_same(self, each: _Followed, sighting: _native.Sighting, was_hidden: bool) -> bool:
        options = self._options
        LOG.append((self._number, each.id, was_hidden, sighting))
        min_visible = options.min_visible_to_return if was_hidden else options.min_visible
        max_change = options.max_change_after_hiding if was_hidden else options.max_change
        return self._is_face(sighting, min_visible) and _change(sighting) < max_change

    def _track(self, each: _Followed, scan: Scan, frame: DepthFrame, visible: float, others: int) -> Track:
        follower, each.last_seen = each.follower, self._number
        expression = follower.expression
        each.history.add(frame, follower.pose, expression, visible)
        glimpse = Glimpse(
            scan=scan,
            detector=self._detector,
            face_from_scan=np.linalg.inv(follower.steady_pose),
            size=follower.size,
            identity=follower.identity,
            expression=expression,
            landmarks=follower.landmarks.astype(float),
            landmarks_seen=follower.landmarks_seen.view(bool),
            confidence=each.confidence,
        )
        return Track(each.id, glimpse, each.history, others)

    def __repr__(self) -> str:
        return f"<Tracker: {self._number:,} frames, {len(self._followed)} faces>"


def _change(sighting: _native.Sighting) -> float:
    """Of shape and colour together. A turn or a smile changes one, and another person both."""
    shape, color = sighting.shape_change, sighting.color_change
    return math.inf if shape == 0 else math.sqrt(shape * max(color, 1)) if color else shape
