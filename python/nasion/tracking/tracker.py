"""The loop over a video's frames: follow the known faces, then look for new ones."""

import math
from dataclasses import dataclass

import numpy as np

from nasion._core import tracking as _native
from nasion.arrays import transformed
from nasion.camera import Intrinsics
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.finder import FaceDetector, default_detector
from nasion.scan import DepthFrame, Scan, checked_scan
from nasion.tracking.frames import as_native
from nasion.tracking.history import History
from nasion.tracking.options import TrackerOptions
from nasion.tracking.search import NewcomerSearch, head_center
from nasion.tracking.stand_in import StandInCamera
from nasion.tracking.track import Track
from nasion.tracking.tracked_face import Glimpse

_MIN_NOSE_GAP = 60.0  # mm; two fits that are nearer are of one face
# Millimetres from where a hidden face has coasted to: at once, and more for each frame.
_REACH, _BLIND_REACH = (250, 30), (90, 5)
_PLAINLY = 1.3  # times the limit of change, which a face's own frames never reach
_MAX_SWAP_ABSENT = 0.04  # with more, it is the fit that is off
_MAX_DROPPED_VISIBLE = 0.1  # with more, it is behind something, and the frame is sound
# Beside two cues together, the weight of each alone.
_SHAPE_WEIGHT, _COLOR_WEIGHT, _OUTLINE_WEIGHT = 0.4, 0.75, 0.7
_LASTING_PAIR_WEIGHT = 1.3  # of the lasting shape with the outline, which a face's own seldom raise
_NO_FRAME = DepthFrame(np.zeros((0, 0), np.uint16), 1, Intrinsics(1, 1, 0, 0))


@dataclass(eq=False)
class _Followed:
    id: int
    follower: _native.FaceFollower
    history: History
    confidence: float
    last_seen: int
    visible: float
    trial: int = 0
    """Frames for which it must yet pass as itself, after hiding, before it is shown again."""
    barred_until: float = 0
    dropped: _native.Sighting | None = None
    """Of the last frame, if that seems to have been lost."""


class Tracker:
    """Give it a depth camera's frames in order. Use one for each camera, from one thread at a time.

    detector: one with another model or other options.
    """

    def __init__(
        self, *, detector: FaceDetector | None = None, options: TrackerOptions | None = None
    ) -> None:
        if not isinstance(options, TrackerOptions | None):
            raise InputError(f"options must be TrackerOptions, not {type(options).__name__}")
        self._detector, self._options = detector or default_detector(), options or TrackerOptions()
        self._model = _native.TrackingModel(self._detector.native)
        self._search = NewcomerSearch(self._detector, self._options.max_search_interval)
        self._stand_in = StandInCamera()
        self._followed: list[_Followed] = []
        self._number = self._last_id = 0

    def update(self, scan: Scan | None) -> list[Track]:
        """The faces that this frame shows, nearest first. None stands for a dropped frame."""
        scan = _NO_FRAME.scan() if scan is None else checked_scan(scan)
        frame = scan.frame or self._stand_in.frame_of(scan)
        self._number += 1
        oldest = self._number - 1 - self._options.max_hidden_frames
        self._followed = [
            f for f in self._followed if f.last_seen >= oldest and f.barred_until < math.inf
        ]
        pixels = as_native(frame)
        present = self._follow(pixels)
        heads = [head_center(each.follower.pose, each.follower.size) for each in present]
        for face in self._search.faces(frame, pixels, self._number, heads):
            present += self._adopt(face, pixels, [f for f in self._followed if f not in present])
        shown = [each for each in present if not each.trial]
        tracks = [self._track(each, scan, frame, len(present) - 1) for each in shown]
        return sorted(tracks, key=lambda track: float(np.linalg.norm(track.face_from_scan[:3, 3])))

    def _follow(self, pixels: _native.Frame) -> list[_Followed]:
        """Those that are about where they were."""
        looks = [(each, each.follower.look(pixels)) for each in self._followed]
        present: list[_Followed] = []
        noses: list[tuple[float, float, float]] = []
        # Those that were there a frame ago have the first claim to a face.
        for each, sighting in sorted(looks, key=lambda look: (look[0].trial, _change(*look))):
            is_taken = any(math.dist(sighting.nose_tip, nose) < _MIN_NOSE_GAP for nose in noses)
            if not is_taken and self._take(each, sighting):
                present.append(each)
                noses.append(sighting.nose_tip)
            elif self._is_dropped(each, sighting):
                each.follower.skip()
                each.dropped = sighting
            else:
                self._miss(each, sighting)
        return present

    def _adopt(
        self, face: Face, pixels: _native.Frame, missing: list[_Followed]
    ) -> list[_Followed]:
        """A face that the search found is one of those that are missing, or a newcomer."""
        found = self._model.found_face(
            face.face_from_scan, face.size, face.identity, face.expression, face.noise
        )
        near = [each for each in missing if self._is_in_reach(each, face)]
        for each in near:
            if each.dropped:  # it isn't where its motion led, so it must show who it is
                self._miss(each, each.dropped)
        looks = [(each, each.follower.look_at(pixels, found)) for each in near]
        for each, sighting in sorted(looks, key=lambda look: _change(*look)):
            if self._take(each, sighting):
                return [each]
        follower = _native.FaceFollower(self._model, found, pixels)
        sighting = follower.look(pixels)
        # One that is half hidden may be a missing one, and can wait until that shows.
        min_visible = self._options.min_visible_to_return if near else self._options.min_visible
        if not self._is_face(sighting, min_visible):
            return []
        self._last_id += 1
        history = History(follower, self._options.max_kept_frames)
        new = _Followed(
            self._last_id, follower, history, face.confidence, self._number, sighting.visible
        )
        self._followed.append(new)
        return [new]

    def _take(self, each: _Followed, sighting: _native.Sighting) -> bool:
        """Goes on with the sighting, if it is of this face as far as one can tell."""
        options = self._options
        min_visible = options.min_visible_to_return if each.trial else options.min_visible
        if self._number < each.barred_until or not self._is_face(sighting, min_visible):
            return False
        if (change := _change(each, sighting)) > options.max_change:
            is_plain = options.max_change * _PLAINLY < change < math.inf
            if is_plain and not (each.trial or each.dropped) and sighting.absent < _MAX_SWAP_ABSENT:
                each.barred_until = math.inf  # another person has taken its place
            elif _lasting_change(each, sighting) > options.max_change:  # or it would try afresh
                each.barred_until = self._number + options.trial_frames
            return False
        if each.trial == 1 and not _can_tell(each):
            each.history.doubt()
        each.trial, each.visible, each.dropped = max(each.trial - 1, 0), sighting.visible, None
        each.follower.accept(sighting, teaches=not each.trial)
        return True

    def _is_dropped(self, each: _Followed, sighting: _native.Sighting) -> bool:
        """What hides a face takes some frames over it. A lost frame takes all of it at once."""
        was_plain = not each.trial and each.visible > self._options.min_visible_to_return
        is_brief = self._number - each.last_seen <= self._options.max_dropped_frames
        return was_plain and is_brief and sighting.visible < _MAX_DROPPED_VISIBLE

    def _miss(self, each: _Followed, sighting: _native.Sighting) -> None:
        each.follower.miss(sighting)
        each.dropped = None
        each.trial = 1 if each.follower.is_clean else self._options.trial_frames

    def _is_in_reach(self, each: _Followed, face: Face) -> bool:
        """Where neither shape nor colour can tell people apart, only the way that it went does."""
        at_once, a_frame = _REACH if _can_tell(each) else _BLIND_REACH
        gap = np.linalg.norm(each.follower.pose[:3, 3] - face.scan_from_face[:3, 3])
        return bool(gap < at_once + a_frame * (self._number - each.last_seen))

    def _is_face(self, sighting: _native.Sighting, min_visible: float) -> bool:
        return sighting.visible > min_visible and sighting.absent < self._options.max_absent

    def _track(self, each: _Followed, scan: Scan, frame: DepthFrame, others: int) -> Track:
        follower, each.last_seen = each.follower, self._number
        expression = follower.expression
        each.history.add(frame, follower.pose, expression, each.visible)
        pose, landmarks = follower.steady_pose, follower.landmarks.astype(float)
        if scan.frame is None:
            to_scan = self._stand_in.scan_from_camera
            pose, landmarks = to_scan @ pose, transformed(landmarks, to_scan)
        glimpse = Glimpse(
            scan=scan,
            detector=self._detector,
            face_from_scan=np.linalg.inv(pose),
            size=follower.size,
            identity=follower.identity,
            expression=expression,
            landmarks=landmarks,
            landmarks_seen=follower.landmarks_seen.view(bool),
            confidence=each.confidence,
        )
        return Track(each.id, glimpse, each.history, others)

    def __repr__(self) -> str:
        return f"<Tracker: {self._number:,} frames, {len(self._followed)} faces>"


def _change(each: _Followed, sighting: _native.Sighting) -> float:
    """An odd expression changes the shape and a lamp the colour, but another person both."""
    cues = sighting.changes
    if cues.shape == 0:  # too little that was seen before shows
        return math.inf
    shape = cues.shape if each.follower.is_clean else max(cues.shape, cues.lasting)
    if cues.color and each.follower.has_hue:
        return max(math.sqrt(shape * cues.color), _SHAPE_WEIGHT * shape, _COLOR_WEIGHT * cues.color)
    alone = max(shape, _OUTLINE_WEIGHT * cues.outline, _COLOR_WEIGHT * cues.color)
    return max(alone, math.sqrt(shape * cues.outline), _lasting_change(each, sighting))


def _lasting_change(each: _Followed, sighting: _native.Sighting) -> float:
    """Over the last few frames."""
    cues = sighting.changes
    if _can_tell(each):
        return cues.lasting
    return max(cues.lasting, _LASTING_PAIR_WEIGHT * math.sqrt(cues.lasting * cues.outline))


def _can_tell(each: _Followed) -> bool:
    """Whether one frame tells two people apart."""
    return each.follower.is_clean or each.follower.has_hue
