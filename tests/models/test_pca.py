import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nasion.errors import InputError
from nasion.models.pca import fit_pca


def rows_of(seed, count, width):
    rng = np.random.default_rng(seed)
    return 50 + rng.normal(size=(count, width)) * 0.8 ** np.arange(width)


@given(st.integers(0, 999), st.integers(2, 30), st.integers(1, 30))
def test_matches_the_singular_value_decomposition(seed, count, width):
    rows = rows_of(seed, count, width)
    _, singular, directions = np.linalg.svd(rows - rows.mean(0), full_matrices=False)
    pca = fit_pca(rows)
    kept = len(pca.variances)
    shares = np.r_[0, np.cumsum(singular**2)] / np.sum(singular**2)
    assert shares[kept - 1] < 0.98 <= shares[kept]
    assert pca.variances == pytest.approx(singular[:kept] ** 2 / (count - 1))
    assert np.abs(pca.components @ directions[:kept].T) == pytest.approx(np.eye(kept), abs=1e-7)
    assert pca.project(rows).std(0, ddof=1) == pytest.approx(pca.deviations)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.uint8])
def test_all_components_give_the_rows_back(dtype):
    rows = np.random.default_rng(0).integers(0, 255, (6, 40)).astype(dtype)
    pca = fit_pca(rows, variance=1, max_components=150)
    assert len(pca.variances) == 5
    assert pca.reconstruct(pca.project(rows)) == pytest.approx(rows, abs=1e-3)


def test_the_order_of_the_rows_changes_nothing():
    rows = rows_of(1, 12, 20)
    assert fit_pca(rows[::-1]).components == pytest.approx(fit_pca(rows).components)


@pytest.mark.parametrize("count", [1, 3])
def test_equal_rows_have_no_components(count):
    pca = fit_pca(np.full((count, 5), 0.1))
    assert pca.project(np.ones((2, 5))).shape == (2, 0)


@pytest.mark.parametrize("rows", [[], [1.0, 2.0], [[1, np.nan], [2, 3]], [[1e200, 0], [0, 0]]])
def test_bad_rows_are_refused(rows):
    with pytest.raises(InputError):
        fit_pca(rows)
