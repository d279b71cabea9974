"""A face model's own mesh, as the template that meshes and shape models record."""

from functools import cache

from nasion.models.face_model import FaceModel
from nasion.models.parameters import BUILTIN_FOLDER
from nasion.template_id import TemplateId


@cache
def model_template_id(model: FaceModel) -> TemplateId:
    name = "built-in" if model.folder == BUILTIN_FOLDER else model.folder.name
    return TemplateId.of(name, len(model.mean), model.triangles)
