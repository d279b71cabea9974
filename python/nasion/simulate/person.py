"""One simulated person: all that stays the same from scan to scan."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Floats
from nasion.simulate import hair
from nasion.simulate.head import HeadModel
from nasion.simulate.mesh import Label, Mesh, ramp, waves
from nasion.simulate.props import torso
from nasion.simulate.skin import complexion, head_albedo, paint

_THINNEST_HAIR = 1.5  # mm; under thinner hair the scanner still measures the skin


@dataclass(frozen=True, eq=False, repr=False)
class Person:
    seed: int
    identity: Floats
    """The weights of the head model's identity modes."""
    head: Mesh
    """The neutral head, without hair; it holds detail that the modes can't make."""
    hair_offsets: Floats
    """From each vertex to the surface of the hair over it."""
    long_hair: Mesh | None
    torso: Mesh
    complexion: Floats
    expressions: dict[str, Floats]
    """This person's own way of making each named expression."""

    def __repr__(self) -> str:
        return f"<Person {self.seed}>"


def draw_person(model: HeadModel, seed: int, rng: np.random.Generator) -> Person:
    identity = rng.standard_normal(len(model.identity), np.float32)
    points = model.mean + np.tensordot(identity, model.identity, 1) + _detail(rng, model)
    skin, hair_color = complexion(rng), hair.hair_color(rng)
    albedo, labels = head_albedo(rng, model, skin, hair_color), model.labels.copy()

    thickness = hair.scalp_hair(rng, model)
    labels[thickness > _THINNEST_HAIR] = Label.HAIR
    paint(albedo, hair_color, ramp(thickness, 0, 3))
    style, long_hair = rng.random(), None
    if style < 0.4:
        region = hair.beard_region(rng, model)
        bearded = style < 0.18
        density = rng.uniform(0.6, 0.9) if bearded else rng.uniform(0.1, 0.4)
        paint(albedo, hair_color, density * region * rng.uniform(0.75, 1.1, len(region)))
        if bearded:
            beard = hair.beard_thickness(rng, model, region)
            labels[beard > _THINNEST_HAIR] = Label.BEARD
            thickness = np.maximum(thickness, beard)
    elif style > 0.7:
        half_width = np.abs(points[model.mean[:, 1] > 48, 0]).max()
        long_hair = hair.long_hair(rng, float(half_width), hair_color)

    body = torso(rng)
    dressed = (model.mean[:, 1] < -125) & (np.hypot(model.mean[:, 0], model.mean[:, 2] + 135) > 76)
    labels[dressed], albedo[dressed] = Label.CLOTHES, body.albedo[0]
    head = Mesh(points, model.triangles, albedo, labels)
    offsets = (model.outward * thickness[:, None]).astype(np.float32)
    return Person(seed, identity, head, offsets, long_hair, body, skin, _habits(rng, model))


def _detail(rng: np.random.Generator, model: HeadModel) -> Floats:
    """Shape outside the model's span: a smooth warp of about 1.2 mm, and finer relief."""
    warp = 0.7 * np.stack([waves(rng, model.mean, 90, 12) for _ in range(3)], axis=1)
    relief = 0.3 * waves(rng, model.mean, 32) + 0.1 * waves(rng, model.mean, 12)
    return warp + model.outward * relief[:, None]


def _habits(rng: np.random.Generator, model: HeadModel) -> dict[str, Floats]:
    named = np.array(list(model.named_expressions.values()))
    own = named * rng.lognormal(0, 0.2, named.shape)
    own += rng.uniform(0, 0.2, (len(named), 1)) * named[rng.integers(len(named), size=len(named))]
    habits = dict(zip(model.named_expressions, own, strict=True))
    habits["smile"] = habits["smile"] + rng.uniform(0, 0.15) * model.named_expressions["open_mouth"]
    habits["blink"] = model.named_expressions["blink"]
    return habits
