"""Posing a person before a scanner."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Bytes, Floats, transformed
from nasion.landmarks import Landmarks
from nasion.models.face_model import builtin_model
from nasion.scan import Scan
from nasion.simulate import props
from nasion.simulate.anatomy import Anatomy
from nasion.simulate.capture import Capture, named_capture, random_capture
from nasion.simulate.clutter import random_object
from nasion.simulate.head import HeadModel
from nasion.simulate.head_from_face import head_from_face
from nasion.simulate.mesh import SceneMesh, generator, join, rotation
from nasion.simulate.person import Person, draw_person
from nasion.simulate.posing import posed, true_landmarks
from nasion.simulate.scanner import Scanner
from nasion.simulate.sensor import FLIP, scan_scene

PEOPLE_PER_SEED = 1_000_000  # each dataset's seed has its own range of people, so none is shared

# Changing any number in this file changes the scans that the parameters are trained on.
_AIM = np.array([0, 5, -45], np.float32)  # what the operator centres in the picture
_AIM_STD = (6, 6, 15)  # mm across, up and away, by which the operator misses
_BODY_YAW_SHARES = (0.2, 0.9)  # of the head's turn: the shoulders follow it part of the way
_BODY_ROLL_STD = 2  # degrees, since nobody sits quite straight
_GRIMACE_EXPRESSIONS = 3  # mixed into each capture, so that no face is quite neutral
# Scans with no face: from either scanner, over the settings in which faces come.
_CLUTTER_CAMERA_SHARE = 0.5
_CLUTTER_DISTANCES, _CLUTTER_STEPS, _CLUTTER_POINTS = (650, 1300), (1, 4, 8), (4000, 20000)  # mm
_BACK_OF_HEAD_BELOW, _TORSO_BELOW = 0.2, 0.3  # of one draw: the non-faces that people bring along


@dataclass(frozen=True, eq=False, repr=False)
class Shot:
    """A simulated scan and the truth about it, all in the scan's frame."""

    scan: Scan
    labels: Bytes
    """A `Label` for each point of the scan."""
    landmarks: Landmarks
    vertices: Floats
    """The head model's vertices on this person's skin, with the expression, seen or not."""
    scan_from_head: Floats
    """(4, 4), from the head model's frame; for a child it shrinks too."""
    camera: Floats
    """The scanner's position."""
    capture: Capture
    expression: Floats
    """The weights of the head model's expression modes."""

    def __repr__(self) -> str:
        return f"<Shot: {len(self.scan.points):,} points, yaw {self.capture.yaw:.0f}°>"


class Simulator:
    """Makes people and scans them. Equal seeds give equal results.

    head: the model that people are drawn from; by default, one built on the shipped face model.
    """

    def __init__(self, head: HeadModel | None = None) -> None:
        self.head = head or head_from_face(builtin_model())

    def person(self, seed: int, anatomy: Anatomy | None = None) -> Person:
        """A face, colouring, hair, clothes and habits of expression; by default a plain adult's."""
        return draw_person(self.head, seed, anatomy or Anatomy(), generator("person", seed))

    def scan(
        self,
        person: Person,
        capture: Capture | str = "frontal1",
        scanner: Scanner | None = None,
        seed: int = 0,
    ) -> Shot:
        """Scan a person, by default with `Scanner.laser()`.

        A capture is a `Capture` or one of `CAPTURE_NAMES`. Another person, capture name or seed
        gives other noise.
        """
        scanner = scanner or Scanner.laser()
        rng = generator(capture if isinstance(capture, str) else "scan", person.seed, seed)
        if isinstance(capture, str):
            capture = named_capture(capture, rng)
        weights = self._expression(person, capture, rng)
        head_rotation = rotation(capture.yaw, capture.pitch, capture.roll)
        body_yaw = capture.yaw * rng.uniform(*_BODY_YAW_SHARES)
        body_rotation = rotation(body_yaw, 0, rng.normal(0, _BODY_ROLL_STD))
        skin, parts = posed(self.head, person, weights, head_rotation.T @ body_rotation)
        if capture.occluder is not None:
            parts.append(props.occluder(rng, capture.occluder, person.complexion, skin))
        if capture.wall is not None:
            parts.append(props.wall(rng, capture.wall).transformed(head_rotation.T))

        camera_from_head = _before_camera(head_rotation * person.anatomy.size, _AIM, scanner, rng)
        scene = _placed(join(parts), camera_from_head)
        scan, labels = scan_scene(scene, scanner, capture.light, rng)
        scan_from_head = (
            np.diag([*FLIP, 1]) @ camera_from_head if scanner.mesh else camera_from_head
        )
        vertices = transformed(skin, scan_from_head.astype(np.float32))
        marks = true_landmarks(self.head, skin, scan_from_head)
        return Shot(scan, labels, marks, vertices, scan_from_head, np.zeros(3), capture, weights)

    def clutter(self, seed: int, scanner: Scanner | None = None) -> Scan:
        """A scan with no face: a blob, figurine, boxes, cloth, a torso or the back of a head."""
        rng = generator("clutter", seed)
        scanner = scanner or _random_scanner(rng)
        kind, light = rng.random(), random_capture(rng).light
        if kind < _BACK_OF_HEAD_BELOW:
            away = Capture(rng.uniform(140, 220), rng.normal(0, 12), rng.normal(0, 8), light=light)
            return self.scan(draw_person(self.head, seed, Anatomy(), rng), away, scanner).scan
        if kind < _TORSO_BELOW:
            subject, aim = props.torso(rng), [0, -260, -100]
        else:
            subject, aim = random_object(rng), [0, 0, 0]
        pose = _before_camera(rotation(rng.normal(0, 25), 0, 0), np.array(aim), scanner, rng)
        return scan_scene(_placed(subject, pose), scanner, light, rng)[0]

    def _expression(self, person: Person, capture: Capture, rng: np.random.Generator) -> Floats:
        weights = person.expression_weights(capture.expression)
        unused = [name for name in person.expressions if name not in capture.expression]
        for name in rng.permutation(unused)[:_GRIMACE_EXPRESSIONS]:
            weights += capture.grimace * rng.random() * self.head.named_expressions[name]
        return weights

    def __repr__(self) -> str:
        return f"<Simulator of {self.head}>"


def _random_scanner(rng: np.random.Generator) -> Scanner:
    distance, step = rng.uniform(*_CLUTTER_DISTANCES), float(rng.choice(_CLUTTER_STEPS))
    if rng.random() < _CLUTTER_CAMERA_SHARE:
        return Scanner.depth_camera(distance, step)
    return Scanner.laser(int(rng.integers(*_CLUTTER_POINTS)))


def _before_camera(
    orientation: Floats, aim: Floats, scanner: Scanner, rng: np.random.Generator
) -> Floats:
    """The motion that turns a subject and puts `aim` roughly in the middle of the picture."""
    pose = np.eye(4)
    pose[:3, :3] = FLIP[:, None] * orientation
    pose[:3, 3] = rng.normal([0, 0, scanner.distance], _AIM_STD) - pose[:3, :3] @ aim
    return pose


def _placed(mesh: SceneMesh, pose: Floats) -> SceneMesh:
    return mesh.transformed(pose[:3, :3], pose[:3, 3])
