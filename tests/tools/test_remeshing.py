import numpy as np
import pytest
from scipy.spatial import Delaunay

from nasion.arrays import area_normals
from nasion.models.edges import border_edges, unique_edges
from tools.remeshing import remesh


@pytest.mark.parametrize("seed", [0, 1])
def test_a_ragged_dome_gets_the_wanted_spacing_and_keeps_its_corners(seed):
    rim = np.linspace(-20, 20, 11)
    grid = np.array([(x, y) for x in rim for y in rim if max(abs(x), abs(y)) == 20])
    flat = np.vstack([grid, np.random.default_rng(seed).uniform(-18, 18, (150, 2))])
    points = np.column_stack([flat, -np.square(flat).sum(axis=1) / 100])
    corners = (np.abs(flat) == 20).all(axis=1)

    def spacing(at):
        return 2 + at[:, 0] / 25

    new, triangles = remesh(points, Delaunay(flat).simplices, spacing, corners, 6)
    ends = new[unique_edges(triangles)]
    shares = np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1) / spacing(ends.mean(axis=1))
    assert shares.mean() == pytest.approx(1, abs=0.12) and shares.std() < 0.2
    assert (area_normals(new, triangles)[:, 2] > 0).all()
    assert len(new) - len(ends) + len(triangles) == 1
    assert np.abs(new[border_edges(triangles).ravel(), :2]).max(axis=1) == pytest.approx(
        20, abs=0.1
    )
    assert all(np.linalg.norm(new - corner, axis=1).min() < 1e-6 for corner in points[corners])
