"""Turning a shape model of faces to the face frame, whichever frame its meshes were in."""

from dataclasses import replace

import numpy as np

from nasion.errors import NoFaceError
from nasion.face.finder import default_detector
from nasion.models.face_model import FaceModel, builtin_model
from nasion.models.procrustes import aligned, rms
from nasion.models.shape_model import ShapeModel
from nasion.scan import Scan

# mm. A model on the face model's template is built in its pose, and aligning moves it less.
_MAX_UPRIGHT_MOTION = 1.0


def upright_model(model: ShapeModel, face_model: FaceModel | None = None) -> ShapeModel:
    """With y up and z forward, and the same coefficients. A model of no face is left as it is.

    face_model: the one that finds the face in its mean; by default the built-in one.
    """
    face_model = face_model or builtin_model()
    if model.mean.shape == face_model.mean.shape and (
        rms(aligned(model.mean, face_model.mean) - model.mean) < _MAX_UPRIGHT_MOTION
    ):
        return model
    try:
        pose = default_detector(face_model).detect(Scan(model.mean, model.triangles)).face_from_scan
    except NoFaceError:
        return model
    rotation = pose[:3, :3].T / np.linalg.norm(pose[0, :3])
    mean, components = (
        (rows.reshape(-1, 3) @ rotation).reshape(rows.shape)
        for rows in (model.shape.mean, model.shape.components)
    )
    return replace(model, shape=replace(model.shape, mean=mean, components=components))
