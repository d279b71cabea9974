import pytest


@pytest.fixture
def save(tmp_path):
    """Writes text or bytes under a name in a new folder, and returns the path."""

    def save(name, contents):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    return save
