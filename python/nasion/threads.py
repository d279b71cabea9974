"""How many threads the kernels and batches use. Results never depend on it."""

import os

from nasion._core import threads as _native
from nasion.errors import InputError

_MOST_THREADS = 1024


def set_threads(count: int | None) -> None:
    """Use `count` threads, or with None the default: `NASION_THREADS`, else every core."""
    if count is None:
        count = _default_count()
    if not 1 <= count <= _MOST_THREADS:
        raise InputError(f"the thread count must be from 1 to {_MOST_THREADS}, not {count}")
    _native.set_count(count)


def get_threads() -> int:
    """The number of threads in use."""
    return _native.count()


def _default_count() -> int:
    if setting := os.environ.get("NASION_THREADS", "").strip():
        if not setting.isdecimal():
            raise InputError(f"NASION_THREADS must be a whole number, not {setting!r}")
        return int(setting)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


set_threads(None)
