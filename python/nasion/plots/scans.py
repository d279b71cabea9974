"""Pictures of a scan, of the face in it, and of a scan in which none was found."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from nasion.arrays import MAX_COORDINATE, Bytes, Floats, transformed
from nasion.errors import NoFaceError
from nasion.face.face import Face
from nasion.landmarks import Landmarks
from nasion.plots.canvas import with_sources
from nasion.plots.evidence import add_footer, draw_covered
from nasion.plots.panels import draw_landmarks, new_panels
from nasion.plots.shading import FACE_CENTER, FACE_SIZE, ShadedMesh, yaw_rotation
from nasion.scan import Scan

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_PIXELS = 400  # of a panel's side: four inches at 100 dots an inch
_FROM_ABOVE = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
_MARGIN = 1.1  # times the extent of a whole scan
_EXTENT_SAMPLES = 20_000  # points, enough to find that extent
_STRAY_SHARE = 0.002  # of the points at each end of an axis, which would shrink the picture


def plot_scan(scan: Scan) -> "Figure":
    """The scan's face with its landmarks or, if it has none, the whole scan."""
    from nasion.face.finder import find_face

    try:
        return plot_face(find_face(scan))
    except NoFaceError:
        return plot_no_face(scan)


def plot_face(face: Face, landmarks: Mapping[str, Floats] | None = None) -> "Figure":
    """The face from the front and the side, with its own landmarks or with these.

    A marker's shape tells its landmark's source. Covered patches are tinted; below is the verdict.
    """
    face = face.resized(1)  # a face of any size fills the picture
    landmarks = face.landmarks if landmarks is None else landmarks
    source = landmarks.source if isinstance(landmarks, Landmarks) else {}
    surface = ShadedMesh.of_face(face)
    marks = {
        name: transformed(point, face.face_from_scan) - FACE_CENTER
        for name, point in landmarks.items()
    }
    left_is_fuller = face.vertices[face.observed, 0].sum() > 0
    side, hidden = (yaw_rotation(-90), "_right") if left_is_fuller else (yaw_rotation(90), "_left")
    views = [(yaw_rotation(0), False), (side, False)]
    views += [(yaw_rotation(0), True)] if face.scan.colors is not None else []
    images = [surface.image(rotation, FACE_SIZE, _PIXELS, color) for rotation, color in views]
    figure, panels = new_panels(images, FACE_SIZE, face.scan.name)
    for axes, (rotation, color) in zip(panels, views, strict=True):
        shown = {
            n: rotation @ p for n, p in marks.items() if rotation is not side or hidden not in n
        }
        if not color:  # a tint would pass for the scan's own
            draw_covered(axes, face, rotation)
        draw_landmarks(
            axes, shown, source, labeled=not color, mirrored=rotation is side and left_is_fuller
        )
    add_footer(figure, source, face.verdict, covered=bool(face.covered.any()))
    return with_sources(figure, face.scan.sources)


def plot_no_face(scan: Scan) -> "Figure":
    """The whole scan from three sides, with its size as it was read.

    That shows the usual causes: wrong units, a face that is cut off or hidden, or no face.
    """
    view_from_scan, extent = overview(scan)
    size = _MARGIN * float(extent.max())
    surface = ShadedMesh.of(scan, view_from_scan, size)
    rotations = (yaw_rotation(0), yaw_rotation(90), _FROM_ABOVE)
    images = [surface.image(rotation, size, _PIXELS, color=False) for rotation in rotations]
    if scan.colors is not None:
        images.append(surface.image(yaw_rotation(0), size, _PIXELS, color=True))
    dimensions = " × ".join(f"{length:.4g}" for length in extent)
    read_as = f"{len(scan.points):,} points, {dimensions} mm at {scan.scale:g} mm a unit"
    figure, _ = new_panels(images, size, scan.name, f"No face found. Read as {read_as}")
    return with_sources(figure, scan.sources)


def thumbnail(subject: Scan | Face, pixels: int, color: bool) -> Bytes:
    """A square RGB image of a face from the front, or of a whole scan."""
    if isinstance(subject, Face):
        return ShadedMesh.of_face(subject).image(yaw_rotation(0), FACE_SIZE, pixels, color)
    view_from_scan, extent = overview(subject)
    size = _MARGIN * float(extent.max())
    return ShadedMesh.of(subject, view_from_scan, size).image(yaw_rotation(0), size, pixels, color)


def overview(scan: Scan) -> tuple[Floats, Floats]:
    """A (4, 4) view of the whole scan along its file's z axis, and its extent without strays."""
    points = scan.points[:: max(1, len(scan.points) // _EXTENT_SAMPLES)].astype(np.float64)
    points = points[(np.abs(points) < MAX_COORDINATE).all(axis=1) & points.any(axis=1)]
    view = np.eye(4)
    if len(points) == 0:
        return view, np.ones(3)
    low, high = np.quantile(points, [_STRAY_SHARE, 1 - _STRAY_SHARE], axis=0)
    if scan.triangles is None and low[2] > 0:  # a camera's frame: y down, z away
        view[1, 1] = view[2, 2] = -1
    view[:3, 3] = -view[:3, :3] @ (low + high) / 2
    return view, high - low if (high - low).max() > 1 / MAX_COORDINATE else np.ones(3)
