import numpy as np
import pytest

from nasion import Scan
from nasion.errors import InputError
from nasion.models import build_model, load_model, save_model
from nasion.models.face_model import builtin_model
from nasion.models.procrustes import aligned, rms

TEMPLATE = builtin_model()
NEVER_SEEN = TEMPLATE.mean[:, 1] > np.quantile(TEMPLATE.mean[:, 1], 0.98)


def hidden(mesh, person, garbage, triangles=TEMPLATE.triangles):
    """Without a random side, and the top of the forehead."""
    along = TEMPLATE.mean @ np.random.default_rng(person).normal(size=3)
    seen = (along < np.quantile(along, 0.83)) & ~NEVER_SEEN
    points = np.where(seen[:, None], mesh.points, garbage)
    colors = np.where(seen[:, None], mesh.colors, 255 * np.isnan(garbage))
    return Scan(points, triangles, colors, observed=seen)


@pytest.fixture(scope="module")
def partial(draw_face):
    return build_model((hidden(draw_face(p), p, 500.0) for p in range(30)), variance=0.99)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("own_template", [False, True])
def test_what_unobserved_vertices_hold_changes_nothing(draw_face, own_template):
    triangles = TEMPLATE.triangles[::-1] if own_template else TEMPLATE.triangles
    first, second = (
        build_model(hidden(draw_face(p), p, garbage, triangles) for p in range(6))
        for garbage in (1e30, np.nan)
    )
    assert np.array_equal(first.mean, second.mean)
    assert np.array_equal(first.modes, second.modes)
    assert np.array_equal(first.color.components, second.color.components)
    assert repr(first.quality) == repr(second.quality)
    one, other = (hidden(draw_face(50), 50, garbage) for garbage in (1e30, np.nan))
    assert np.array_equal(first.project(one), first.project(other))
    assert np.array_equal(first.project_colors(one), first.project_colors(other))
    assert first.distance_from_face_space(one) == first.distance_from_face_space(other)


def test_partly_seen_faces_give_the_model_of_the_whole_ones(model, partial):
    assert partial.variances[:6] == pytest.approx(model.variances, rel=0.1)
    assert rms(aligned(partial.mean, model.mean) - model.mean) < 0.1
    assert np.abs(partial.color.mean - model.color.mean).mean() < 0.5
    assert np.array_equal(partial.observations == 0, NEVER_SEEN)


def test_a_partly_seen_face_projects_as_the_whole_one(model, draw_face):
    face = draw_face(99)
    assert model.project(hidden(face, 1, 0.0)) == pytest.approx(model.project(face), abs=0.01)
    assert model.distance(hidden(face, 1, 0.0), hidden(face, 2, 0.0)) < 0.02
    masked = np.ma.masked_invalid(hidden(face, 1, np.nan).points)
    assert model.project(masked) == pytest.approx(model.project(face), abs=0.01)


def test_projecting_a_sample_gives_its_coefficients_back(partial):
    coefficients = np.random.default_rng(4).normal(size=len(partial.variances))
    points = partial.reconstruct(coefficients)[:, [1, 2, 0]] + 70
    assert partial.project(points) == pytest.approx(coefficients, abs=1e-3)


@pytest.mark.parametrize("name", ["a.npz", "a.h5"])
def test_a_file_keeps_what_was_never_seen(partial, tmp_path, name):
    pytest.importorskip("h5py")
    save_model(tmp_path / name, partial)
    assert np.array_equal(load_model(tmp_path / name).observations, partial.observations)


def test_meshes_with_nothing_in_common_are_refused(draw_face):
    left, points = TEMPLATE.mean[:, 0] > 0, [draw_face(p).points for p in range(3)]
    with pytest.raises(InputError, match="mesh 2 shares too few"):
        build_model(Scan(p, observed=left ^ (i == 2)) for i, p in enumerate(points))
