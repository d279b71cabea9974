from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import binomtest

from bench.intervals import DESIGNS, Design, coverage, reported
from nasion.evaluation.result import measure


def test_intervals_cover_the_truth_and_are_not_idly_wide():
    for share, width in coverage(Design(30, 5, 0.1), 40).values():
        assert share >= 0.9
        assert width < 2.5


def test_rare_errors_among_many_scores_lie_in_their_interval():
    result = measure("", "", DESIGNS["rare-errors"].draw(np.random.default_rng(0)))
    low, high = result.eer_interval
    assert 0 < low < result.eer < high < 0.02


@pytest.mark.parametrize("all_pairs", [False, True])
@pytest.mark.parametrize(
    "spoil",
    [
        np.round,
        np.negative,
        lambda scores: 0 * scores,
        lambda scores: scores * np.nan,
        lambda scores: scores - np.inf,
        lambda scores: np.where(scores > 2, np.finfo(float).max, scores),
        lambda scores: np.where(np.arange(len(scores))[:, None] % 3, scores, np.nan),
    ],
)
@pytest.mark.filterwarnings("error")
def test_every_interval_holds_its_estimate(spoil, all_pairs):
    scores = Design(12, 3, 0.05, all_pairs).draw(np.random.default_rng(0))
    result = measure("", "", replace(scores, matrix=spoil(scores.matrix)))
    for estimate, (low, high) in reported(result).values():
        assert 0 <= low <= estimate <= high <= 1


def test_independent_probes_give_the_exact_binomial_interval():
    scores = Design(200, 2, 1e-9).draw(np.random.default_rng(0))
    scores.matrix[:10] = np.nan
    exact = binomtest(190, 200).proportion_ci()
    assert measure("", "", scores).rank1_interval == pytest.approx(tuple(exact), abs=0.006)


def test_no_errors_among_few_people_prove_little_however_many_their_scans():
    result = measure("", "", Design(10, 40, 1e-12).draw(np.random.default_rng(0)))
    assert result.eer == 0
    assert result.eer_interval[1] >= 1 - 0.025 ** (1 / 10)


def test_one_enrolled_person_who_draws_the_false_accepts_widens_the_interval():
    scores = Design(60, 6, 0.05).draw(np.random.default_rng(0))
    before = measure("", "", scores).verification[0]
    scores.matrix[::3, 0] += 9
    after = measure("", "", scores).verification[0]
    assert after["rate"] > before["rate"] - 0.1
    assert after["interval"][0] < before["interval"][0] - 0.3
