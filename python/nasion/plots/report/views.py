"""What the 3D view can show: a surface, painted or mapped, with its landmarks."""

from dataclasses import dataclass, field, replace

import numpy as np

from nasion.arrays import Bools, Bytes, Floats, Ints, sums_by_index, transformed
from nasion.face.face import Face
from nasion.groups import Regression, Superimposition
from nasion.groups.regression import SIGNIFICANCE
from nasion.landmarks import MEASURED, Landmarks
from nasion.plots.maps import UNSEEN, arrow_magnification, map_colors, scale_limit
from nasion.plots.meshes import shaded_mesh
from nasion.plots.shading import FACE_CENTER, ShadedMesh, yaw_rotation

CLAY = (0.86, 0.78, 0.68)  # warm, so that it is never taken for the grey of what wasn't seen
_SCAN_EXTENT = 150.0  # mm from an adult face's centre: the ears and the crown, and no shoulders
_MAX_SCAN_VERTICES = 120_000  # about a screen's worth, and 4 MB of the page
_CELL_GROWTH = 1.25  # of a cell's side, each time that too many vertices are left
_STILL_PIXELS, _STILL_MARGIN = 420, 1.1
_STILL_DIMMING = 0.9  # so that a lit, white forehead stands out of the page


@dataclass(frozen=True, eq=False)
class View:
    """In the face frame. A vertex has its value's colour, or else its own, or else that of clay."""

    name: str
    note: str
    points: Floats
    triangles: Ints | None
    """None for landmarks alone."""
    colors: Bytes | None = None
    observed: Bools | None = None
    values: Floats | None = None
    """Signed millimetres; NaN where unseen."""
    limit: float = 0.0
    """Millimetres at each end of the colour bar."""
    landmarks: Landmarks = field(default_factory=Landmarks)
    arrows: Floats | None = None
    """From each of the landmarks, at the length to draw."""
    framed: bool = True
    """Whether the camera must take all of it in."""

    def still(self) -> Bytes:
        """Its surface from the front, for paper and for browsers without WebGL."""
        assert self.triangles is not None
        colors = np.broadcast_to(
            CLAY if self.colors is None else self.colors / 255, self.points.shape
        )
        if self.values is not None:
            colors = _STILL_DIMMING * map_colors(self.values, self.limit)
        if self.observed is not None:
            colors = np.where(self.observed[:, None], colors, UNSEEN)
        low, high = self.points.min(axis=0), self.points.max(axis=0)
        mesh = shaded_mesh(self.points - (low + high) / 2, self.triangles, colors)
        size = _STILL_MARGIN * float((high - low)[:2].max())
        return mesh.image(yaw_rotation(0), size, _STILL_PIXELS, color=True)

    def moved(self, transform: Floats) -> "View":
        marks = Landmarks({name: transformed(p, transform) for name, p in self.landmarks.items()})
        marks = marks.with_evidence(self.landmarks.source, None)
        return replace(self, points=transformed(self.points, transform), landmarks=marks)


def seen_landmarks(marks: Landmarks, face_from_scan: Floats) -> Landmarks:
    """Those with a surface near them, in the face frame."""
    seen = {n: transformed(p, face_from_scan) for n, p in marks.items() if n not in marks.unseen}
    return Landmarks(seen).with_evidence(marks.source, None)


def scan_view(face: Face, landmarks: Landmarks) -> View:
    """The scan itself about the head, no finer than a screen can show."""
    centered, center = face.face_from_scan.copy(), FACE_CENTER * face.size
    centered[:3, 3] -= center
    mesh = ShadedMesh.of(face.scan, centered, _SCAN_EXTENT * face.size)
    used, corners = np.unique(mesh.triangles, return_inverse=True)
    columns = [mesh.points[used] + center, *(() if mesh.colors is None else [mesh.colors[used]])]
    rows, triangles = _thinned(np.hstack(columns), corners.reshape(-1, 3))
    colors = None if mesh.colors is None else np.rint(255 * rows[:, 3:]).astype(np.uint8)
    note = "The scan as it was read, cut to the head."
    return View("Scan", note, rows[:, :3], triangles, colors, landmarks=landmarks, framed=False)


def effect_views(shapes: Superimposition, regression: Regression) -> list[View]:
    """Of a mesh two for each effect: all of it, and where it is significant."""
    views = []
    for effect in regression.effects.values():
        sure = regression.tests[effect.term].point_p <= SIGNIFICANCE
        mean = replace(mean_view(shapes), name=effect.name)
        if effect.outward is None:
            times = arrow_magnification(effect, float(np.nanmax(np.ptp(mean.points, axis=0))))
            arrows = np.nan_to_num(effect.displacements[~np.isnan(shapes.mean[:, 0])]) * times
            note = f"Each landmark's movement, at {times:g} times life size. The table has it too."
            views.append(replace(mean, note=note, arrows=arrows))
            continue
        note = "On the mean face, with the other terms held. Red stands out, and blue sinks in."
        whole = replace(mean, note=note, values=effect.outward, limit=scale_limit(effect.outward))
        note = f"Only where p ≤ {SIGNIFICANCE}, corrected for all vertices; the rest is white."
        name = f"{effect.name}, where significant"
        views += [whole, replace(whole, name=name, note=note, values=effect.outward * sure)]
    return views


def mean_view(shapes: Superimposition) -> View:
    counted, note = ~np.isnan(shapes.mean[:, 0]), f"Of {len(shapes.coordinates):,} scans."
    if shapes.names is None:
        return View("Mean face", note, shapes.surface, shapes.triangles, observed=counted)
    named = zip(shapes.names, shapes.surface, counted, strict=True)
    marks = Landmarks({name: point for name, point, counts in named if counts})
    marks.source = dict.fromkeys(marks, MEASURED)
    return View("Mean landmarks", note, marks.points, None, landmarks=marks)


def group_mean_views(shapes: Superimposition, regression: Regression) -> list[View]:
    """Of meshes; a few landmarks' means show less than their effects' arrows do."""
    return [
        View(
            f"Mean of {name}",
            f"Of {mean.subjects:,} subjects, adjusted for nothing.",
            shapes.continued(mean.points),
            shapes.triangles,
            observed=~np.isnan(mean.points[:, 0]),
        )
        for name, mean in regression.means.items()
        if shapes.triangles is not None
    ]


def _thinned(rows: Floats, triangles: Ints) -> tuple[Floats, Ints]:
    """Vertex clustering. Each row starts with its position, and becomes the mean of its cell."""
    if len(rows) <= _MAX_SCAN_VERTICES:
        return rows, triangles
    side, points = _SCAN_EXTENT / _MAX_SCAN_VERTICES**0.5, rows[:, :3] - rows[:, :3].min(axis=0)
    while True:
        cells = (points / side).astype(np.int64).T
        keys = np.ravel_multi_index(tuple(cells), cells.max(axis=1) + 1)
        _, places, counts = np.unique(keys, return_inverse=True, return_counts=True)
        if len(counts) <= _MAX_SCAN_VERTICES:
            break
        side *= _CELL_GROWTH
    merged = places[triangles]
    has_area = (merged != np.roll(merged, 1, axis=1)).all(axis=1)
    return sums_by_index(places, rows.T, len(counts)) / counts[:, None], merged[has_area]
