"""The kernel that compares feature maps."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from nasion import set_threads
from nasion._core import recognition
from nasion.matchers.default import DefaultMatcher
from nasion.matchers.default.feature_maps import COLOR, GREY, MAPS
from nasion.threads import get_threads
from tests.faces import camera_face
from tests.reference import map_correlation as reference

EDGES = 3  # its place among the correlations


def alike_maps(seed, slide=(1, -2)):
    """Two of `MAPS`. The first's bytes sort first, so it is the second that slides."""
    rng, maps = np.random.default_rng(seed), np.zeros(2, MAPS)
    for name, reach in (("relief", 80), ("detail", 80), ("edges", 36), ("tone", 50)):
        first = rng.integers(-reach, reach, MAPS[name].shape)
        second = np.roll(first, slide, (-2, -1)) if name == "edges" else first + 15
        maps[name] = first, second + rng.integers(-20, 20, first.shape)
    for name in ("shape_seen", "color_seen", "typicality"):
        maps[name] = rng.integers(0, 128, maps[name].shape)
    maps["shape_seen"][0, :, :20] = maps["color_seen"][0, :17] = 0
    maps["color_state"] = COLOR
    return maps


def correlations(probes, gallery=None):
    sides = [
        m.view(np.int8).reshape(len(m), -1)
        for m in (probes, probes if gallery is None else gallery)
    ]
    return recognition.correlate_maps(*sides).reshape(*map(len, sides), 8)


@settings(max_examples=8)
@given(st.integers(0, 999), st.integers(-4, 4), st.integers(-6, 6))
def test_maps_compare_as_in_the_reference_in_either_order(seed, down, across):
    pairs = correlations(maps := alike_maps(seed, (down, across)))
    assert_allclose(pairs[0, 1], reference.correlate_maps(*maps), atol=1e-4)
    assert (pairs[0, 1] == pairs[1, 0]).all() and (pairs[0, 1] != 0).all()
    assert_allclose(pairs[0, 0, [0, 1, 2, 4]], [1, 0, 1, 0], atol=0.01)


@pytest.mark.parametrize("other", [0, 1], ids=["one person", "strangers"])
def test_rounding_hardly_moves_the_correlations_of_faces(other):
    faces = camera_face(0), camera_face(other, "frontal2")
    in_order = sorted(DefaultMatcher().describe(face).maps.tobytes() for face in faces)
    maps = np.frombuffer(b"".join(in_order), MAPS)
    found = correlations(maps)[0, 1]
    assert_allclose(found, reference.correlate_maps(*maps), atol=1e-4)
    assert_allclose(found, reference.correlate_maps(*maps, rounded=False), atol=0.004)


@pytest.mark.parametrize("edge", [(127, 0, 0, 0, 0), (58, 58, 58, -58, -54), (-57,) * 5])
@pytest.mark.parametrize("sign", [1, -1])
def test_the_strongest_maps_do_not_overflow(edge, sign):
    maps = np.zeros(2, MAPS)
    for name in ("shape_seen", "color_seen", "relief", "detail"):
        maps[name] = 127
    maps["edges"], maps["tone"], maps["color_state"] = np.reshape(edge, (5, 1, 1)), 90, COLOR
    for name in ("relief", "detail", "edges", "tone"):
        maps[name][1] *= sign
    found = correlations(maps)[0, 1]
    assert_allclose(found, reference.correlate_maps(*maps), atol=1e-3)
    assert found[EDGES] == pytest.approx(sign, abs=0.2)


def test_grey_maps_share_only_their_shape_with_coloured_ones():
    maps, of_color = alike_maps(0), np.isin(range(8), [3, 4, 5, 7])
    expected = np.where(of_color, 0, correlations(maps)[0, 1])
    maps["color_state"][1] = GREY
    assert_allclose(correlations(maps)[0, 1], expected, atol=1e-6)
    assert_allclose(reference.correlate_maps(*maps), expected, atol=1e-4)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_pair_has_the_same_bytes_in_any_table(threads):
    maps = np.concatenate([alike_maps(seed) for seed in range(3)])
    maps["color_state"][[1, 4]] = 0, GREY
    alone = np.array([[correlations(a, b)[0, 0] for b in maps[:, None]] for a in maps[:, None]])
    rows, columns = (np.random.default_rng(0).integers(0, 6, count) for count in (19, 140))
    before = get_threads()
    try:
        set_threads(threads)
        assert (correlations(maps[rows], maps[columns]) == alone[np.ix_(rows, columns)]).all()
    finally:
        set_threads(before)


def test_any_bytes_give_finite_numbers_and_too_few_an_error():
    rows = np.random.default_rng(0).integers(-128, 128, (4, MAPS.itemsize), np.int8)
    rows[0], rows[1], rows[:, -1] = -128, 127, COLOR
    assert np.isfinite(recognition.correlate_maps(rows, rows)).all()
    with pytest.raises(ValueError, match="size"):
        recognition.correlate_maps(rows, rows[:, 1:])
