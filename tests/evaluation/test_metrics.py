import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sklearn_metrics

from nasion.errors import InputError
from nasion.evaluation import (
    cmc_curve,
    equal_error_rate,
    open_set_curve,
    rank_one_rate,
    roc_curve,
    verification_rate,
)

tied_scores = st.lists(st.integers(-6, 6), min_size=1, max_size=40)


def sklearn_roc(genuine, impostor):
    truth = [1] * len(genuine) + [0] * len(impostor)
    return sklearn_metrics.roc_curve(truth, [*genuine, *impostor], drop_intermediate=False)[:2]


@given(tied_scores, tied_scores)
def test_eer_is_where_the_roc_of_scikit_learn_crosses(genuine, impostor):
    accept, verified = sklearn_roc(genuine, impostor)
    expected = np.interp(0, accept + verified - 1, accept)
    assert equal_error_rate(genuine, impostor) == pytest.approx(expected)


@given(tied_scores, tied_scores)
def test_the_corners_enclose_the_area_of_the_whole_curve(genuine, impostor):
    roc = roc_curve(genuine, impostor)
    area = sklearn_metrics.auc(roc.false_accept, 1 - roc.false_reject)
    assert area == pytest.approx(sklearn_metrics.auc(*sklearn_roc(genuine, impostor)))


@given(tied_scores, st.lists(st.integers(-6, 6), min_size=10), st.sampled_from([0.1, 0.3, 1]))
def test_verification_never_exceeds_its_false_accept_rate(genuine, impostor, rate):
    accept, verified = sklearn_roc(genuine, impostor)
    found, threshold = roc_curve(genuine, impostor).operating_point(rate)
    assert found == pytest.approx(verified[accept <= rate].max())
    assert np.mean(np.array(impostor) >= threshold) <= rate
    assert np.mean(np.array(genuine) >= threshold) == pytest.approx(found)


@pytest.mark.parametrize(
    ("genuine", "impostor", "expected"),
    [
        ([2, 3], [0, 1], 0),
        ([0, 1], [2, 3], 1),
        ([1, 1], [1, 1, 1], 0.5),
        ([-np.inf, 5, 6, 7], [0, 1, 2, 3], 0.25),
        ([-np.inf], [0], 1),
    ],
)
def test_known_equal_error_rates(genuine, impostor, expected):
    assert equal_error_rate(genuine, impostor) == expected


def test_a_failure_is_accepted_at_no_rate():
    assert verification_rate([-np.inf, 1], [0, 0], 1) == 0.5


@pytest.mark.parametrize("bad", [[np.nan, 5], [np.inf], [], ["a"]])
def test_scores_that_mean_nothing_are_refused(bad):
    with pytest.raises(InputError):
        equal_error_rate(bad, [0, 1])
    with pytest.raises(InputError):
        equal_error_rate([8, 9], bad)


def test_a_rate_too_fine_for_the_impostors_is_refused():
    assert verification_rate([2000], np.arange(1000), 0.001) == 1
    with pytest.raises(InputError, match=r"999 impostor scores can't resolve .* it takes 1,000"):
        verification_rate([2000], np.arange(999), 0.001)


def test_the_callers_scores_stay_in_their_order():
    scores = np.array([3.0, 1.0, 2.0])
    roc = pickle.loads(pickle.dumps(roc_curve(scores, scores)))
    assert scores.tolist() == [3, 1, 2]
    assert "EER 50.00%" in repr(roc)


def test_cmc_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    scores, subjects = rng.normal(size=(60, 8)), np.arange(60) % 8
    expected = [sklearn_metrics.top_k_accuracy_score(subjects, scores, k=k) for k in range(1, 8)]
    assert cmc_curve(scores, subjects, range(8)) == pytest.approx([*expected, 1])


def test_ties_and_failures_count_against_the_probe_and_strangers_are_left_out():
    scores = [[1, 1, 0], [0, 2, 1], [-np.inf] * 3, [9, 9, 9]]
    assert cmc_curve(scores, "abcx", "abc") == pytest.approx([1 / 3, 2 / 3, 2 / 3])


def test_a_subject_with_several_columns_takes_one_place():
    assert cmc_curve([[5, 3, 4]], "b", "aba").tolist() == [0, 1]
    assert rank_one_rate([[1, 3, 4]], "a", "aba") == 1


def test_open_set_rates_follow_their_definition():
    rng = np.random.default_rng(1)
    subjects = np.arange(50) % 6  # subject 5 is a stranger
    own = subjects[:, None] == np.arange(5)
    scores = np.round(rng.normal(size=(50, 5)) + 2 * own, 1)
    best_wrong = np.where(own, -np.inf, scores).max(axis=1)
    mates = scores[own]
    first = mates > best_wrong[subjects < 5]
    curve = open_set_curve(scores, subjects, range(5))
    for i, threshold in enumerate(curve.thresholds[:-1]):
        assert curve.false_accept[i] == pytest.approx(np.mean(best_wrong >= threshold))
        assert 1 - curve.false_reject[i] == pytest.approx(np.mean(first & (mates >= threshold)))


def test_a_matrix_of_the_wrong_shape_is_refused():
    with pytest.raises(InputError, match=r"\(2, 3\), not \(3, 2\)"):
        cmc_curve(np.zeros((3, 2)), "ab", "abc")
