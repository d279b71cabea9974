"""Searching for new faces at little cost: only where a head may be, and again only if it moves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nasion._core import tracking as _native
from nasion.arrays import Floats
from nasion.face.face import Face
from nasion.face.finder import FaceDetector
from nasion.scan import DepthFrame
from nasion.tracking.frames import window, within_depths

# All in millimetres.
HEAD_RADIUS = 150.0  # about its middle, with its hair
_HEAD_DEPTH = 75.0  # from its near side to its middle
_WINDOW_RADIUS = 175.0
_MAX_DRIFT = 110.0  # by which a thing moves between frames, and is still taken for the same
_MIN_CHANGE = 4.0  # of its relief, on average, before it is searched again
# A search that finds nothing takes as long as ten frames, so they are rationed: so many at once,
# and one more every so many frames.
_MAX_FAILURES, _FRAMES_A_FAILURE = 4, 3
_REMEMBERED_FRAMES = 30  # of a thing that is out of sight


@dataclass
class _Faceless:
    """A head-like thing that was searched in vain."""

    point: Floats
    relief: Floats
    seen: int
    next_search: int
    interval: int = 1


class NewcomerSearch:
    def __init__(self, detector: FaceDetector, max_interval: int) -> None:
        self._detector, self._max_interval = detector, max_interval
        self._faceless: list[_Faceless] = []
        self._allowance = float(_MAX_FAILURES)

    def faces(
        self, frame: DepthFrame, pixels: _native.Frame, number: int, heads: Sequence[Floats]
    ) -> list[Face]:
        """Those of this frame that aren't at the middles of these heads."""
        heads = list(heads)
        found: list[Face] = []
        self._allowance = min(self._allowance + 1 / _FRAMES_A_FAILURE, _MAX_FAILURES)
        self._faceless = [t for t in self._faceless if number - t.seen <= _REMEMBERED_FRAMES]
        candidates = _native.head_candidates(pixels)
        if number == 1 and not len(candidates) and frame.depth.size:  # a face may fill the frame
            return self._detector.detect_all(frame.scan(), thorough=False)
        for candidate in candidates:
            point, relief = candidate[:3], candidate[3:]
            if any(_distance(point, head) < HEAD_RADIUS for head in heads):
                continue
            known = min(self._faceless, key=lambda t: _distance(t.point, point), default=None)
            if known and _distance(known.point, point) > _MAX_DRIFT:
                known = None
            if known:
                known.point, known.seen = point, number
                if number < known.next_search or not _has_changed(known.relief, relief):
                    continue
            if self._allowance < 1:
                continue
            if face := self._face_at(frame, point, heads, thorough=number == 1 and not found):
                found.append(face)
                heads.append(head_center(face.scan_from_face, face.size))
                self._faceless = [thing for thing in self._faceless if thing is not known]
                continue
            self._allowance -= 1
            if known is None:
                self._faceless.append(_Faceless(point, relief, number, number + 1))
            else:
                known.interval = min(2 * known.interval, self._max_interval)
                known.relief, known.next_search = relief, number + known.interval
        return found

    def _face_at(
        self, frame: DepthFrame, point: Floats, heads: list[Floats], thorough: bool
    ) -> Face | None:
        center = point * (1 + _HEAD_DEPTH / np.linalg.norm(point))
        near = window(frame, center, _WINDOW_RADIUS)
        near = within_depths(near, center[2] - _WINDOW_RADIUS, center[2] + _WINDOW_RADIUS)
        for face in self._detector.detect_all(near.scan(), thorough=thorough):
            own = head_center(face.scan_from_face, face.size)
            if all(_distance(own, head) > HEAD_RADIUS / 2 for head in heads):
                return face
        return None


def head_center(camera_from_face: Floats, size: float) -> Floats:
    center: Floats = camera_from_face[:3] @ [0, 10 * size, -105 * size, 1]
    return center


def _distance(first: Floats, second: Floats) -> float:
    return math.dist(first.tolist(), second.tolist())


def _has_changed(before: Floats, now: Floats) -> bool:
    """What has appeared or gone counts as a large change."""
    changes = np.where(np.isnan(before) & np.isnan(now), 0, np.abs(before - now))
    return bool(np.nan_to_num(changes, nan=5 * _MIN_CHANGE).mean() > _MIN_CHANGE)
