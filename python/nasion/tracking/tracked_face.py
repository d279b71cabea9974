"""A `Face` whose pose and landmarks are the tracker's, and whose rest is fitted when first used."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from nasion.arrays import Bools, Floats, transformed
from nasion.face.face import Face
from nasion.face.finder import FaceDetector
from nasion.face.pose import Box, pixel_box
from nasion.landmarks import ESTIMATED, MEASURED, Landmarks
from nasion.scan import Scan
from nasion.verdict import Verdict

_BOX_VERTICES = 600  # the model's coarse mesh


@dataclass(frozen=True, eq=False)
class Glimpse:
    """What the tracker knows of a face in one frame. Positions are in the frame of the scan."""

    scan: Scan
    detector: FaceDetector
    face_from_scan: Floats
    size: float
    identity: Floats
    expression: Floats
    landmarks: Floats
    landmarks_seen: Bools
    confidence: float

    @cached_property
    def fitted(self) -> Face:
        """The detector's fit to this frame alone, from the tracker's."""
        start = object.__new__(Face)
        known = "scan", "face_from_scan", "size", "identity", "expression"
        vars(start).update({name: getattr(self, name) for name in known}, model=self.detector.model)
        return self.detector.refine(self.scan, start)

    @property
    def box(self) -> Box | None:
        if (camera := self.scan.camera) is None:
            return None
        model = self.detector.model
        weights = np.r_[self.identity, self.expression] * model.mode_scales
        vertices = model.mean[:_BOX_VERTICES] + model.modes[:_BOX_VERTICES] @ weights
        return pixel_box(
            camera, transformed(vertices * self.size, np.linalg.inv(self.face_from_scan))
        )


class TrackedFace(Face):
    """Made by `of`. A copy that `dataclasses.replace` makes has every field, and no glimpse."""

    _glimpse: Glimpse | None = None

    @classmethod
    def of(cls, glimpse: Glimpse, others: int) -> "TrackedFace":
        face = object.__new__(cls)
        vars(face).update(
            _glimpse=glimpse,
            scan=glimpse.scan,
            model=glimpse.detector.model,
            face_from_scan=glimpse.face_from_scan,
            landmarks=_TrackedLandmarks.of(glimpse),
            given=Landmarks(),
            others=others,
        )
        return face

    @property
    def confidence(self) -> float:
        return self._glimpse.confidence if self._glimpse else super().confidence

    @property
    def box(self) -> Box | None:
        return self._glimpse.box if self._glimpse else super().box

    def __getattr__(self, name: str) -> Any:
        if self._glimpse is None or name not in {field.name for field in fields(Face)}:
            raise AttributeError(f"a Face has no attribute {name!r}")
        fitted = self._glimpse.fitted
        own_from_fitted = self.face_from_scan @ fitted.scan_from_face
        value = getattr(fitted, name)
        if name in ("vertices", "surface"):
            value = transformed(value, own_from_fitted).astype(np.float32)
        elif name in ("normals", "view"):
            value = (value @ own_from_fitted[:3, :3].T).astype(value.dtype)
        vars(self)[name] = value
        return value

    def __repr__(self) -> str:
        yaw, pitch, roll = self.head_pose
        return f"<Face in {self.scan.name}: yaw {yaw:.0f}°, pitch {pitch:.0f}°, roll {roll:.0f}°>"


class _TrackedLandmarks(Landmarks):
    _glimpse: Glimpse

    @classmethod
    def of(cls, glimpse: Glimpse) -> "_TrackedLandmarks":
        marks = cls(zip(glimpse.detector.model.landmark_names, glimpse.landmarks, strict=True))
        marks.coordinate_system, marks._glimpse = glimpse.scan.coordinate_system, glimpse
        seen = glimpse.landmarks_seen.tolist()
        marks.source = {n: MEASURED if s else ESTIMATED for n, s in zip(marks, seen, strict=True)}
        return marks

    @cached_property
    def verdict(self) -> Verdict:  # type: ignore[override]
        return self._glimpse.fitted.verdict
