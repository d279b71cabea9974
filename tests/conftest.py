import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from nasion.matchers.default import parameters_id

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
    """Release 0.1.0's, with its templates passed off as today's so that they aren't made again."""
    with closing(sqlite3.connect(path := first_release / "people.db")) as connection, connection:
        connection.execute("UPDATE settings SET parameters = ?", [parameters_id()])
    return path


@pytest.fixture
def first_release(tmp_path):
    """A copy of the files that release 0.1.0 wrote."""
    source = Path(__file__).parent / "fixtures" / "release-0.1.0"
    return shutil.copytree(source, tmp_path / "first-release")
