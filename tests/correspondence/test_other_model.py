"""A face corresponds with the model that it was found with."""

import pickle
import shutil

import numpy as np
import pytest

from nasion import Scan
from nasion.correspondence import METHODS, Template, correspond
from nasion.errors import InputError
from nasion.face.finder import default_detector
from nasion.models import build_model
from nasion.models.face_model import builtin_model, load_face_model
from nasion.simulate import Simulator, head_from_face


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    """Narrower, with a triangle fewer, and with each landmark in the middle of its triangle."""
    folder = shutil.copytree(builtin_model().folder, tmp_path_factory.mktemp("models") / "narrow")
    with np.load(folder / "face_model.npz") as stored, np.load(folder / "landmarks.npz") as marks:
        arrays, landmarks = dict(stored), dict(marks)
    arrays["mean"][:, 0] *= 0.97
    arrays["triangles"] = arrays["triangles"][:-1]
    landmarks["weights"][:] = 1 / 3
    np.savez(folder / "face_model.npz", **arrays)
    np.savez(folder / "landmarks.npz", **landmarks)
    return load_face_model(folder)


@pytest.fixture(scope="module")
def other_face(other, shot):
    return default_detector(other).detect(shot.scan)


@pytest.mark.parametrize("method", METHODS)
def test_the_mesh_and_its_landmarks_are_that_models(other, other_face, method):
    mesh = correspond(pickle.loads(pickle.dumps(other_face)), method)
    assert mesh.points.shape == other.mean.shape and mesh.verdict.ok
    assert np.array_equal(mesh.triangles, other.triangles)
    on_mesh = other.landmarks_on(mesh.points).points
    if method == "model":  # they are the face's, which lie on the scan between the vertices
        assert np.array_equal(mesh.landmarks.points, other_face.landmarks.points)
    assert mesh.landmarks.points == pytest.approx(on_mesh, abs=0.7 if method == "model" else 1e-3)
    assert mesh.template_id.name == "narrow"


def test_the_two_models_meshes_dont_mix(other_face, face, mesh):
    theirs = correspond(other_face)
    assert np.array_equal(correspond(face).points, mesh.points)
    with pytest.raises(InputError, match=r"narrow .* built-in"):
        build_model([mesh, mesh, theirs])


def test_one_template_serves_both_models(simulator, other_face, face):
    template = Template(Scan(simulator.head.mean, simulator.head.triangles))
    ours, theirs = (correspond(found, template=template) for found in (face, other_face))
    assert theirs.template_id == ours.template_id and theirs.verdict.ok
    assert 0 < np.median(np.linalg.norm(theirs.points - ours.points, axis=1)) < 1.5


def test_a_simulated_head_has_its_models_landmarks(other):
    simulator = Simulator(head_from_face(other))
    shot = simulator.scan(simulator.person(1))
    errors = np.linalg.norm(
        shot.landmarks.points - other.landmarks_on(shot.vertices).points, axis=1
    )
    is_tip = np.array(other.landmark_names) == "pronasale"  # which is the foremost point instead
    assert errors[~is_tip].max() < 1e-3 and errors[is_tip] < 6
