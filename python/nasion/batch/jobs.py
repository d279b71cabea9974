"""One scan's way through a batch: what is asked, what the worker does, and what comes back."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from nasion.batch.corrections import given_landmarks
from nasion.errors import NasionError
from nasion.face.face import Face
from nasion.io import read_landmarks
from nasion.io.corrections import Corrections, stamped_file
from nasion.io.files import location
from nasion.io.landmark_placement import onto_scan
from nasion.io.outputs import Output
from nasion.io.permissions import closed_bits
from nasion.io.scans import read_with_notices
from nasion.landmarks import Landmarks
from nasion.models.face_model import FaceModel
from nasion.scan import Scan

Value = TypeVar("Value")


@dataclass(frozen=True)
class Job:
    """A scan to work on."""

    path: Path
    outputs: tuple[Output, ...] = ()
    """The files that the work may write."""
    landmarks: Landmarks | Corrections | Path | None = None
    """The user's landmarks, in the file's own units, or the file that holds them."""
    scale: float | None = None

    @property
    def cache_key(self) -> str:
        """Its name in a cache."""
        return location(self.path)


@dataclass(frozen=True)
class Task:
    """What the work is given."""

    scan: Scan
    landmarks: Landmarks | None
    """The user's landmarks, in the frame of `scan.points`."""
    outputs: tuple[Output, ...]

    def find_face(self, model: FaceModel | None = None) -> Face:
        """Fitted with this face model, or the built-in one, at the user's landmarks if any."""
        from nasion.face.finder import default_detector, find_face

        return find_face(self.scan, self.landmarks, detector=default_detector(model))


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
    notices: tuple[str, ...] = ()
    """What its files state that could not be used."""


def perform(work: Callable[[Task], Value], job: Job, known: Digest | None) -> Outcome[Value]:
    """Read the scan and, unless its digest is the known one, work on it. Runs in a worker."""
    try:
        task = load(job)
        digest = _digest(task)
    except Exception as error:
        return Outcome(job, error=one_line(error))
    if digest == known:
        return Outcome(job, digest=digest, reused=True, notices=tuple(task.scan.notices))
    try:
        return Outcome(job, work(task), digest=digest, notices=tuple(task.scan.notices))
    except Exception as error:
        return Outcome(job, error=one_line(error), digest=digest, notices=tuple(task.scan.notices))


def load(job: Job) -> Task:
    """Read a job's files."""
    scan = read_with_notices(job.path, scale=job.scale)
    scan.warns = False  # its notices go into its outcome
    given = job.landmarks
    if isinstance(given, Path) and (file := stamped_file(given)):
        given = Corrections([file])
    if isinstance(given, Corrections):
        given = given_landmarks(given, scan)
    elif isinstance(given, Path):
        given = read_landmarks(given, scan)
    elif given is not None:
        given = onto_scan(given, scan)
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
    privacy = [closed_bits(output.path, scan.sources) for output in task.outputs]
    state.update(repr((scan.coordinate_system, list(marks), privacy)).encode())
    parts: tuple[Any, ...] = (scan.triangles, scan.colors, scan.photo, marks.points)
    for part in parts:
        state.update(b"-" if part is None else part.tobytes())
    return Digest(points, state.hexdigest())
