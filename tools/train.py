"""Refit every parameter that Nasion ships, from simulated faces alone: python -m tools.train

Needs ICT-FaceKit as ict-face-model/ict_face_model.npz in the folder NASION_DATA, and writes into
the imported package, so install it in editable mode. Every step is seeded, and uses what the steps
before it wrote. --only runs single steps.
"""

import argparse
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import chain
from typing import TypeVar

import numpy as np

from nasion.arrays import Floats
from nasion.models.parameters import parameters_path
from nasion.threads import get_threads, set_threads
from tools import fit_finder
from tools.fit_face_model import fit_face_model
from tools.fit_matcher import describe_subject, fit_matcher
from tools.ict import default_ict_path, load_ict
from tools.population import Population
from tools.training_scans import Example, finder_example

_FINDER_SCANS, _SUBJECTS = 4400, 480
Made = TypeVar("Made")


def _in_workers(work: Callable[[int], Made], count: int) -> list[Made]:
    with ProcessPoolExecutor(get_threads(), initializer=set_threads, initargs=(1,)) as pool:
        return list(pool.map(work, range(count), chunksize=12))


@cache
def _finder_examples() -> list[Example]:
    return _in_workers(partial(finder_example, Population(default_ict_path())), _FINDER_SCANS)


def _face_model() -> dict[str, Floats]:
    return fit_face_model(load_ict())


STEPS = {
    "face_model": _face_model,
    "nose_svm": lambda: fit_finder.fit_nose(_finder_examples()),
    "eye_svm": lambda: fit_finder.fit_eye(_finder_examples()),
    "pose_svm": lambda: fit_finder.fit_pose(_finder_examples()),
    "face_svm": lambda: fit_finder.fit_face(_finder_examples()),
    "matcher": lambda: fit_matcher(
        list(
            chain(
                *_in_workers(partial(describe_subject, Population(default_ict_path())), _SUBJECTS)
            )
        )
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=STEPS)
    chosen = parser.parse_args().only or STEPS
    for name in (step for step in STEPS if step in chosen):
        start, path = time.monotonic(), parameters_path(name)
        np.savez_compressed(path, **STEPS[name]())
        print(f"{path.name}: {path.stat().st_size:,} bytes, {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    main()
