"""`correspond`, and its choice of registrations."""

from collections.abc import Mapping
from typing import Final, Literal

from numpy.typing import ArrayLike

from nasion.correspondence.options import CorrespondenceOptions, checked_options
from nasion.correspondence.pipeline import correspond_face
from nasion.correspondence.prepared_template import PreparedTemplate, model_template
from nasion.correspondence.result import Correspondence
from nasion.correspondence.template import Template
from nasion.correspondence.whole_head import prepared_head
from nasion.errors import FitError, InputError
from nasion.face.face import Face
from nasion.face.finder import default_detector
from nasion.landmarks import Landmarks, checked_landmarks
from nasion.models.face_model import FaceModel, builtin_model
from nasion.scan import Scan, checked_scan

METHODS = ("model", "landmarks-rigid", "landmarks", "surface-rigid", "surface")
HEAD: Final = "head"


def correspond(
    scan: Scan | Face,
    method: str = "model",
    *,
    template: Template | Literal["head"] | None = None,
    landmarks: Mapping[str, ArrayLike] | None = None,
    options: CorrespondenceOptions | None = None,
) -> Correspondence:
    """A raw scan as a mesh in the template's vertex order, with a verdict on it.

    scan: a `Face` brings the model that it was found with; a `Scan` gets the built-in one.
    method: how the template is laid on the scan before its vertices are read from the surface.
        "model" fits the face model, and follows the skin. The other four are Papatheodorou and
        Rueckert's: "landmarks-rigid", "landmarks", "surface-rigid" and "surface".
    template: by default the face model's own mesh; "head" for one with ears, neck and scalp.
    landmarks: the user's own, in the frame of `scan.points`. Those that the template has by the
        same name pin the mesh, and the others come back as they are.
    """
    check_method(method)
    options = checked_options(options)
    raw, model = (scan.scan, scan.model) if isinstance(scan, Face) else (scan, builtin_model())
    prepared = _prepared(template, method, model, options)
    given = checked_landmarks(landmarks, checked_scan(raw).coordinate_system)
    face = scan if isinstance(scan, Face) else default_detector(model).detect(scan, given)
    # The face may have corrected the unit.
    given = Landmarks(face.given | checked_landmarks(given, raw.coordinate_system))
    try:
        return correspond_face(face, method, prepared, given, options)
    except FitError as error:
        raise FitError(f"{raw.name}: {error}") from None


def check_method(method: str) -> None:
    if method not in METHODS:
        raise InputError(f"there is no method {method!r}; use one of {', '.join(METHODS)}")


def _prepared(
    template: object, method: str, model: FaceModel, options: CorrespondenceOptions
) -> PreparedTemplate:
    if template is None:
        return model_template(model, options.template)
    if isinstance(template, Template):
        return template.prepared_for(model, options)
    if not isinstance(template, str):
        raise InputError(f"the template is a {type(template).__name__}; wrap its scan in Template")
    if template != HEAD:
        raise InputError(f'there is no template {template!r}; use "head", or a Template')
    if method != "model":
        raise InputError(f'the head template is fitted by the method "model", not {method!r}')
    return prepared_head(model, options.template)
