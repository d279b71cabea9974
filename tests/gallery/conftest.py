from functools import cache

import pytest

from nasion import Gallery, NoFaceError, find_face
from nasion.simulate import Simulator


@pytest.fixture(scope="session")
def face():
    """face(person, capture): the face in a simulated laser scan."""
    simulator = Simulator()

    @cache
    def found(person, capture="frontal1"):
        shot = simulator.scan(simulator.person(person), capture)
        try:
            return find_face(shot.scan)
        except NoFaceError:  # the finder has tests of its own
            return find_face(shot.scan, shot.landmarks)

    return found


@pytest.fixture
def path(tmp_path):
    return tmp_path / "people.db"


@pytest.fixture
def gallery(path, face):
    """Holds persons 0, 1 and 2, as p0, p1 and p2."""
    with Gallery(path) as gallery:
        for person in range(3):
            gallery.enroll(f"p{person}", face(person))
        yield gallery
