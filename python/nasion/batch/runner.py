"""The loop that every batch command shares."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias

from nasion.batch.cache import Cache
from nasion.batch.executors import thread_pool
from nasion.batch.jobs import Digest, Job, Outcome, Task, Value, one_line, perform
from nasion.errors import NasionError
from nasion.io.outputs import refuse_clashes
from nasion.threads import get_threads

Progress: TypeAlias = Callable[[str, int, int], None]
"""Called with the name of a stage, how much of it is done, and how much there is."""

# Jobs under way at once: enough to keep a cluster busy, and a bound on memory.
_WINDOW = 256
_JOBS_PER_THREAD = 4  # on a larger machine, so that one slow scan leaves no core idle
_POLL_SECONDS = 0.2  # on Windows, Ctrl-C can't interrupt an endless wait


def run_batch(
    work: Callable[[Task], Value],
    jobs: Sequence[Job],
    *,
    executor: Executor | None = None,
    cache: Cache | None = None,
    progress: Progress | None = None,
) -> Iterator[Outcome[Value]]:
    """Read each job's scan, call `work` on it, and yield the outcomes in the jobs' order.

    A job that fails gives an outcome with an error, and the batch carries on.

    executor: where the work runs; by default on a thread for each core. Processes and clusters
        need `work` and its values to pickle.
    cache: keeps the values, so that a rerun works only on scans that are new or have changed, or
        whose outputs have.
    """
    inputs = [path for job in jobs for path in (job.path, job.landmarks) if isinstance(path, Path)]
    refuse_clashes([output.path for job in jobs for output in job.outputs], inputs)
    window = max(_WINDOW, _JOBS_PER_THREAD * get_threads())
    with ExitStack() as stack:
        queue = _Queue(work, executor or stack.enter_context(thread_pool()), cache)
        stack.callback(queue.cancel)
        for done in range(len(jobs)):
            if progress:
                progress("scans", done, len(jobs))
            for job in jobs[done + len(queue.pending) : done + window]:
                queue.add(job)
            yield queue.next_outcome()
        if progress:
            progress("scans", len(jobs), len(jobs))


class _Earlier(NamedTuple):
    """What an earlier run made of a job."""

    digest: Digest
    value: Any
    notices: tuple[str, ...]


@dataclass
class _Pending:
    job: Job
    sent: Job
    """The job with absolute paths, which mean the same to a worker in another folder."""
    earlier: _Earlier | None
    future: Future[Outcome[Any]]


class _Queue(Generic[Value]):
    def __init__(self, work: Callable[[Task], Value], executor: Executor, cache: Cache | None):
        self.work, self.executor, self.cache = work, executor, cache
        self.pending: deque[_Pending] = deque()

    def add(self, job: Job) -> None:
        sent = _absolute(job)
        earlier = self._recall(sent)
        self.pending.append(_Pending(job, sent, earlier, self._submit(sent, earlier)))

    def next_outcome(self) -> Outcome[Value]:
        if _lost(self.pending[0].future):
            self._retry_one_at_a_time()
        item = self.pending.popleft()
        outcome = item.future.result()
        if outcome.error is not None:
            error = outcome.error.replace(str(item.sent.path), str(item.job.path))
            return replace(outcome, job=item.job, error=error)
        if outcome.reused and item.earlier:
            notices = tuple(dict.fromkeys((*outcome.notices, *item.earlier.notices)))
            return replace(outcome, job=item.job, value=item.earlier.value, notices=notices)
        self._remember(item.sent, outcome)
        return replace(outcome, job=item.job)

    def cancel(self) -> None:
        for item in reversed(self.pending):
            item.future.cancel()

    def _recall(self, job: Job) -> _Earlier | None:
        """None also if an output has changed since."""
        kept = self.cache.load(job.cache_key) if self.cache else None
        if not kept or kept["stamps"] != _stamps(job):
            return None
        return _Earlier(Digest(*kept["digest"]), kept["value"], kept["notices"])

    def _remember(self, job: Job, outcome: Outcome[Value]) -> None:
        if self.cache and outcome.digest:
            kept = {
                "stamps": _stamps(job),
                "digest": tuple(outcome.digest),
                "value": outcome.value,
                "notices": outcome.notices,
            }
            self.cache.save(job.cache_key, kept)

    def _retry_one_at_a_time(self) -> None:
        """A dying worker takes other jobs with it, so a job fails only if it is lost alone."""
        for item in [item for item in self.pending if _lost(item.future)]:
            item.future = self._submit(item.sent, item.earlier)
            if cause := _lost(item.future):
                item.future = Future()
                error = f"{item.sent.path}: its worker was lost twice ({cause})"
                item.future.set_result(Outcome(item.sent, error=error))

    def _submit(self, job: Job, earlier: _Earlier | None) -> Future[Outcome[Any]]:
        try:
            return self.executor.submit(
                perform, self.work, job, earlier.digest if earlier else None
            )
        except Exception as error:
            raise NasionError(f"the workers take no more jobs ({one_line(error)})") from error


def _lost(future: Future[Any]) -> str | None:
    """Wait for a job, and say why if no outcome came back."""
    while not future.done():
        wait([future], timeout=_POLL_SECONDS)
    if future.cancelled():
        return "cancelled"
    error = future.exception()
    return None if error is None else one_line(error)


def _absolute(job: Job) -> Job:
    marks = job.landmarks.absolute() if isinstance(job.landmarks, Path) else job.landmarks
    outputs = tuple(output.absolute() for output in job.outputs)
    return Job(Path(job.path).absolute(), outputs, marks, job.scale)


def _stamps(job: Job) -> list[tuple[str, int, int]]:
    """Changes when an output is added, removed or edited."""
    stamps = []
    for path in (output.path for output in job.outputs):
        try:
            status = path.stat()
            stamps.append((str(path), status.st_size, status.st_mtime_ns))
        except OSError:
            stamps.append((str(path), -1, 0))
    return stamps
