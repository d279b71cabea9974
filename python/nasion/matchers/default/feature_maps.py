"""A face's shape and colour as images on the UV map, which the C++ core computes."""

from functools import cache

import numpy as np

from nasion._core import recognition as _native
from nasion.arrays import Ints
from nasion.face.face import Face
from nasion.models.face_model import FaceModel
from nasion.models.parameters import native_parameters

FEATURE_MAP_BYTES = _native.FEATURE_MAP_BYTES


def feature_maps(face: Face) -> Ints:
    """The bytes of `FeatureMaps` in `cpp/nasion/recognition/feature_maps.h`."""
    if face.scan.colors is None:
        points, colors = np.empty((0, 3), np.float32), np.empty((0, 3), np.uint8)
    else:
        points, colors = face.points.astype(np.float32), face.scan.colors.take(face.skin, axis=0)
    maps: Ints = _mapper(face.model).compute(
        face.size,
        face.identity,
        face.vertices,
        face.normals,
        face.observed,
        face.offsets,
        face.view.tolist(),
        face.noise,
        points,
        colors,
    )[0]
    return maps


def noisiness(face: Face) -> float:
    """From 0 for a laser scanner to 1 for a depth camera."""
    return _mapper(face.model).noisiness(face.noise)


@cache
def _mapper(model: FaceModel) -> _native.FeatureMapper:
    parameters = native_parameters(model.folder, ("face_model", "landmarks"))
    return _native.FeatureMapper(parameters, _native.FeatureMapOptions())
