from typing import NamedTuple

import pytest

from nasion.cli import main
from nasion.simulate.dataset import write_dataset


class Finished(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def nasion(capsys, tmp_path, monkeypatch):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Finished(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def people(tmp_path_factory):
    """A folder with two scans each of three simulated people."""
    folder = tmp_path_factory.mktemp("people")
    write_dataset(folder, 3, captures=["frontal1", "frontal2"])
    return folder
