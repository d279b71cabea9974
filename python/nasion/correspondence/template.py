"""A user's own template."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Floats, transformed
from nasion.correspondence.options import CorrespondenceOptions, checked_options
from nasion.correspondence.pipeline import correspond_face
from nasion.correspondence.prepared_template import HeadTie, PreparedTemplate, model_template
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.finder import default_detector
from nasion.face.given_landmarks import (
    adult_unit,
    in_unit_of_landmarks,
    known_landmarks,
    pose_landmarks,
)
from nasion.face.head.fit import fit_head
from nasion.geometry import KDTree
from nasion.landmarks import Landmarks, checked_landmarks
from nasion.models.barycentric import project_to_mesh
from nasion.models.face_model import FaceModel, builtin_model
from nasion.scan import Scan
from nasion.template_id import TemplateId, short_digest


class Template:
    """A mesh of a face, in any pose and units, whose vertex order scans are to take.

    landmarks: named points on it, in its frame, to be carried to every scan. Those of the 13 that
        are not among them are found.
    model, options: what it is prepared for at once, by default the built-in ones. It is prepared
        for others when a face first needs that.
    """

    def __init__(
        self,
        mesh: Scan,
        landmarks: Mapping[str, ArrayLike] | None = None,
        *,
        model: FaceModel | None = None,
        options: CorrespondenceOptions | None = None,
    ) -> None:
        if mesh.triangles is None:
            raise InputError(f"{mesh.name} has no triangles, and a template needs them")
        if not np.isfinite(mesh.points).all():
            raise InputError(
                f"{mesh.name} has holes, and every vertex of a template must be finite"
            )
        self.mesh, self._triangles = mesh, mesh.triangles
        own_id = TemplateId.of(
            mesh.path.name if mesh.path else "", len(mesh.points), mesh.triangles
        )
        # A corresponded mesh, or a mean of them, goes on under the name of its own template.
        self.template_id = mesh.template_id if mesh.template_id == own_id else own_id
        self._given = checked_landmarks(landmarks, mesh.coordinate_system)
        model, options = model or builtin_model(), checked_options(options)
        prepared, self.landmarks = self._prepare(model, options)
        self._prepared = {(model, options): prepared}

    @property
    def fingerprint(self) -> str:
        """Changes with the shape and the landmarks too, which `template_id` does not."""
        arrays = self.mesh.points, self._triangles, self.landmarks.points
        names = ascii(list(self.landmarks)).encode()
        return short_digest(*(array.tobytes() for array in arrays), names)

    def prepared_for(self, model: FaceModel, options: CorrespondenceOptions) -> PreparedTemplate:
        if (model, options) not in self._prepared:
            self._prepared[model, options], _ = self._prepare(model, options)
        return self._prepared[model, options]

    def _prepare(
        self, model: FaceModel, options: CorrespondenceOptions
    ) -> tuple[PreparedTemplate, Landmarks]:
        """Register the model to the mesh. Also gives all the landmarks, in the mesh's frame."""
        mesh = self.mesh
        face = _face_of_any_size(model, mesh, pose_landmarks(self._given, model))
        # The face may have corrected the mesh's unit.
        self._given = given = checked_landmarks(self._given, mesh.coordinate_system)
        own = model_template(model, options.template)
        known = Landmarks({name: given[name] for name in model.landmark_names if name in given})
        registered = correspond_face(face, "model", own, known, options)
        landmarks = Landmarks(registered.landmarks | given)
        upright = transformed(landmarks.points, face.face_from_scan)
        prepared = PreparedTemplate(
            template_id=self.template_id,
            points=transformed(mesh.points, face.face_from_scan),
            triangles=self._triangles,
            landmarks=Landmarks(zip(landmarks, upright, strict=True)),
            model=model,
            registered_model=transformed(registered.points, face.face_from_scan),
            options=options.template,
            head_tie=_head_tie(face, transformed(registered.points, face.face_from_scan), options),
        )
        for name, distance in zip(landmarks, prepared.landmark_distances, strict=True):
            if name in given and distance > options.template.max_landmark_distance:
                raise InputError(
                    f"the landmark {name} is {distance:.0f} mm off {mesh.name}: "
                    "give it in the template's frame and units"
                )
        return prepared, landmarks

    def __repr__(self) -> str:
        return f"<Template: {len(self.mesh.points):,} vertices, {len(self.landmarks)} landmarks>"


def _head_tie(face: Face, registered: Floats, options: CorrespondenceOptions) -> HeadTie | None:
    """Of the mesh that the face was found in, if it goes far beyond that face."""
    points = transformed(face.scan.points, face.face_from_scan)
    if KDTree(registered).nearest(points)[0].max() < options.template.max_beyond_model:
        return None
    head = fit_head(face)
    from_head, _ = project_to_mesh(points, head.surface, head.template.triangles)
    return HeadTie(from_head, points - from_head(head.surface), from_head(head.template.face_share))


def _face_of_any_size(model: FaceModel, mesh: Scan, known: Landmarks | None) -> Face:
    """At the model's size: only a template's shape counts, so it needs no unit."""
    if known is None:
        return default_detector(model).detect(mesh).resized(1)
    unit = adult_unit(known_landmarks(known, mesh, model), model)
    if in_unit_of_landmarks(mesh, known, model).coordinate_system.unit is None:
        mesh = Scan(mesh.points, mesh.triangles, unit=unit, path=mesh.path)
    return default_detector(model).detect(mesh, known).resized(1)
