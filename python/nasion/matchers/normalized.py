"""The first step of the classical matchers: find the face and turn it to the front."""

from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.face.normalize import check_normalization, normalize
from nasion.scan import Scan


class Normalizing:
    """normalization: "template", or "paper" for yaw, roll and pitch from the landmarks."""

    def __init__(self, normalization: str = "template") -> None:
        self.normalization = check_normalization(normalization)

    def _face(self, scan: Scan | Face) -> Face:
        return normalize(as_face(scan), self.normalization)
