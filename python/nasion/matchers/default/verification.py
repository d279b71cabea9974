"""Whether two scans show one person, by the default matcher."""

from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.matchers.decisions import FALSE_ACCEPT_RATE, Calibration, Comparison
from nasion.matchers.default.matcher import DefaultMatcher
from nasion.models.face_model import FaceModel
from nasion.scan import Scan


def builtin_calibration() -> Calibration:
    """The thresholds that apply until a user calibrates."""
    return DefaultMatcher().calibration


def compare(
    scan_a: Scan | Face,
    scan_b: Scan | Face,
    *,
    false_accept_rate: float = FALSE_ACCEPT_RATE,
    calibration: Calibration | None = None,
    model: FaceModel | None = None,
) -> Comparison:
    """Whether two raw scans show one person. Raises `NoFaceError` or `PoorScanError`."""
    matcher = DefaultMatcher(model=model)
    threshold = (calibration or matcher.calibration).threshold(false_accept_rate)
    first = matcher.describe(face_a := as_face(scan_a, matcher.face_model))
    second = matcher.describe(face_b := as_face(scan_b, matcher.face_model))
    score = float(matcher.compare([first], [second])[0, 0])
    return Comparison(score, threshold, (face_a.verdict, face_b.verdict))
