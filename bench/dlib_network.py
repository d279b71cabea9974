"""dlib's face network as a callable for `FaceNetwork`, for measurement only.

It needs the packages dlib and face_recognition_models, which conda-forge has. That build of dlib
needs NumPy 1.
"""

import threading
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from nasion.matchers.network_pictures import ARCFACE_POINTS, sample

CHIP_SIDE = 150  # pixels
CHIP_EYES = np.array([[47.7, 47.1], [100.3, 47.1]])  # where dlib's own alignment puts them
_lock = threading.Lock()  # the model keeps its layers' outputs in itself


def dlib_network(picture):
    """128 numbers for a (112, 112, 3) RGB picture in ArcFace's alignment."""
    with _lock:
        return np.array(_model().compute_face_descriptor(as_chip(picture)))


def as_chip(picture):
    """dlib's crop is tighter, but reaches a few rows lower: the last row is repeated there."""
    eyes = ARCFACE_POINTS[:2]
    scale = np.ptp(eyes[:, 0]) / np.ptp(CHIP_EYES[:, 0])
    pixels = np.indices((CHIP_SIDE, CHIP_SIDE))[::-1].reshape(2, -1).T
    chip = sample(picture, (pixels - CHIP_EYES.mean(axis=0)) * scale + eyes.mean(axis=0))
    return np.rint(chip).astype(np.uint8).reshape(CHIP_SIDE, CHIP_SIDE, 3)


@cache
def _model():
    import dlib

    # Importing that package needs pkg_resources, which setuptools no longer has.
    folder = Path(find_spec("face_recognition_models").origin).parent / "models"
    return dlib.face_recognition_model_v1(str(folder / "dlib_face_recognition_resnet_model_v1.dat"))
