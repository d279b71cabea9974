"""Groupwise refinement: registering a group again, to its own mean."""

from collections.abc import Iterable, Sequence
from itertools import compress
from typing import Literal

import numpy as np

from nasion.arrays import transformed
from nasion.correspondence.methods import correspond
from nasion.correspondence.options import CorrespondenceOptions, checked_options
from nasion.correspondence.result import Correspondence
from nasion.correspondence.template import Template
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.landmarks import Landmarks
from nasion.models.barycentric import project_to_mesh
from nasion.models.face_model import FaceModel
from nasion.models.procrustes import align_to_mean, aligned
from nasion.scan import Scan


def correspond_group(
    scans: Sequence[Scan | Face],
    method: str = "model",
    *,
    template: Template | Literal["head"] | None = None,
    rounds: int = 1,
    options: CorrespondenceOptions | None = None,
) -> list[Correspondence]:
    """Correspond the scans, then `rounds` times again with their own mean as the template."""
    faces = [as_face(scan) for scan in scans]
    model = faces[0].model if faces else None
    for _ in range(rounds):
        meshes = (correspond(face, method, template=template, options=options) for face in faces)
        template = mean_template(meshes, model=model, options=options)
    return [correspond(face, method, template=template, options=options) for face in faces]


def mean_template(
    meshes: Iterable[Correspondence],
    *,
    model: FaceModel | None = None,
    options: CorrespondenceOptions | None = None,
) -> Template:
    """The mean of meshes in one vertex order. They are read one at a time, and not kept.

    Its landmarks are theirs, registered rigidly to their mean until that stands still. It has their
    `template_id`. `model` and `options` go to `Template`.
    """
    first, landmark_sets = None, []
    for mesh in meshes:
        points = transformed(mesh.points, mesh.face_from_scan)
        if first is None:
            first, total = mesh, points
        elif mesh.template_id != first.template_id:
            raise InputError("the meshes of a group must come from one template")
        else:
            total = total + aligned(points, total / len(landmark_sets))
        upright = transformed(mesh.landmarks.points, mesh.face_from_scan)
        landmark_sets.append(dict(zip(mesh.landmarks, upright, strict=True)))
    if first is None:
        raise InputError("there are no meshes to take the mean of")
    mean = total / len(landmark_sets)
    # A user's landmark may be on some scans alone, or off the template.
    on_mesh, distances = project_to_mesh(first.landmarks.points, first.points, first.triangles)
    limit = checked_options(options).template.max_landmark_distance
    kept = distances * np.linalg.norm(first.face_from_scan[0, :3]) < limit
    kept &= [all(name in marks for marks in landmark_sets) for name in first.landmarks]
    names = list(compress(first.landmarks, kept))
    shapes = np.array([[marks[name] for name in names] for marks in landmark_sets])
    landmarks = Landmarks(
        zip(names, aligned(align_to_mean(shapes), on_mesh(mean)[kept]), strict=True)
    )
    mean_mesh = Scan(mean, first.triangles, unit=1, template_id=first.template_id)
    return Template(mean_mesh, landmarks, model=model, options=options)
