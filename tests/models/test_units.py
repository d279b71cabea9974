import numpy as np
import pytest

from nasion import Scan, read, write
from nasion.coordinates import CoordinateSystem
from nasion.errors import InputError
from nasion.models import build_model


def stated(points, unit):
    return Scan(points, coordinate_system=CoordinateSystem(unit))


@pytest.mark.parametrize("unit", [10, 1000])
@pytest.mark.parametrize("kind", [np.asarray, Scan])
def test_centimetres_and_metres_give_the_same_answers(model, draw_face, kind, unit):
    face = draw_face(99)
    assert model.project(kind(face.points / unit)) == pytest.approx(model.project(face))
    faces = [draw_face(person).points for person in range(4)]
    expected = build_model(faces).variances
    assert build_model(kind(f / unit) for f in faces).variances == pytest.approx(expected, 1e-3)


def test_a_stated_unit_is_final_and_an_unusual_one_is_not_guessed(model, draw_face):
    points = draw_face(99).points
    assert model.project(stated(points / 25.4, 25.4)) == pytest.approx(model.project(points))
    for wrong in (points / 25.4, points * 1000, stated(points / 1000, 1.0)):
        with pytest.raises(InputError, match="times the size"):
            model.project(wrong)


def test_an_infant_keeps_its_size(model, draw_face, tmp_path):
    faces = [0.5 * draw_face(person).points for person in range(3)]
    write(tmp_path / "a.ply", Scan(faces[0]))
    for infant in (faces[0], read(tmp_path / "a.ply")):
        expected = model.project(stated(faces[0], 1.0))
        assert model.project(infant) == pytest.approx(expected, abs=1e-3)
    assert np.std(build_model(faces).mean, 0).sum() < 0.7 * np.std(model.mean, 0).sum()
