from statistics import NormalDist

import numpy as np
import pytest

from nasion.errors import InputError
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


@pytest.mark.parametrize("kind", [list, tuple, np.array, np.uint8, np.float16])
def test_plain_lists_and_integers_are_drawn(kind):
    genuine, impostor = kind([9, 8, 4]), kind([5, 3, 2, 1])
    shares = plot_histograms(genuine, impostor).axes[0].patches[0].get_data().values
    assert shares.sum() == pytest.approx(100)
    assert list(genuine) == [9, 8, 4]
    assert plot_cmc({1: kind([0, 1])}).axes[0].lines[0].get_ydata().tolist() == [0, 100]
    assert "25%" in plot_det({1: roc_curve(genuine, impostor)}).axes[0].lines[0].get_label()


@pytest.mark.parametrize("plot", [plot_cmc, plot_det])
@pytest.mark.parametrize("curves", [{}, [0.5, 1], {"a": []}, {"a": ["x"]}, {"a": [[1]]}])
def test_what_is_no_curve_is_refused(plot, curves):
    with pytest.raises(InputError):
        plot(curves)
