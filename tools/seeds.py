"""The random streams of the training scans. A scan depends on its number alone."""

from enum import IntEnum

import numpy as np


class Stream(IntEnum):
    FACE = 1
    CLUTTER = 2
    SESSION = 3
    SITE = 4
    COHORT = 5
    LIGHT = 6
    ANATOMY = 7
    PATCH = 8
    LENS = 9
    HEAD = 10

    def generator(self, number: int) -> np.random.Generator:
        return np.random.default_rng([self.value, number])


def named_seeds(first_person: int, *streams: Stream) -> dict[str, int]:
    """For the manifest."""
    return {"first_person": first_person} | {s.name.lower(): s.value for s in streams}
