"""A user's own template."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import transformed
from nasion.correspondence.onto_face import correspond_face
from nasion.correspondence.reference import Reference, builtin_reference
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.finder import find_face
from nasion.face.given_landmarks import adult_unit, in_unit_of_landmarks, known_landmarks
from nasion.landmarks import LANDMARK_NAMES, Landmarks, checked_landmarks
from nasion.scan import Scan

_FARTHEST_LANDMARK = 10.0  # millimetres from the template


class Template:
    """A mesh of a face, in any pose and units, whose vertex order scans are to take.

    landmarks: named points on it, in its frame, to be carried to every scan. Those of the 13 that
        are not among them are found.
    """

    def __init__(self, mesh: Scan, landmarks: Mapping[str, ArrayLike] | None = None) -> None:
        if mesh.triangles is None:
            raise InputError(f"{mesh.name} has no triangles, and a template needs them")
        if not np.isfinite(mesh.points).all():
            raise InputError(
                f"{mesh.name} has holes, and every vertex of a template must be finite"
            )
        given = checked_landmarks(landmarks, mesh.coordinate_system)
        face = _face_of_any_size(mesh, for_the_finder(given))
        given = checked_landmarks(given, mesh.coordinate_system)  # the face may have corrected it
        known = for_the_finder(given)
        underlay = correspond_face(face, "model", builtin_reference(), known or Landmarks())
        self.mesh, self.landmarks = mesh, Landmarks(underlay.landmarks | given)
        upright = transformed(self.landmarks.points, face.face_from_scan)
        self.reference = Reference(
            transformed(mesh.points, face.face_from_scan),
            mesh.triangles,
            Landmarks(zip(self.landmarks, upright, strict=True)),
            transformed(underlay.points, face.face_from_scan),
        )
        for name, gap in zip(self.landmarks, self.reference.on_template.distances, strict=True):
            if name in given and gap > _FARTHEST_LANDMARK:
                raise InputError(
                    f"the landmark {name} is {gap:.0f} mm off {mesh.name}: "
                    "give it in the template's frame and units"
                )

    def __repr__(self) -> str:
        return f"<Template: {len(self.mesh.points):,} vertices, {len(self.landmarks)} landmarks>"


def _face_of_any_size(mesh: Scan, known: Landmarks | None) -> Face:
    """At the model's size: only a template's shape counts, so it needs no unit."""
    if known is None:
        return find_face(mesh)
    unit = adult_unit(known_landmarks(known, mesh))
    if in_unit_of_landmarks(mesh, known).coordinate_system.unit is None:
        mesh = Scan(mesh.points, mesh.triangles, unit=unit, path=mesh.path)
    return find_face(mesh, known).resized(1)


def for_the_finder(landmarks: Landmarks) -> Landmarks | None:
    """Those that the face finder knows, if they are enough to place a face."""
    known = Landmarks({name: landmarks[name] for name in LANDMARK_NAMES if name in landmarks})
    return known if len(known) >= 3 else None
