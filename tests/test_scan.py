"""Scans, landmarks, units and the checks on arrays."""

import numpy as np
import pytest

from nasion import InputError, Scan
from nasion.landmarks import Landmarks
from nasion.units import likely_units

POINTS = np.eye(3)


def test_a_camera_grid_is_flattened_and_float32_is_not_copied():
    grid = np.ones((4, 5, 3), np.float32)
    scan = Scan(grid, colors=np.zeros((4, 5, 3), np.uint8))
    assert scan.points.shape == scan.colors.shape == (20, 3)
    assert np.shares_memory(scan.points, grid)
    assert repr(scan) == "<Scan: 20 points, colour>"


@pytest.mark.parametrize("row", [[0, 0.5, 1], [0, 128, 255], [-3, 127.6, 300], [np.nan, 0.5, 1]])
def test_colours_become_bytes(row):
    assert Scan(POINTS, colors=[row] * 3).colors.tolist() == [[0, 128, 255]] * 3


def test_no_triangles_make_a_cloud():
    assert Scan(POINTS, []).triangles is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((np.zeros((3, 2)),), r"points must have shape \(n, 3\), not \(3, 2\)"),
        (([[1, 2, 3], [4]],), "points must be an array of numbers"),
        (("a.ply",), "points must be an array of numbers"),
        ((POINTS, [[0, 1, 3]]), "uses point 3, and there are 3"),
        ((POINTS, [[0, 1, -1]]), "uses point -1"),
        ((POINTS, [[0, 1, 2**32 + 2]]), "uses point 4294967298"),
        ((POINTS, [[0, 1, 1.5]]), "whole numbers"),
        ((POINTS, None, np.zeros((2, 3))), r"colors must have shape \(3, 3\)"),
    ],
)
def test_bad_arrays_are_refused_with_the_cause(arguments, message):
    with pytest.raises(InputError, match=message):
        Scan(*arguments)


def test_landmarks_measure_and_name_what_they_have():
    marks = Landmarks(a=np.zeros(3), b=np.array([3.0, 4, 0]))
    assert marks.distance("a", "b") == 5 and marks.points.shape == (2, 3)
    with pytest.raises(KeyError, match="no landmark 'nose'; these are a, b"):
        marks["nose"]


@pytest.mark.parametrize("unit", [1, 10, 1000])
def test_a_head_sized_cloud_gets_its_unit_despite_holes(unit):
    head = np.random.default_rng(0).normal([0, 0, 800], 45, (5000, 3)) / unit
    holes = np.repeat([[0, 0, 0], [np.nan] * 3], 9000, axis=0)
    assert likely_units(head)[0] == likely_units(np.vstack([holes, head]))[0] == unit


def test_too_few_points_have_no_unit():
    assert likely_units(np.random.default_rng(0).normal(0, 45, (100, 3))) == []
