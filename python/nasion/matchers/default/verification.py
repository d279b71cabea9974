"""Whether two scans show one person, by the default matcher."""

from nasion.face.face import Face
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
    score = matcher.compare([matcher.describe(scan_a)], [matcher.describe(scan_b)])
    return Comparison(float(score[0, 0]), threshold)
