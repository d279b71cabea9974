"""The compiled parsers, against Python's own arithmetic and with arguments that make no sense."""

import contextlib
import warnings

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from numpy.testing import assert_array_equal

from nasion._core import camera
from nasion._core import io as native
from nasion.errors import InputError


@given(st.lists(st.floats()), st.sampled_from(["{!r}", "{:+.17e}", "{:.3f}", "{:G}"]))
def test_numbers_are_rounded_as_python_rounds_them(values, spelling):
    words = [spelling.format(value) for value in values] + ["1e999", "-1e-999", "1.", ".5"]
    numbers, _ = native.read_numbers(" \r\n\t".join(words).encode(), 0, len(words))
    assert_array_equal(numbers, [float(word) for word in words])


@given(arrays(np.float32, (40, 3), elements=st.sampled_from([0.0, -0.0, 1.0, 2.5])))
def test_welding_against_a_dictionary(corners):
    numbers = {}
    expected = [numbers.setdefault(tuple(corner), len(numbers)) for corner in corners.tolist()]
    points, indices = native.weld(corners)
    assert_array_equal(indices, expected)
    assert_array_equal(points, list(numbers))


def test_lzf_repeats_may_overlap():
    packed = bytes([1, *b"ab", 3 << 5, 1, 7 << 5, 2, 0])
    assert native.unpack_lzf(packed, 18).tobytes() == b"abababa" + b"a" * 11


_ANY = arrays(
    st.sampled_from([np.uint8, np.int32, np.float32, np.float64, np.complex128]),
    array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=3),
)


@given(_ANY, _ANY)
def test_no_array_crashes_the_extension(first, second):
    calls = [
        lambda: native.weld(first),
        lambda: native.interleave([first, first, first]),
        lambda: native.interleave([first, second, first]),
        lambda: native.triangulate_polygons(first, second),
        lambda: native.triangulate_strips(first, second),
        lambda: camera.back_project_counts(first, (0, np.nan, 0, 0), np.empty((0, 2)), 1, second),
        lambda: camera.back_project_floats(first, (1, 1, 0, 0), second, 1, second),
    ]
    for call in calls:
        with contextlib.suppress(InputError, TypeError), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            assert call() is not None
