import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from nasion.gallery.crop import unpack_face
from nasion.gallery.enrollment import StoredTemplate
from nasion.matchers.default import DefaultMatcher, parameters_id

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=25,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of real scans, which is not part of the project."""
    folder = Path(os.environ.get("NASION_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("needs the real scans: set NASION_DATA to their folder")
    return folder


@pytest.fixture
def format_1_gallery(first_release):
    """Release 0.1.0's, with today's templates put in so that it stays in its format when read."""
    with closing(sqlite3.connect(path := first_release / "people.db")) as connection, connection:
        connection.execute("UPDATE settings SET parameters = ?", [parameters_id()])
        connection.execute("PRAGMA secure_delete = ON")
        matcher, faces = DefaultMatcher(), "SELECT scan, data FROM faces WHERE data IS NOT NULL"
        for scan, packed in connection.execute(faces).fetchall():
            stored = StoredTemplate.of(matcher.describe(unpack_face(packed)), matcher)
            for table, content in zip(("templates", "summaries"), stored, strict=True):
                connection.execute(f"UPDATE {table} SET data = ? WHERE scan = ?", [content, scan])
    return path


@pytest.fixture
def first_release(tmp_path):
    """A copy of the files that release 0.1.0 wrote."""
    source = Path(__file__).parent / "fixtures" / "release-0.1.0"
    return shutil.copytree(source, tmp_path / "first-release")
