"""The simulated people that training sees."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from nasion.simulate import Person, Simulator
from tools.ict import ict_head

FIRST_SEED = 1_000_000  # benchmarks and tests use the people and the clutter below it


@dataclass(frozen=True)
class Subject:
    person: Person
    simulator: Simulator
    """Of the head model that the person was drawn from."""


@dataclass(frozen=True)
class Population:
    """The public head models, by their files, so that it is cheap to send to a worker."""

    ict: Path

    @property
    def sources(self) -> dict[str, Path]:
        return {"ICT-FaceKit": self.ict}

    @property
    def simulator(self) -> Simulator:
        """For scans without a subject."""
        return _ict_simulator(self.ict)

    def subject(self, number: int) -> Subject:
        return _subject(self.simulator, FIRST_SEED + number)


@cache
def _ict_simulator(path: Path) -> Simulator:
    return Simulator(ict_head(path))


@lru_cache(1)  # consecutive scans show one person
def _subject(simulator: Simulator, seed: int) -> Subject:
    return Subject(simulator.person(seed), simulator)
