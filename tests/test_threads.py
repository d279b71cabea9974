import pytest

from nasion import InputError, set_threads
from nasion.threads import get_threads


@pytest.fixture(autouse=True)
def restore_the_count():
    count = get_threads()
    yield
    set_threads(count)


def test_the_environment_sets_the_default_and_a_call_overrides_it(monkeypatch):
    monkeypatch.setenv("NASION_THREADS", " 3 ")
    set_threads(5)
    assert get_threads() == 5
    set_threads(None)
    assert get_threads() == 3


@pytest.mark.parametrize("count", [0, -1, 1025, 1.5, "2"])
def test_a_senseless_count_is_refused(count):
    with pytest.raises(InputError, match="from 1 to 1024"):
        set_threads(count)


@pytest.mark.parametrize("setting", ["0", "many", "99999"])
def test_a_senseless_setting_is_named_and_every_core_is_used(monkeypatch, setting):
    monkeypatch.delenv("NASION_THREADS", raising=False)
    set_threads(None)
    cores = get_threads()
    monkeypatch.setenv("NASION_THREADS", setting)
    with pytest.warns(UserWarning, match=f"NASION_THREADS .* not '{setting}'"):
        set_threads(None)
    assert get_threads() == cores
