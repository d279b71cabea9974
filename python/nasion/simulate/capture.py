"""What changes between scans of one person: pose, expression, light and surroundings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from nasion.errors import InputError
from nasion.simulate.props import OCCLUDERS


@dataclass(frozen=True)
class Light:
    """One lamp, placed in degrees from the scanner, and the room's own light."""

    azimuth: float = 0.0
    elevation: float = 20.0
    ambient: float = 0.55
    """The share of the light that comes from all around."""
    color: tuple[float, float, float] = (1.0, 1.0, 1.0)


@dataclass(frozen=True)
class Capture:
    yaw: float = 0.0
    """Degrees to the subject's left."""
    pitch: float = 0.0
    """Degrees up."""
    roll: float = 0.0
    """Degrees towards the subject's right shoulder."""
    expression: Mapping[str, float] = field(default_factory=dict)
    """Strengths, from 0 to 1, of the head model's named expressions."""
    grimace: float = 0.08
    """The greatest strength of three more, drawn at random. Nobody holds quite still."""
    light: Light = Light()
    occluder: str | None = None
    """"hand", "object" or "glasses"."""
    wall: float | None = None
    """Millimetres from the nose back to a wall."""

    def __post_init__(self) -> None:
        if self.occluder not in (None, *OCCLUDERS):
            raise InputError(f"there is no occluder {self.occluder!r}; use {', '.join(OCCLUDERS)}")
        if not np.isfinite([self.yaw, self.pitch, self.roll, *self.expression.values()]).all():
            raise InputError("a capture's angles and strengths must be finite")


_NAMED = {
    **{f"frontal{number}": Capture() for number in (1, 2, 3, 4)},
    "yaw5_right": Capture(yaw=-5),
    "yaw5_left": Capture(yaw=5),
    "yaw25_right": Capture(yaw=-25),
    "yaw25_left": Capture(yaw=25),
    "roll_slight": Capture(roll=10),
    "roll_strong": Capture(roll=-25),
    "pitch_up": Capture(pitch=18),
    "pitch_down": Capture(pitch=-18),
    "smile": Capture(expression={"smile": 0.85}),
    "open_mouth": Capture(expression={"open_mouth": 0.85}),
    "light1": Capture(light=Light(50, 10, 0.3, (1.1, 1.0, 0.85))),
    "light2": Capture(light=Light(-30, 45, 0.35, (0.8, 0.85, 0.9))),
}
CAPTURE_NAMES = tuple(_NAMED)


def check_capture_name(name: str) -> str:
    if name not in _NAMED:
        raise InputError(f"there is no capture {name!r}; use one of {', '.join(CAPTURE_NAMES)}")
    return name


def named_capture(name: str, rng: np.random.Generator) -> Capture:
    """One of `CAPTURE_NAMES`, followed as loosely as a real sitter follows instructions."""
    asked = _NAMED[check_capture_name(name)]
    yaw, pitch, roll = rng.normal([asked.yaw, asked.pitch, asked.roll], [2, 2.5, 1.5]).tolist()
    expression = {key: value * rng.uniform(0.7, 1.15) for key, value in asked.expression.items()}
    red, green, blue = np.multiply(asked.light.color, rng.normal(1, 0.03)).tolist()
    light = replace(asked.light, color=(red, green, blue))
    return replace(asked, yaw=yaw, pitch=pitch, roll=roll, expression=expression, light=light)


def random_capture(rng: np.random.Generator) -> Capture:
    """An unposed capture: any expression and light, and turns up to full profile."""
    yaw = rng.uniform(-90, 90) if rng.random() < 0.45 else rng.normal(0, 12)
    pitch = rng.uniform(-40, 40) if rng.random() < 0.3 else rng.normal(0, 8)
    chances = {"smile": 0.3, "open_mouth": 0.18, "blink": 0.15}
    chances |= {"frown": 0.08, "brows_up": 0.1, "pucker": 0.06}
    expression = {name: rng.uniform(0.3, 1) for name, p in chances.items() if rng.random() < p}
    red, green, blue = (rng.uniform(0.5, 1.2) * rng.normal(1, 0.06, 3)).tolist()
    light = Light(rng.normal(0, 35), rng.normal(25, 20), rng.uniform(0.25, 0.7), (red, green, blue))
    return Capture(
        yaw=yaw,
        pitch=pitch,
        roll=rng.normal(0, 8),
        expression=expression,
        grimace=0.7 if rng.random() < 0.25 else 0.1,
        light=light,
        occluder=str(rng.choice(OCCLUDERS)) if rng.random() < 0.12 else None,
        wall=rng.uniform(320, 700) if rng.random() < 0.15 else None,
    )
