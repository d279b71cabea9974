"""Groupwise refinement: registering a group again, to its own mean."""

from collections.abc import Iterable, Sequence

import numpy as np

from nasion.arrays import transformed
from nasion.correspondence.binding import bind
from nasion.correspondence.methods import correspond
from nasion.correspondence.result import Correspondence
from nasion.correspondence.template import Template
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.landmarks import Landmarks
from nasion.models.procrustes import align_to_mean, aligned
from nasion.scan import Scan


def correspond_group(
    scans: Sequence[Scan | Face],
    method: str = "model",
    *,
    template: Template | None = None,
    rounds: int = 1,
) -> list[Correspondence]:
    """Correspond the scans, then `rounds` times again with their own mean as the template."""
    faces = [as_face(scan) for scan in scans]
    for _ in range(rounds):
        template = mean_template(correspond(face, method, template=template) for face in faces)
    return [correspond(face, method, template=template) for face in faces]


def mean_template(meshes: Iterable[Correspondence]) -> Template:
    """The mean of meshes in one vertex order. They are read one at a time, and not kept.

    Its landmarks are theirs, registered rigidly to their mean until that stands still.
    """
    first, landmarks = None, []
    for mesh in meshes:
        points = transformed(mesh.points, mesh.face_from_scan)
        if first is None:
            first, total = mesh, points
        elif points.shape != total.shape or list(mesh.landmarks) != list(first.landmarks):
            raise InputError("the meshes of a group must come from one template")
        else:
            total = total + aligned(points, total / len(landmarks))
        landmarks.append(transformed(mesh.landmarks.points, mesh.face_from_scan))
    if first is None:
        raise InputError("there are no meshes to take the mean of")
    mean = total / len(landmarks)
    on_mean = bind(first.landmarks.points, first.points, first.triangles)(mean)
    marks = aligned(align_to_mean(np.array(landmarks)), on_mean)
    named = Landmarks(zip(first.landmarks, marks, strict=True))
    return Template(Scan(mean, first.triangles, unit=1), named)
