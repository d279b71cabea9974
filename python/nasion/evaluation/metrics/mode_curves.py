"""FERET's three rates against the number of a model's modes."""

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.evaluation.metrics.identification import Subjects, number_subjects, rank
from nasion.evaluation.metrics.verification import FERET_RATE, roc_curve
from nasion.matchers.base import best_by_subject
from nasion.matchers.shape_model import squared_distances

RATES = ("rank-1", "verification at 1% false accepts", "open-set identification")
_CURVE_POINTS = 16  # numbers of modes, evenly spaced on a logarithmic axis


def recognition_by_modes(
    probes: Floats, gallery: Floats, probe_subjects: Subjects, gallery_subjects: Subjects
) -> tuple[Ints, dict[str, Floats]]:
    """Numbers of modes, and the rates with each. Rows are weights; a failed scan's are NaN.

    Open-set identification is read where misses equal false alarms. Verification is left out if
    there are too few impostors to resolve it.
    """
    modes = np.unique(np.geomspace(1, gallery.shape[1], _CURVE_POINTS).round().astype(int))
    probe_numbers, columns = number_subjects(probe_subjects, gallery_subjects)
    mated = probe_numbers[:, None] == np.arange(columns.max() + 1)
    rates: dict[str, list[float]] = {name: [] for name in RATES}
    for count in modes:
        scores = -squared_distances(probes[:, :count], gallery[:, :count])
        scores[np.isnan(scores)] = -np.inf
        ranking = rank(scores, probe_numbers, columns, mated.any(axis=1))
        best = best_by_subject(scores, columns)
        rates[RATES[0]].append(ranking.cmc()[0])
        roc = roc_curve(best[mated], best[~mated & (best > -np.inf)])
        if roc.resolves(FERET_RATE):
            rates[RATES[1]].append(roc.operating_point(FERET_RATE)[0])
        rates[RATES[2]].append(1 - ranking.open_set().equal_error_rate)
    return modes, {name: np.array(values) for name, values in rates.items() if values}
