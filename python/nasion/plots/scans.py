"""Pictures of a scan, of the face in it, and of a scan in which none was found."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from nasion.arrays import Bytes, Floats, transformed
from nasion.errors import NoFaceError
from nasion.face.face import Face
from nasion.plots.canvas import INK, ORANGE, literal, new_figure, showing
from nasion.plots.shading import FACE_CENTRE, FACE_SIZE, Surface, turned
from nasion.scan import Scan

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_PIXELS = 400
_FROM_ABOVE = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
# The abbreviations of craniofacial anthropometry, and where each label sits, in points.
_LABELS = {
    "glabella": ("g", 9, 4),
    "nasion": ("n", 9, 2),
    "pronasale": ("prn", 14, 3),
    "subnasale": ("sn", 12, -2),
    "gnathion": ("gn", 12, -3),
    "endocanthion": ("en", 0, 10),
    "exocanthion": ("ex", 0, -11),
    "cheilion": ("ch", 0, -11),
    "labiale_superius": ("ls", 10, 2),
    "labiale_inferius": ("li", 9, -5),
}


def plot_scan(scan: Scan) -> "Figure":
    """The scan's face with its landmarks or, if it has none, the whole scan."""
    from nasion.face.finder import find_face

    try:
        return plot_face(find_face(scan))
    except NoFaceError:
        return plot_no_face(scan)


def plot_face(face: Face, landmarks: Mapping[str, Floats] | None = None) -> "Figure":
    """The face from the front and the side, with its own landmarks or with these."""
    surface = Surface.of_face(face)
    marks = {
        name: transformed(point, face.face_from_scan) - FACE_CENTRE
        for name, point in (face.landmarks if landmarks is None else landmarks).items()
    }
    left_is_fuller = face.vertices[face.observed, 0].sum() > 0
    side, hidden = (turned(-90), "_right") if left_is_fuller else (turned(90), "_left")
    views = [(turned(0), False), (side, False)]
    views += [(turned(0), True)] if face.scan.colors is not None else []
    images = [surface.image(turn, FACE_SIZE, _PIXELS, color) for turn, color in views]
    figure, panels = _panels(images, FACE_SIZE, face.scan.name)
    for axes, (turn, color) in zip(panels, views, strict=True):
        shown = {n: turn @ p for n, p in marks.items() if turn is not side or hidden not in n}
        _draw_landmarks(axes, shown, labelled=not color, mirrored=turn is side and left_is_fuller)
    return showing(figure, face.scan.sources)


def plot_no_face(scan: Scan) -> "Figure":
    """The whole scan from three sides, with its size as it was read.

    That shows the usual causes: wrong units, a face that is cut off or hidden, or no face.
    """
    view_from_scan, extent = overview(scan)
    size = 1.1 * float(extent.max())
    surface = Surface.of(scan, view_from_scan, size)
    turns = (turned(0), turned(90), _FROM_ABOVE)
    images = [surface.image(turn, size, _PIXELS, color=False) for turn in turns]
    if scan.colors is not None:
        images.append(surface.image(turned(0), size, _PIXELS, color=True))
    dimensions = " × ".join(f"{length:.4g}" for length in extent)
    read_as = f"{len(scan.points):,} points, {dimensions} mm at {scan.scale:g} mm a unit"
    figure, _ = _panels(images, size, scan.name, f"No face found. Read as {read_as}")
    return showing(figure, scan.sources)


def thumbnail(subject: Scan | Face, pixels: int, color: bool) -> Bytes:
    """A square RGB image of a face from the front, or of a whole scan."""
    if isinstance(subject, Face):
        return Surface.of_face(subject).image(turned(0), FACE_SIZE, pixels, color)
    view_from_scan, extent = overview(subject)
    size = 1.1 * float(extent.max())
    return Surface.of(subject, view_from_scan, size).image(turned(0), size, pixels, color)


def overview(scan: Scan) -> tuple[Floats, Floats]:
    """A (4, 4) view of the whole scan along its file's z axis, and its extent without strays."""
    points = scan.points[:: max(1, len(scan.points) // 20_000)].astype(np.float64)
    points = points[(np.abs(points) < 1e15).all(axis=1) & points.any(axis=1)]
    view = np.eye(4)
    if len(points) == 0:
        return view, np.ones(3)
    low, high = np.quantile(points, [0.002, 0.998], axis=0)
    if scan.triangles is None and low[2] > 0:  # a camera's frame: y down, z away
        view[1, 1] = view[2, 2] = -1
    view[:3, 3] = -view[:3, :3] @ (low + high) / 2
    return view, high - low if (high - low).max() > 1e-15 else np.ones(3)


def _panels(
    images: list[Bytes], size: float, name: str, note: str = ""
) -> tuple["Figure", list["Axes"]]:
    figure = new_figure(4 * len(images), 4.4)
    figure.text(0.01, 0.955, literal(name if len(name) < 60 else f"…{name[-58:]}"), color=INK)
    figure.text(0.99, 0.955, note, color=ORANGE, ha="right")
    half, panels = size / 2, []
    for number, image in enumerate(images):
        axes = figure.add_axes((number / len(images), 0, 1 / len(images), 4 / 4.4))
        axes.imshow(image, extent=(-half, half, -half, half), interpolation="nearest")
        axes.autoscale(False)
        axes.set_axis_off()
        panels.append(axes)
    return figure, panels


def _draw_landmarks(axes: "Axes", marks: dict[str, Floats], labelled: bool, mirrored: bool) -> None:
    from matplotlib.patheffects import withStroke

    x, y, _ = np.array(list(marks.values())).reshape(-1, 3).T
    axes.plot(x, y, "o", markersize=5, color=ORANGE, markeredgecolor="white", markeredgewidth=0.7)
    for name, point in marks.items() if labelled else ():
        kind = name.removesuffix("_left").removesuffix("_right")
        label, right, up = _LABELS.get(kind, (literal(name), 0, 9))
        axes.annotate(
            label,
            (point[0], point[1]),
            (-right if mirrored else right, up),
            textcoords="offset points",
            ha="center",
            va="center",
            fontsize=8,
            color=INK,
            path_effects=[withStroke(linewidth=2, foreground="white")],
        )
