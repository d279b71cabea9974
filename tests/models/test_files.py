import json
from pathlib import Path

import numpy as np
import pytest

from nasion.errors import NasionWarning, ReadError
from nasion.models.files import load_model, save_model


@pytest.mark.parametrize("name", ["faces.npz", "faces.h5", "faces.h5.json"])
def test_a_model_comes_back(model, draw_face, tmp_path, name):
    if name.endswith("h5"):
        pytest.importorskip("h5py")
    save_model(tmp_path / name, model)
    loaded = load_model(tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert loaded.sample(1).points == pytest.approx(model.sample(1).points, abs=1e-4)
    assert np.abs(loaded.sample(1).colors.astype(int) - model.sample(1).colors).max() <= 1
    assert np.array_equal(loaded.triangles, model.triangles)
    assert (repr(loaded), repr(loaded.quality)) == (repr(model), repr(model.quality))
    dented = draw_face(0).points + np.random.default_rng(0).normal(0, 0.5, model.mean.shape)
    assert loaded.recognize(dented, {"a": draw_face(0)}).kind == "not a face"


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
        ({"nasion_shape_model": 3}, "version 3"),
        ({"observations": np.ones(5)}, "observations"),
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


@pytest.mark.parametrize("name", ["a.npz", "a.h5", "a.h5.json"])
def test_a_file_that_is_cut_off_is_refused(model, tmp_path, name):
    pytest.importorskip("h5py")
    save_model(path := tmp_path / name, model)
    path.write_bytes(path.read_bytes()[:100_000])
    with pytest.raises(ReadError, match=name):
        load_model(path)


@pytest.mark.parametrize("name", ["version1.npz", "version1.h5"])
def test_the_files_of_the_first_release_open_whole(name):
    """Its model of eight meshes of random points and colours."""
    pytest.importorskip("h5py")
    model = load_model(Path(__file__).parent / "fixtures" / name)
    with np.load(Path(__file__).parent / "fixtures" / "version1.npz") as stored:
        assert model.variances == pytest.approx(stored["shape_variances"])
        assert model.shape.components == pytest.approx(stored["shape_components"], abs=1e-6)
        assert model.color.mean == pytest.approx(stored["color_mean"])
    assert (model.quality is not None) == name.endswith("npz")


def test_an_unknown_suffix_is_warned_of_and_the_contents_tell_the_format(model, tmp_path):
    with pytest.warns(NasionWarning, match="npz"):
        save_model(tmp_path / "faces.mat", model)
    assert repr(load_model((tmp_path / "faces.mat").rename(tmp_path / "a.h5.json"))) == repr(model)


def test_a_basis_that_is_not_orthonormal_means_what_it_does_in_scalismo(model, tmp_path):
    h5py = pytest.importorskip("h5py")
    save_model(tmp_path / "a.h5", model)
    basis = model.shape.components.T @ (np.diag([2, 1, 0.5, 1, 1, 3]) + np.eye(6, k=1))
    with h5py.File(tmp_path / "a.h5", "r+") as file:
        del file["nasion"]
        file["model/pcaBasis"][...] = basis
    loaded = load_model(tmp_path / "a.h5")
    for coefficients in np.eye(6):
        shape = model.mean + (basis @ (coefficients * model.variances**0.5)).reshape(-1, 3)
        assert loaded.reconstruct(coefficients) == pytest.approx(shape, abs=1e-4)
        assert loaded.project(shape) == pytest.approx(coefficients, abs=1e-4)
    first, second = loaded.reconstruct(np.eye(6)[:2])
    gap = np.sqrt(np.square(first - second).sum(1).mean())
    assert loaded.distance(first, second) == pytest.approx(gap, rel=1e-4)


def test_the_json_layout(model, tmp_path):
    save_model(tmp_path / "a.h5.json", model)
    file = json.loads((tmp_path / "a.h5.json").read_text())
    links = {link["title"]: link for link in file["groups"][file["root"]]["links"]}
    assert {"version", "model", "representer"} <= set(links)
    attributes = file["groups"][links["representer"]["id"]]["attributes"]
    assert {a["name"]: a["value"] for a in attributes}["datasetType"] == "POLYGON_MESH"
    (basis,) = (d for d in file["datasets"].values() if d["alias"] == ["/model/pcaBasis"])
    assert basis["shape"] == {"class": "H5S_SIMPLE", "dims": [model.mean.size, 6]}
    assert basis["type"] == {"class": "H5T_FLOAT", "base": "H5T_IEEE_F32LE"}


@pytest.mark.parametrize("text", ["{}", '{"root": [], "groups": 1}', '{"a":' * 5000], ids=range(3))
def test_json_that_is_no_model_is_refused(tmp_path, text):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(ReadError, match=r"a\.json"):
        load_model(tmp_path / "a.json")


@pytest.mark.parametrize("count", [30_000_000, 90_000_000])
def test_a_small_archive_may_not_fill_the_memory(tmp_path, count):
    np.savez_compressed(tmp_path / "a.npz", nasion_shape_model=1, shape_mean=np.zeros(count, "i1"))
    with pytest.raises(ReadError, match=r"a\.npz.*limit"):
        load_model(tmp_path / "a.npz")


@pytest.mark.parametrize(("count", "chunks"), [(10**8, None), (10**6, (1,)), (3, (10**8,))])
def test_a_small_statismo_file_may_not_fill_the_memory(tmp_path, count, chunks):
    h5py = pytest.importorskip("h5py")
    with h5py.File(tmp_path / "a.h5", "w") as file:
        file["representer/cells"] = [[0], [1], [2]]
        file.create_dataset("model/mean", (count,), "f", chunks=chunks, maxshape=(None,))
    with pytest.raises(ReadError, match=r"a\.h5.*limit"):
        load_model(tmp_path / "a.h5")
