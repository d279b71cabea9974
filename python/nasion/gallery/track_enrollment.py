"""Which of a track's scans a gallery keeps, and which of those it has been given already."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from weakref import WeakKeyDictionary

from nasion.errors import NoFaceError, PoorScanError
from nasion.gallery.encoder import Encoder
from nasion.gallery.enrollment import Enrollment
from nasion.gallery.looks import MIN_FUSED_FRAMES, own_face
from nasion.scan import Scan
from nasion.tracking import Track
from nasion.tracking.history import POSES

FUSED = "fused"
_ORDER = ("front", FUSED, *POSES)  # a subject's earlier scans count for more
_FUSION_GROWTH = 2  # times the frames, for a new fused scan to replace the last
_MAX_FUSION_FRAMES = 256  # by then a track keeps its best, and only a new pose adds anything


@dataclass(frozen=True)
class Enrolled:
    """What a gallery has of a track. It is true if this call changed that."""

    poses: tuple[str, ...]
    added: tuple[str, ...]
    """What this call stored, or replaced by a better scan: poses, and "fused"."""
    refused: dict[str, str] = field(default_factory=dict, hash=False)
    """For each that was seen and is unfit, why."""

    @property
    def missing(self) -> tuple[str, ...]:
        """The poses to ask for; left and right are the subject's."""
        return tuple(pose for pose in POSES if pose not in self.poses)

    def __bool__(self) -> bool:
        return bool(self.added)

    def __str__(self) -> str:
        text = f"enrolled {', '.join(self.poses) or 'nothing'}"
        return f"{text}; still missing {', '.join(self.missing)}" if self.missing else text


class TrackScans:
    """One track's scans for one encoder, each encoded once."""

    def __init__(self) -> None:
        self.stored: dict[tuple[Path, str], set[bytes]] = {}
        """By gallery and subject: the digests of those that were put there."""
        self._views: dict[str, Scan] = {}
        self._latest: dict[str, Enrollment | str] = {}  # or why there is none
        self._last_fit: dict[str, Enrollment] = {}
        self._fused_frames = self._fused_poses = 0

    def catch_up(self, track: Track, encoder: Encoder) -> None:
        views, frames = track.views, track.frame_count
        for pose, view in views.items():
            if self._views.get(pose) is not view:
                self._encode(pose, view, track, encoder)
                self._views[pose] = view
        has_grown = _FUSION_GROWTH * self._fused_frames <= frames
        has_grown &= self._fused_frames < _MAX_FUSION_FRAMES
        if views and frames >= MIN_FUSED_FRAMES and (has_grown or len(views) > self._fused_poses):
            self._encode(FUSED, track.fused(), track, encoder)
            self._fused_frames, self._fused_poses = frames, len(views)

    def chosen(self, force: bool) -> dict[str, Enrollment]:
        """In the order in which they are stored."""
        chosen = self._last_fit.copy()
        if force:
            chosen |= {n: one for n, one in self._latest.items() if isinstance(one, Enrollment)}
        if set(chosen) == {FUSED}:  # what is wrong with every view may not show in their average
            return {}
        return {name: chosen[name] for name in _ORDER if name in chosen}

    def refused(self, force: bool) -> dict[str, str]:
        chosen = self.chosen(force)
        reasons = {
            name: one if isinstance(one, str) else one.unfit for name, one in self._latest.items()
        }
        return {name: why for name, why in reasons.items() if why and name not in chosen}

    def _encode(self, name: str, scan: Scan, track: Track, encoder: Encoder) -> None:
        try:
            enrollment = Enrollment.of(own_face(scan, encoder), encoder)
        except (NoFaceError, PoorScanError) as error:
            self._latest[name] = str(error)
            return
        self._latest[name] = enrollment = replace(enrollment, name=f"track {track.id}")
        if not enrollment.unfit:
            self._last_fit[name] = enrollment


_scans: WeakKeyDictionary[object, dict[str, TrackScans]] = WeakKeyDictionary()


def scans_of(track: Track, encoder: Encoder) -> TrackScans:
    return _scans.setdefault(track.history, {}).setdefault(encoder.parameters_id, TrackScans())
