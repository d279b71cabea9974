"""Every matcher's template of one scan, with the face found once for all."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from nasion.batch import Task
from nasion.batch.jobs import one_line
from nasion.errors import NasionError
from nasion.matchers import Matcher


class Extraction(NamedTuple):
    template: Any
    error: str | None = None


def describe(matchers: Sequence[Matcher], task: Task) -> list[Extraction]:
    """One matcher's failure is not another's."""
    take_face = [getattr(matcher, "takes_face", False) for matcher in matchers]
    face = no_face = None
    if any(take_face):
        try:
            face = task.find_face()
        except NasionError as error:
            no_face = Extraction(None, _cause(error, task))
    return [
        (no_face or _attempt(matcher, face, task)) if takes else _attempt(matcher, task.scan, task)
        for matcher, takes in zip(matchers, take_face, strict=True)
    ]


def _attempt(matcher: Matcher, given: Any, task: Task) -> Extraction:
    try:
        return Extraction(matcher.describe(given))
    except MemoryError:  # says nothing of the scan, so must not be remembered as its result
        raise
    except Exception as error:
        return Extraction(None, _cause(error, task))


def _cause(error: Exception, task: Task) -> str:
    return one_line(error).removeprefix(f"{task.scan.name}: ").replace(task.scan.name, "the scan")
