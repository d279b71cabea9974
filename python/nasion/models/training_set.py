"""Meshes gathered for a model: checked, in millimetres, and in one array."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from nasion.arrays import Bools, Bytes, Floats, Ints
from nasion.coordinates import UNITS
from nasion.errors import InputError
from nasion.models.face_model import FaceModel
from nasion.models.shapes import (
    MAX_SIZE_RATIO,
    ShapeLike,
    common_template,
    observed_vertices,
    rms_radius,
    settled_unit,
    shape_name,
    unit_by_size,
)
from nasion.scan import Scan
from nasion.template_id import TemplateId

_MIN_FACE_VERTICES = 300  # fewer are landmarks or the like, whose size tells no unit


class TrainingSet:
    shapes: Floats
    """(meshes, vertices, 3), centred, in single precision; NaN where unobserved."""
    fallback_shape: Floats
    """A whole shape, to stand where no mesh is observed: the face model's mean, or the first."""
    upright_shape: Floats | None = None
    """A shape in the upright pose, if that is known."""
    triangles: Ints | None = None
    template_id: TemplateId | None = None

    def __init__(self, meshes: Iterable[ShapeLike], face_model: FaceModel) -> None:
        self._face_model = face_model
        self.colors: list[Bytes] = []
        self.sources: list[Path] = []
        self._bare_unit: float | None = None
        centered = self._centered(meshes)
        if (first := next(centered, None)) is None:
            raise InputError("there are no meshes to build a model from")
        row: Any = np.dtype((np.float32, first.shape))
        self.shapes = np.fromiter(chain([first], centered), row)
        if len(self.shapes) < 3:
            raise InputError(f"a model needs at least three meshes, not {len(self.shapes)}")
        self.observed: Bools = ~np.isnan(self.shapes[..., 0])

    def _centered(self, meshes: Iterable[Any]) -> Iterator[Floats]:
        for index, mesh in enumerate(meshes):
            name, triangles = shape_name(mesh, f"mesh {index}"), getattr(mesh, "triangles", None)
            self.template_id = common_template(mesh, name, self.template_id, "those before it")
            points, observed = observed_vertices(mesh, name)
            unit = settled_unit(mesh) or self._likely_unit(mesh, points, observed)
            with np.errstate(over="ignore", invalid="ignore"):  # unobserved vertices hold anything
                whole = (points - points[observed].mean(axis=0)) * unit
            points = np.where(observed[:, None], whole, np.nan)
            if index == 0:
                first_name, first, self.triangles = name, points, triangles
                self._orient(mesh, points, whole)
            if len(points) != len(first) or not _same(triangles, self.triangles):
                raise InputError(
                    f"{name} has other vertices or triangles than {first_name}: "
                    "put all into correspondence with one template first"
                )
            if (shared := observed & ~np.isnan(first[:, 0])).sum() >= 3:
                sizes = rms_radius(points[shared]), rms_radius(first[shared])
                if not max(sizes) < MAX_SIZE_RATIO * min(sizes):
                    raise InputError(
                        f"{name} and {first_name} differ too much in size to be in one unit"
                    )
            if getattr(mesh, "colors", None) is not None:
                self.colors.append(mesh.colors)
            self.sources += getattr(mesh, "sources", ())
            yield points

    def _likely_unit(self, mesh: ShapeLike, points: Floats, observed: Bools) -> float:
        """A file's guessed unit is checked on its own. Meshes with no unit share the first's."""
        guessed = isinstance(mesh, Scan) and mesh.coordinate_system.guessed
        if not guessed and self._bare_unit is not None:
            return self._bare_unit
        face, unit = self._face_model.mean, None
        if len(points) >= _MIN_FACE_VERTICES:
            like = face[observed] if len(face) == len(points) else face
            unit = unit_by_size(mesh, rms_radius(points[observed]) / rms_radius(like))
            if like is face and not isinstance(mesh, Scan) and unit != UNITS["m"]:
                unit = None  # a bare array may as well be a small part in millimetres
        if not guessed:
            self._bare_unit = unit or 1.0
        return unit or 1.0

    def _orient(self, first: ShapeLike, points: Floats, whole: Floats) -> None:
        model = self._face_model
        self.fallback_shape = whole
        if whole.shape == model.mean.shape and _same(self.triangles, model.triangles):
            if self.triangles is not None:
                self.fallback_shape = self.upright_shape = model.mean
        elif (pose := getattr(first, "face_from_scan", None)) is not None:
            self.upright_shape = points @ pose[:3, :3].T / np.linalg.norm(pose[0, :3])


def _same(first: Ints | None, second: Ints | None) -> bool:
    return first is None or second is None or np.array_equal(first, second)
