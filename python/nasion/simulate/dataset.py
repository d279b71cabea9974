"""Folders of simulated scans and frames, laid out like real ones."""

import json
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path

from nasion.errors import InputError, WriteError
from nasion.io import Entry, write, write_csv, write_manifest, write_whole
from nasion.simulate.capture import CAPTURE_NAMES, check_capture_name
from nasion.simulate.scanner import Scanner
from nasion.simulate.simulator import PEOPLE_PER_SEED, Simulator
from nasion.simulate.video import Video

_JPEG_QUALITY = 95  # its errors are under the camera's own noise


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
    if not 1 <= people <= PEOPLE_PER_SEED:
        raise InputError(
            f"the number of people must be from 1 to {PEOPLE_PER_SEED:,}, not {people}"
        )
    if seed < 0:
        raise InputError(f"a seed can't be negative, and this is {seed}")
    names = [check_capture_name(name) for name in dict.fromkeys(captures)]
    root = Path(folder)
    manifest, truth = root / "scans.csv", root / "landmarks.csv"
    subjects = [f"s{number:03}" for number in range(1, people + 1)]
    _refuse_existing([manifest, truth, *(root / subject for subject in subjects)])

    simulator = simulator or Simulator()
    entries, marks = [], []
    for number, subject in enumerate(subjects):
        person = simulator.person(seed * PEOPLE_PER_SEED + number)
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


def write_video(
    folder: str | PathLike[str], video: Video, on_frame: Callable[[], object] | None = None
) -> Path:
    """Write the frames as `nasion track` reads them, and return the path of `truth.csv`.

    That has a row for each person and frame, and `landmarks.csv` has their true landmarks. No
    existing file is replaced.
    """
    from PIL import Image

    root = Path(folder)
    names = ("depth", "color", "intrinsics.json", "frames.csv", "truth.csv", "landmarks.csv")
    _refuse_existing(root / name for name in names)
    with write_whole(root / "intrinsics.json") as file:
        file.write(json.dumps(video.intrinsics).encode())
    times, truth, marks = [], [], []
    for number, frame in enumerate(video):
        name = f"{number:0{max(3, len(str(len(video))))}}"
        with write_whole(root / "depth" / f"{name}.png") as file:
            Image.fromarray(frame.depth).save(file, "PNG", compress_level=1)
        with write_whole(root / "color" / f"{name}.jpg") as file:
            Image.fromarray(frame.color).save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        times.append((name, round(frame.time, 6)))
        for face in frame.faces:
            who = name, face.person.seed
            nose = face.landmarks["pronasale"].tolist()
            values = face.visible, *face.head_pose, *nose, *face.expressions.values()
            truth.append((*who, *(round(value, 4) for value in values)))
            marks += [(*who, mark, *at.round(4).tolist()) for mark, at in face.landmarks.items()]
        if on_frame is not None:
            on_frame()
    write_csv(root / "frames.csv", ["frame", "time"], times)
    write_csv(root / "landmarks.csv", ["frame", "person", "landmark", *"xyz"], marks)
    columns = ["frame", "person", "visible", "yaw", "pitch", "roll", *"xyz"]
    write_csv(root / "truth.csv", [*columns, *video.head.named_expressions], truth)
    return root / "truth.csv"


def _refuse_existing(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.exists():
            raise WriteError(f"{path}: already exists; simulate into a new folder")
