"""The picture that each of Nasion's objects shows in a notebook."""

from typing import TYPE_CHECKING

import numpy as np

from nasion.arrays import Floats, transformed
from nasion.correspondence.result import Correspondence
from nasion.errors import FitError
from nasion.face.face import Face
from nasion.geometry import fit_rigid
from nasion.landmarks import Landmarks
from nasion.models.face_model import FaceModel, builtin_model
from nasion.plots.canvas import BLUE, INK, literal, new_figure, png_bytes
from nasion.plots.evidence import add_footer
from nasion.plots.meshes import (
    CHECK_DISTANCE,
    OBLIQUE_YAW,
    distance_map,
    draw_scale_bar,
    in_face_frame,
)
from nasion.plots.panels import draw_landmarks, new_panels
from nasion.plots.scans import plot_face, plot_scan
from nasion.plots.shading import FACE_CENTER, FACE_SIZE, yaw_rotation
from nasion.scan import Scan

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_PIXELS, _DOTS_PER_INCH = 320, 80  # small, since a notebook stores each picture
_MAX_ROWS = 20  # of coordinates, as many as fit beside the picture
_OUTLINES = (
    "glabella nasion pronasale subnasale labiale_superius labiale_inferius gnathion",
    "cheilion_right labiale_superius cheilion_left labiale_inferius cheilion_right",
    "exocanthion_right endocanthion_right",
    "exocanthion_left endocanthion_left",
)


def object_png(subject: object, model: FaceModel | None = None) -> bytes:
    """A scan, a face, a set of landmarks or a corresponded mesh, as a PNG.

    model: the face model that tells which way bare landmarks face; by default the built-in one.
    """
    match subject:
        case Scan():
            figure = plot_scan(subject)
        case Face():
            figure = plot_face(subject)
        case Landmarks():
            figure = _plot_landmarks(subject, model or builtin_model())
        case Correspondence():
            figure = _plot_mesh(subject)
        case _:
            raise TypeError(f"there is no picture of a {type(subject).__name__}")
    return png_bytes(figure, _DOTS_PER_INCH)


def _plot_mesh(mesh: Correspondence) -> "Figure":
    clay = in_face_frame(mesh)
    shown = [
        (clay, yaw_rotation(0)),
        (clay, yaw_rotation(-OBLIQUE_YAW)),
        (distance_map(mesh, CHECK_DISTANCE), yaw_rotation(0)),
    ]
    images = [
        surface.image(rotation, FACE_SIZE, _PIXELS, color=True) for surface, rotation in shown
    ]
    figure, panels = new_panels(images, FACE_SIZE, f"{len(mesh.points):,} vertices")
    marks = {
        n: transformed(p, mesh.face_from_scan) - FACE_CENTER for n, p in mesh.landmarks.items()
    }
    draw_landmarks(panels[0], marks, mesh.landmarks.source, labeled=True, mirrored=False)
    draw_scale_bar(panels[-1], CHECK_DISTANCE)
    add_footer(figure, mesh.landmarks.source, mesh.verdict)
    return figure


def _plot_landmarks(landmarks: Landmarks, model: FaceModel) -> "Figure":
    """From the front and the side, beside the coordinates that the picture would else hide."""
    figure = new_figure(12, 4)
    upright = _upright(landmarks, model.landmarks_on(model.mean))
    front = figure.add_axes((0, 0.05, 0.28, 0.9))
    side = figure.add_axes((0.28, 0.05, 0.18, 0.9), sharey=front)
    for axes, rotation in ((front, yaw_rotation(0)), (side, yaw_rotation(-90))):
        names = [name for name in upright if axes is front or "_right" not in name]
        shown = Landmarks({name: rotation @ upright[name] for name in names})
        for outline in _OUTLINES:
            line = np.reshape([shown[name] for name in outline.split() if name in shown], (-1, 3))
            axes.plot(line[:, 0], line[:, 1], color=BLUE, alpha=0.3)
        draw_landmarks(axes, shown, landmarks.source, labeled=True, mirrored=axes is side)
        axes.set_aspect("equal")
        axes.margins(0.1)
        axes.set_axis_off()
    rows = repr(landmarks.with_evidence(landmarks.source, None)).splitlines()
    if len(rows) > _MAX_ROWS:
        rows[_MAX_ROWS:] = [f"  and {len(rows) - _MAX_ROWS} more"]
    figure.text(
        0.48, 0.5, "\n".join(map(literal, rows)), family="monospace", va="center", color=INK
    )
    add_footer(figure, landmarks.source, landmarks.verdict)
    return figure


def _upright(landmarks: Landmarks, frontal: Landmarks) -> dict[str, Floats]:
    """Turned to face the viewer, if enough of them have Nasion's names; else as they lie."""
    known = Landmarks({n: p for n, p in landmarks.items() if n in frontal})
    try:
        pose = fit_rigid(known.points, Landmarks({n: frontal[n] for n in known}).points)
    except FitError:
        pose = np.eye(4)
    return dict(zip(landmarks, landmarks.points @ pose[:3, :3].T, strict=True))
