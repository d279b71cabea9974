"""What a person does before a video camera: a script of key frames, and their own small motions."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from nasion.arrays import Floats
from nasion.errors import InputError
from nasion.simulate.mesh import generator, smoothstep, waves
from nasion.simulate.person import Person

# Someone who stands and waits: deviations of x, y and z in mm, and of the angles in degrees.
_SWAY_STD = np.array([5, 2, 5, 2.5, 1.8, 1.2])
_SWAY_PERIOD = 2.5  # seconds
_BLINK_INTERVAL, _BLINK_SECONDS = 3.5, 0.3  # one blink falls anywhere in each interval
_SYLLABLE_PERIOD, _PHRASE_PERIOD = 0.2, 2.0  # seconds
_SPEECH = {"open_mouth": 0.25, "pucker": 0.15}  # the mean strengths within a phrase


@dataclass(frozen=True)
class Key:
    """An actor's state at one time. What is left out stays as in the key before.

    At first, the actor looks into the camera from the scanner's distance, with a neutral face.
    """

    time: float
    """Seconds."""
    position: tuple[float, float, float] | None = None
    """Of the nose of the unturned head, in the camera's frame: x right, y down, z away."""
    yaw: float | None = None
    """Degrees, as are the next two, with the signs of a `Capture`."""
    pitch: float | None = None
    roll: float | None = None
    expression: Mapping[str, float] | None = None
    """Strengths by name, as in a `Capture`; `{}` is neutral again."""
    talk: float | None = None
    """0 for silence, and 1 for plain speech."""
    hand: float | None = None
    """From 0, out of sight, to 1, before the face."""


@dataclass(frozen=True)
class Actor:
    """One visit of a person, who eases from each key to the next.

    They are there from the first key until just before the last, or always if there is only one.
    """

    person: Person
    keys: Sequence[Key] = (Key(0),)
    sway: float = 1.0
    """Times the small motion of someone who stands and waits; 0 for a statue."""
    blinks: bool = True


class State(NamedTuple):
    position: Floats
    angles: Floats
    """Yaw, pitch and roll."""
    expressions: dict[str, float]
    hand: float


class Performance:
    """An actor's state at any time. Equal seeds give equal small motions."""

    def __init__(self, actor: Actor, distance: float, seed: int) -> None:
        self.actor, self._seeds = actor, (actor.person.seed, seed)
        self._times = [key.time for key in actor.keys]
        self._values = _key_values(actor, distance)
        if not (self._times and all(a < b for a, b in pairwise(self._times))):
            raise InputError("an actor needs one or more keys, each later than the one before")
        if not np.isfinite([*self._times, actor.sway, *self._values.ravel()]).all():
            raise InputError("an actor's times, positions, angles and strengths must be finite")

    def at(self, time: float) -> State | None:
        """None while the actor is away."""
        if (values := self._scripted(time)) is None:
            return None
        rng, now = generator("motion", *self._seeds), np.array([[time, 0, 0]])

        def wander(period: float) -> float:
            return float(waves(rng, now, period)[0])

        pose = values[:6] + self.actor.sway * _SWAY_STD * [wander(_SWAY_PERIOD) for _ in range(6)]
        talk, hand, *scripted = values[6:].tolist()
        strengths = dict(zip(self.actor.person.expressions, scripted, strict=True))
        loudness = talk * float(smoothstep(np.array(wander(_PHRASE_PERIOD)), -1.5, -0.5))
        for name, mean in _SPEECH.items():
            strengths[name] += loudness * mean * (1 + math.tanh(wander(_SYLLABLE_PERIOD)))
        if self.actor.blinks:
            strengths["blink"] = max(strengths["blink"], self._blink(time))
        return State(pose[:3], pose[3:], {n: min(s, 1.0) for n, s in strengths.items()}, hand)

    def _scripted(self, time: float) -> Floats | None:
        if len(self._times) == 1:
            return self._values.ravel()
        later = bisect_right(self._times, time)
        if not 0 < later < len(self._times):
            return None
        share = smoothstep(np.array(time), *self._times[later - 1 : later + 1])
        values: Floats = (1 - share) * self._values[later - 1] + share * self._values[later]
        return values

    def _blink(self, time: float) -> float:
        interval, within = divmod(time, _BLINK_INTERVAL)
        rng = generator("blink", *self._seeds, int(interval))
        phase = (within - rng.uniform(0, _BLINK_INTERVAL - _BLINK_SECONDS)) / _BLINK_SECONDS
        return math.sin(math.pi * phase) ** 2 if 0 < phase < 1 else 0.0


def _key_values(actor: Actor, distance: float) -> Floats:
    """A row a key: position, angles, talk, hand, and the strength of each expression."""
    names = list(actor.person.expressions)
    state = dict.fromkeys(("yaw", "pitch", "roll", "talk", "hand"), 0.0)
    position: Sequence[float] = (0, 0, distance)
    strengths: Mapping[str, float] = {}
    rows = []
    for key in actor.keys:
        state |= {name: value for name in state if (value := getattr(key, name)) is not None}
        position = position if key.position is None else key.position
        strengths = strengths if key.expression is None else key.expression
        if np.shape(position) != (3,):
            raise InputError(f"a key's position is x, y and z, not {position}")
        actor.person.expression_weights(strengths)  # it refuses an unknown name
        rows.append([*position, *state.values(), *(strengths.get(name, 0) for name in names)])
    return np.array(rows, float)
