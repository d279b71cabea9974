"""From meshes in correspondence to their shape model."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np

from nasion.arrays import Bytes, Floats, Ints
from nasion.errors import InputError
from nasion.models.face_model import builtin_model
from nasion.models.pca import Spectrum, fit_pca
from nasion.models.procrustes import align_to_mean, rms
from nasion.models.quality import measure_quality
from nasion.models.shape_model import Shape, ShapeModel, millimetres

_MOST_MEASURED_MODES = 100
_MOST_COLOR_MODES = 200
_GREATEST_SIZE_RATIO = 4


def build_model(meshes: Iterable[Shape], variance: float = 0.98) -> ShapeModel:
    """Align three or more meshes to their mean, and keep this share of their variance.

    Size stays in the model. Colour joins it if every mesh has colour. The meshes are read once,
    one at a time, so a generator will do.
    """
    stack = _Stack(meshes)
    template = builtin_model()
    on_template = stack.triangles is not None and np.array_equal(
        stack.triangles, template.triangles
    )
    upright = on_template and stack.shapes.shape[1:] == template.mean.shape
    align_to_mean(stack.shapes, template.mean if upright else None)
    spectrum = Spectrum(stack.shapes.reshape(len(stack.shapes), -1))
    shape = spectrum.pca(variance)
    shape = replace(shape, mean=spectrum.mean, components=shape.components.astype(np.float64))
    quality = measure_quality(spectrum, min(len(shape.variances), _MOST_MEASURED_MODES))
    color = None
    if len(stack.colors) == len(stack.shapes):
        colors = np.array(stack.colors).reshape(len(stack.colors), -1)
        color = fit_pca(colors, variance, _MOST_COLOR_MODES)
    return ShapeModel(shape, stack.triangles, color, quality)


class _Stack:
    """Centred shapes in one single-precision array, checked against the first."""

    def __init__(self, meshes: Iterable[Shape]) -> None:
        self.colors: list[Bytes] = []
        self.triangles: Ints | None = None
        centred = self._centred(meshes)
        if (first := next(centred, None)) is None:
            raise InputError("there are no meshes to build a model from")
        row: Any = np.dtype((np.float32, first.shape))
        self.shapes: Floats = np.fromiter(chain([first], centred), row)
        if len(self.shapes) < 3:
            raise InputError(f"a model needs at least three meshes, not {len(self.shapes)}")

    def _centred(self, meshes: Iterable[Any]) -> Iterator[Floats]:
        for index, mesh in enumerate(meshes):
            name = getattr(mesh, "path", None) or f"mesh {index}"
            points, triangles = millimetres(mesh), getattr(mesh, "triangles", None)
            if len(points) < 3 or not np.isfinite(points).all():
                raise InputError(f"{name} needs three vertices or more, all finite")
            points = points - points.mean(axis=0, dtype=np.float64)
            if index == 0:
                first, count, size, self.triangles = name, len(points), rms(points), triangles
            if len(points) != count or not _same(triangles, self.triangles):
                raise InputError(
                    f"{name} has other vertices or triangles than {first}: "
                    "put all into correspondence with one template first"
                )
            if not size / _GREATEST_SIZE_RATIO < rms(points) < size * _GREATEST_SIZE_RATIO:
                raise InputError(f"{name} and {first} differ too much in size to be in one unit")
            if getattr(mesh, "colors", None) is not None:
                self.colors.append(mesh.colors)
            yield points


def _same(first: Ints | None, second: Ints | None) -> bool:
    return first is None or second is None or np.array_equal(first, second)
