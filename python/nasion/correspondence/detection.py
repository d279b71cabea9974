"""What correspondence asks of the face finder."""

from dataclasses import replace

from nasion.face.face import Face
from nasion.face.finder import find_face
from nasion.landmarks import LANDMARK_NAMES, Landmarks
from nasion.models.face_model import FaceModel
from nasion.scan import Scan


def find_face_with(model: FaceModel, scan: Scan, landmarks: Landmarks | None = None) -> Face:
    return replace(find_face(scan, landmarks), model=model)


def pose_landmarks(landmarks: Landmarks) -> Landmarks | None:
    """Those that the face finder knows, if they are enough to place a face."""
    known = Landmarks({name: landmarks[name] for name in LANDMARK_NAMES if name in landmarks})
    return known if len(known) >= 3 else None
