"""Depth video of one person at a time, to measure decisions over tracks."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

import nasion
from bench.scenes import Cutout, compose
from nasion.geometry import Camera
from nasion.simulate import Scanner, Simulator
from nasion.simulate.actors import Actor, Key
from nasion.simulate.capture import random_capture
from nasion.simulate.video import Video

_FRAME_RATE = 10  # a second; slower than a camera, so that few frames see much happen
_KEY_SECONDS, _FIELD = 1.2, (420, 440)  # mm: a window about the head renders sooner than a room
_EXPRESSIONS = ({}, {}, {}, {"smile": 0.8}, {"frown": 0.6})
_KINECT = Camera((190, 190), 365.5, perspective=True)
_JITTER_DEGREES, _JITTER_MM, _FRESH_NOISE = 1.5, 3.0, 1.2
TOUR = ((0, 0), (0, 0), (25, 0), (-25, 0), (0, 17), (0, -17))  # yaw and pitch, as enrolment asks


def simulated_visit(
    simulator: Simulator, person: int, visit: int, frames: int, tour: bool = False
) -> Iterator[nasion.Scan]:
    """They look about, talk and smile, or else take the `TOUR`. All visits share one camera."""
    rng = np.random.default_rng([person, visit])
    first = int(rng.integers(100_000))  # a frame's number seeds its noise
    distance, keys = rng.uniform(750, 1100), []
    for number in range(int(frames / _FRAME_RATE / _KEY_SECONDS) + 2):
        yaw, pitch = TOUR[number % len(TOUR)] if tour else rng.normal(0, (15, 8))
        key = Key((first - 1) / _FRAME_RATE + number * _KEY_SECONDS, yaw=yaw, pitch=pitch)
        if not tour:
            expression = _EXPRESSIONS[rng.integers(len(_EXPRESSIONS))]
            key = replace(key, expression=expression, talk=float(rng.random() < 0.3))
        keys.append(key)
    scanner = replace(Scanner.room_camera(distance), field=_FIELD)
    video = Video(
        [Actor(simulator.person(person), keys)],
        scanner,
        frame_rate=_FRAME_RATE,
        simulator=simulator,
        light=random_capture(rng).light,
        wall=False,
    )
    return (video[number].scan for number in range(first, first + frames))


def jittered(face: nasion.Face, frames: int, seed: int = 0) -> Iterator[nasion.Scan]:
    """One real Kinect cloud, moved a little and given some fresh noise in each frame.

    The cloud's own noise is in every frame, so none of it averages out. That is the worst case for
    false accepts, and shows nothing of what true people gain.
    """
    rng, nose = np.random.default_rng(seed), face.landmarks["pronasale"]
    still = Cutout.of(face.scan, nose).at([0, 0, nose[2]])
    for _ in range(frames):
        turn = Rotation.from_rotvec(rng.normal(0, _JITTER_DEGREES, 3), degrees=True)
        points = turn.apply(still.points - still.anchor) + still.anchor
        moved = replace(still, points=points + rng.normal(0, _JITTER_MM, 3))
        yield compose([moved], None, _KINECT, int(rng.integers(2**31)), _FRESH_NOISE)
