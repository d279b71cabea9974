"""What a track keeps of its frames: a bounded few for fusion, and the best of each pose."""

import math
from dataclasses import dataclass

import numpy as np

from nasion._core import tracking as _native
from nasion.arrays import Floats
from nasion.scan import DepthFrame, Scan
from nasion.tracking.frames import as_native, window, within_depths
from nasion.tracking.search import HEAD_RADIUS, head_center

# Yaw and pitch in degrees, from the line to the camera; and how far off each a view may be.
POSES = {"front": (0, 0), "left": (25, 0), "right": (-25, 0), "up": (0, 17), "down": (0, -17)}
_MAX_POSE_ERROR = 12.0
_MIN_GAIN = 0.12  # of quality, from 0 to 1, for which a view is replaced
_EXPRESSION_COST = 0.01  # of quality, for each squared deviation of the expression's weights
_FULL_DETAIL = 2.0  # mm; a frame with larger pixels is of less quality
_TURN_BIN = 10.0  # degrees


@dataclass(frozen=True, eq=False)
class _Kept:
    frame: DepthFrame
    camera_from_face: Floats
    expression: Floats
    quality: float
    number: int


class History:
    """Shared by every `Track` of one id."""

    def __init__(self, follower: _native.FaceFollower, max_frames: int) -> None:
        self.frame_count = 0
        self.views: dict[str, Scan] = {}
        """By the names of `POSES`: the best frame in that pose, cut to this head."""
        self.doubted_frames = 0
        """So many of the first may show someone else, who stood there before it was hidden."""
        self._follower, self._max_frames = follower, max_frames
        self._qualities: dict[str, float] = {}
        self._kept: dict[tuple[int, int], list[_Kept]] = {}
        self._offered: dict[tuple[int, int], int] = {}
        self._rng = np.random.default_rng(0)

    def add(
        self, frame: DepthFrame, camera_from_face: Floats, expression: Floats, visible: float
    ) -> None:
        self.frame_count += 1
        size = self._follower.size
        center = head_center(camera_from_face, size)
        yaw, pitch = _turn_from_camera(camera_from_face, center)
        detail = min(1, _FULL_DETAIL * frame.camera.fx / camera_from_face[2, 3])
        quality = visible * detail / (1 + _EXPRESSION_COST * float(expression @ expression))
        name, error = min(
            ((n, math.dist(p, (yaw, pitch))) for n, p in POSES.items()), key=lambda e: e[1]
        )
        as_view = quality * (1 - (error / _MAX_POSE_ERROR) ** 2 / 2)
        is_view = error < _MAX_POSE_ERROR and as_view > self._qualities.get(name, 0) + _MIN_GAIN
        turn = round(yaw / _TURN_BIN), round(pitch / _TURN_BIN)
        is_kept = self._make_room(turn)
        if not (is_view or is_kept):
            return
        head = window(frame, center, HEAD_RADIUS * size)
        if is_kept:
            self._kept.setdefault(turn, []).append(
                _Kept(head, camera_from_face, expression, quality, self.frame_count)
            )
        if is_view:
            own = within_depths(head, center[2] - HEAD_RADIUS, center[2] + HEAD_RADIUS).scan()
            self.views, self._qualities[name] = self.views | {name: own}, as_view

    def doubt(self) -> None:
        """For a face that has returned before a camera that may mistake another for it."""
        self.doubted_frames, self._qualities, self._offered = self.frame_count, {}, {}

    @property
    def sure_views(self) -> dict[str, Scan]:
        """Those that aren't of the doubted frames."""
        return {name: view for name, view in self.views.items() if name in self._qualities}

    def fused(self, after: int = 0) -> Scan:
        """Of the frames after so many."""
        turns = list(self._kept.values())
        kept = [each for same_turn in turns for each in same_turn if each.number > after]
        rows = [(as_native(each.frame), each.camera_from_face, each.expression) for each in kept]
        points, triangles, colors = self._follower.fused(rows)
        scan = Scan(points, triangles, colors if len(colors) else None, unit=1)
        scan.fused_frames = len(kept)
        return scan

    def _make_room(self, turn: tuple[int, int]) -> bool:
        """Whether to keep a frame. Turns share the room, and each samples all its time."""
        self._offered[turn] = offered = self._offered.get(turn, 0) + 1
        if sum(map(len, self._kept.values())) < self._max_frames:
            return True
        own, fullest = self._kept.get(turn, []), max(self._kept.values(), key=len)
        if len(own) + 1 >= len(fullest):
            if self._rng.random() * offered >= len(own):
                return False
            fullest = own
        # The worse of two, so that good frames stay longer, and none for ever.
        pair = (fullest[i] for i in self._rng.integers(len(fullest), size=2))
        fullest.remove(min(pair, key=lambda each: each.quality))
        return True


def _turn_from_camera(camera_from_face: Floats, center: Floats) -> tuple[float, float]:
    """Yaw and pitch from facing the camera. The line is from the head's middle: a nose swings."""
    x, y, z = (-center @ camera_from_face[:3, :3]).tolist()
    return -math.degrees(math.atan2(x, z)), -math.degrees(math.atan2(y, math.hypot(x, z)))
