"""A folder of simulated scans, laid out like a real database."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path

from nasion.errors import InputError, WriteError
from nasion.io import Entry, write, write_csv, write_manifest
from nasion.simulate.capture import CAPTURE_NAMES, check_capture_name
from nasion.simulate.scanner import Scanner
from nasion.simulate.simulator import Simulator

_PEOPLE_PER_SEED = 1_000_000  # each dataset's seed has its own range of people, so none is shared


def write_dataset(
    folder: str | PathLike[str],
    people: int = 10,
    *,
    captures: Sequence[str] = CAPTURE_NAMES,
    scanner: Scanner | None = None,
    simulator: Simulator | None = None,
    seed: int = 0,
    on_scan: Callable[[], object] | None = None,
) -> Path:
    """Write each person's scans as PLY, and return the path of their manifest, `scans.csv`.

    `landmarks.csv` holds the true landmarks. Different seeds give different people. `on_scan` is
    called after each scan. No existing file is replaced.
    """
    if not 1 <= people <= _PEOPLE_PER_SEED:
        raise InputError(
            f"the number of people must be from 1 to {_PEOPLE_PER_SEED:,}, not {people}"
        )
    if seed < 0:
        raise InputError(f"a seed can't be negative, and this is {seed}")
    names = [check_capture_name(name) for name in dict.fromkeys(captures)]
    root = Path(folder)
    manifest, truth = root / "scans.csv", root / "landmarks.csv"
    subjects = [f"s{number:03}" for number in range(1, people + 1)]
    for path in (manifest, truth, *(root / subject for subject in subjects)):
        if path.exists():
            raise WriteError(f"{path}: already exists; simulate into a new folder")

    simulator = simulator or Simulator()
    entries, marks = [], []
    for number, subject in enumerate(subjects):
        person = simulator.person(seed * _PEOPLE_PER_SEED + number)
        for name in names:
            shot, relative = simulator.scan(person, name, scanner), f"{subject}/{name}.ply"
            write(root / relative, shot.scan)
            entries.append(Entry(root / relative, subject, name))
            marks += [
                (relative, mark, *at.round(4).tolist()) for mark, at in shot.landmarks.items()
            ]
            if on_scan is not None:
                on_scan()
    write_csv(truth, ["path", "landmark", "x", "y", "z"], marks)
    write_manifest(manifest, entries)
    return manifest
