"""A lens's distortion, under the names that cameras' libraries give it."""

import math
import re

import numpy as np

from nasion.arrays import Floats
from nasion.camera import Distortion, Intrinsics, LensModel
from nasion.errors import InputError
from nasion.io.fields import Fields
from nasion.io.limits import MAX_QUOTED_WORD

_LIST_NAMES = (
    *("d", "coeffs", "dist", "distcoeffs", "distortion"),
    *("distortioncoeffs", "distortioncoefficients", "distortionparams"),
    *("distcoef", "distcoefs", "distcoeff", "distparams", "disto", "kc"),
)
_MODEL_NAMES = ("distortionmodel", "distortiontype", "lensmodel", "cameramodel", "model")
_SOUNDS_LIKE_DISTORTION = re.compile("dist(?!ance)|coef|radial|tangential|^lens$")
_TERMS = ("k1", "k2", "p1", "p2", "k3", "k4", "k5", "k6", "s1", "s2", "s3", "s4")
_FISHEYE_TERMS = ("k1", "k2", "k3", "k4")
_MODELS: dict[str, LensModel] = {
    **dict.fromkeys(("brownconrady", "plumbbob", "rationalpolynomial"), "brown_conrady"),
    **dict.fromkeys(("opencv", "fullopencv", "radtan", "rational", "pinhole"), "brown_conrady"),
    # RealSense's library projects by the same formula under both names.
    **dict.fromkeys(("modifiedbrownconrady", "inversebrownconrady"), "modified_brown_conrady"),
    **dict.fromkeys(("kannalabrandt", "kannalabrandt4"), "kannala_brandt"),
    **dict.fromkeys(("equidistant", "fisheye", "opencvfisheye"), "kannala_brandt"),
}
_REALSENSE_NUMBERS = (
    *("none", "modifiedbrownconrady", "inversebrownconrady"),
    *("ftheta", "brownconrady", "kannalabrandt4"),
)


def read_distortion(fields: Fields, camera: Intrinsics) -> Distortion | None:
    """None for a pinhole. A distortion that is stated and can't be undone is refused."""
    if (table := fields.numbers("inverselensdistortionlookuptable")) is not None:
        return _radial_table(table, fields, camera)
    name = _model_name(fields)
    model = _MODELS.get(name)
    terms = _FISHEYE_TERMS if model == "kannala_brandt" else _TERMS
    coefficients = _coefficients(fields, terms)
    if not np.isfinite(coefficients).all():
        raise InputError("the distortion coefficients must be finite")
    # A fisheye without coefficients is still no pinhole.
    if name == "none" or not (coefficients.any() or model == "kannala_brandt"):
        return None
    if model is None:
        raise InputError(
            f"the distortion model {name[:MAX_QUOTED_WORD]!r} is not known; "
            "undistort the depth image first"
        )
    if coefficients[len(terms) :].any() or fields.get("codx") or fields.get("cody"):
        raise InputError("a tilted or off-centre lens isn't corrected; undistort the image first")
    return Distortion(model, tuple(coefficients[: len(terms)].tolist()))


def _model_name(fields: Fields) -> str:
    """Without one, coefficients are OpenCV's."""
    stated = fields.get(*_MODEL_NAMES)
    if isinstance(stated, int):
        stated = _REALSENSE_NUMBERS[stated]
    letters = re.sub("[^a-z0-9]", "", str(stated or "opencv").lower())
    return letters.removeprefix("rs2").removeprefix("distortion")


def _coefficients(fields: Fields, terms: tuple[str, ...]) -> Floats:
    listed = fields.get(*_LIST_NAMES)
    if listed is not None and "k1" in (inner := Fields(listed)):
        fields = inner
    elif (numbers := fields.numbers(*_LIST_NAMES)) is not None:
        return numbers.ravel()
    unknown = (
        name
        for name in fields
        if _SOUNDS_LIKE_DISTORTION.search(name)
        and name not in _MODEL_NAMES
        and not isinstance(fields.get(name), bool)
    )
    if name := next(unknown, None):
        raise InputError(
            f"the intrinsics hold {name[:MAX_QUOTED_WORD]!r}, a distortion in no known form"
        )
    return np.array([fields.get(term) or 0 for term in terms], np.float64)


def _radial_table(table: Floats, fields: Fields, camera: Intrinsics) -> Distortion:
    """Apple's table runs from the centre of distortion to the image's farthest corner."""
    if camera.shape is None or table.ndim != 1 or len(table) < 2 or not np.isfinite(table).all():
        raise InputError("a lens's lookup table needs two or more numbers, and the image's size")
    x, y = fields.pair("lensdistortioncenter") or (camera.cx, camera.cy)
    radius = math.hypot(max(x, camera.shape[1] - x), max(y, camera.shape[0] - y))
    center = (x - camera.cx) / camera.fx, (y - camera.cy) / camera.fy
    return Distortion("radial_table", (*center, radius / camera.fx, *table.tolist()))
