"""Points that ride on a mesh, and so follow any mesh with its vertex order."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Floats, Ints
from nasion.geometry import closest_points


@dataclass(frozen=True, eq=False)
class Binding:
    corners: Ints
    weights: Floats
    distances: Floats
    """From each point to where it is bound."""

    def __call__(self, values: NDArray[Any], which: Ints | slice = slice(None)) -> Floats:
        """Values at the mesh's vertices, blended at the points."""
        around = values.take(self.corners[which], axis=0)
        blended: Floats = np.einsum("nk,nk...->n...", self.weights[which], around)
        return blended


def bind(points: Floats, vertices: Floats, triangles: Ints) -> Binding:
    """Bind each point to its closest on the mesh."""
    closest = closest_points(vertices, triangles, points)
    return Binding(triangles[closest.triangles], closest.weights, closest.distances)


def bind_to_vertices(vertices: Ints) -> Binding:
    """The binding of points that are vertices."""
    return Binding(vertices[:, None], np.ones((len(vertices), 1)), np.zeros(len(vertices)))
