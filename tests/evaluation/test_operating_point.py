import json
from types import SimpleNamespace

import numpy as np
import pytest

from nasion.errors import InputError
from nasion.evaluation import evaluate, roc_curve
from nasion.evaluation.result import det_points, measure
from nasion.matchers import make_matcher
from nasion.plots import plot_det, plot_histograms
from nasion.simulate import write_dataset
from tests.evaluation.toys import Nearest, write_feature, write_people


def calibrated(threshold):
    matcher = Nearest()
    matcher.calibration = SimpleNamespace(threshold=lambda: threshold)
    return matcher


def test_the_report_counts_what_passes_the_threshold(tmp_path):
    entries = write_people(tmp_path, 12, noise=0.5)
    write_feature(entries[1].path, [99, 0, 0])
    matchers = {"with": calibrated(np.float32(-1)), "without": Nearest()}
    found = evaluate(entries, matchers, output=tmp_path / "out")
    scores = found["with"].scores
    true, false = (scores.genuine() > -1).sum(), (scores.impostor() > -1).sum()
    assert 0 < true < 24 and false > 0
    first, second = json.loads((tmp_path / "out/results.json").read_text())["results"]
    assert first["operating_point"] == {
        "threshold": -1,
        "true_accepts": true,
        "false_accepts": false,
        "true_accept_rate": true / 24,  # the failed probe is rejected
        "false_accept_rate": false / (23 * 11),
    }
    assert "operating_point" not in second
    assert det_points(found.results) == {"with": (false / 253, 1 - true / 24)}
    page = (tmp_path / "out/report.html").read_text("utf-8")
    assert f">{true} of 24<" in page and f">{false} of 253<" in page
    at_the_best = measure("a", "b", scores, scores.genuine().max())
    assert at_the_best.operating_point["true_accepts"] == 0


def test_with_no_impostor_there_is_no_rate(tmp_path):
    entries = write_people(tmp_path, 2)
    for entry in entries[3:]:
        write_feature(entry.path, [99, 0, 0])
    found = evaluate(entries, calibrated(-1), output=tmp_path / "out")
    assert found["Nearest"].operating_point["false_accept_rate"] is None


def test_a_threshold_must_be_finite(tmp_path):
    with pytest.raises(InputError, match=r"threshold\(\) gave nan"):
        evaluate(write_people(tmp_path), calibrated(np.nan))


def test_the_default_matcher_has_one(tmp_path):
    point = evaluate(write_dataset(tmp_path, 2, captures=["frontal1", "frontal2"]))["default"]
    assert point.operating_point["threshold"] == make_matcher().calibration.threshold()


@pytest.mark.parametrize("rates", [(0, 0), (0, 1), (1, 0), (0.01, 0.8)])
def test_the_point_lies_within_the_det_axes(rates):
    curve = roc_curve(np.arange(100) + 95, np.arange(100))
    (axes,) = plot_det({"a": curve}, points={"a": rates}).axes
    (((x, y),),) = [line.get_xydata() for line in axes.lines if line.get_marker() == "D"]
    assert axes.get_xlim()[0] <= x <= axes.get_xlim()[1]
    assert axes.get_ylim()[0] <= y <= axes.get_ylim()[1]
    if rates == (0.01, 0.8):
        assert (x, y) == pytest.approx((-2.326, 0.842), abs=0.001)
    with pytest.raises(InputError, match="needs a curve"):
        plot_det({"a": curve}, points={"b": rates})


def test_the_histograms_reach_the_threshold():
    (axes,) = plot_histograms([1, 2], [0, 1], threshold=9).axes
    assert axes.lines[0].get_xdata()[0] == 9 < axes.get_xlim()[1]
    with pytest.raises(InputError, match="finite"):
        plot_histograms([1, 2], [0, 1], threshold=np.inf)
