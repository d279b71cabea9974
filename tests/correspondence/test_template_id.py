"""Meshes and shape models know their template, and those of another are refused."""

from dataclasses import replace

import numpy as np
import pytest

from nasion import Scan, read, write
from nasion.correspondence import Template, TemplateId, correspond, correspond_group, mean_template
from nasion.errors import InputError, ReadError
from nasion.models import build_model, load_model, save_model
from nasion.models.face_model import builtin_model

FACE = builtin_model()


@pytest.fixture(scope="module")
def scans(simulator):
    return [simulator.scan(simulator.person(seed)).scan for seed in range(3)]


@pytest.fixture(scope="module")
def meshes(scans):
    return [correspond(scan) for scan in scans]


@pytest.fixture(scope="module")
def model(meshes):
    return build_model(meshes)


@pytest.fixture(scope="module")
def foreign(face, tmp_path_factory):
    """On the built-in template's vertices, in reverse order."""
    path = tmp_path_factory.mktemp("template") / "mask.obj"
    write(path, Scan(FACE.mean[::-1], len(FACE.mean) - 1 - FACE.triangles))
    return correspond(face, template=Template(read(path)))


def test_the_builtin_templates_id_stays_as_files_have_it(mesh):
    assert str(mesh.template_id) == "built-in (9e937558bed8)"


@pytest.mark.parametrize(("name", "text"), [("a.ply", False), ("a.ply", True), ("a.obj", True)])
def test_a_file_keeps_it(foreign, tmp_path, name, text):
    write(tmp_path / name, foreign, text=text)
    write(tmp_path / f"again-{name}", read(tmp_path / name))
    found = read(tmp_path / f"again-{name}").template_id
    assert (found.name, found.digest) == ("mask.obj", foreign.template_id.digest)


@pytest.mark.parametrize("name", ["a.npz", "a.h5", "a.h5.json"])
def test_a_saved_model_keeps_it(model, mesh, tmp_path, name):
    if name.endswith("h5"):
        pytest.importorskip("h5py")
    save_model(tmp_path / name, replace(model, observations=None))
    assert str(load_model(tmp_path / name).sample(1).template_id) == str(mesh.template_id)


def test_a_damaged_record_is_refused(model, tmp_path):
    save_model(tmp_path / "a.npz", model)
    with np.load(tmp_path / "a.npz") as stored:
        np.savez(tmp_path / "b.npz", **{**stored, "template_id": [1, 2, 300]})
    with pytest.raises(ReadError, match="template is damaged"):
        load_model(tmp_path / "b.npz")


def test_another_template_with_as_many_vertices_is_refused(model, meshes, foreign):
    assert foreign.points.shape == model.mean.shape
    for call in (
        model.project,
        model.project_colors,
        model.distance_from_face_space,
        lambda other: model.distance(meshes[0], other),
        lambda other: model.recognize(meshes[0], {"ann": other}),
        lambda other: build_model([meshes[0].points, *meshes, other]),
    ):
        with pytest.raises(InputError, match=r"on the template mask\.obj .* on built-in"):
            call(foreign)
    with pytest.raises(InputError, match="one template"):
        mean_template([*meshes, foreign])


def test_a_groups_mean_counts_as_the_template_that_it_came_from(scans, mesh):
    model = build_model(correspond_group(scans))
    assert str(model.template_id) == str(mesh.template_id)
    assert model.distance_from_face_space(mesh) < 2


def test_a_users_template_in_the_same_vertex_order_is_the_same(model, face, mesh):
    template = Template(Scan(FACE.shape(0.5) / 1000, FACE.triangles[::-1, [1, 2, 0]]))
    assert model.distance(correspond(face, template=template), mesh) < 0.5
    assert template.fingerprint != Template(Scan(FACE.mean, FACE.triangles)).fingerprint


def test_what_records_no_template_is_taken_on_trust(model, meshes, mesh):
    bare = [Scan(m.points, m.triangles, observed=m.observed) for m in (mesh, *meshes)]
    assert model.project(bare[0]) == pytest.approx(model.project(mesh))
    unrecorded = build_model(bare[1:])
    assert unrecorded.template_id is None
    assert unrecorded.project(mesh) == pytest.approx(model.project(mesh))


def test_a_name_declares_nothing_else_in_a_file(tmp_path):
    triangles = np.array([[0, 1, 2]])
    odd = TemplateId.of("Zoë units=m\nSPACE=RAS", 3, triangles)
    write(tmp_path / "a.ply", Scan(100 * np.eye(3), triangles, unit=1, template_id=odd))
    found = read(tmp_path / "a.ply")
    assert (found.template_id, found.scale, found.coordinate_system.space) == (odd, 1, None)
