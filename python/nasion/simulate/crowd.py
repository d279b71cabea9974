"""Random scripts: people who come, look about, pass each other, go, and come again."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

import numpy as np

from nasion.errors import InputError
from nasion.simulate.actors import Actor, Key
from nasion.simulate.capture import random_capture
from nasion.simulate.mesh import generator
from nasion.simulate.person import Person
from nasion.simulate.scanner import Scanner
from nasion.simulate.simulator import PEOPLE_PER_SEED, Simulator
from nasion.simulate.video import Video

_MAX_PEOPLE, _MAX_SECONDS = 100, 86_400
# People keep to rows, one to a row at a time, so that they pass without touching.
_MAX_ROWS, _ROW_SPACING = 3, 330.0  # mm: a torso's depth, and a little more
_ROWS_PER_PERSON = 2 / 3  # fewer rows than people, so that some take another's place
_DEPTH_RANGE, _HEIGHT_RANGE = 25.0, 0.12  # mm about the row; a share of the frame's height
_STANDING_WIDTH = 0.28  # of the frame's width, to either side of the middle
_OUT_OF_SIGHT = 280.0  # mm past the frame's edge, at which the shoulders have left too
_WALKING_SPEED = 500.0  # mm/s on average, and half as much again at the fastest
_STEP_SECONDS, _STEPS, _AWAY_SECONDS = (0.6, 1.4), (2, 6), (0.3, 1.5)
_HAND_SECONDS = 0.3  # to raise it, to hold it, and to lower it
_MOVE_SHARE, _TALK_SHARE, _SMILE_SHARE, _HAND_SHARE = 0.35, 0.4, 0.25, 0.15  # of the steps
_SWAP_SHARE = 0.4  # of the visits in a shared row: the next person is there at once
_ANGLE_STD, _MAX_ANGLE = (22, 9, 5), 60  # degrees of yaw, pitch and roll


def random_video(
    people: int = 3,
    seconds: float = 10.0,
    scanner: Scanner | None = None,
    *,
    simulator: Simulator | None = None,
    seed: int = 0,
) -> Video:
    """A video of up to three people at a time, who take turns. Another seed gives other people.

    One that is too short for everyone's turn has fewer.
    """
    if not (1 <= people <= _MAX_PEOPLE and 0 < seconds <= _MAX_SECONDS):
        raise InputError(f"a video has 1 to {_MAX_PEOPLE} people, and lasts up to a day")
    rng, simulator = generator("crowd", seed), simulator or Simulator()
    scanner = scanner or Scanner.room_camera()
    cast = [simulator.person(seed * PEOPLE_PER_SEED + number) for number in range(people)]
    rows = min(math.ceil(_ROWS_PER_PERSON * people), _MAX_ROWS)
    actors: list[Actor] = []
    for row in range(rows):
        distance = scanner.distance + row * _ROW_SPACING
        actors += _Row(scanner, distance, rng).visits(cast[row::rows], seconds)
    light = random_capture(rng).light
    return Video(actors, scanner, seconds=seconds, simulator=simulator, light=light, seed=seed)


class _Row:
    def __init__(self, scanner: Scanner, distance: float, rng: np.random.Generator) -> None:
        self._distance, self._rng = distance, rng
        self._width, self._height = (side * distance / scanner.distance for side in scanner.field)

    def visits(self, people: Sequence[Person], seconds: float) -> Iterator[Actor]:
        rng, first = self._rng, Key(0, self._spot())
        for person in cycle(people):
            if first.time >= seconds:
                return
            keys = [first]
            if abs(_position(first)[0]) > self._width / 2:
                keys.append(_walk(first, self._spot()))
            for _ in range(rng.integers(*_STEPS)):
                keys += self._step(keys[-1])
            if len(people) > 1 and rng.random() < _SWAP_SHARE:
                first = keys[-1]
            else:
                keys.append(_walk(keys[-1], self._door()))
                first = Key(keys[-1].time + rng.uniform(*_AWAY_SECONDS), self._door())
            yield Actor(person, keys)

    def _step(self, last: Key) -> list[Key]:
        """Each of these keys is whole, so that another person can go on from it."""
        rng = self._rng
        if rng.random() < _HAND_SHARE:
            times = (last.time + _HAND_SECONDS * np.arange(1, 4)).tolist()
            return [replace(last, time=t, hand=h) for t, h in zip(times, (1, 1, 0), strict=True)]
        spot = self._spot() if rng.random() < _MOVE_SHARE else _position(last)
        time = max(_walk(last, spot).time, last.time + rng.uniform(*_STEP_SECONDS))
        yaw, pitch, roll = rng.normal(0, _ANGLE_STD).clip(-_MAX_ANGLE, _MAX_ANGLE).tolist()
        smile = rng.uniform(0.5, 1) if rng.random() < _SMILE_SHARE else 0.0
        talk = float(rng.random() < _TALK_SHARE)
        return [Key(time, spot, yaw, pitch, roll, {"smile": smile}, talk, hand=0)]

    def _spot(self) -> tuple[float, float, float]:
        reach = np.array(
            [_STANDING_WIDTH * self._width, _HEIGHT_RANGE * self._height, _DEPTH_RANGE]
        )
        x, y, z = self._rng.uniform(-reach, reach).tolist()
        return x, y, self._distance + z

    def _door(self) -> tuple[float, float, float]:
        _, y, z = self._spot()
        return float(self._rng.choice([-1, 1])) * (self._width / 2 + _OUT_OF_SIGHT), y, z


def _position(key: Key) -> tuple[float, float, float]:
    assert key.position is not None
    return key.position


def _walk(start: Key, end: tuple[float, float, float]) -> Key:
    seconds = math.dist(_position(start), end) / _WALKING_SPEED
    return replace(start, time=start.time + seconds, position=end)
