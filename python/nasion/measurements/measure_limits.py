"""What a face can't be measured by: landmarks that its scan doesn't support, and its expression."""

from collections.abc import Mapping

import numpy as np

from nasion.arrays import Floats
from nasion.face.expression_shares import shows_expression
from nasion.face.face import Face
from nasion.landmarks import ESTIMATED, GIVEN, Landmarks
from nasion.measurements.measure_table import OPEN_EYES, SHUT_MOUTH
from nasion.measurements.surface_paths import lip_gap

# An adult's millimetres.
_MAX_LIP_GAP = 5  # lips at rest may be parted by up to 4
_NEAR = 7  # the vertices that tell whether a landmark is covered
_MAX_COVERED_SHARE = 0.5  # of those

_EYES = ("endocanthion", "exocanthion", "palpebrale")
_NOSE = ("pronasale", "subnasale", "columella", "alar", "subalare")
_MOUTH_AND_CHIN = ("labiale", "crista", "cheilion", "stomion", "sublabiale", "pogonion", "gnathion")
# By a verdict's code: how the names of the landmarks that it rules out begin, and why. A cloth or
# a lens may be followed as skin, so this holds for measured landmarks too.
_RULED_OUT = {
    "mask": (_NOSE + _MOUTH_AND_CHIN, "the nose and mouth are covered"),
    "dark_glasses": (_EYES, "the eyes are covered"),
    "mouth": (_MOUTH_AND_CHIN, "the fit's mouth is open, and the scan's seems shut"),
}


def unusable_landmarks(
    face: Face, marks: Landmarks, points: Mapping[str, Floats]
) -> dict[str, str]:
    """Why no number may rest on each. What the user gave is always used.

    points: the landmarks, in the face frame.
    """
    reasons = {name: f"{name} is not in the scan" for name in marks.unseen}
    is_covered = "covered" in face.verdict.codes  # or such vertices are a noisy scan's strays
    for name in (name for name in marks if is_covered and marks.source[name] == ESTIMATED):
        near = np.linalg.norm(face.surface - points[name], axis=1) < _NEAR * face.size
        if face.covered[near].sum() > _MAX_COVERED_SHARE * near.sum():
            reasons[name] = f"{name} is covered"
    for starts, reason in (_RULED_OUT[code] for code in face.verdict.codes if code in _RULED_OUT):
        own = (name for name in marks if name.startswith(starts) and marks.source[name] != GIVEN)
        reasons |= dict.fromkeys(own, reason)
    return reasons


def unmet_needs(face: Face) -> dict[str, str]:
    """The reason for each need of a measure that the face doesn't meet."""
    unmet = {}
    if lip_gap(face) > _MAX_LIP_GAP * face.size and "mouth" not in face.verdict.codes:
        unmet[SHUT_MOUTH] = "the mouth is open"
    if shows_expression(face, "blink"):
        unmet[OPEN_EYES] = "the eyes are shut"
    return unmet


def expression_notes(face: Face) -> tuple[str, ...]:
    if shows_expression(face, "smile"):
        return ("the face seems to smile, which widens the mouth and the nose",)
    return ()
