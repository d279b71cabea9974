"""The simulated people that training sees."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from nasion.simulate import Anatomy, Person, Simulator, random_anatomy
from tools.makehuman import head_of_all_ages
from tools.seeds import Stream

FIRST_SEED = 1_000_000  # benchmarks and tests use the people and the clutter below it
_PLAIN_SHARE = 0.35  # of the people: young adults as ICT-FaceKit has them, who are the usual case


@dataclass(frozen=True)
class Subject:
    person: Person
    simulator: Simulator
    """Of the head model that the person was drawn from."""


@dataclass(frozen=True)
class Population:
    """The public head models, by their files, so that it is cheap to send to a worker."""

    ict: Path
    makehuman: Path

    @property
    def sources(self) -> dict[str, Path]:
        return {"ICT-FaceKit": self.ict, "MakeHuman": self.makehuman}

    @property
    def simulator(self) -> Simulator:
        return _simulator(self.ict, self.makehuman)

    def subject(self, number: int, anatomy: Anatomy | None = None) -> Subject:
        """By default of any age and anatomy."""
        if anatomy is None:
            rng = Stream.ANATOMY.generator(number)
            anatomy = Anatomy() if rng.random() < _PLAIN_SHARE else random_anatomy(rng)
        return _subject(self.simulator, FIRST_SEED + number, anatomy)


@cache
def _simulator(ict: Path, makehuman: Path) -> Simulator:
    return Simulator(head_of_all_ages(ict, makehuman))


@lru_cache(1)  # consecutive scans show one person
def _subject(simulator: Simulator, seed: int, anatomy: Anatomy) -> Subject:
    return Subject(simulator.person(seed, anatomy), simulator)
