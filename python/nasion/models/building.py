"""From meshes in correspondence to their shape model."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from nasion.arrays import Bools, Floats
from nasion.models.face_model import FaceModel, builtin_model
from nasion.models.harmonic import HarmonicInterpolator
from nasion.models.imputation import impute
from nasion.models.pca import DEFAULT_VARIANCE, Spectrum, fit_pca
from nasion.models.procrustes import align_to_mean, aligned
from nasion.models.quality import measure_quality
from nasion.models.shape_model import ShapeModel
from nasion.models.shapes import ShapeLike, rms_radius
from nasion.models.training_set import TrainingSet

_MAX_MEASURED_MODES = 100  # the quality curves are flat by then, and each mode costs time
_MAX_COLOR_MODES = 200  # colour's variance has a long tail of noise, which would fill the file
_MAX_FALLBACK_EXTENT = 10  # in sizes of the observed shape; what lies further is no part of it


def build_model(
    meshes: Iterable[ShapeLike],
    variance: float = DEFAULT_VARIANCE,
    *,
    face_model: FaceModel | None = None,
) -> ShapeModel:
    """Align three or more meshes to their mean, and keep this share of their variance.

    Only observed vertices count. Size stays in the model. Colour joins it if every mesh has colour.
    The meshes are read once, one at a time, so a generator will do. Those that record their
    template must record the same one.

    face_model: gives the upright pose, and a face's size to tell units by; by default the built-in.
    """
    training = TrainingSet(meshes, face_model or builtin_model())
    shapes, observed, triangles = training.shapes, training.observed, training.triangles
    align_to_mean(shapes, training.upright_shape)
    interpolator = HarmonicInterpolator(triangles, shapes.shape[1])
    impute(shapes, observed, interpolator, align=True)
    spectrum = Spectrum(shapes.reshape(len(shapes), -1))
    shape = spectrum.pca(variance)
    shape = replace(shape, mean=spectrum.mean, components=shape.components.astype(np.float64))
    quality = measure_quality(spectrum, min(len(shape.variances), _MAX_MEASURED_MODES), observed)
    counts = observed.sum(axis=0, dtype=np.int32)
    if not counts.all():
        mean = shape.mean.reshape(-1, 3)
        mean = _with_fallback(mean, counts > 0, training.fallback_shape, interpolator)
        shape = replace(shape, mean=mean.ravel())
    color = None
    if len(training.colors) == len(shapes):
        colors = np.array(training.colors, np.float32)
        impute(colors, observed, interpolator, align=False)
        color = fit_pca(colors.reshape(len(colors), -1), variance, _MAX_COLOR_MODES)
    observations = None if observed.all() else counts
    sources = tuple(training.sources)
    return ShapeModel(shape, triangles, color, quality, observations, training.template_id, sources)


def _with_fallback(
    mean: Floats, seen: Bools, fallback: Floats, interpolator: HarmonicInterpolator
) -> Floats:
    """The mean, with the fallback's shape joined on where nothing was seen."""
    center = mean[seen].mean(axis=0)
    extent = rms_radius(mean[seen]) + np.abs(center).max()
    if np.abs(fallback).max() < _MAX_FALLBACK_EXTENT * extent:
        fallback = aligned(fallback, np.where(seen[:, None], mean, np.nan))
    else:
        fallback = np.broadcast_to(center, mean.shape)
    return np.where(seen[:, None], mean, fallback + interpolator(mean - fallback, seen))
