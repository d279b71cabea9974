import shutil
from dataclasses import replace

import numpy as np
import pytest

from nasion import NasionError
from nasion.errors import InputError, PoorScanError
from nasion.evaluation import Evaluation, evaluate, runner
from nasion.evaluation.protocols import FRAV3D_TESTS
from nasion.io import Entry, read, write
from nasion.simulate import CAPTURE_NAMES
from tests.evaluation.toys import Nearest, write_feature, write_people


def test_a_users_matcher_is_scored_in_its_own_column_order(tmp_path):
    write_people(tmp_path)
    result = evaluate(tmp_path / "scans.csv", Nearest())["Nearest"]
    assert (result.rank1, result.eer) == (1, 0)
    assert result.counts == {
        "subjects": 5,
        "probes": 10,
        "failed_probes": 0,
        "strangers": 0,
        "genuine": 10,
        "impostor": 40,
    }
    assert result.verification == []  # 40 impostors can't resolve 1%
    assert result.rank1_interval == pytest.approx((0.025**0.2, 1), abs=0.03)  # of five people


def test_failed_probes_and_failed_gallery_scans_are_errors(tmp_path):
    entries = write_people(tmp_path)
    write_feature(tmp_path / "p0_front.ply", [99, 0, 0])
    (tmp_path / "p1_smile.ply").write_bytes(b"")
    found = evaluate(entries, Nearest(), gallery="front")
    result = found["Nearest"]
    assert result.rank1 == 0.7
    assert result.eer == pytest.approx(0.3)
    assert result.counts["impostor"] == 2 * 4 + 7 * 3
    assert result.captures["smile"] == {"probes": 5, "failed": 1, "rank1": 0.6, "eer": 0.4}
    causes = [(f.entry.path.name, f.cause) for f in found.failures]
    assert causes == [("p0_front.ply", "no face"), ("p1_smile.ply", "is empty")]
    assert not found.complete


@pytest.mark.parametrize("protocol", ["feret", "all-pairs"])
def test_a_matcher_that_fails_everywhere_gets_everything_wrong(tmp_path, protocol):
    class Blind(Nearest):
        def describe(self, scan):
            raise PoorScanError("no colour")

    found = evaluate(write_people(tmp_path), [Blind(), Nearest()], protocol=protocol)
    assert (found["Blind"].rank1, found["Blind"].eer, found["Nearest"].rank1) == (0, 1, 1)
    assert found["Blind"].open_set["rate_at_equal_error"] == 0
    assert len(found.failures) == 15


def test_a_nan_score_is_a_failure_and_never_an_eer_of_zero(tmp_path):
    class Patchy(Nearest):
        def scores(self, probes):
            scores = super().scores(probes)
            scores[0, 0] = np.nan  # an impostor's
            return scores

    found = evaluate(write_people(tmp_path), Patchy())
    assert found["Patchy"].eer == pytest.approx(0.1)
    assert [failure.cause for failure in found.failures] == ["the matcher gave NaN for a score"]


def test_a_probe_that_the_matcher_refuses_to_score_fails_alone(tmp_path):
    class Picky(Nearest):
        def scores(self, probes):
            if any(probe[0] == 7 for probe in probes):
                raise PoorScanError("too little seen")
            return super().scores(probes)

    entries = write_people(tmp_path)
    write_feature(entries[1].path, [7, 0, 0])
    found = evaluate(entries, Picky())
    assert (found["Picky"].rank1, found.failures[0].cause) == (0.9, "too little seen")


def test_subjects_without_a_gallery_scan_are_strangers(tmp_path):
    result = evaluate(write_people(tmp_path)[1:], Nearest(), gallery="front")["Nearest"]
    assert (result.rank1, result.counts["strangers"], result.counts["impostor"]) == (1, 2, 32)


@pytest.mark.parametrize("protocol", ["feret", "all-pairs"])
@pytest.mark.parametrize("how", ["same path", "other path", "copy", "other format"])
def test_a_scan_both_trained_on_and_probed_is_refused(tmp_path, protocol, how):
    entries = write_people(tmp_path)
    twin = {"same path": entries[0].path, "other path": tmp_path / "x" / ".." / "p0_front.ply"}.get(
        how
    )
    (tmp_path / "x").mkdir()
    if how == "copy":
        shutil.copy(entries[0].path, twin := tmp_path / "copy.ply")
    elif how == "other format":
        write(twin := tmp_path / "copy.obj", read(entries[0].path))
    with pytest.raises(InputError, match="both trained on and probed"):
        evaluate([*entries, Entry(twin, "p0", "again")], Nearest(), protocol=protocol)


def test_frav3d_runs_fifteen_tests_and_describes_each_scan_once(tmp_path):
    entries, matcher = write_people(tmp_path, 3, CAPTURE_NAMES), Nearest()
    found = evaluate(entries, {"mine": matcher}, protocol="frav3d")
    assert sorted(matcher.described) == sorted(entry.path.name for entry in entries)
    probes = [found["mine", test].counts["probes"] // 3 for test in range(1, 16)]
    assert probes == [1, 1, 1, 2, 2, 1, 2, 2, 1, 2, 2, 3, 4, 2, 2]
    assert all(not set(training) & set(probed) for training, probed in FRAV3D_TESTS)
    assert found.table().rows[10] == ["11", "3 frontal, yaw5", "frontal, yaw5", "0.00"]


def test_frav3d_names_the_captures_that_it_lacks(tmp_path):
    entries = write_people(tmp_path, 2, [*CAPTURE_NAMES[:4], "smile"])
    found = evaluate(entries, Nearest(), protocol="frav3d")
    assert [result.test for result in found.results] == ["1", "2", "15"]
    assert found.as_dict()["skipped_tests"]["14"] == ["open_mouth"]


def test_all_pairs_compares_every_scan_with_every_other(tmp_path):
    entries = write_people(tmp_path)[:-2]  # the last subject has one scan
    result = evaluate(entries, Nearest(), protocol="all-pairs")["Nearest"]
    features = np.array([read(entry.path).points[0] for entry in entries])
    expected = -np.linalg.norm(features[:, None] - features, axis=2)
    np.fill_diagonal(expected, np.nan)
    np.testing.assert_allclose(result.scores.matrix, expected, rtol=1e-6)
    assert (result.counts["genuine"], result.counts["impostor"], result.rank1) == (24, 132, 1)
    assert result.verification == []  # 66 distinct pairs


def test_all_pairs_never_scores_a_probe_on_a_fit_that_learned_from_it(tmp_path):
    class Memorising(Nearest):
        def scores(self, probes):
            scores = super().scores(probes)
            return scores + 100 * (scores == 0).any(axis=1, keepdims=True)

    found = evaluate(write_people(tmp_path)[:13], [Memorising(), Nearest()], protocol="all-pairs")
    np.testing.assert_array_equal(found["Memorising"].scores.matrix, found["Nearest"].scores.matrix)


@pytest.mark.parametrize(("learns", "enrolled"), [(False, {16}), (True, {8})])
def test_all_pairs_believes_a_matcher_that_says_whether_it_learns(tmp_path, learns, enrolled):
    sizes = set()

    class Declaring(Nearest):
        def fit(self, templates, subjects):
            sizes.add(len(templates))
            return super().fit(templates, subjects)

    Declaring.learns = learns
    evaluate(write_people(tmp_path, 4, "abcd"), Declaring(), protocol="all-pairs")
    assert sizes == enrolled


def test_a_rerun_describes_and_scores_only_what_changed(tmp_path, monkeypatch):
    entries = write_people(tmp_path)
    monkeypatch.setattr(Evaluation, "write", lambda *_, **__: None)

    def rerun():
        matcher = Nearest()
        monkeypatch.setattr(runner, "make_matcher", lambda name: matcher)
        found = evaluate(entries, "toy", output=tmp_path / "out")
        fresh = evaluate(entries, Nearest())
        np.testing.assert_array_equal(found["toy"].scores.matrix, fresh["Nearest"].scores.matrix)
        return len(matcher.described), matcher.probed

    assert rerun() == (15, 10)
    assert rerun() == (0, 0)
    write_feature(entries[1].path, [1, 1, 1])
    assert rerun() == (1, 1)
    write_feature(entries[0].path, [2, 2, 2])
    assert rerun() == (1, 10)
    entries[0], entries[3] = replace(entries[0], subject="p1"), replace(entries[3], subject="p0")
    assert rerun() == (0, 10)


def test_intervals_widen_when_a_subjects_scans_err_together(tmp_path):
    def interval(failing):
        entries = write_people(tmp_path, 8, "abcdefgh", noise=0.001)
        for index in failing:
            write_feature(entries[index].path, [99, 0, 0])
        result = evaluate(entries, Nearest())["Nearest"]
        assert result.eer_interval[0] <= result.eer == 0.125 <= result.eer_interval[1]
        assert result.rank1_interval[0] <= result.rank1 <= result.rank1_interval[1]
        return result.eer_interval

    together, apart = interval(range(1, 8)), interval(range(1, 56, 8))
    assert together[0] < apart[0] / 3 and together[1] > apart[1]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"gallery": "frontal"}, "the manifest has front, smile, turn"),
        ({"protocol": "frav3d"}, "no frav3d test can run"),
        ({"protocol": "other"}, "use one of feret"),
        ({"protocol": "all-pairs", "gallery": "front"}, "only feret"),
        ({"matchers": Nearest}, "is no matcher"),
        ({"matchers": []}, "at least one"),
    ],
)
def test_wrong_settings_name_the_remedy(tmp_path, settings, message):
    with pytest.raises(NasionError, match=message):
        evaluate(write_people(tmp_path, 2), **{"matchers": Nearest(), **settings})
