import os
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
import pytest

from nasion import Verdict
from nasion.batch import Cache
from nasion.batch.jobs import Digest
from nasion.coordinates import CoordinateSystem
from nasion.correspondence import Verdict as MeshVerdict
from nasion.face.finder import find_face
from nasion.io import Entry
from nasion.landmarks import Landmarks
from nasion.matchers import MATCHER_NAMES, make_matcher
from nasion.matchers.default import FaceTemplate
from nasion.simulate import Simulator
from tests.evidence import FLAGGED


@pytest.mark.parametrize(
    "value",
    [
        [None, True, 3, float("inf"), "Müller\n顔", b"\n\0", (), {1: ("list",)}],
        np.arange(12, dtype=np.float16).reshape(3, 4).T,
        (np.zeros((0, 3), bool), np.float32(0.1), np.array(2)),
        Landmarks(nasion=np.array([1.0, 2, 3])),
        [Entry(Path("a.ply"), "007", "smile"), Digest("a", "b")],
    ],
)
def test_values_come_back_as_they_were(value, tmp_path):
    cache = Cache(tmp_path, records=(Entry, Digest))
    cache.save("name", value)
    assert repr(cache.load("name")) == repr(value)


def test_landmarks_keep_their_coordinate_system(tmp_path):
    system = CoordinateSystem(1.0, 1000.0, space="RAS")
    Cache(tmp_path).save("name", Landmarks(nasion=np.ones(3)).scaled(1, system))
    assert Cache(tmp_path).load("name").coordinate_system == system


def test_the_template_of_every_matcher_can_be_kept(tmp_path):
    cache = Cache(tmp_path, records=[FaceTemplate])
    simulator = Simulator()
    face = find_face(simulator.scan(simulator.person(1)).scan)
    for name in MATCHER_NAMES:
        cache.save(name, template := make_matcher(name).describe(face))
        np.testing.assert_array_equal(cache.load(name), template, strict=True)


@dataclass
class Foreign:
    size: int


@pytest.mark.parametrize("value", [Foreign(1), np.array([None]), {1}, len])
def test_what_would_need_a_pickle_is_not_kept(value, tmp_path):
    Cache(tmp_path).save("name", value)
    assert not list(tmp_path.iterdir())


def test_only_the_records_that_are_listed_are_rebuilt(tmp_path):
    Cache(tmp_path, records=[Foreign]).save("name", [Foreign(1)])
    assert Cache(tmp_path, records=[Foreign]).load("name") == [Foreign(1)]
    assert Cache(tmp_path).load("name") is None


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_the_folder_is_private(tmp_path):
    cache = Cache(tmp_path / "a" / "cache")
    cache.save("name", 1)
    assert cache.load("name") == 1
    assert cache.folder.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("kind", [Verdict, MeshVerdict])
def test_landmarks_keep_their_sources_and_any_verdict(kind, tmp_path):
    verdict = kind(**{field.name: np.float64(1) for field in fields(kind)} | vars(FLAGGED))
    marks = Landmarks(nasion=np.ones(3)).with_evidence({"nasion": "estimated"}, verdict)
    Cache(tmp_path).save("name", marks)
    kept = Cache(tmp_path).load("name")
    assert (kept.source, kept.verdict, kept.verdict.codes) == (marks.source, verdict, verdict.codes)


def test_the_first_releases_entries_which_lack_them_are_not_reused(first_release):
    cache = Cache(first_release / "meshes" / ".cache")
    for entry in list(cache.folder.iterdir()):
        entry.replace(cache._file("name"))
        assert cache.load("name") is None
