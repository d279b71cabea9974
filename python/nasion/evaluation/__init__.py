"""How well a matcher tells people apart: metrics, protocols and the report."""

from nasion.evaluation.identification import cmc_curve, open_set_curve, rank_one_rate
from nasion.evaluation.verification import Roc, equal_error_rate, roc_curve, verification_rate

__all__ = [
    "Roc",
    "cmc_curve",
    "equal_error_rate",
    "open_set_curve",
    "rank_one_rate",
    "roc_curve",
    "verification_rate",
]
