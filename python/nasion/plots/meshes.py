"""A corresponded mesh ready to draw: as clay, or coloured by its distance from the scan."""

from typing import TYPE_CHECKING

import numpy as np

from nasion.arrays import Floats, Ints, transformed
from nasion.correspondence.result import Correspondence
from nasion.geometry import normals
from nasion.plots.canvas import INK
from nasion.plots.shading import FACE_CENTER, FACE_SIZE, ShadedMesh

if TYPE_CHECKING:
    from matplotlib.axes import Axes

CHECK_DISTANCE = 2.0  # mm at the top of a check picture's colour scale; a good fit is well inside
OBLIQUE_YAW = 60  # degrees; shows the profile and a whole cheek
_UNOBSERVED = (0.7, 0.72, 0.75)


def shaded_mesh(points: Floats, triangles: Ints, colors: Floats | None) -> ShadedMesh:
    return ShadedMesh(points, triangles, normals(points, triangles), colors, 0.0)


def in_face_frame(mesh: Correspondence, colors: Floats | None = None) -> ShadedMesh:
    points = transformed(mesh.points, mesh.face_from_scan) - FACE_CENTER
    return shaded_mesh(points, mesh.triangles, colors)


def distance_map(mesh: Correspondence, limit: float) -> ShadedMesh:
    from matplotlib import colormaps

    colors = colormaps["viridis"](np.nan_to_num(mesh.distances) / limit)[:, :3]
    return in_face_frame(mesh, np.where(mesh.observed[:, None], colors, _UNOBSERVED))


def draw_scale_bar(axes: "Axes", limit: float) -> None:
    edge = FACE_SIZE / 2 - 4
    axes.imshow(np.linspace(1, 0, 64)[:, None], extent=(edge - 4, edge, -90, -50), cmap="viridis")
    for y, text in ((-47, f"{limit:g} mm"), (-98, "0"), (-107, "grey: unobserved")):
        axes.text(edge, y, text, ha="right", size=9, color=INK)
