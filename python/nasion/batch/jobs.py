"""One scan's way through a batch: what is asked, what the worker does, and what comes back."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from nasion.errors import NasionError
from nasion.face.face import Face
from nasion.io import read, read_landmarks
from nasion.landmarks import Landmarks
from nasion.scan import Scan

Value = TypeVar("Value")


@dataclass(frozen=True)
class Job:
    """A scan to work on."""

    path: Path
    outputs: tuple[Path, ...] = ()
    """The files that the work may write."""
    landmarks: Landmarks | Path | None = None
    """The user's landmarks, in the file's own units, or the file that holds them."""
    scale: float | None = None


@dataclass(frozen=True)
class Task:
    """What the work is given."""

    scan: Scan
    landmarks: Landmarks | None
    """The user's landmarks, in the frame of `scan.points`."""
    outputs: tuple[Path, ...]

    def find_face(self) -> Face:
        from nasion.face.finder import find_face

        return find_face(self.scan, self.landmarks)


class Digest(NamedTuple):
    """Hashes of what was read, so that a file's name, date and format don't matter."""

    points: str
    everything: str


@dataclass(frozen=True)
class Outcome(Generic[Value]):
    """The value of a job, or one line on why it has none."""

    job: Job
    value: Value | None = None
    error: str | None = None
    digest: Digest | None = None
    reused: bool = False
    """Whether the value is from an earlier run."""


def perform(work: Callable[[Task], Value], job: Job, known: Digest | None) -> Outcome[Value]:
    """Read the scan and, unless its digest is the known one, work on it. Runs in a worker."""
    try:
        task = load(job)
        digest = _digest(task)
        if digest == known:
            return Outcome(job, digest=digest, reused=True)
        return Outcome(job, work(task), digest=digest)
    except Exception as error:
        return Outcome(job, error=one_line(error))


def load(job: Job) -> Task:
    """Read a job's files."""
    scan = read(job.path, scale=job.scale)
    given = job.landmarks
    if isinstance(given, Path):
        given = read_landmarks(given, scan)
    elif given is not None:
        given = Landmarks({name: point * scan.scale for name, point in given.items()})
    return Task(scan, given, job.outputs)


def one_line(error: BaseException) -> str:
    """An error's message, with its type if Nasion didn't raise it."""
    text = " ".join(str(error).splitlines())
    return text if isinstance(error, NasionError) else f"{type(error).__name__}: {text}"


def _digest(task: Task) -> Digest:
    scan = task.scan
    state = hashlib.sha256(np.ascontiguousarray(scan.points, np.float32).data)
    points = state.hexdigest()
    marks = task.landmarks or Landmarks()
    state.update(repr((scan.scale, list(marks))).encode())
    parts: tuple[Any, ...] = (scan.triangles, scan.colors, scan.photo, marks.points)
    for part in parts:
        state.update(b"-" if part is None else part.tobytes())
    return Digest(points, state.hexdigest())
