"""Every matcher's template of one scan, with the face found once for each face model."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from nasion.batch import Task
from nasion.batch.jobs import one_line
from nasion.errors import NasionError
from nasion.face.face import Face
from nasion.face.finder import FaceDetector, default_detector
from nasion.matchers import Matcher
from nasion.models.face_model import FaceModel
from nasion.scan import Scan


class Extraction(NamedTuple):
    template: Any
    error: str | None = None


def describe(matchers: Sequence[Matcher], task: Task) -> list[Extraction]:
    """One matcher's failure is not another's."""
    faces: dict[FaceDetector, Face | Extraction] = {}
    extractions = []
    for matcher in matchers:
        given: Scan | Face | Extraction = task.scan
        if getattr(matcher, "takes_face", False):
            model = getattr(matcher, "face_model", None)
            if (detector := default_detector(model)) not in faces:
                faces[detector] = _face_or_failure(task, model)
            given = faces[detector]
        extractions.append(
            given if isinstance(given, Extraction) else _attempt(matcher, given, task)
        )
    return extractions


def _face_or_failure(task: Task, model: FaceModel | None) -> Face | Extraction:
    try:
        return task.find_face(model)
    except NasionError as error:
        return Extraction(None, _cause(error, task))


def _attempt(matcher: Matcher, given: Any, task: Task) -> Extraction:
    try:
        return Extraction(matcher.describe(given))
    except MemoryError:  # says nothing of the scan, so must not be remembered as its result
        raise
    except Exception as error:
        return Extraction(None, _cause(error, task))


def _cause(error: Exception, task: Task) -> str:
    return one_line(error).removeprefix(f"{task.scan.name}: ").replace(task.scan.name, "the scan")
