"""The default matcher: enrol from one scan, with no training, and decide at a known error rate."""

from nasion.matchers.decisions import FALSE_ACCEPT_RATE, Calibration, Comparison
from nasion.matchers.default.matcher import DefaultMatcher, parameters_id
from nasion.matchers.default.template import FaceTemplate
from nasion.matchers.default.verification import builtin_calibration, compare

__all__ = [
    "FALSE_ACCEPT_RATE",
    "Calibration",
    "Comparison",
    "DefaultMatcher",
    "FaceTemplate",
    "builtin_calibration",
    "compare",
    "parameters_id",
]
