"""The whole head and the 38 landmarks. The template itself, changed, stands in for a scan."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

import nasion
from bench import changes
from bench.changes import Upright
from bench.head import published_lines
from bench.labelled import random_rotation
from nasion import InputError, Scan
from nasion._core import head as native
from nasion.arrays import area_normals, dots
from nasion.correspondence import Template, correspond_group
from nasion.face.head.model import MIRROR, head_template
from nasion.geometry import normals
from nasion.landmarks import ALL_LANDMARK_NAMES, LANDMARK_NAMES
from nasion.models.edges import border_edges
from nasion.models.face_model import builtin_model
from nasion.simulate import Capture, Scanner, Simulator
from nasion.simulate.mesh import waves

HEAD = head_template(builtin_model())
X, Y, Z = HEAD.mean.T
UP = normals(HEAD.mean, HEAD.triangles)
CROWN = Y > 100
EAR_NAMES = {name for name in ALL_LANDMARK_NAMES if name.startswith(("tragion", "oto"))}
LEFT_EAR = HEAD.landmarks["tragion_left"] + [5, -5, -8]


def scan_of(points=HEAD.mean, keep=None, colors=None, mesh=True):
    """With eyes, which the template lacks."""
    model = builtin_model()
    from_eye = np.hypot((np.abs(model.mean[:, 0]) - 32) / 15, (model.mean[:, 1] - 31) / 8)
    eyes = model.triangles[(from_eye[model.triangles] < 1).all(axis=1)]
    triangles = HEAD.triangles if keep is None else HEAD.triangles[keep[HEAD.triangles].all(axis=1)]
    triangles = np.vstack([triangles, eyes + len(points)])
    used, triangles = np.unique(triangles, return_inverse=True)
    if colors is not None:
        colors = np.vstack([colors, np.tile(colors[0], (len(model.mean), 1))])[used].astype("u1")
    points = np.vstack([points, model.mean])[used]
    return Scan(points, triangles.reshape(-1, 3) if mesh else None, colors, unit=1)


def head_of(scan):
    return nasion.correspond(scan, template="head")


def misses(mesh, truth, which):
    return np.linalg.norm(mesh.points - truth, axis=1)[which]


def with_hair(roughness, thickness=14):
    share = np.clip((Y - 75) / 8, 0, 1)
    tufts = roughness * waves(np.random.default_rng(0), HEAD.mean, 22)
    return HEAD.mean + UP * (share * (thickness + tufts))[:, None]


@pytest.fixture(scope="module")
def plain():
    return nasion.find_face(scan_of())


def test_the_template_is_a_symmetric_head_with_six_openings():
    assert len(HEAD.mean) >= 15_000
    assert np.array_equal(HEAD.mean[HEAD.mirror], HEAD.mean * MIRROR)
    border = border_edges(HEAD.triangles)
    graph = coo_matrix((np.ones(len(border)), border.T), (len(X), len(X)))
    assert len(np.unique(connected_components(graph, directed=False)[1][border])) == 6
    assert set(np.bincount(border.ravel())) == {0, 2}
    assert np.mean(dots(UP, HEAD.mean - [0, 0, -115]) > 0) > 0.9
    assert HEAD.template_id.name == "head"


def test_the_templates_vertex_order_stays():
    assert HEAD.template_id.digest == "a8083ea8a052"


@pytest.mark.parametrize("mesh", [True, False])
def test_a_head_comes_back_on_itself_in_any_pose_and_unit(mesh):
    rotation, scan = random_rotation(np.random.default_rng(1)), scan_of(mesh=mesh)
    found = head_of(Scan(scan.points @ rotation / 1000 + 0.3, scan.triangles))
    errors = np.linalg.norm((found.points - 0.3) @ rotation.T * 1000 - HEAD.mean, axis=1)
    assert errors.mean() < 1.5 and errors[HEAD.on_ear].mean() < 1.5
    assert found.observed.mean() > 0.85 and not found.hair.any() and found.verdict.ok
    assert list(found.landmarks) == list(ALL_LANDMARK_NAMES)


@pytest.mark.parametrize("shift", [(0, -13, 0), (0, 4, -12), (0, 9, 8)])
def test_an_ear_is_found_where_it_is_and_isnt_crumpled(shift):
    share = np.clip(2.2 - np.linalg.norm(HEAD.mean - LEFT_EAR, axis=1) / 32, 0, 1)
    moved = HEAD.mean + share[:, None] * shift
    found = head_of(scan_of(moved))
    assert misses(found, moved, HEAD.on_ear & (X > 0)).mean() < 2
    cosines = dots(area_normals(found.points, HEAD.triangles), area_normals(moved, HEAD.triangles))
    assert np.mean(cosines[HEAD.on_ear[HEAD.triangles].all(axis=1)] < 0) < 0.005


def test_an_ear_that_stands_out_is_followed():
    moved = HEAD.mean + np.outer(
        HEAD.on_ear * np.maximum(-122 - Z, 0) * 0.45 * np.sign(X), [1, 0, 0]
    )
    assert misses(head_of(scan_of(moved)), moved, HEAD.on_ear).mean() < 2


def test_the_back_of_an_ear_that_wasnt_scanned_stays_behind_its_front():
    back = HEAD.on_ear & (UP[:, 0] * np.sign(X) < -0.3) & (Z < -132)
    found = head_of(scan_of(keep=~back))
    assert found.observed[back].mean() < 0.5 and misses(found, HEAD.mean, back).mean() < 2


def test_ears_that_the_scan_lacks_are_unseen():
    found = head_of(scan_of(keep=Z > -104))
    assert found.landmarks.unseen >= EAR_NAMES and not found.observed[HEAD.on_ear].any()
    assert {found.landmarks.source[name] for name in EAR_NAMES} == {"estimated"}
    assert not found.hair.any()


def test_a_smooth_side_has_no_ear():
    bare = HEAD.mean.copy()
    near = np.linalg.norm(HEAD.mean - LEFT_EAR, axis=1) < 45
    bare[near, 0] = 77 - np.square(Y[near] - 25) / 260 - np.square(Z[near] + 118) / 200
    marks = nasion.find_landmarks(scan_of(bare), "all")
    assert marks.unseen == {"tragion_left", "otobasion_inferius_left"}


def test_a_misshapen_bald_skull_is_followed():
    center = np.array([30, 70, -195])
    moved = changes.pushed(center, 130, np.array([5, 5, -22]))(HEAD.mean)
    scan = scan_of(moved)
    found = head_of(scan)
    assert not found.hair.any() and found.observed[CROWN].mean() > 0.98
    assert nasion.closest_points(scan.points, scan.triangles, found.points).distances.max() < 3


@pytest.mark.parametrize("color", [None, (40, 30, 25), (170, 170, 165), (190, 160, 80)])
def test_hair_is_marked_and_the_scalp_stays_under_it(color):
    colors = color and np.where((Y > 78)[:, None], color, (200, 150, 125))
    points = with_hair(0, thickness=4) if color else with_hair(2.5)
    found = head_of(scan_of(points, colors=colors))
    assert found.hair[CROWN].mean() > 0.95 and not found.observed[found.hair].any()
    assert found.hair[Y < 55].mean() < 0.01
    assert dots(found.points - points, UP)[CROWN].mean() < -2.5
    if color:
        assert np.median(found.colors[CROWN], axis=0).tolist() == list(color)
        assert np.median(found.colors[Y < 55], axis=0).tolist() == [200, 150, 125]


def test_hair_before_a_cheek_that_was_scanned_too_isnt_a_swelling():
    scan = scan_of()
    y, angle = np.meshgrid(np.arange(-100, 120, 2.0), np.radians(np.arange(42, 130, 1.0)))
    curtain = np.stack([100 * np.sin(angle), y, 115 * np.cos(angle) - 115], axis=-1).reshape(-1, 3)
    face = nasion.find_face(Scan(np.vstack([scan.points, curtain]), unit=1))
    assert np.abs(face.offsets).max() < 4


def test_written_heads_keep_their_hair(tmp_path):
    nasion.write(tmp_path / "a.ply", found := head_of(scan_of(with_hair(2.5))), text=True)
    header, rows = (tmp_path / "a.ply").read_text().split("end_header\n")
    assert "int hair\nelement face" in header and "TEMPLATE=" in header
    assert [row[-1] == "1" for row in rows.splitlines()[: len(X)]] == found.hair.tolist()
    assert nasion.read(tmp_path / "a.ply").template_id == HEAD.template_id


def test_a_users_template_with_ears_rides_on_the_head():
    template = Template(own := scan_of(keep=Y < 110))
    share = np.clip(2.2 - np.linalg.norm(HEAD.mean - LEFT_EAR, axis=1) / 32, 0, 1)
    moved = HEAD.mean + share[:, None] * [0, -11, -4]
    found = nasion.correspond(scan_of(moved), template=template)
    on_ear = np.linalg.norm(own.points - LEFT_EAR, axis=1) < 25
    assert misses(found, scan_of(moved, keep=Y < 110).points, on_ear).mean() < 2


def test_a_group_of_heads_stays_on_the_head_template(plain):
    meshes = correspond_group([plain, scan_of(with_hair(2.5))], template="head")
    assert [mesh.template_id for mesh in meshes] == [HEAD.template_id] * 2
    assert misses(meshes[0], HEAD.mean, HEAD.on_ear).mean() < 2 and meshes[1].hair.any()


def test_the_head_template_takes_no_other_name_or_method(plain):
    with pytest.raises(InputError, match="no template 'skull'"):
        nasion.correspond(plain, template="skull")
    with pytest.raises(InputError, match="not 'surface'"):
        nasion.correspond(plain, "surface", template="head")
    assert nasion.correspond(plain).hair is None


def test_the_38_begin_with_the_13_and_lie_where_the_template_has_them(plain):
    marks = nasion.find_landmarks(plain, names="all")
    assert tuple(marks) == ALL_LANDMARK_NAMES and len(marks) == 38 and not marks.unseen
    assert np.array_equal(marks.points[:13], nasion.find_landmarks(plain).points)
    assert tuple(nasion.find_landmarks(plain)) == LANDMARK_NAMES
    assert np.linalg.norm(marks.points - HEAD.landmarks.points, axis=1).max() < 2.5
    estimated = {name.split("_")[0] for name in marks if marks.source[name] == "estimated"}
    assert estimated == {"zygion", "gonion"} and marks.verdict == plain.verdict
    assert np.array_equal(head_of(plain).landmarks.points, marks.points)


def test_landmarks_can_be_chosen_by_name(plain):
    assert list(nasion.find_landmarks(plain, ["pogonion", "nasion"])) == ["pogonion", "nasion"]
    assert list(nasion.find_landmarks(plain, "sellion")) == ["sellion"]
    with pytest.raises(InputError, match="no landmark 'chin'"):
        nasion.find_landmarks(plain, ["chin"])


def test_given_landmarks_stay_and_pin_the_head():
    mine = {"tragion_left": HEAD.landmarks["tragion_left"] + [0, 3, 2], "scar": [0.0, 300, 0]}
    face = nasion.find_face(scan_of(), mine)
    for marks in (nasion.find_landmarks(face, "all"), (mesh := head_of(face)).landmarks):
        assert all(np.array_equal(marks[name], point) for name, point in mine.items())
        assert marks.source["tragion_left"] == marks.source["scar"] == "given"
    on_mesh = HEAD.landmark_map(mesh.points)[ALL_LANDMARK_NAMES.index("tragion_left")]
    assert np.linalg.norm(on_mesh - mine["tragion_left"]) < 1.5


@pytest.mark.parametrize(
    ("name", "move", "radius"),
    [
        ("alare_left", (3, 0, 0), 16),
        ("subalare_right", (0, 3, 0), 15),
        ("stomion", (0, -3, 0), 18),
        ("sellion", (0, -4, 0), 16),
        ("pogonion", (0, 0, 4), 22),
        ("gonion_left", (4, 0, 0), 45),
    ],
)
def test_a_landmark_follows_a_local_change(plain, name, move, radius):
    before, move = nasion.find_landmarks(plain, [name])[name], np.array(move)
    changed = scan_of(changes.pushed(before, radius, move)(HEAD.mean))
    assert (
        0.7 < (nasion.find_landmarks(changed, [name])[name] - before) @ move / (move @ move) < 1.3
    )


def test_stomion_is_an_estimate_between_open_lips():
    simulator, scanner = Simulator(), replace(Scanner.laser(20_000), spikes=0, holes=0)
    shot = simulator.scan(simulator.person(1), Capture(expression={"open_mouth": 0.8}), scanner)
    marks = nasion.find_landmarks(shot.scan, "all")
    assert marks.source["stomion"] == "estimated"
    assert min(marks.distance("stomion", f"labiale_{lip}") for lip in ("superius", "inferius")) > 11


def test_real_landmarks_lie_near_the_published(data):
    _, mean, _, _ = next(published_lines())
    assert float(mean.split()[0]) < 2.2


@pytest.mark.parametrize("name", ["faces/dense.obj", "faces/shoulders.obj", "infants/template.ply"])
def test_real_ears_lie_on_the_ears(data, name):
    found = head_of(scan := Upright.of(nasion.read(data / name)).scan)
    for side in (-1, 1):
        ear = HEAD.on_ear & (side * UP[:, 0] > 0.3) & (side * X > 0)
        assert found.observed[ear].mean() > 0.85
        assert (
            nasion.closest_points(scan.points, scan.triangles, found.points[ear]).distances.mean()
            < 0.4
        )
    assert found.hair.any() == name.startswith("faces")


def resampled(points, triangles, colors, voxel=2.0, box=((-20, -20, -20), (20, 20, 20))):
    triangles = np.reshape(triangles, (-1, 3)).astype(np.int32)
    return native.resample(points, triangles, np.reshape(colors, (-1, 3)), box, voxel, 40)


@given(st.integers(0, 2**31), st.floats(0.5, 9))
def test_a_resampled_cloud_is_the_mean_of_each_voxel(seed, voxel):
    rng = np.random.default_rng(seed)
    points, colors = rng.normal(0, 14, (200, 3)).astype("f4"), rng.integers(0, 256, (200, 3), "u1")
    points[0] = np.nan
    voxels = {}
    for point, color in zip(points, colors, strict=True):
        if (np.abs(point) <= 20).all():
            key = tuple(np.floor(point * (1 / np.float32(voxel))))
            voxels.setdefault(key, []).append([*point, *color])
    expected = [np.mean(rows, axis=0) for rows in voxels.values()]
    assert np.allclose(np.hstack(resampled(points, [], colors, voxel)), expected, atol=1e-3)


def test_a_resampled_triangle_is_filled_unless_it_spans_a_hole():
    corners = np.array([[-15, -10, 1], [15, -10, 1], [0, 16, 1.0]])
    points, colors = resampled(corners, [0, 1, 2], [[0, 9, 9], [240, 9, 9], [120, 9, 9]])
    assert 390 / 4 < len(points) < 390 / 4 * 1.4 and np.allclose(points[:, 2], 1)
    assert np.allclose(colors[:, 0], 8 * (points[:, 0] + 15), atol=0.01)
    assert len(resampled(corners * [1, 2, 1] * 0.9, [0, 1, 2], [])[0]) == 2
    with pytest.raises(InputError, match="doesn't exist"):
        resampled(corners, [0, 1, 3], [])
