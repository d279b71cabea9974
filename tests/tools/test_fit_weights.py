"""The part of training that real scans have a say in, on simulated ones in their place."""

import numpy as np
import pytest

from nasion import write
from nasion.face.finder import default_detector
from nasion.matchers.default import DefaultMatcher
from nasion.matchers.default.score import Weights
from nasion.models.parameters import load_parameters
from tests.faces import camera_face
from tools import fit_weights as fitting
from tools.calibration_pairs import real_sets
from tools.fit_weights import Pairs, PairSet, fit_weights, validate

SCANS = [(p, c) for p in range(12) for c in ("frontal1", "frontal2", "smile", "yaw25_left")]


@pytest.fixture(autouse=True)
def few_iterations(monkeypatch):
    monkeypatch.setattr(fitting, "_MAX_ITERATIONS", 8)


@pytest.fixture(scope="module")
def sets(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("real") / "site").mkdir()
    for person, capture in SCANS:
        write(folder / f"{person}{capture}.ply", camera_face(person, capture).scan)
    rows = [f"{person}{capture}.ply,s{person:02}" for person, capture in SCANS]
    (folder / "scans.csv").write_text("\n".join(["path,subject", *rows]))
    return real_sets([folder / "scans.csv"], default_detector(), load_parameters("matcher"))


def test_a_manifest_gives_its_pairs_and_their_variants(sets):
    assert list(sets) == ["site", "site, grey", "site, small", "site, narrow"]
    assert [own.sets_threshold for own in sets.values()] == [True, False, False, False]
    plain, grey, small, _ = (own.pairs for own in sets.values())
    assert (len(plain.genuine), plain.genuine.sum()) == (48 * 47 // 2, 12 * 6)
    assert grey.evidence.is_grey.mean() > 0.8 and not plain.evidence.is_grey.any()
    assert small.evidence.odd_size.mean() > 0.5 > plain.evidence.odd_size.mean()


def test_training_scores_a_pair_as_the_matcher_does(sets):
    matcher, weights = DefaultMatcher(), Weights(*load_parameters("matcher")["weights"])
    first, *others = (matcher.describe(camera_face(*scan)) for scan in SCANS[:8])
    expected = matcher.compare([first], others)[0]
    np.testing.assert_allclose(sets["site"].pairs.scores(weights)[:7], expected, atol=0.05)


def test_the_weights_follow_the_pairs_and_the_threshold_holds(sets):
    pairs = Pairs.joined([sets["site"].pairs] * 2)  # enough of them for a threshold
    inflated = Pairs(pairs.evidence._replace(relief=pairs.evidence.relief + 2.5), pairs.subjects)
    weights, calibration = fit_weights({"site": PairSet(inflated, 1, sets_threshold=True)})
    strangers = ~pairs.genuine
    assert np.median(inflated.scores(Weights())[strangers]) > 0
    assert np.median(inflated.scores(weights)[strangers]) < -2 and min(weights) >= 0
    for color in (True, False):
        accepted = inflated.scores(weights, color) > calibration.threshold()
        assert accepted[strangers].mean() < 0.003
    assert (inflated.scores(weights)[pairs.genuine] > calibration.threshold()).mean() > 0.5


def test_validation_decides_on_people_that_the_fit_has_not_seen(sets, monkeypatch):
    pairs, fitted_on = Pairs.joined([sets["site"].pairs] * 8), []

    def watched(own):
        fitted_on.append(set(own["site"].pairs.subjects.ravel().tolist()))
        return fit_weights(own)

    monkeypatch.setattr(fitting, "fit_weights", watched)
    counts = validate({"site": PairSet(pairs, 1, sets_threshold=True)})["site"]
    assert fitted_on == [set(range(1, 12, 2)), set(range(0, 12, 2))]
    assert (counts["true_pairs"], counts["stranger_pairs"]) == (8 * 72, 8 * 480)
    assert counts["true_accepts"] > 8 * 36 and counts["false_accepts"] < 8 * 10
