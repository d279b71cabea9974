"""A gallery on an encoder that shares no code with the default matcher."""

import pickle

import numpy as np
import pytest

from nasion import EnrollmentError, Gallery, InputError
from nasion.gallery import search
from nasion.matchers.decisions import Calibration
from nasion.matchers.default import DefaultMatcher


class IdentityEncoder:
    """The cosine between the first 40 identity weights."""

    parameters_id = "toy-1"
    face_model = None
    calibration = Calibration(rate=0.001, score=0.7, step=0.02)
    index_size = 40

    def describe(self, face):
        weights = face.identity[: self.index_size].astype("<f4")
        return weights / np.linalg.norm(weights)

    def compare(self, probes, gallery):
        return np.array(probes) @ np.reshape(gallery, (-1, self.index_size)).T

    def index_vector(self, template):
        return np.rint(127 * template).astype(np.int8)

    def serialize(self, template):
        return template.tobytes()

    def deserialize(self, data):
        return np.frombuffer(data, "<f4")


@pytest.mark.parametrize("max_exhaustive", [1, 100])
def test_a_gallery_runs_on_another_encoder(path, face, monkeypatch, max_exhaustive):
    monkeypatch.setattr(search, "_MAX_EXHAUSTIVE", max_exhaustive)
    for method in ("describe", "compare"):
        monkeypatch.setattr(DefaultMatcher, method, None)
    encoder, probe = IdentityEncoder(), face(1, "frontal2")
    for person in range(3):
        assert Gallery(path, encoder).enroll(f"p{person}", face(person))
    gallery = pickle.loads(pickle.dumps(Gallery(path, encoder)))
    found = gallery.identify(probe)
    cosine = encoder.describe(probe) @ encoder.describe(face(1))
    assert (found.subject, found.candidates[0].score) == ("p1", pytest.approx(cosine))
    assert found.threshold == encoder.calibration.threshold(0.001 / 3)
    assert gallery.verify("p1", probe).same_person and not gallery.verify("p0", probe).same_person
    assert found.parts == found.left_out == {}
    with pytest.raises(EnrollmentError, match="seems to be 'p1'"):
        gallery.enroll("new", probe)
    assert gallery.remove("p1") == 1 and gallery.identify(probe).subject is None


def test_a_change_of_encoder_keeps_everyone(gallery, path, face):
    probe = face(2, "frontal2")
    by_toy = Gallery(path, IdentityEncoder()).identify(probe)
    assert by_toy.subject == "p2" and by_toy.candidates[0].score <= 1
    by_default = gallery.identify(probe)
    assert by_default.subject == "p2" and by_default.candidates[0].score > 8


def test_an_index_vector_of_another_type_is_refused_before_it_is_stored(path, face):
    class Unrounded(IdentityEncoder):
        def index_vector(self, template):
            return template

    with pytest.raises(InputError, match="40 of int8"):
        Gallery(path, Unrounded()).enroll("p0", face(0))
    assert not path.exists()
