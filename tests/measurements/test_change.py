from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import nasion
from bench.changes import Upright, chin_set_back, pushed, with_inner_layers
from bench.swellings import SITES, fuller_cheeks, posed, remeshed, swelling
from nasion.arrays import transformed
from nasion.measurements.regions import region_mask
from nasion.simulate import Scanner, Simulator
from nasion.simulate.mesh import rotation, smoothstep
from nasion.threads import get_threads, set_threads
from tests.faces import CAMERA, simulated_face
from tests.measurements.changed_faces import (
    CENTER,
    MEAN,
    bump,
    cloud,
    flagged_as,
    head,
    true_volume,
    vertex_at,
    without,
)

CHEEK, JAW = (45, -5, -40), (-50, -55, -68)
FINE = Scanner.laser(20_000)


@cache
def before():
    return nasion.find_face(cloud(head().scan))


def after(field, **sampling):
    return cloud(head().changed(field), seed=1, **sampling)


def close_to(truth):
    return pytest.approx(truth, rel=0.05, abs=0.3)


def test_a_swelling_is_measured_between_any_poses_units_and_samplings():
    rng, field = np.random.default_rng(4), bump(head(), CHEEK, 30, 6)
    first = nasion.Scan(before().scan.points @ rotation(70, 20, 130) / 1000 + 2)
    second = posed(remeshed(head().changed(field), 2, 0.1, rng), rng)
    found, truth = nasion.change(first, second), true_volume(head(), field)
    assert found.verdict.ok and abs(found.volume - truth) < found.uncertainty < 0.5
    assert found.distances.shape == (4637,) and 5.6 < np.nanmax(found.distances) < 6.2
    assert sum(found.volumes.values()) == pytest.approx(found.volume)
    assert found.volumes["cheek_left"] > 0.9 * truth and found.volumes["cheek_right"] == 0
    assert found.changed[vertex_at(CHEEK)] and not (found.changed & found.stable)[vertex_at(CHEEK)]
    laid = transformed(second.points, found.before_from_after)
    gaps = nasion.closest_points(laid, second.triangles, found.points[found.stable]).distances
    assert np.median(gaps) * 1000 < 0.15


def test_no_change_is_no_volume():
    found = nasion.change(before(), after(lambda points: points, noise=0.4))
    assert found.volume == 0 and found.rms < 0.25 and found.verdict.ok and not found.changed.any()


def test_a_swelling_under_the_jaw_counts_past_the_outline_and_either_way_round():
    field = bump(head(), JAW, 44, 14)
    swollen, truth = nasion.find_face(after(field)), true_volume(head(), field)
    grown, shrunk = nasion.change(before(), swollen), nasion.change(swollen, before())
    on_template = np.nansum(grown.distances * swollen.model.vertex_areas) / 1000
    assert on_template < 0.7 * truth
    assert (grown.volume, shrunk.volume) == (close_to(truth), close_to(-truth))
    assert np.isfinite(grown.distances[vertex_at(JAW)]) and not flagged_as(grown)


def test_a_low_change_over_half_the_face_is_neither_aligned_away_nor_background():
    def fuller(points):
        outward = points - CENTER
        shares = smoothstep(points[:, 1], 20, -25) * smoothstep(points[:, 1], -115, -85)
        shares *= smoothstep(points[:, 2], -115, -70)
        return points + outward * (2 * shares / np.linalg.norm(outward, axis=1))[:, None]

    found = nasion.change(before(), after(fuller))
    assert found.volume == close_to(true_volume(head(), fuller))
    assert found.regions["forehead"].rms < 0.15


def test_a_child_keeps_its_size():
    field = bump(head(), CHEEK, 35, -8)
    small = (nasion.Scan(scan.points * 0.7) for scan in (before().scan, after(field)))
    found = nasion.change(*small)
    assert found.volume == pytest.approx(true_volume(head(), field) * 0.7**3, rel=0.05)
    assert np.nanmin(found.distances) == pytest.approx(-5.6, abs=0.4)


def test_landmarks_move_in_the_faces_own_directions():
    tip = head().mesh.landmarks["pronasale"]
    turned = nasion.Scan(before().scan.points @ rotation(0, 90, 90) / 10)
    found = nasion.change(turned, after(pushed(tip, 30, np.array([3, 0, -4]))))
    assert found.movements["pronasale"] == pytest.approx([3, 0, -4], abs=1.2)
    assert np.linalg.norm(found.movements["glabella"]) < 1.5
    assert found.source["pronasale"] == "measured" and not flagged_as(found)


def test_the_users_stable_region_stands_though_it_moved():
    def forward(points):
        return points + np.outer(smoothstep(points[:, 1], -15, -45), [0, 0, 3])

    moved = nasion.find_face(after(forward))
    by_name = nasion.change(before(), moved, stable=["forehead", "nasal_bridge"])
    by_mask = nasion.change(before(), moved, stable=MEAN[:, 1] < -50)
    assert not by_name.stable[~region_mask(["forehead", "nasal_bridge"])].any()
    assert by_name.regions["forehead"].rms < 0.15 and by_name.volumes["chin"] > 2
    assert by_mask.regions["chin"].rms < 0.15 and by_mask.volumes["forehead"] < -5


def test_a_region_that_neither_scan_shows_gives_blanks():
    cropped = without(before().scan, lambda points: points[:, 1] > 40)
    found = nasion.change(cropped, before(), stable=MEAN[:, 1] > 60)
    assert "not_superimposed" in found.verdict.codes
    assert np.isnan([found.volume, found.rms, *found.volumes.values(), *found.distances]).all()


def test_a_swelling_that_runs_off_the_scan_is_said_and_a_small_hole_is_bridged():
    field, center = bump(head(), CHEEK, 35, 8), head().mesh.points[vertex_at(CHEEK)]
    swollen, truth, top = after(field), true_volume(head(), field), field(center[None])
    cut = nasion.change(before(), without(swollen, lambda p: p[:, 0] > top[0, 0]))
    assert flagged_as(cut) == {"change_cut_off"} and 0.2 * truth < cut.volume < 0.7 * truth
    holed = without(swollen, lambda p: np.linalg.norm(p - top, axis=1) < 6)
    found = nasion.change(before(), holed)
    assert found.volume == close_to(truth) and not flagged_as(found)


@pytest.mark.parametrize("width", [45, 0.1])
def test_a_bent_neck_or_a_collar_is_no_change_of_the_face(width):
    def moved(points):
        shares = smoothstep(points[:, 2], -80, -80 - width) * smoothstep(points[:, 1], -20, -50)
        return points + (points - CENTER) * shares[:, None] / 10

    first, second = (
        without(scan, lambda points: points[:, 2] < -120) for scan in (before().scan, after(moved))
    )
    assert true_volume(head(), moved) > 10 and abs(nasion.change(first, second).volume) < 0.3


def test_surfaces_under_the_skin_are_passed_over():
    field = bump(head(), CHEEK, 35, 9)
    swollen = Upright(head().changed(field), head().mesh)
    found = nasion.change(*(with_inner_layers(face, [5]) for face in (head(), swollen)))
    assert found.volume == close_to(true_volume(head(), field))
    assert np.nanmax(found.distances) == pytest.approx(9, abs=0.5)


def test_a_smooth_covering_counts_as_a_swelling_only_if_one_scan_has_it():
    field = bump(head(), (20, 78, -30), 24, 8)
    covered = np.linalg.norm(MEAN - (20, 78, -30), axis=1) < 16
    swollen = replace(nasion.find_face(after(field)), covered=covered)
    assert nasion.change(before(), swollen).volume == close_to(true_volume(head(), field))
    hairy = nasion.change(replace(before(), covered=covered), swollen)
    assert np.isnan(hairy.distances[covered]).all() and hairy.volume < 0.5


def test_a_moved_eyelid_holds_no_volume():
    field = bump(head(), (32, 30, -36), 11, 1.5)
    found = nasion.change(before(), after(field))
    assert np.nanmax(found.distances) > 1 and found.volume == 0


def test_a_noisy_scans_swelling_counts_though_the_mesh_does_not_follow_it():
    field = bump(head(), CHEEK, 30, 14)
    first, second = cloud(head().scan, noise=1.8), nasion.find_face(after(field, noise=1.8))
    assert second.covered.sum() > 20
    assert nasion.change(first, second).volume == pytest.approx(true_volume(head(), field), rel=0.1)


@pytest.mark.parametrize(("person", "scanner"), [(1, FINE), (2, FINE), (3, CAMERA)])
def test_two_scans_at_rest_hold_no_volume(person, scanner):
    found = nasion.change(*(simulated_face(person, c, scanner) for c in ("frontal1", "frontal2")))
    assert abs(found.volume) < 0.3 < found.uncertainty and found.noise > 0.1
    assert not flagged_as(found)


def test_a_swelling_stands_out_between_two_separate_scans():
    second = Upright.of(simulated_face(2, "frontal2", FINE).scan)
    field = bump(second, (35, -10, -35), 25, 6)
    found = nasion.change(simulated_face(2, "frontal1", FINE), second.changed(field))
    assert found.volume == close_to(true_volume(second, field))


@pytest.mark.parametrize("scanner", [FINE, CAMERA])
def test_two_people_are_told_and_get_no_volume(scanner):
    found = nasion.change(*(simulated_face(person, "frontal1", scanner) for person in (1, 2)))
    assert flagged_as(found) == {"different_people"}
    assert np.isnan(found.volume) and found.rms > 1


@pytest.mark.parametrize("expression", ["smile", "open_mouth", "brows_up"])
def test_two_expressions_are_told(expression):
    simulator, capture = Simulator(), nasion.simulate.Capture(expression={expression: 1})
    scan = simulator.scan(simulator.person(1), capture, FINE).scan
    codes = flagged_as(nasion.change(simulated_face(1, "frontal1", FINE), scan))
    assert codes - {"change_cut_off"} == {"different_expressions"}


def test_jaw_surgery_is_one_person_with_one_expression():
    found = nasion.change(before(), after(chin_set_back(head().mesh.landmarks, 10)))
    assert flagged_as(found) <= {"change_cut_off"}
    assert found.movements["pogonion"][2] == pytest.approx(-10, abs=2)


@pytest.mark.parametrize("growth", [-0.012, 0.04])
def test_growth_is_measured_and_has_a_volume_only_from_a_named_region(growth):
    grown = nasion.find_face(after(lambda points: points * (1 + growth)))
    found = nasion.change(before(), grown)
    assert found.growth == pytest.approx(growth, abs=0.002) and flagged_as(found) == {"growth"}
    assert np.isnan(found.volume) and "stable region" in found.reasons["volume"]
    named = nasion.change(before(), grown, stable=["forehead", "nasal_bridge"])
    on_template = np.nansum(named.distances * grown.model.vertex_areas) / 1000
    assert named.volume / on_template > 0.7 and on_template / growth > 100


def test_broad_low_cheeks_between_two_separate_scans_are_not_background():
    """One pair's reading moves by 2 ml with the least change to the fit, so five are judged."""
    covered = 0
    for person in (5, 4, 3, 1, 2):
        first = simulated_face(person, "frontal1", FINE)
        second = Upright.of(simulated_face(person, "frontal2", FINE).scan)
        field = fuller_cheeks(second, 60, 2.2, (-1, 1))
        found, truth = nasion.change(first, second.changed(field)), true_volume(second, field)
        assert truth / 2 < found.volume < 1.5 * truth and found.growth == 0
        assert abs(found.regions["forehead"].mean) < 0.15
        covered += abs(found.volume - truth) < found.uncertainty < 0.6 * truth
    assert covered >= 3

    field = fuller_cheeks(second, 60, 0.9, (-1, 1))
    faint = nasion.change(first, second.changed(field))
    assert faint.volume == 0 and flagged_as(faint) == {"unstable"}
    assert faint.uncertainty > 0.6 * true_volume(second, field)


def test_each_scans_problems_are_named_once():
    face = nasion.find_face(without(before().scan, lambda p: np.hypot(p[:, 0] - 30, p[:, 1]) < 26))
    verdict = nasion.change(face, face).verdict
    assert verdict.codes == face.verdict.codes != ()
    assert "before: " in verdict.problems[0] and "after: " in verdict.problems[0]


def test_the_thread_count_changes_nothing():
    swollen, threads, found = nasion.find_face(after(bump(head(), CHEEK, 30, 4))), get_threads(), []
    try:
        for count in (1, 3):
            set_threads(count)
            found.append(nasion.change(before(), swollen))
    finally:
        set_threads(threads)
    assert found[0].volume == found[1].volume
    assert np.array_equal(found[0].distances, found[1].distances, equal_nan=True)


def test_a_real_face_with_a_swelling_under_its_jaw(data):
    face, rng = Upright.of(nasion.read(data / "faces" / "james.obj")), np.random.default_rng(0)
    field = swelling(face, SITES["under the jaw"], rng)
    found = nasion.change(posed(face.scan, rng), posed(cloud(face.changed(field)), rng))
    assert found.volume == close_to(true_volume(face, field)) and found.verdict.ok
