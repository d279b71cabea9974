import numpy as np
import pytest

from nasion import Scan
from nasion.models.building import build_model
from nasion.models.face_model import builtin_model


@pytest.fixture(scope="session")
def draw_face():
    """A coloured face that varies in six ways, with a little noise, in a random pose."""
    template = builtin_model()
    modes = template.identity[:6]

    def draw(person, take=0):
        own, rng = np.random.default_rng(person), np.random.default_rng([person, take + 1])
        points = template.mean + np.tensordot(own.normal(size=6), modes, 1)
        colors = own.uniform(80, 170, 3) + own.normal(0, 0.1) * template.mean
        turn = np.linalg.qr(rng.normal(size=(3, 3)))[0]
        points = (points + rng.normal(0, 0.05, points.shape)) @ (turn * np.linalg.det(turn))
        return Scan(points + rng.normal(0, 300, 3), template.triangles, colors.round())

    return draw


@pytest.fixture(scope="session")
def model(draw_face):
    return build_model((draw_face(person) for person in range(30)), variance=0.995)
