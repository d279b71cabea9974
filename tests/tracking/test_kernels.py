import contextlib

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from nasion import InputError
from nasion._core import tracking as native
from nasion.arrays import area_normals, dots
from nasion.face.finder import default_detector
from nasion.models.edges import border_edges
from nasion.models.face_model import builtin_model
from nasion.tracking.expressions import named_strengths

PINHOLE = 300, 300, 159.5, 119.5


@given(st.floats(3, 8), st.tuples(*[st.floats(9.5, 10.5)] * 3))
def test_a_spheres_surface_is_closed_and_on_the_sphere(radius, center):
    grid = np.moveaxis(np.mgrid[:21, :21, :21][::-1], 0, -1)
    points, triangles = native.surface_nets(np.linalg.norm(grid - center, axis=-1) - radius)
    assert np.linalg.norm(points - center, axis=1) == pytest.approx(radius, abs=0.36 / radius)
    assert len(border_edges(triangles)) == 0 and len(triangles) == 2 * len(points) - 4
    volume = dots(area_normals(points, triangles), points[triangles[:, 0]] - center).sum() / 6
    assert volume == pytest.approx(4 / 3 * np.pi * radius**3, rel=0.15)


def test_unknown_distances_leave_a_hole():
    distances = np.mgrid[:4, :9, :9][0] - 1.25
    assert len(native.surface_nets(distances)[1]) == 2 * 7 * 7
    distances[1, 4, 4] = np.nan
    points, triangles = native.surface_nets(distances)
    assert len(triangles) == 2 * (7 * 7 - 9) and np.allclose(points[:, 2], 1.25)


def scene(*balls, wall=1500):
    rows, columns = np.mgrid[:240, :320]
    rays = np.stack([(columns - PINHOLE[2]) / 300, (rows - PINHOLE[3]) / 300, rows * 0 + 1], -1)
    depth = np.full(rows.shape, float(wall))
    for *center, radius in balls:
        along, lengths = rays @ center, np.square(rays).sum(-1)
        with np.errstate(invalid="ignore"):
            depth = np.fmin(
                depth,
                (along - np.sqrt(along**2 - lengths * (np.dot(center, center) - radius**2)))
                / lengths,
            )
    return native.Frame(depth.astype(np.float32), None, 1, PINHOLE, None)


@example(993, 55)  # at the large ball's rim
@given(st.floats(500, 1200), st.floats(55, 100))
def test_only_things_of_a_heads_size_are_candidates(distance, radius):
    found = native.head_candidates(scene((20, 0, distance, radius)))
    assert len(found) == 1 and np.linalg.norm(found[0, :3] - [20, 0, distance]) == pytest.approx(
        radius, abs=2
    )
    assert len(native.head_candidates(scene((20, 0, distance, 12)))) == 0
    assert len(native.head_candidates(scene((20, 0, distance + 500, 500), wall=5000))) == 0


def test_the_frames_edge_doesnt_make_a_bump_stand_clear():
    assert len(native.head_candidates(scene((465, 335, 1060, 90), wall=1000))) == 0
    assert len(native.head_candidates(scene((370, 0, 800, 90)))) == 1  # a head that enters


@given(
    st.integers(0, 2**31),
    st.sampled_from([0, 1, 2, 40]),
    st.sampled_from([1e-30, 1, 600, 1e30, np.nan]),
)
def test_no_frame_crashes_a_follower(seed, side, scale):
    rng, model = np.random.default_rng(seed), native.TrackingModel(default_detector().native)
    depth = (rng.random((side, side + 1)) * scale).astype(np.float32)
    frame = native.Frame(depth, np.zeros((*depth.shape, 3), np.uint8), 1, (40, 40, 20, 20), None)
    pose = np.diag([1.0, -1, -1, 1])
    pose[2, 3] = rng.choice([-500, 0, 60, 500])
    with contextlib.suppress(InputError):
        follower = native.FaceFollower(
            model, model.found_face(pose, 1, np.zeros(128), np.zeros(32), 1), frame
        )
        for _ in range(5):
            follower.accept(follower.look(frame), True)
        assert np.isfinite(follower.pose).all() and native.head_candidates(frame).shape[1] == 52
        if seed % 8 == 0:
            follower.fused([(frame, follower.pose, follower.expression)])


@given(st.lists(st.floats(0, 1), min_size=6, max_size=6))
def test_a_blend_of_named_expressions_comes_back(strengths):
    model = builtin_model()
    weights = strengths @ np.array(list(model.named_expressions.values()))
    assert list(named_strengths(model, weights).values()) == pytest.approx(strengths, abs=0.01)
