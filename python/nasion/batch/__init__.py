"""Doing the same work on many scans, on one machine or many."""

from nasion.batch.cache import Cache
from nasion.batch.executors import open_executor
from nasion.batch.jobs import Job, Outcome, Task
from nasion.batch.listing import make_jobs
from nasion.batch.naming import output_names
from nasion.batch.runner import Progress, run_batch
from nasion.batch.status import StatusTable

__all__ = [
    "Cache",
    "Job",
    "Outcome",
    "Progress",
    "StatusTable",
    "Task",
    "make_jobs",
    "open_executor",
    "output_names",
    "run_batch",
]
