"""How a person differs from a plain adult: age, jaw, asymmetry, a cleft, a swelling, a flat nose.

These are drawn shapes, not measured patients. Each field takes points in the head's frame, with the
landmarks among them, and returns how far it moves each point.
"""

from dataclasses import astuple, dataclass

import numpy as np

from nasion.arrays import Floats
from nasion.errors import InputError
from nasion.landmarks import Landmarks
from nasion.simulate.head import HeadModel
from nasion.simulate.mesh import Label, smoothstep

# Changing any number in this file changes the scans that the parameters are trained on.
# At these years of age: the face's size beside an adult's, and its shares of the head model's
# newborn, child and old shapes. A face does half of its growing in the first three years.
_AGES = (0, 0.5, 1, 2, 5, 10, 14, 18, 35, 90)
_SIZES = (0.55, 0.65, 0.70, 0.75, 0.82, 0.89, 0.96, 1, 1, 1)
_STAGE_SHARES = (
    (1, 0.8, 0.65, 0.5, 0.25, 0, 0, 0, 0, 0),
    (0, 0.2, 0.35, 0.5, 0.75, 1, 0.45, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0, 1),
)
_MIN_SWELLING_RADIUS = 2.0  # times its height; skin doesn't stand much steeper

# The wide population has far more children and anomalies than any street, as a clinic has.
_CHILD_SHARE, _CHILD_AGE_POWER = 0.4, 2.5  # the power of an even draw: half are under three
_JAW_SHARE, _JAWS = 0.2, (-15, 9)  # mm
_ASYMMETRY_SHARE, _ASYMMETRY_STD = 0.2, 4  # mm
_CLEFT_SHARE, _CLEFTS = 0.06, (4, 12)  # mm
_SWELLING_SHARE, _SWELLINGS = 0.15, (-8, 15)  # mm
_FLAT_NOSE_SHARE, _FLAT_NOSES = 0.07, (0.4, 1.1)


@dataclass(frozen=True)
class Anatomy:
    """Millimetres are those of an adult's face; a child's shrink with it."""

    age: float = 30.0
    """Years, from 0 to 90."""
    jaw: float = 0.0
    """Millimetres by which the chin stands forward; negative for a small jaw."""
    asymmetry: float = 0.0
    """Millimetres by which the chin lies to the subject's left, with a smaller half of the face."""
    cleft: float = 0.0
    """The depth of a cleft in the upper lip; positive on the subject's left."""
    swelling: float = 0.0
    """The height of one, somewhere on the face; negative for a hollow."""
    flat_nose: float = 0.0
    """From 0 to 1, at which there is no nose."""
    features: float = 0.0
    """The deviation of the head model's `features`: other noses, lips, eyes and chins."""

    def __post_init__(self) -> None:
        if not np.isfinite(astuple(self)).all() or not _AGES[0] <= self.age <= _AGES[-1]:
            raise InputError(f"an anatomy needs finite numbers, and an age from 0 to 90: {self}")

    @property
    def size(self) -> float:
        """Of the face, beside an adult's."""
        return float(np.interp(self.age, _AGES, _SIZES))


def random_anatomy(rng: np.random.Generator) -> Anatomy:
    """Anyone from newborn to old, often with something unusual."""

    def sometimes(share: float, value: float) -> float:
        return float(value) if rng.random() < share else 0.0

    is_child = rng.random() < _CHILD_SHARE
    return Anatomy(
        age=18 * rng.random() ** _CHILD_AGE_POWER if is_child else rng.uniform(18, 90),
        jaw=sometimes(_JAW_SHARE, rng.uniform(*_JAWS)),
        asymmetry=sometimes(_ASYMMETRY_SHARE, rng.normal(0, _ASYMMETRY_STD)),
        cleft=sometimes(_CLEFT_SHARE, rng.choice([-1, 1]) * rng.uniform(*_CLEFTS)),
        swelling=sometimes(_SWELLING_SHARE, rng.uniform(*_SWELLINGS)),
        flat_nose=sometimes(_FLAT_NOSE_SHARE, rng.uniform(*_FLAT_NOSES)),
        features=rng.random(),
    )


def anatomy_offsets(head: HeadModel, anatomy: Anatomy, rng: np.random.Generator) -> Floats:
    """What it adds to each vertex of a plain adult, before the head is brought to its size."""
    points, marks = head.mean, head.landmarks_on(head.mean)
    offsets = np.zeros_like(points)
    if any(stages := [np.interp(anatomy.age, _AGES, shares) for shares in _STAGE_SHARES]):
        if head.growth is None:
            raise InputError("this head model has no growth, so its people are 18 to 35 years old")
        lineage = rng.dirichlet(np.ones(len(head.growth)))
        offsets += np.tensordot(np.outer(lineage, stages).astype(np.float32), head.growth, 2)
    if anatomy.features and head.features is not None:
        weights = anatomy.features * rng.standard_normal(len(head.features), np.float32)
        offsets += np.tensordot(weights, head.features, 1)
    if anatomy.jaw:
        offsets += anatomy.jaw * jaw_field(points, marks, rng.random(), rng.uniform(0, 0.6))
    if anatomy.asymmetry:
        offsets += anatomy.asymmetry * asymmetry_field(points, marks)
    if anatomy.cleft:
        aside = np.sign(anatomy.cleft) * rng.uniform(3, 10)
        offsets += abs(anatomy.cleft) * cleft_field(points, marks, aside, rng.uniform(7, 15))
    if anatomy.flat_nose:
        offsets += anatomy.flat_nose * flat_nose_field(points, marks)
    if anatomy.swelling:
        place = rng.choice(np.flatnonzero((head.labels == Label.FACE) & (points[:, 2] > -75)))
        radius = max(rng.uniform(14, 45), _MIN_SWELLING_RADIUS * abs(anatomy.swelling))
        offsets += anatomy.swelling * bump(points, points[place], radius) * head.outward[place]
    return offsets


def bump(points: Floats, center: Floats, radius: float) -> Floats:
    """(points, 1): from 1 at the centre smoothly to 0 at the radius."""
    distances = np.linalg.norm(points - center, axis=1, keepdims=True)
    return smoothstep(distances, radius, 0)


def jaw_field(points: Floats, marks: Landmarks, lip_share: float, drop: float) -> Floats:
    """The chin 1 mm forward and `drop` mm down. The lower lip follows by its share."""
    _, y, z = points.T
    mouth = marks["cheilion_left"][1]
    chin, lip = smoothstep(y, mouth, mouth - 34), smoothstep(y, mouth + 10, mouth - 14)
    weights = (chin + 0.6 * lip_share * (lip - chin)) * smoothstep(z, -115, -45)
    field: Floats = (weights * smoothstep(y, -150, -100))[:, None] * np.array([0, -drop, 1])
    return field


def asymmetry_field(points: Floats, marks: Landmarks) -> Floats:
    """The chin 1 mm to the subject's left, where the face is shorter and flatter."""
    x, y, z = points.T
    low = smoothstep(y, marks["glabella"][1], marks["gnathion"][1] - 20) * smoothstep(z, -150, -70)
    side = np.tanh(x / 50) * smoothstep(y, -170, -110)
    field: Floats = low[:, None] * np.stack([np.ones_like(x), 0.7 * side, -0.5 * side], axis=1)
    return field


def cleft_field(points: Floats, marks: Landmarks, aside: float, half_width: float) -> Floats:
    """A notch 1 mm deep from the lip to a nostril, with the nose drawn to the other side."""
    x, y, z = points.T
    base, mouth = marks["subnasale"], marks["cheilion_left"]
    across = smoothstep(np.abs(x - base[0] - aside), half_width, 0) * smoothstep(z, -50, -35)
    along = smoothstep(y, base[1] + 8, base[1]) * smoothstep(y, mouth[1] - 1, mouth[1] + 4)
    nose = bump(points, marks["pronasale"], 30) * np.array([-0.35 * np.sign(aside), 0, -0.2])
    field: Floats = (across * along)[:, None] * np.array([0, 0.35, -1]) + nose
    return field


def flat_nose_field(points: Floats, marks: Landmarks) -> Floats:
    """The nose, all the way back to a low ridge between its root and the lip."""
    x, y, z = points.T
    root, base = marks["nasion"], marks["subnasale"]
    ridge = np.interp(y, [base[1], root[1]], [base[2] - 10, root[2] - 6]) - x * x / 90
    along = smoothstep(y, base[1] - 6, base[1] + 3) * smoothstep(y, root[1], root[1] - 15)
    heights = np.maximum(z - ridge, 0) * along * smoothstep(np.abs(x), 28, 20)
    field: Floats = heights[:, None] * np.array([0, 0, -0.9])
    return field
