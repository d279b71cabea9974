"""Work for the batch tests, in a module that other processes can import."""

import os
import time

import numpy as np

from nasion import Scan
from nasion.batch import Job
from nasion.io import write


def write_scans(folder, count):
    """Jobs of small clouds whose first coordinate is their number."""
    jobs = [Job(folder / f"{number}.ply", scale=1) for number in range(count)]
    for number, job in enumerate(jobs):
        write(job.path, Scan(np.arange(30).reshape(10, 3) + number))
    return jobs


def number(task):
    return int(task.scan.points[0, 0])


def slowly(task):
    time.sleep(0.03)
    return number(task)


def die_on_three(task):
    if number(task) == 3:
        os._exit(9)
    return number(task)
