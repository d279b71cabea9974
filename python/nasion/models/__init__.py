"""Statistical models of shape: the built-in face model, and those that users build."""

from nasion.models.building import build_model
from nasion.models.files import load_model, save_model
from nasion.models.shape_model import ShapeModel

__all__ = ["ShapeModel", "build_model", "load_model", "save_model"]
