import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from nasion.arrays import transformed
from nasion.geometry import mean_curvature, normals
from tests.geometry.strategies import cloud, seeds
from tests.reference import shape as reference
from tests.reference.surfaces import hills, motion, sphere


@given(seeds)
def test_curvature_agrees_with_the_reference_on_a_damaged_mesh(seed):
    points, triangles = hills(9, seed)
    triangles = np.random.default_rng(seed).permutation(triangles)
    # Two triangles are missing, one is flipped and one is there twice.
    triangles = np.vstack([triangles[3:], triangles[2, ::-1], triangles[-1]])
    assert_allclose(
        mean_curvature(points, triangles), reference.mean_curvature(points, triangles), atol=1e-12
    )


@given(seeds, st.lists(st.integers(2, 20), min_size=1, max_size=3), st.booleans())
def test_curvature_where_crumpled_fans_share_a_vertex(seed, lengths, damaged):
    rng = np.random.default_rng(seed)
    rings = np.split(np.arange(sum(lengths)) + 2, np.cumsum(lengths)[:-1])
    sides = np.vstack([np.column_stack([ring, np.roll(ring, -1)]) for ring in rings])
    # Vertices 0 and 1 close each ring from above and from below.
    triangles = np.vstack([np.insert(sides, 0, 0, axis=1), np.insert(sides[:, ::-1], 0, 1, axis=1)])
    triangles = rng.permutation(triangles)[int(damaged) :]
    points = rng.normal(size=(sum(lengths) + 2, 3))
    found, expected = mean_curvature(points, triangles), reference.mean_curvature(points, triangles)
    if min(lengths) > 2:  # two triangles back to back are folded neither in nor out
        assert_allclose(found, expected, atol=1e-12)
    assert np.isfinite(found).all()


def test_a_two_sided_patch_is_all_border():
    points, triangles = hills(9)
    triangles = np.vstack([triangles, triangles[:32, ::-1], triangles[64:96, ::-1]])
    assert_allclose(
        mean_curvature(points, triangles), reference.mean_curvature(points, triangles), atol=1e-12
    )


def test_curvature_agrees_with_the_reference_on_a_shuffled_rough_mesh_with_holes():
    rng, (points, triangles) = np.random.default_rng(0), hills(36)
    order = rng.permutation(len(points))
    points, triangles = (
        (points + cloud("ball", len(points), 0))[order],
        np.argsort(order)[triangles],
    )
    triangles = rng.permutation(triangles)[100:]
    assert_allclose(
        mean_curvature(points, triangles), reference.mean_curvature(points, triangles), atol=1e-12
    )


@given(st.floats(1e-3, 1e4))
def test_curvature_of_a_sphere(radius):
    points, triangles = sphere(radius, 12)
    assert np.median(mean_curvature(points, triangles)) == pytest.approx(1 / radius, rel=0.01)
    assert np.median(mean_curvature(points, triangles[:, ::-1])) == pytest.approx(
        -1 / radius, rel=0.01
    )


def test_curvature_of_a_cylinder_holds_at_the_border():
    _, triangles = hills(20)
    angle, y = np.reshape(np.meshgrid(np.linspace(-1, 1, 20), np.arange(20)), (2, -1))
    curvature = mean_curvature(
        np.column_stack([10 * np.sin(angle), y, 10 * np.cos(angle)]), triangles
    )
    # Two corners have no neighbour off the border.
    assert_allclose(np.delete(curvature, [19, 380]), 1 / 20, rtol=0.01)


@given(seeds)
def test_curvature_and_normals_follow_a_rigid_motion(seed):
    (points, triangles), move = hills(12), motion(seed, distance=1e6)
    moved = transformed(points, move)
    assert_allclose(mean_curvature(moved, triangles), mean_curvature(points, triangles), atol=1e-8)
    for mesh in (triangles, None):
        assert_allclose(normals(moved, mesh), normals(points, mesh) @ move[:3, :3].T, atol=1e-7)


def test_triangles_on_holes_or_repeated_points_do_not_count():
    points, triangles = hills(10)
    clean = triangles[(triangles != 44).all(axis=1)]
    points[44] = np.nan
    triangles = np.vstack([triangles, [[22, 23, 23]]])
    for kernel in (mean_curvature, normals):
        assert_allclose(kernel(points, triangles), kernel(np.nan_to_num(points), clean), atol=1e-12)
        assert not kernel(points, triangles)[44].any()


@given(seeds)
def test_a_collapsed_edge_does_not_bend_a_plane(seed):
    points, triangles = hills(8, seed)
    points[:, 2], points[27] = 0, points[28] * [1, 1, 0]
    assert_allclose(mean_curvature(transformed(points, motion(seed)), triangles), 0, atol=1e-9)


@given(seeds, st.integers(5, 30))
def test_normals_agree_with_the_reference(seed, neighbors):
    points, triangles = hills(14, seed)
    assert_allclose(
        normals(points, triangles), reference.vertex_normals(points, triangles), atol=1e-12
    )
    cosines = (
        normals(points, neighbors=neighbors) * reference.cloud_normals(points, neighbors)
    ).sum(axis=1)
    assert_allclose(np.abs(cosines), 1, atol=1e-9)


def test_normals_agree_with_the_reference_where_neighbours_are_far_from_flat():
    points = cloud("ball", 1500, 0)
    sines = np.cross(normals(points), reference.cloud_normals(points, 16))
    assert_allclose(sines, 0, atol=1e-9)


def test_cloud_normals_face_outward_on_each_piece_or_toward_the_viewpoint():
    ball, (points, triangles) = sphere(1, 12)[0], hills()
    both = normals(np.vstack([ball, ball + 10]))
    assert (both * np.vstack([ball, ball])).sum(axis=1).min() > 0.99
    assert (normals(points) * normals(points, triangles)).sum(axis=1).min() > 0.9
    assert (normals(ball, viewpoint=[0, 0, 0]) * ball).sum(axis=1).max() < -0.99


def test_cloud_normals_are_zero_where_there_is_no_surface():
    assert not normals(cloud("line", 40, 0)).any()
    assert not normals(np.zeros((200_000, 3))).any()
    found = normals([[0, 0, 0], [np.nan, 0, 0], [1, 0, 0], [0, 1, 0]], viewpoint=[0, 0, 1])
    assert_array_equal(found[:, 2], [1, 0, 1, 1])
