"""From meshes in correspondence to their shape model."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from nasion.arrays import Bools, Floats
from nasion.models.continuation import Continuation
from nasion.models.imputation import impute
from nasion.models.pca import Spectrum, fit_pca
from nasion.models.procrustes import align_to_mean, aligned
from nasion.models.quality import measure_quality
from nasion.models.shape_model import ShapeModel
from nasion.models.shapes import Shape, size
from nasion.models.training_set import TrainingSet

_MOST_MEASURED_MODES = 100
_MOST_COLOR_MODES = 200
_MAX_GUIDE_REACH = 10  # in sizes of the observed shape; what lies further is no part of it


def build_model(meshes: Iterable[Shape], variance: float = 0.98) -> ShapeModel:
    """Align three or more meshes to their mean, and keep this share of their variance.

    Only observed vertices count. Size stays in the model. Colour joins it if every mesh has colour.
    The meshes are read once, one at a time, so a generator will do.
    """
    training = TrainingSet(meshes)
    shapes, observed, triangles = training.shapes, training.observed, training.triangles
    align_to_mean(shapes, training.reference)
    continuation = Continuation(triangles, shapes.shape[1])
    impute(shapes, observed, continuation, align=True)
    spectrum = Spectrum(shapes.reshape(len(shapes), -1))
    shape = spectrum.pca(variance)
    shape = replace(shape, mean=spectrum.mean, components=shape.components.astype(np.float64))
    quality = measure_quality(spectrum, min(len(shape.variances), _MOST_MEASURED_MODES), observed)
    counts = observed.sum(axis=0, dtype=np.int32)
    if not counts.all():
        mean = _continued_shape(shape.mean.reshape(-1, 3), counts > 0, training.guide, continuation)
        shape = replace(shape, mean=mean.ravel())
    color = None
    if len(training.colors) == len(shapes):
        colors = np.array(training.colors, np.float32)
        impute(colors, observed, continuation, align=False)
        color = fit_pca(colors.reshape(len(colors), -1), variance, _MOST_COLOR_MODES)
    return ShapeModel(shape, triangles, color, quality, None if observed.all() else counts)


def _continued_shape(
    mean: Floats, seen: Bools, guide: Floats, continuation: Continuation
) -> Floats:
    """The mean, with the guide's shape joined on where nothing was seen."""
    center = mean[seen].mean(axis=0)
    if np.abs(guide).max() < _MAX_GUIDE_REACH * (size(mean[seen]) + np.abs(center).max()):
        guide = aligned(guide, np.where(seen[:, None], mean, np.nan))
    else:
        guide = np.broadcast_to(center, mean.shape)
    return np.where(seen[:, None], mean, guide + continuation(mean - guide, seen))
