import pickle

import numpy as np
import pytest

from nasion import Scan
from nasion.correspondence import (
    METHODS,
    CorrespondenceOptions,
    Template,
    correspond,
    correspond_group,
    mean_template,
)
from nasion.errors import InputError
from nasion.geometry import KDTree
from nasion.models.procrustes import align_to_mean, aligned, rms


@pytest.fixture(scope="module")
def cheek(simulator):
    return int(KDTree(simulator.head.mean).nearest([[40, -5, -25]])[1][0])


@pytest.fixture(scope="module")
def template(simulator, cheek):
    """The simulator's whole head, turned and in metres, so that each vertex has a known place."""
    points = simulator.head.mean[:, [1, 2, 0]] / 1000 + 1
    return Template(Scan(points, simulator.head.triangles), {"cheek": points[cheek]})


def test_a_users_template_lands_where_it_belongs(template, cheek, face, shot):
    mesh = correspond(face, template=pickle.loads(pickle.dumps(template)))
    errors = np.linalg.norm(mesh.points - shot.vertices, axis=1)
    in_model = template.prepared_for(face.model, CorrespondenceOptions()).in_model
    assert errors[in_model].mean() < 2
    assert errors.mean() < 8
    assert mesh.observed[~in_model].any()
    assert np.linalg.norm(mesh.landmarks["cheek"] - shot.vertices[cheek]) < 3
    assert len(mesh.landmarks) == 14
    assert mesh.verdict.ok


@pytest.mark.parametrize("method", ["model", "landmarks"])
def test_a_users_own_landmark_steers_it(template, cheek, face, shot, method):
    wanted = shot.vertices[cheek] + [0, 4, 0]
    mesh = correspond(face, method, template=template, landmarks={"cheek": wanted})
    assert abs(mesh.landmarks["cheek"][1] - wanted[1]) < 1.5


@pytest.mark.parametrize("method", METHODS)
def test_every_method_takes_a_template(template, face, shot, method):
    mesh = correspond(face, method, template=template)
    errors = [np.linalg.norm(mesh.landmarks[name] - at) for name, at in shot.landmarks.items()]
    assert np.mean(errors) < 6


def test_bad_templates_are_refused(template):
    with pytest.raises(InputError, match="no triangles"):
        Template(Scan(template.mesh.points))
    with pytest.raises(InputError, match=r"ear is .* off"):
        Template(template.mesh, {"ear": [5, 5, 5]})


def test_a_group_is_registered_to_its_own_mean(simulator):
    person = simulator.person(2)
    scans = [simulator.scan(person, f"frontal{number}").scan for number in (1, 2, 3)]
    first = [correspond(scan, "landmarks") for scan in scans]
    template = mean_template(iter(first))
    mean = align_to_mean(np.array([mesh.points for mesh in first]))
    assert rms(aligned(template.mesh.points, mean) - mean) < 0.01
    for before, after in zip(first, correspond_group(scans, "landmarks"), strict=True):
        assert after.verdict.residual < 0.7 * before.verdict.residual
