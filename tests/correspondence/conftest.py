import pytest

from nasion.correspondence import correspond
from nasion.face.finder import find_face
from nasion.simulate import Scanner, Simulator


@pytest.fixture(scope="session")
def simulator():
    return Simulator()


@pytest.fixture(scope="session")
def shot(simulator):
    return simulator.scan(simulator.person(1), "frontal1", Scanner.laser(12_000))


@pytest.fixture(scope="session")
def face(shot):
    return find_face(shot.scan)


@pytest.fixture(scope="session")
def mesh(face):
    return correspond(face)
