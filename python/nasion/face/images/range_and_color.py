"""The 130 × 140 range and colour images of a face."""

import numpy as np

from nasion.arrays import Bytes, Floats
from nasion.face.face import Face
from nasion.face.images.front_view import FrontView
from nasion.face.images.photo import crop_face
from nasion.face.images.smoothing import fill_holes

# Conde's size, at a scale and height that take in the forehead and the lower lip.
IMAGE_VIEW = FrontView(shape=(140, 130), pixel=0.9, middle=14)
# mm: the z of black and of white, behind the cheeks' edge and before a long nose's tip.
_FAR_Z, _NEAR_Z = -75.0, 12.0
_EQUALIZATION = 1.5  # the exponent, which gives the middle of the face more of the grey levels


def filled_depth(face: Face) -> Floats:
    """The z at each pixel of `IMAGE_VIEW`.

    What is interpolated across a hole is the scan's offset from the fitted model, so a large hole
    keeps the curve of a face.
    """
    fitted = fill_holes(IMAGE_VIEW.fitted_depth(face))
    return fitted + fill_holes(IMAGE_VIEW.depth(face) - fitted)


def range_image(face: Face) -> Bytes:
    """(140, 130) grey levels, with holes filled.

    Nearness u, from 0 to 1, is equalised as (e^(ku) − 1) / (e^k − 1) with k = 1.5.
    """
    nearness = np.clip((filled_depth(face) - _FAR_Z) / (_NEAR_Z - _FAR_Z), 0, 1)
    return _as_bytes(255 * np.expm1(_EQUALIZATION * nearness) / np.expm1(_EQUALIZATION))


def color_image(face: Face) -> Bytes:
    """(140, 130, 3): the scan's colours from the front, or else the face in its photograph."""
    if face.scan.colors is None and face.scan.photo is not None:
        return crop_face(face.scan.photo, face, IMAGE_VIEW)
    channels = np.moveaxis(IMAGE_VIEW.colors(face), -1, 0)
    return _as_bytes(np.moveaxis(fill_holes(channels), 0, -1))


def _as_bytes(levels: Floats) -> Bytes:
    return np.rint(levels).astype(np.uint8)
