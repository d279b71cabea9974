import pytest

from nasion import Gallery
from tests.faces import simulated_face


@pytest.fixture(scope="session")
def face():
    """face(person, capture): the face in a simulated laser scan."""
    return simulated_face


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
