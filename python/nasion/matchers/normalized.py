"""The first step of the classical matchers: find the face and turn it to the front."""

from dataclasses import dataclass

from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.face.normalize import check_normalization, normalize
from nasion.scan import Scan

BLACK_LEVEL = 8  # of 255; added before a logarithm, which would else magnify noise in the dark


@dataclass(eq=False, repr=False)
class PoseNormalizing:
    """These matchers ship no trained parameters, so no parameter of theirs needs retraining."""

    normalization: str = "template"
    """Either "template", or "paper" for yaw, roll and pitch from the landmarks."""

    def __post_init__(self) -> None:
        check_normalization(self.normalization)

    def frontal_face(self, scan: Scan | Face) -> Face:
        return normalize(as_face(scan), self.normalization)
