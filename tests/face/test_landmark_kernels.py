"""The landmarks' patches and regressors, against NumPy."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import convolve1d, map_coordinates

from nasion._core import face as native
from nasion.landmarks import LANDMARK_NAMES
from nasion.models.face_model import builtin_model
from nasion.models.parameters import as_native
from nasion.simulate.mesh import grid_triangles
from tools.fit_regressors import fit_network, gradients
from tools.landmark_patches import untrained_refiner

TIP, CORNERS = 2, (9, 10)
NO_TRIANGLES = np.empty((0, 3), np.int32)


def features_of(points, triangles, place=(0, 0)):
    """(13, 256), all about the origin; and the patches' axes."""
    places = np.tile(place, (13, 1))
    refiner, centers = untrained_refiner(builtin_model(), LANDMARK_NAMES), np.zeros((13, 3))
    features, axes = native.landmark_features(refiner, points, triangles, centers, places)
    return features, axes.reshape(13, 3, 3)


def sheet(height, axes, spacing=0.4):
    x, y = np.meshgrid(*[np.arange(-24, 24, spacing)] * 2)
    return np.stack([x, y, height(x, y)], -1).reshape(-1, 3) @ axes, grid_triangles(*x.shape)


def reference_features(height, place):
    def blurred(image):
        for axis in (0, 1):
            image = convolve1d(image, [0.25, 0.5, 0.25], axis, mode="nearest")
        return image

    def sampled(image, side, step):
        x, y = np.meshgrid(*[(np.arange(side) - (side - 1) / 2) * step] * 2)
        pixels = np.array([y + place[1], x + place[0]]).reshape(2, -1) / 1.25 + 15.5
        return map_coordinates(image, pixels, order=1, mode="nearest")

    broad = fine = blurred(height(*np.meshgrid(*[(np.arange(32) - 15.5) * 1.25] * 2)))
    for _ in range(6):
        broad = blurred(broad)
    relief = (fine - broad) / 0.7
    coarse = (sampled(broad, 7, 4) - sampled(broad, 1, 0)) / 5
    return np.r_[sampled(2 * relief / np.hypot(1, relief), 14, 1.25), coarse, np.zeros(11)]


@given(st.floats(-4, 4), st.floats(-4, 4), st.floats(2.5, 8), st.floats(-5, 5))
def test_features_are_the_references_from_a_mesh_and_nearly_from_a_cloud(x, y, width, shift):
    def height(across, up):
        return 4 * np.sin(across / width + shift) * np.cos(up / 6)

    points, triangles = sheet(height, features_of(np.zeros((0, 3)), NO_TRIANGLES)[1][TIP])
    expected = reference_features(height, (x, y))
    assert np.abs(features_of(points, triangles, (x, y))[0][TIP] - expected).max() < 0.02
    assert np.abs(features_of(points, NO_TRIANGLES, (x, y))[0][TIP] - expected).mean() < 0.04


def test_a_hole_is_filled_from_its_rim_and_shows_in_the_coverage():
    axes = features_of(np.zeros((0, 3)), NO_TRIANGLES)[1][TIP]
    points, _ = sheet(lambda x, y: 0 * x + 7, axes)
    features = features_of(points[np.hypot(*(points @ axes.T)[:, :2].T) > 5], NO_TRIANGLES)[0][TIP]
    assert np.abs(features[:245]).max() < 1e-3 and features[249] < -0.8


def test_the_two_sides_see_mirror_images_alike():
    points, triangles = sheet(lambda x, y: 3 * np.sin(x / 4 + 1) + y / 5, np.eye(3))
    right = features_of(points, triangles, (2, 1))[0][CORNERS[0]]
    left = features_of(points * [-1, 1, 1], triangles, (2, 1))[0][CORNERS[1]]
    assert np.abs(left - right).max() < 1e-2


def outputs_of(layers, inputs):
    for layer in layers[:-1]:
        inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
    return inputs @ layers[-1][:-1] + layers[-1][-1]


def random_layers(rng, *widths):
    return [rng.normal(0, 0.3, (n + 1, m)) for n, m in pairwise(widths)]


def as_parameters(layers):
    return as_native({"landmark_regressors": {f"a_{k}": layer for k, layer in enumerate(layers)}})


@given(st.integers(0, 1000), st.integers(1, 40))
def test_a_regressors_step_is_its_networks(seed, width):
    rng = np.random.default_rng(seed)
    layers, inputs = random_layers(rng, 9, width, 7, 5), rng.normal(size=9)
    expected = outputs_of(layers, inputs)
    expected[2:4] = np.exp(expected[2:4])
    assert np.allclose(
        native.regressor_step(as_parameters(layers), "a", inputs), expected, 1e-3, 1e-4
    )


def test_layers_that_dont_match_are_refused():
    layers = random_layers(np.random.default_rng(0), 9, 6, 4)
    with pytest.raises(ValueError, match="don't match"):
        native.regressor_step(as_parameters(layers), "a", np.zeros(9))


def test_the_gradients_are_those_of_the_likelihood():
    rng = np.random.default_rng(0)
    layers, inputs = random_layers(rng, 4, 6, 5), rng.normal(size=(30, 4))
    steps, bare = rng.normal(0, 4, (30, 2)), rng.random(30) < 0.8
    distances = np.linalg.norm(steps, axis=1)

    def loss():
        out = outputs_of(layers, inputs)
        laplace = np.hypot(out[:, :2] - steps, 0.3) / np.exp(out[:, 2:4]) + out[:, 2:4]
        present, absent = bare & (distances < 3), ~bare | (distances > 6)
        total = laplace[bare & (distances < 9)].sum() + np.logaddexp(0, -out[present, 4]).sum()
        return (total + np.logaddexp(0, out[absent, 4]).sum()) / len(inputs)

    for layer, gradient in zip(layers, gradients(layers, inputs, steps, bare), strict=True):
        for place in np.ndindex(layer.shape):
            before = loss()
            layer[place] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(gradient[place], abs=1e-3)
            layer[place] -= 1e-7


def test_a_network_learns_a_step():
    rng = np.random.default_rng(0)
    features = rng.normal(3, 1, (8000, 6)).astype(np.float32)
    steps = 1.5 * (features[:, :2] - 3)
    layers = fit_network(features, steps, np.ones(len(steps), bool), rng)
    assert np.abs(outputs_of(layers, features)[:, :2] - steps).mean() < 0.2
