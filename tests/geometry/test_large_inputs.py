import numpy as np
import pytest

from nasion.geometry import KDTree, closest_points, mean_curvature, normals
from nasion.threads import get_threads, set_threads
from tests.reference.surfaces import hills

JOBS = {
    "nearest": lambda points, _: KDTree(points).nearest(points[::-1].round())[1],
    "k_nearest": lambda points, _: KDTree(points.round()).k_nearest(points[::9], 5)[1],
    "closest_points": lambda points, mesh: closest_points(points, mesh, points[::9]).triangles,
    "normals": lambda points, _: normals(points, neighbors=6),
    "mean_curvature": mean_curvature,
}


@pytest.fixture(scope="module")
def surface():
    """Large enough for the sort to use threads."""
    return hills(370)


@pytest.mark.parametrize("job", JOBS.values(), ids=JOBS)
def test_ties_fall_the_same_way_on_any_number_of_threads(job, surface):
    before, results = get_threads(), set()
    try:
        for count in (1, 3):
            set_threads(count)
            results.add(job(*surface).tobytes())
    finally:
        set_threads(before)
    assert len(results) == 1


def test_a_tree_sorted_in_several_blocks_finds_every_point(surface):
    points = surface[0].copy()
    points[70_000::3] = np.nan
    finite = np.flatnonzero(np.isfinite(points[:, 0]))
    assert (KDTree(points).nearest(points[finite])[1] == finite).all()
