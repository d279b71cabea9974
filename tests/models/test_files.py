import numpy as np
import pytest

from nasion.errors import ReadError
from nasion.models.files import load_model, save_model


@pytest.mark.parametrize("name", ["faces.npz", "faces.model", "faces.h5"])
def test_a_model_comes_back(model, tmp_path, name):
    if name.endswith("h5"):
        pytest.importorskip("h5py")
    save_model(tmp_path / name, model)
    loaded = load_model(tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert loaded.sample(1).points == pytest.approx(model.sample(1).points, abs=1e-4)
    assert np.abs(loaded.sample(1).colors.astype(int) - model.sample(1).colors).max() <= 1
    assert np.array_equal(loaded.triangles, model.triangles)
    if not name.endswith("h5"):
        assert repr(loaded.quality) == repr(model.quality)


def test_the_statismo_layout(model, tmp_path):
    h5py = pytest.importorskip("h5py")
    save_model(tmp_path / "a.h5", model)
    with h5py.File(tmp_path / "a.h5") as file:
        basis = file["model/pcaBasis"][()]
        assert basis.T @ basis == pytest.approx(np.eye(6), abs=1e-5)
        assert file["model/pcaVariance"][()] == pytest.approx(model.variances)
        assert np.array_equal(file["representer/points"][()].T.ravel(), file["model/mean"])
        assert np.array_equal(file["representer/cells"], model.triangles.T)
        assert file["representer"].attrs["datasetType"] == b"POLYGON_MESH"
        assert (file["version/majorVersion"][()], file["version/minorVersion"][()]) == (0, 9)


def test_an_old_statismo_file_under_basel_names_with_a_mode_that_only_moves(tmp_path):
    h5py = pytest.importorskip("h5py")
    with h5py.File(tmp_path / "old.h5", "w") as file:
        file["shape/model/mean"] = 10 * np.eye(3).ravel()
        file["shape/model/pcaBasis"] = np.tile([2.0, 0, 0], 3)[:, None]
        file["shape/model/pcaVariance"] = [12.0]
        file["shape/representer/cells"] = [[0], [1], [2]]
    model = load_model(tmp_path / "old.h5")
    assert model.reconstruct([1]) == pytest.approx(10 * np.eye(3) + [2, 0, 0])
    assert model.project(model.reconstruct([1.5])) == pytest.approx([1.5])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"nasion_shape_model": 2}, "version 2"),
        ({"shape_variances": np.ones(2)}, "fit together"),
        ({"shape_mean": np.full(3, np.nan)}, "not finite"),
        ({"triangles": [[0, 1, 10**6]]}, "triangle"),
        ({"shape_mean": np.array([{}])}, "pickle"),
    ],
)
def test_a_wrong_file_is_refused(model, tmp_path, change, cause):
    save_model(tmp_path / "a.npz", model)
    with np.load(tmp_path / "a.npz") as stored:
        np.savez(tmp_path / "b.npz", **{**stored, **change})
    with pytest.raises(ReadError, match=rf"b\.npz.*{cause}"):
        load_model(tmp_path / "b.npz")


@pytest.mark.parametrize("name", ["a.npz", "a.h5"])
def test_a_file_that_is_cut_off_is_refused(model, tmp_path, name):
    pytest.importorskip("h5py")
    save_model(path := tmp_path / name, model)
    path.write_bytes(path.read_bytes()[:100_000])
    with pytest.raises(ReadError, match=name):
        load_model(path)
