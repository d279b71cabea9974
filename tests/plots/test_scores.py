from statistics import NormalDist

import numpy as np
import pytest

from nasion.evaluation import roc_curve
from nasion.plots import plot_cmc, plot_det, plot_histograms, png_bytes


def test_the_det_curve_of_normal_scores_is_a_straight_line():
    scores = np.array([NormalDist().inv_cdf(p) for p in np.linspace(0, 1, 5002)[1:-1]])
    x, y = plot_det({"a": roc_curve(scores + 3, scores)}).axes[0].lines[0].get_data()
    middle = (x > -2.5) & (y > -2.5)
    assert middle.sum() > 100
    assert x[middle] + y[middle] == pytest.approx(-3, abs=0.03)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("genuine", "impostor"), [([2], [1]), ([-np.inf], [0]), ([1e300], [1e300])]
)
def test_extreme_results_and_odd_names_are_drawn(genuine, impostor):
    name = r"_顔 $\frac$"
    det = plot_det({name: roc_curve(genuine, impostor)})
    cmc = plot_cmc({name: np.array([0.0])})
    for figure in (det, cmc, plot_histograms(np.array(genuine, float), np.array(impostor, float))):
        assert png_bytes(figure, dpi=20).startswith(b"\x89PNG")
    assert len(det.axes[0].get_legend().texts) == 1
