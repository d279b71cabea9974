import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nasion.errors import InputError
from nasion.models.pca import Spectrum
from nasion.models.quality import measure_quality


def left_out_errors(rows, modes):
    errors = np.empty((modes, len(rows)))
    for i, row in enumerate(rows):
        others = np.delete(rows, i, axis=0)
        _, singular, directions = np.linalg.svd(others - others.mean(0), full_matrices=False)
        directions, offset = directions[singular > 1e-9], row - others.mean(0)
        for k in range(1, modes + 1):
            errors[k - 1, i] = np.sum((offset - offset @ directions[:k].T @ directions[:k]) ** 2)
    return errors / (rows.shape[1] / 3)


@given(st.integers(0, 999), st.integers(3, 25), st.integers(1, 12), st.floats(0.7, 1))
def test_generalization_is_that_of_refitting_without_each_shape(seed, count, vertices, decay):
    width = 3 * vertices
    rows = np.random.default_rng(seed).normal(size=(count, width)) * decay ** np.arange(width)
    curve = measure_quality(Spectrum(rows), 100).generalization
    expected = left_out_errors(rows, len(curve.values))
    assert curve.values == pytest.approx(expected.mean(1), abs=1e-6)
    assert curve.errors == pytest.approx(expected.std(1, ddof=1) / (count - 1) ** 0.5, abs=1e-6)


def test_generalization_with_twins_and_a_shape_at_the_mean():
    rows = np.random.default_rng(0).normal(size=(5, 30))
    rows = np.vstack([rows, rows[:2]])
    rows = np.vstack([rows, rows.mean(0), np.ones(30)])
    values = measure_quality(Spectrum(rows), 100).generalization.values
    assert values == pytest.approx(left_out_errors(rows, len(values)).mean(1), abs=1e-6)


def test_specificity_and_compactness_follow_their_definitions():
    rng = np.random.default_rng(0)
    rows = rng.normal(size=(20, 30)) * 0.8 ** np.arange(30)
    spectrum = Spectrum(rows)
    quality, pca = measure_quality(spectrum, 4), spectrum.pca(1, max_components=4)
    for modes in (1, 4):
        shapes = pca.reconstruct(rng.normal(size=(5000, modes)) * pca.deviations[:modes])
        nearest = np.square(shapes[:, None] - rows).sum(2).min(1) / 10
        gap = quality.specificity.values[modes - 1] - nearest.mean()
        assert abs(gap) < 3 * quality.specificity.errors[modes - 1]
    assert quality.compactness.values == pytest.approx(np.cumsum(pca.variances) / 10)
    assert quality.compactness.errors == pytest.approx(quality.compactness.values * 0.1**0.5)


def test_two_shapes_are_too_few():
    with pytest.raises(InputError, match="three shapes"):
        measure_quality(Spectrum(np.eye(2, 6)), 5)
