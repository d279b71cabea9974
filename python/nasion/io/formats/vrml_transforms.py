"""The matrices of VRML's nodes that move what they hold, or what follows them."""

import numpy as np

from nasion.arrays import Floats
from nasion.io.formats.assembly import placement
from nasion.io.formats.vrml_syntax import Node


def node_transform(node: Node, scale_field: str = "scale") -> Floats:
    """Of a `Transform`, or a node with some of its fields."""

    def quaternion(name: str) -> Floats:
        *axis, angle = node.numbers(name, 0, 0, 1, 0)
        direction = np.divide(axis, np.linalg.norm(axis) or 1)
        return np.append(direction * np.sin(angle / 2), np.cos(angle / 2))

    center, ones = node.numbers("center", 0, 0, 0), np.ones(3)
    axes = placement(np.zeros(3), quaternion("scaleOrientation"), ones)
    matrix = placement(node.numbers("translation", 0, 0, 0) + center, quaternion("rotation"), ones)
    matrix[:] = matrix @ axes @ np.diag([*node.numbers(scale_field, 1, 1, 1), 1]) @ axes.T
    matrix[:3, 3] -= matrix[:3, :3] @ center
    return matrix
