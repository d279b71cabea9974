"""A face network as the default matcher's third source."""

import pickle

import numpy as np
import pytest

from nasion import Gallery, InputError, compare
from nasion.matchers.default import DefaultMatcher
from nasion.matchers.default.score import NETWORK, Sources, contributions
from nasion.matchers.network import FaceNetwork
from tests.faces import camera_face
from tests.matchers.test_network import pooled, write_model

PEOPLE = range(6)


@pytest.fixture(scope="module")
def matcher():
    return DefaultMatcher(network=pooled)


def test_the_network_adds_a_part_and_changes_no_other():
    pair = camera_face(0), camera_face(0, "frontal2")
    fused, plain = compare(*pair, network=pooled), compare(*pair)
    assert fused.parts == plain.parts | {"network": fused.parts["network"]}
    assert fused.parts["network"] > 0 and fused.left_out == {}
    assert fused.score == pytest.approx(plain.score + fused.parts["network"], abs=1e-4)
    assert compare(*pair[::-1], network=pooled).score == pytest.approx(fused.score, abs=1e-4)


def test_it_speaks_for_true_pairs_and_against_strangers(matcher):
    first, second = (
        [matcher.describe(camera_face(person, capture)) for person in PEOPLE]
        for capture in ("frontal1", "frontal2")
    )
    added = matcher.compare(first, second) - DefaultMatcher().compare(first, second)
    same = np.eye(len(added), dtype=bool)
    assert np.median(added[same]) > 1 and np.median(added[~same]) < 0


def test_a_file_a_callable_and_a_face_network_give_one_score(tmp_path):
    pair, path = (camera_face(0), camera_face(0, "frontal2")), write_model(tmp_path / "a.onnx")
    expected = compare(*pair, network=pooled).score
    for network in (path, str(path), FaceNetwork(pooled)):
        assert compare(*pair, network=network).score == pytest.approx(expected, abs=0.01)


def test_a_template_keeps_its_vector_through_storage(matcher):
    template = matcher.describe(camera_face(0))
    np.testing.assert_array_equal(template.embedding, FaceNetwork(pooled).embed(camera_face(0)))
    assert matcher.deserialize(matcher.serialize(template)) == template


def test_templates_made_without_it_are_refused(matcher):
    own = matcher.describe(camera_face(0))
    for other in (DefaultMatcher(), DefaultMatcher(network=lambda picture: pooled(picture)[:99])):
        foreign = other.describe(camera_face(0))
        for sides in (([own], [foreign]), ([foreign], [own])):
            with pytest.raises(InputError, match="made without this network"):
                matcher.compare(*sides)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("masks of the skin's colour", "a face wears a mask"),
        ("sunglasses", "a face wears dark glasses"),
        ("a rainbow by depth", "a scan has colours that no skin has"),
        ("without colour", "a scan has no colour"),
    ],
)
def test_a_covered_or_painted_face_does_not_get_it(matcher, change, reason):
    pair = camera_face(2, change=change), camera_face(2, "frontal2")
    assert not matcher.describe(pair[0]).embedding.any()
    result = compare(*pair, network=pooled)
    assert (result.parts["network"], result.left_out["network"]) == (0, reason)
    assert result.score == compare(*pair).score


def test_a_shape_that_plainly_disagrees_silences_it():
    odds = np.array([[5.0, 0, 50], [-4, 0, 50], [-15, 0, 50], [0, 0, -50]])
    agreed, doubted, denied, failed = contributions(Sources(odds, np.ones(3)))[:, NETWORK]
    assert agreed > doubted > denied == 0 > failed > -2


def test_a_gallery_uses_it_and_keeps_everyone_when_it_comes_or_goes(tmp_path):
    path, probe = tmp_path / "people.db", camera_face(2, "frontal2")
    for person in range(3):
        Gallery(path).enroll(f"p{person}", camera_face(person))
    gallery = pickle.loads(pickle.dumps(Gallery(path, network=pooled)))
    for person in range(3, 6):
        gallery.enroll(f"p{person}", camera_face(person))
    found = gallery.identify(probe)
    assert found.subject == "p2" and found.parts["network"] > 0
    assert sum(found.parts.values()) == pytest.approx(found.candidates[0].score, abs=1e-4)
    assert gallery.verify("p2", probe).parts == pytest.approx(found.parts, abs=1e-4)
    plain = Gallery(path).identify(camera_face(5, "frontal2"))
    assert plain.subject == "p5" and "network" not in plain.parts


def test_a_gallery_takes_an_encoder_or_a_network(tmp_path):
    with pytest.raises(InputError, match="not both"):
        Gallery(tmp_path / "people.db", DefaultMatcher(), network=pooled)
