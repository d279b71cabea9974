import numpy as np
import pytest

from nasion import Scan, correspond, write
from nasion.correspondence import Template
from nasion.errors import NasionWarning
from nasion.models import build_model
from nasion.models.face_model import builtin_model
from nasion.models.procrustes import rms
from nasion.plots.models import plot_modes
from nasion.simulate import Scanner, Simulator
from nasion.workflows.model import model_meshes

FACE = builtin_model()


@pytest.fixture(scope="module")
def meshes():
    """On a template of the user's, from scans with y down and z away."""
    template, simulator = Template(Scan(FACE.mean[:, [2, 0, 1]], FACE.triangles[::-1])), Simulator()
    shots = (simulator.scan(simulator.person(i), scanner=Scanner.depth_camera()) for i in range(3))
    return [correspond(shot.scan, template=template) for shot in shots]


def is_upright(model):
    return rms(model.mean - model.mean.mean(0) - (FACE.mean - FACE.mean.mean(0))) < 8


def test_the_model_of_corresponded_meshes_is_upright(meshes):
    assert is_upright(build_model(meshes))


def test_the_model_of_their_files_is_upright_and_knows_what_was_observed(meshes, tmp_path):
    for number, mesh in enumerate(meshes):
        write(tmp_path / "meshes" / f"{number}.ply", mesh)
    model = model_meshes([tmp_path / "meshes"], tmp_path / "faces.npz").model
    assert is_upright(model)
    assert np.array_equal(model.observations, sum(mesh.observed for mesh in meshes))


def test_an_obj_that_has_lost_what_was_observed_is_warned_of(meshes, tmp_path):
    for number, mesh in enumerate(meshes):
        write(tmp_path / "meshes" / f"{number}.obj", Scan(mesh.points, mesh.triangles))
    with pytest.warns(NasionWarning, match="observed"):
        model_meshes([tmp_path / "meshes"], tmp_path / "faces.npz")


def test_a_model_in_any_frame_is_drawn_upright(meshes):
    turned = build_model(Scan(m.points, m.triangles, observed=m.observed) for m in meshes)
    assert not is_upright(turned)
    first, second = (
        plot_modes(model, 1).axes[1].images[0].get_array().astype(int)
        for model in (turned, build_model(meshes))
    )
    assert np.abs(first - second).mean() < 4
