import pickle

import numpy as np
import pytest

from nasion import Scan
from nasion.errors import InputError
from nasion.models.building import build_model
from nasion.models.face_model import builtin_model
from nasion.models.procrustes import align_to_mean, aligned, rms


def test_the_model_finds_the_ways_in_which_faces_vary_and_not_their_poses(model, draw_face):
    assert len(model.variances) == 6
    assert model.distance_from_face_space(draw_face(99)) < 0.15
    assert rms(model.mean - builtin_model().mean) < 2


def test_a_coefficient_of_one_is_one_standard_deviation(model, draw_face):
    coefficients = np.array([model.project(draw_face(person)) for person in range(30)])
    assert coefficients.std(0, ddof=1) == pytest.approx(1, abs=1e-3)
    assert model.reconstruct([0, 1]) == pytest.approx(model.mean + model.modes[1], abs=1e-4)


def test_projecting_a_sample_in_any_pose_gives_its_coefficients_back(model):
    coefficients = np.random.default_rng(4).normal(size=6)
    sample = model.sample(4)
    assert model.project(sample) == pytest.approx(coefficients, abs=1e-4)
    assert model.project(sample.points[:, [1, 2, 0]] + 70) == pytest.approx(coefficients, abs=1e-3)


def test_distances(model):
    first, second = model.reconstruct([[1, 0, 2], [1, 3, -2]])
    assert model.distance(first, second, "mahalanobis") == pytest.approx(5, abs=1e-3)
    assert model.distance(first, second) == pytest.approx(rms(first - second), abs=1e-3)


def test_colour_is_rebuilt(model, draw_face):
    colors = draw_face(99).colors
    rebuilt = model.reconstruct_colors(model.project_colors(colors))
    assert np.abs(rebuilt.astype(int) - colors).mean() < 1
    assert model.sample(0).colors.shape == colors.shape


def test_the_four_kinds_of_recognition(model, draw_face):
    gallery = {f"s{person}": draw_face(person) for person in range(5)}
    assert model.recognize(draw_face(3, take=1), gallery).subject == "s3"
    assert model.recognize(draw_face(77), gallery).kind == "unknown"
    for person, near in ((3, True), (77, False)):
        crumpled = draw_face(person).points + np.random.default_rng(0).normal(
            0, 3, model.mean.shape
        )
        found = model.recognize(crumpled, gallery)
        assert (found.kind, found.subject, found.near_subject) == ("not a face", None, near)


def test_alignment_ends_where_the_mean_stands_still():
    shapes = np.random.default_rng(0).normal(size=(6, 13, 3)) + 5 * np.eye(13, 3)
    sizes = shapes.var(1).sum(1)
    mean = align_to_mean(shapes)
    assert np.mean([aligned(shape, mean) for shape in shapes], 0) == pytest.approx(mean, abs=1e-5)
    assert shapes.var(1).sum(1) == pytest.approx(sizes)


def test_it_pickles_and_prints(model):
    assert "6 modes" in repr(pickle.loads(pickle.dumps(model)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda mesh: mesh.points[:-1], "other vertices"),
        (lambda mesh: Scan(mesh.points, mesh.triangles[::-1]), "other vertices or triangles"),
        (lambda mesh: mesh.points / 1000, "one unit"),
        (lambda mesh: mesh.points * np.nan, "finite"),
    ],
)
def test_a_mesh_that_does_not_belong_is_named(draw_face, spoil, cause):
    with pytest.raises(InputError, match=f"mesh 2.*{cause}"):
        build_model([draw_face(0), draw_face(1), spoil(draw_face(2))])


@pytest.mark.parametrize("count", [0, 1, 2])
def test_too_few_meshes_are_refused(draw_face, count):
    with pytest.raises(InputError, match="meshes"):
        build_model(map(draw_face, range(count)))
