import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nasion import set_threads
from nasion._core import recognition as native
from nasion.threads import get_threads


def reference(rows, query, count):
    return np.argsort(-np.einsum("ij,j->i", rows, query, dtype=np.int32), kind="stable")[:count]


@given(
    st.integers(0, 400),
    st.sampled_from([1, 7, 127, 128, 129, 300]),
    st.integers(0, 500),
    st.sampled_from([1, 128]),  # small values give many ties
    st.integers(0, 99),
)
def test_equals_sorting_every_product(size, width, count, reach, seed):
    values = np.random.default_rng(seed).integers(-reach, reach, (size + 1, width), np.int8)
    rows, query = values[1:], values[0]
    assert np.array_equal(native.top_products(rows, query, count), reference(rows, query, count))


def test_several_blocks_give_one_answer_on_any_number_of_threads():
    rows = np.random.default_rng(0).integers(-2, 3, (300_000, 128), np.int8)
    expected, before = reference(rows, rows[-1], 50), get_threads()
    try:
        for threads in (1, 3):
            set_threads(threads)
            assert np.array_equal(native.top_products(rows, rows[-1], 50), expected)
    finally:
        set_threads(before)


def test_extremes_do_not_overflow_and_strides_do_not_matter():
    rows = np.repeat(np.array([[127], [0], [-128]], np.int8), 2 << 16, axis=1)[:, ::2]
    assert native.top_products(rows, rows[2], 2**63).tolist() == [2, 1, 0]


@pytest.mark.parametrize(
    ("rows", "query"),
    [((4, 3), (4,)), ((12,), (3,)), ((4, 0), (0,)), ((4, 3), ()), ((1, 70_000), (70_000,))],
)
def test_wrong_shapes_are_refused(rows, query):
    with pytest.raises(ValueError, match="query"):
        native.top_products(np.zeros(rows, np.int8), np.zeros(query, np.int8), 1)
