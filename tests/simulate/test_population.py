from dataclasses import replace

import numpy as np
import pytest

from nasion import InputError
from nasion.simulate import Anatomy, Capture, Label, Simulator, random_anatomy
from tools.makehuman import LANDMARK_VERTICES, LINEAGES, head_of_all_ages, load_makehuman


@pytest.fixture(scope="module")
def simulator():
    return Simulator()


def moves(simulator, anatomy):
    """Of each landmark and each vertex, from the same person as a plain adult."""
    before, after = (simulator.person(1, each).head.points for each in (None, anatomy))
    return simulator.head.landmarks_on(after - before), np.linalg.norm(after - before, axis=1)


def test_each_anomaly_moves_its_own_part_by_its_amount(simulator):
    marks, _ = moves(simulator, Anatomy(jaw=-12))
    assert marks["gnathion"][2] == pytest.approx(-12, abs=1) and not marks["pronasale"].any()
    marks, _ = moves(simulator, Anatomy(asymmetry=6))
    assert marks["gnathion"][0] == pytest.approx(6, abs=1) and abs(marks["nasion"][0]) < 0.2
    marks, _ = moves(simulator, Anatomy(flat_nose=1))
    assert marks["pronasale"][2] < -15 and not marks["cheilion_left"].any()
    marks, distances = moves(simulator, Anatomy(cleft=10))
    x, y, _ = simulator.head.mean[distances.argmax()]
    assert distances.max() == pytest.approx(10.6, abs=1.5) and 0 < x < 13 and -40 < y < -10
    assert moves(simulator, Anatomy(swelling=9))[1].max() == pytest.approx(9, abs=0.01)


def test_a_face_grows(simulator):
    heights = [
        simulator.scan(simulator.person(1, Anatomy(age))).landmarks.distance("nasion", "gnathion")
        for age in (0, 1, 5, 12, 25)
    ]
    assert heights == sorted(heights) and 0.42 < heights[0] / heights[-1] < 0.56


def test_children_have_no_beards(simulator):
    assert all(Label.BEARD not in simulator.person(s, Anatomy(9)).head.labels for s in range(20))


def test_a_mask_hides_the_nose_and_the_mouth_but_not_the_eyes(simulator):
    shot = simulator.scan(simulator.person(1), Capture(occluder="mask"))
    for name, label in (
        ("pronasale", Label.HAND),
        ("cheilion_left", Label.HAND),
        ("nasion", Label.FACE),
    ):
        offsets = shot.scan.points[:, :2] - shot.landmarks[name][:2]
        assert shot.labels[np.linalg.norm(offsets, axis=1).argmin()] == label


def test_the_wide_population_has_every_age_and_kind():
    rng = np.random.default_rng(0)
    people = [random_anatomy(rng) for _ in range(300)]
    assert min(p.age for p in people) < 0.1 and max(p.age for p in people) > 85
    for kind in ("jaw", "asymmetry", "cleft", "swelling", "flat_nose"):
        assert 5 < sum(bool(getattr(p, kind)) for p in people) < 100


def test_impossible_anatomies_are_refused(simulator):
    for wrong in ({"age": -1}, {"age": 120}, {"jaw": np.nan}):
        with pytest.raises(InputError, match="anatomy"):
            Anatomy(**wrong)
    with pytest.raises(InputError, match="no growth"):
        Simulator(replace(simulator.head, growth=None)).person(1, Anatomy(3))


def test_makehumans_growth_keeps_its_proportions_on_the_other_head(data):
    head, source = head_of_all_ages(), load_makehuman()

    def proportion(points):
        """Of the nose's height to the distance between the eyes' outer corners."""
        return np.linalg.norm(points[1] - points[3]) / np.linalg.norm(points[7] - points[8])

    theirs = [
        proportion(source.head(LINEAGES[0], s)[list(LANDMARK_VERTICES)]) for s in ("baby", "young")
    ]
    ours = [proportion(head.landmarks_on(head.mean + g).points) for g in (head.growth[0, 0], 0)]
    assert ours[0] / ours[1] == pytest.approx(theirs[0] / theirs[1], abs=0.05)
    assert ours[0] < 0.9 * ours[1]
