"""A depth video, saved as a folder of frames."""

import math
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import pairwise
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from nasion.camera import Intrinsics
from nasion.errors import InputError, ReadError
from nasion.io.companions import is_file
from nasion.io.depth import intrinsics_beside, read_depth_with_notices
from nasion.io.files import PathLike, read_text, reading
from nasion.io.folders import OTHER_CHANNEL
from nasion.io.intrinsics import counts_per_meter, load_calibration
from nasion.io.landmark_formats.common import Numbers
from nasion.io.limits import MAX_QUOTED_WORD
from nasion.io.scans import DEPTH_SUFFIXES
from nasion.io.tables import is_summary, parse_table
from nasion.scan import Scan

_NUMBER = re.compile(r"(\d+(?:\.\d+)?)", re.ASCII)  # with a fraction, it is a time
_COLOR = re.compile("colou?r|rgb", re.IGNORECASE)
# Of a flat folder's images, if so many have "depth" in their name, no others are frames.
_MIN_NAMED_SHARE = 0.2
_SIZE_SAMPLES = 5  # frames that vote on the size
_SECONDS = {"s": 1, "sec": 1, "seconds": 1, "ms": 1e3, "us": 1e6, "µs": 1e6, "ns": 1e9}


class FolderFrame(NamedTuple):
    """One frame of a folder."""

    name: str
    time: float | None
    """Seconds, from `frames.csv`."""
    scan: Scan | None
    """None if the frame is lost, which is how a tracker takes a dropped one."""
    problem: str
    """Why it is lost."""


class FrameFolder:
    """The frames in order. Each is read when its turn comes; `read_frames` has the arguments."""

    def __init__(
        self, folder: Path, intrinsics: object, depth_scale: float | None, mirrored: bool
    ) -> None:
        self._folder, self._intrinsics, self._mirrored = folder, intrinsics, mirrored
        self._depth_scale = None if depth_scale is None else counts_per_meter(depth_scale)
        with reading(folder):
            self._depth_folder = _named(folder, "depth") or folder
            files = _depth_files(self._depth_folder)
            if not files:
                raise InputError("has no depth images, as .png, .tif or .npy, nor a depth folder")
            camera = intrinsics
            if camera is None:
                camera = intrinsics_beside(self._depth_folder / next(iter(files.values())))
            is_inner = folder.absolute().name.lower() == "depth"
            table = _named(folder.absolute().parent if is_inner else folder, "frames.csv")
        self.companions = [table] if table else []
        """The files that serve all frames."""
        if isinstance(camera, str | os.PathLike):
            self.companions.append(Path(camera))
            with reading(camera):  # at once, and not for every frame
                load_calibration(Path(camera))
        self._times: dict[str, float | None] = {}
        if table:
            with reading(table):
                self._times = _read_times(table, list(files))
        self._files = files
        self._names = sorted({*files, *(self._times or _gaps(list(files)))}, key=_natural)

    @property
    def paths(self) -> Iterator[Path]:
        """Of the depth images."""
        return (self._depth_folder / name for name in self._files.values())

    def __len__(self) -> int:
        return len(self._names)

    def __iter__(self) -> Iterator[FolderFrame]:
        usual = self._usual_camera()
        for name in self._names:
            try:
                scan, problem = self._read(name, usual), ""
            except ReadError as error:
                scan, problem = None, str(error)
            yield FolderFrame(name, self._times.get(name), scan, problem)

    def _usual_camera(self) -> Intrinsics | None:
        """Intrinsics needn't state their size, and the first frame may be the odd one."""
        stems, cameras = list(self._files), []
        for stem in stems[:: len(stems) // _SIZE_SAMPLES + 1]:
            with suppress(ReadError):
                cameras.append(self._read(stem, None).camera)
        return max(cameras, key=cameras.count, default=None)

    def _read(self, name: str, usual: Intrinsics | None) -> Scan:
        if name not in self._files:
            raise ReadError(f"{self._depth_folder}: frame {name} is missing")
        path = self._depth_folder / self._files[name]
        scan = read_depth_with_notices(
            path, self._intrinsics, self._depth_scale, mirrored=self._mirrored
        )
        is_resized = usual and scan.camera and scan.camera.shape != usual.shape
        if is_resized and (self._intrinsics is not None or not is_file(path.with_suffix(".json"))):
            raise ReadError(f"{path}: has another size than the rest, and no intrinsics of its own")
        return scan

    def __repr__(self) -> str:
        return f"<FrameFolder {self._folder}: {len(self):,} frames>"


def read_frames(
    folder: PathLike,
    intrinsics: object = None,
    *,
    depth_scale: float | None = None,
    mirrored: bool = False,
) -> FrameFolder:
    """The depth images of a folder, or of `depth` within it, in the order of their numbers.

    Each is read as by `read_depth`, and gives no warning: see its `Scan.notices`. A frame that is
    missing, damaged, empty or of another size has a `problem` in the place of its `scan`.
    """
    return FrameFolder(Path(folder), intrinsics, depth_scale, mirrored)


def _named(folder: Path, name: str) -> Path | None:
    """In any letter case."""
    with os.scandir(folder) as entries:
        return next((folder / entry.name for entry in entries if entry.name.lower() == name), None)


def _depth_files(folder: Path) -> dict[str, str]:
    """File names by their stems. Names alone decide, so that a damaged frame is still one."""
    with os.scandir(folder) as entries:
        names = [entry.name for entry in entries if not entry.name.startswith(".")]
    files: dict[str, str] = {}
    for suffix in DEPTH_SUFFIXES:  # of a.png and a.npy, the first is the colour
        files |= {name[: -len(suffix)]: name for name in names if name.lower().endswith(suffix)}
    stems = [stem for stem in files if "depth" in stem.lower()]
    if len(stems) < _MIN_NAMED_SHARE * len(files):
        stems = [stem for stem in files if not (_COLOR.search(stem) or OTHER_CHANNEL.search(stem))]
    return {stem: files[stem] for stem in sorted(stems, key=_natural)}


def _natural(name: str) -> tuple[list[str | Decimal], str]:
    """The order in which 10 follows 9."""
    parts = _NUMBER.split(name.casefold())
    return [Decimal(part) if place % 2 else part for place, part in enumerate(parts)], name


def _last_number(name: str) -> Decimal | None:
    numbers = _NUMBER.findall(name)
    return Decimal(numbers[-1]) if numbers else None


def _with_number(name: str, number: Decimal | int) -> str:
    *start, old, end = _NUMBER.split(name)
    return "".join([*start, str(number).zfill(len(old)), end])


def _gaps(stems: Sequence[str]) -> list[str]:
    """The names that are missing from frames that otherwise count up by one."""
    numbered = [(stem, int(n)) for stem in stems if (n := _last_number(stem)) is not None]
    steps = [(stem, range(a + 1, b)) for (stem, a), (_, b) in pairwise(numbered) if b > a]
    if sum(gap.stop - gap.start for _, gap in steps) >= len(steps):
        return []
    return [_with_number(stem, number) for stem, gap in steps for number in gap]


def _read_times(path: Path, stems: Sequence[str]) -> dict[str, float | None]:
    """Seconds by stem, also of the frames that have no file."""
    table = parse_table(read_text(path), ["frame"], ["time", "timestamp"])
    column = "time" if "time" in table.columns else "timestamp"
    unit = table.units.get(column, "s")
    if unit.lower() not in _SECONDS:
        raise InputError(f"its times are in {unit[:MAX_QUOTED_WORD]!r}; use s, ms, us or ns")
    numbers = Numbers(row.get(column, "") for _, row in table.rows)
    # A spreadsheet turns 007 into 7, which also stands for depth_007.
    known, by_number = set(stems), {_last_number(stem): stem for stem in stems}
    times: dict[str, float | None] = {}
    for line, row in table.rows:
        name = PureWindowsPath(row["frame"]).name
        if name.lower().endswith(DEPTH_SUFFIXES):
            name = name.rpartition(".")[0]
        if name not in known:
            if is_summary(name) or (number := _last_number(name)) is None:
                continue
            name = by_number.get(number) or _like(stems[0], name, number)
        time = numbers.number(row.get(column, ""), f"line {line}") / _SECONDS[unit.lower()]
        seconds = None if math.isnan(time) else time
        if times.setdefault(name, seconds) != seconds:
            raise InputError(f"line {line}: frame {name[:MAX_QUOTED_WORD]} has two times")
    if known.isdisjoint(times):
        raise InputError(f"names none of the folder's frames, such as {stems[0]}")
    return times


def _like(stem: str, name: str, number: Decimal) -> str:
    """The name that a missing frame's file would have, so that it sorts into its place."""
    return _with_number(stem, number) if _NUMBER.search(stem) else name
