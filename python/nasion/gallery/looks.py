"""The few looks at a track on which decisions rest, however often they are asked for.

Every look is a chance to accept a stranger. So they come ever more seldom, and each gives up more
of its score than the one before. What is known of a track goes when the track does, or when the
tracker doubts that it still has the same person: a name must not pass to whoever took their place.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from nasion.errors import NoFaceError, PoorScanError
from nasion.face.face import Face
from nasion.face.finder import default_detector
from nasion.gallery.encoder import EncodedFace, Encoder
from nasion.gallery.scoring import handicap
from nasion.scan import Scan
from nasion.tracking import Track
from nasion.verdict import Verdict

MIN_FUSED_FRAMES = 4  # fewer average too little to repay the work
_FIRST_GAP, _GAP_GROWTH = 2, 1.5  # frames between looks: 27 of them span 100,000 frames
_RETRY_GAP = 4  # frames after one that was too poor to judge
_FUSION_GROWTH = 4  # times the frames, which halves the noise
_MAX_LOOKS = 64  # that are kept, in 2 MB; a track has so many after days
_MAX_OFF_CENTER = 0.2  # of a view's width, for its own head; a neighbour's is half of it away
_MAX_NOSE_SHIFT = 30.0  # mm from a fused scan's origin


@dataclass(frozen=True, eq=False)
class Look:
    template: EncodedFace
    verdict: Verdict
    handicap: float


class Looks:
    """At one track, by one encoder. Galleries share them, so opening one anew gains nothing."""

    def __init__(self) -> None:
        self.taken: list[Look] = []
        self.failure = "no frame of it has been seen"
        self.lock = threading.Lock()
        self._views: dict[str, Scan] = {}
        self._frames = self._fusions = self._places = self._doubted = 0
        self._next_frame, self._next_fusion = 0.0, MIN_FUSED_FRAMES

    def catch_up(self, track: Track, encoder: Encoder) -> None:
        """Take the track's new views, and its frame if one is due."""
        if (doubted := track.history.doubted_frames) > self._doubted:  # the handicaps go on rising
            self.taken, self._doubted, self._frames = [], doubted, 0
            self._next_frame, self._next_fusion = 0, MIN_FUSED_FRAMES
        for pose, view in track.history.sure_views.items():
            if self._views.get(pose) is not view:
                self._views[pose] = view
                if self._take(lambda: own_face(view, encoder), encoder, self._places):  # noqa: B023
                    self._places += 1
                    self._next_frame = max(self._next_frame, track.frame_count + _FIRST_GAP)
        if track.frame_count >= self._next_frame:
            gap: float = _RETRY_GAP
            if self._take(lambda: track.face, encoder, self._places):
                gap = _FIRST_GAP * _GAP_GROWTH**self._frames
                self._frames, self._places = self._frames + 1, self._places + 1
            self._next_frame = track.frame_count + gap

    def fuse(self, track: Track, encoder: Encoder) -> bool:
        """Take the fused scan, if it is due. It costs as much as dozens of frames."""
        doubted = self._doubted
        if (frames := track.frame_count - doubted) < self._next_fusion:
            return False
        self._next_fusion, self._fusions = _FUSION_GROWTH * frames, self._fusions + 1
        return self._take(
            lambda: own_face(track.history.fused(doubted), encoder), encoder, self._fusions
        )

    def _take(self, find: Callable[[], Face], encoder: Encoder, place: int) -> bool:
        try:
            template = encoder.describe(face := find())
        except (NoFaceError, PoorScanError) as error:
            self.failure = str(error)
            return False
        # The first bears a cost too, which leaves half of the rate to all that follow.
        look = Look(template, face.verdict, handicap(encoder.calibration, max(place, 0.5)))
        self.taken = [*self.taken[1 - _MAX_LOOKS :], look]
        return True


_looks: WeakKeyDictionary[object, dict[str, Looks]] = WeakKeyDictionary()


def looks_at(track: Track, encoder: Encoder) -> Looks:
    return _looks.setdefault(track.history, {}).setdefault(encoder.parameters_id, Looks())


def own_face(scan: Scan, encoder: Encoder) -> Face:
    """In one of a track's views or its fused scan, which may show a neighbour too."""
    detector = default_detector(encoder.face_model)
    for face in detector.detect_all(scan, thorough=False) or detector.detect_all(scan):
        if scan.fused_frames:
            is_own = float(np.linalg.norm(face.landmarks["pronasale"])) < _MAX_NOSE_SHIFT
        else:
            is_own = _off_center(face) < _MAX_OFF_CENTER
        if is_own:
            return face
    raise NoFaceError("found no face where the track has it")


def _off_center(face: Face) -> float:
    """As a share of the image's longer side. The frame's edge may have cut the other short."""
    box, camera = face.box, face.scan.camera
    assert box is not None
    assert camera is not None
    assert camera.shape is not None
    rows, columns = camera.shape
    offsets = box.left + box.right - columns, box.top + box.bottom - rows
    return max(map(abs, offsets)) / 2 / max(rows, columns)
