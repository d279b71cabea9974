"""`correspond`, and its choice of registrations."""

from collections.abc import Mapping

from numpy.typing import ArrayLike

from nasion.correspondence.options import CorrespondenceOptions, checked_options
from nasion.correspondence.pipeline import correspond_face
from nasion.correspondence.prepared_template import model_template
from nasion.correspondence.result import Correspondence
from nasion.correspondence.template import Template
from nasion.errors import FitError, InputError
from nasion.face.face import Face
from nasion.face.finder import default_detector
from nasion.face.given_landmarks import pose_landmarks, unused_landmarks
from nasion.landmarks import Landmarks, checked_landmarks
from nasion.models.face_model import builtin_model
from nasion.scan import Scan, checked_scan

METHODS = ("model", "landmarks-rigid", "landmarks", "surface-rigid", "surface")


def correspond(
    scan: Scan | Face,
    method: str = "model",
    *,
    template: Template | None = None,
    landmarks: Mapping[str, ArrayLike] | None = None,
    options: CorrespondenceOptions | None = None,
) -> Correspondence:
    """A raw scan as a mesh in the template's vertex order, with a verdict on it.

    scan: a `Face` brings the model that it was found with; a `Scan` gets the built-in one.
    method: how the template is laid on the scan before its vertices are read from the surface.
        "model" fits the face model, and follows the skin. The other four are Papatheodorou and
        Rueckert's: "landmarks-rigid", "landmarks", "surface-rigid" and "surface".
    template: by default the face model's own mesh.
    landmarks: the user's own, in the frame of `scan.points`, under the template's names for them.
    """
    check_method(method)
    options = checked_options(options)
    if not isinstance(template, Template | None):
        raise InputError(f"the template is a {type(template).__name__}; wrap its scan in Template")
    raw, model = (scan.scan, scan.model) if isinstance(scan, Face) else (scan, builtin_model())
    if template is None:
        prepared = model_template(model, options.template)
    else:
        prepared = template.prepared_for(model, options)
    given = _usable_landmarks(landmarks, checked_scan(raw), prepared.landmarks)
    face = (
        scan
        if isinstance(scan, Face)
        else default_detector(model).detect(scan, pose_landmarks(given, model))
    )
    given = checked_landmarks(given, raw.coordinate_system)  # the face may have corrected it
    try:
        return correspond_face(face, method, prepared, given, options)
    except FitError as error:
        raise FitError(f"{raw.name}: {error}") from None


def check_method(method: str) -> None:
    if method not in METHODS:
        raise InputError(f"there is no method {method!r}; use one of {', '.join(METHODS)}")


def _usable_landmarks(
    landmarks: Mapping[str, ArrayLike] | None, scan: Scan, on_template: Landmarks
) -> Landmarks:
    given = checked_landmarks(landmarks, scan.coordinate_system)
    if given and given.keys().isdisjoint(on_template):
        raise InputError(
            f"{scan.name}: none of its landmarks has a name that the template has, "
            f"such as {next(iter(on_template))}"
        )
    if unknown := [name for name in given if name not in on_template]:
        scan.notice(unused_landmarks(unknown))
    return given
