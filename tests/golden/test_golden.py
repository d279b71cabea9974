"""Today's answers against the recorded ones. `answers.py` says how to record them again."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from nasion.matchers.default import builtin_calibration
from tests.golden import answers


@pytest.fixture(scope="module")
def golden():
    return answers.recorded()


@pytest.fixture(scope="module")
def today():
    return answers.work_out()


def test_the_landmarks_stay(golden, today):
    assert np.linalg.norm(today["landmarks"] - golden["landmarks"], axis=2).max() < 0.1


def test_the_fit_and_the_skin_stay(golden, today):
    assert_allclose(today["identity"], golden["identity"], atol=0.2)
    assert_allclose(today["noise"], golden["noise"], atol=0.002)
    assert (today["observed"] != golden["observed"]).mean(1).max() < 0.002


def test_templates_change_only_with_the_parameters_id(golden, today):
    answers.check_parameters_id(golden, today)
    assert today["parameters_id"] == golden["parameters_id"], "record the answers again"


@pytest.mark.parametrize("plane", answers.PLANES)
def test_that_check_notices_a_negated_plane_unless_the_id_is_new(golden, plane):
    changed = golden | {"templates": golden["templates"].copy()}
    changed["templates"].view(answers.TEMPLATE)[plane] *= -1
    with pytest.raises(AssertionError, match=plane):
        answers.check_parameters_id(golden, changed)
    answers.check_parameters_id(golden, changed | {"parameters_id": "another"})


@pytest.mark.parametrize("name", ["scores", "shape_scores", "parts"])
def test_stored_templates_score_as_they_did(golden, name):
    found = answers.scores_of(answers.templates_in(golden))
    assert_allclose(found[name], golden[name], atol=0.002)


@pytest.mark.parametrize("name", ["scores", "shape_scores"])
def test_scans_score_as_they_did(golden, today, name):
    # A scan scores about 80 against itself, and there a step of its typicality counts for 0.03.
    assert_allclose(today[name], golden[name], atol=0.12, rtol=0.002)


def test_the_built_in_thresholds_stay():
    thresholds = [builtin_calibration().threshold(rate) for rate in (1e-3, 1e-6)]
    assert thresholds == pytest.approx([3.995, 8.463], abs=1e-3)
