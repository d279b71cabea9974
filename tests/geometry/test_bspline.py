import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from nasion.errors import FitError, InputError
from nasion.geometry import BSplineWarp, fit_bspline
from tests.geometry.strategies import cloud, seeds
from tests.reference import bspline as reference

BOX = np.array([[-4, -5, -3], [5, 4, 6.0]])
cell_counts = st.tuples(*[st.integers(1, 3)] * 3)


@given(seeds, st.integers(1, 3), cell_counts)
def test_one_lattice_gives_the_sum_of_the_levels(seed, levels, cells):
    source, target, points = (cloud("ball", 25, seed + i) for i in range(3))
    weights = np.random.default_rng(seed).random(25)
    warp = fit_bspline(source, target, levels, weights=weights, box=BOX, cells=cells)
    expected = reference.warp(source, target, weights, BOX, cells, levels, 2 * points)
    assert_allclose(warp(2 * points), expected, atol=1e-8)


@given(seeds, cell_counts)
def test_the_basis_is_a_partition_of_unity(seed, cells):
    points, shift = 3 * cloud("ball", 50, seed), np.array([1, -2, 3.0])
    lattice = np.broadcast_to(shift, (*np.add(cells, 3), 3))
    assert_allclose(BSplineWarp(BOX, lattice)(points), points + shift, atol=1e-12)


@pytest.mark.parametrize("shape", ["ball", "sheet", "line", "far from the origin"])
def test_more_levels_end_by_interpolating(shape):
    source = cloud(shape, 5, 3)
    target = source + cloud("ball", 5, 1)
    errors = [np.abs(fit_bspline(source, target, n)(source) - target).max() for n in (1, 4, 7)]
    assert errors[0] > errors[1] > errors[2]
    assert errors[2] < 1e-3


def test_a_single_pair_is_met():
    assert_allclose(fit_bspline([[1, 2, 3]], [[4, 4, 4]])([[1, 2, 3]]), [[4, 4, 4]])


def test_holes_are_left_out_and_pass_through():
    source, target = cloud("ball", 9, 0), cloud("ball", 9, 1)
    expected = fit_bspline(source[2:], target[2:])
    source[0, 1], target[1, 0] = np.nan, np.inf
    warp = pickle.loads(pickle.dumps(fit_bspline(source, target)))
    assert_array_equal(warp.lattice, expected.lattice)
    assert_array_equal(warp(source)[0], source[0])
    with pytest.raises(FitError, match="too few pairs"):
        fit_bspline(source[:2], target[:2])


@pytest.mark.parametrize(
    "options",
    [
        {"levels": 0},
        {"levels": 10**9},
        {"cells": 0},
        {"cells": (1, 2)},
        {"cells": 2**31 - 1},
        {"box": BOX[::-1]},
        {"box": BOX * np.inf},
        {"weights": [1, -1, 1]},
        {"weights": []},
    ],
)
def test_bad_settings_are_named(options):
    with pytest.raises(InputError, match=next(iter(options))):
        fit_bspline(np.eye(3), np.eye(3), **options)
