"""Turning a shape model of faces to the face frame, whichever frame its meshes were in."""

from dataclasses import replace

import numpy as np

from nasion.errors import NoFaceError
from nasion.face.finder import find_face
from nasion.models.face_model import builtin_model
from nasion.models.procrustes import aligned, rms
from nasion.models.shape_model import ShapeModel
from nasion.scan import Scan

_MAX_TEMPLATE_MOTION = 1.0  # millimetres; a model on the built-in template is built in its pose


def upright_model(model: ShapeModel) -> ShapeModel:
    """With y up and z forward, and the same coefficients. A model of no face is left as it is."""
    template = builtin_model().mean
    if model.mean.shape == template.shape and (
        rms(aligned(model.mean, template) - model.mean) < _MAX_TEMPLATE_MOTION
    ):
        return model
    try:
        pose = find_face(Scan(model.mean, model.triangles)).face_from_scan
    except NoFaceError:
        return model
    rotation = pose[:3, :3].T / np.linalg.norm(pose[0, :3])
    mean, components = (
        (rows.reshape(-1, 3) @ rotation).reshape(rows.shape)
        for rows in (model.shape.mean, model.shape.components)
    )
    return replace(model, shape=replace(model.shape, mean=mean, components=components))
