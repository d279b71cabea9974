"""A person with an expression, whose head is turned on the shoulders."""

from dataclasses import replace

import numpy as np

from nasion.arrays import Floats, transformed
from nasion.landmarks import LANDMARK_NAMES, Landmarks
from nasion.simulate.head import HeadModel
from nasion.simulate.mesh import SceneMesh, smoothstep
from nasion.simulate.person import Person

# Changing any number in this file changes the scans that the parameters are trained on.
PIVOT = np.array([0, -50, -125], np.float32)  # the top of the spine, in the head's frame


def posed(
    head: HeadModel, person: Person, expression: Floats, head_from_body: Floats
) -> tuple[Floats, list[SceneMesh]]:
    """The skin's vertices, and the meshes of head, torso and any long hair, in the head's frame.

    expression: the weights of the head model's modes.
    """
    skin = person.head.points.copy()
    for mode in np.flatnonzero(expression):
        skin += expression[mode] * head.expression[mode]
    head_from_body = head_from_body.astype(np.float32)
    skin = _follow_body(skin, head.body_weights, head_from_body)
    parts = [replace(person.head, points=skin + person.hair_offsets)]
    parts.append(person.torso.transformed(head_from_body, PIVOT - head_from_body @ PIVOT))
    if person.long_hair is not None:
        hanging = person.long_hair.points
        hanging = _follow_body(hanging, smoothstep(hanging[:, 1], -40, -220), head_from_body)
        parts.append(replace(person.long_hair, points=hanging))
    return skin, parts


def true_landmarks(head: HeadModel, skin: Floats, scan_from_head: Floats) -> Landmarks:
    """The 13, in the scan's frame."""
    on_skin = head.anatomical_landmarks(skin)
    points = transformed(np.array([on_skin[name] for name in LANDMARK_NAMES]), scan_from_head)
    return Landmarks(zip(LANDMARK_NAMES, points, strict=True))


def _follow_body(points: Floats, share: Floats, head_from_body: Floats) -> Floats:
    """Bend the neck: each point turns with the body by its share."""
    bent, where = points.copy(), np.flatnonzero(share)
    arms = points[where] - PIVOT
    bent[where] += share[where, None] * (arms @ head_from_body.T - arms)
    return bent
