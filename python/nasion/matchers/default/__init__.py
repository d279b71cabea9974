"""The default matcher: enrol from one scan, with no training, and decide at a known error rate."""

from nasion.matchers.default.decisions import (
    FALSE_ACCEPT_RATE,
    Calibration,
    Comparison,
    builtin_calibration,
    compare,
)
from nasion.matchers.default.matcher import DefaultMatcher, parameters_id
from nasion.matchers.default.template import FaceTemplate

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
