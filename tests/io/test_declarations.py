"""The unit and the axes that a file declares, read and written."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nasion import Scan
from nasion.coordinates import CoordinateSystem
from nasion.errors import NasionWarning
from nasion.io import read, write
from tests.io.samples import POINTS, SCANS, TRIANGLES, rows

pytestmark = pytest.mark.filterwarnings("error::nasion.errors.NasionWarning")


def commented(name, text):
    data, comment = SCANS[name], text.encode()
    if name == "binary.stl":
        return comment.ljust(80, b"\0") + data[80:]
    if name in ("a.obj", "a.xyz", "a.csv"):
        return b"# " + comment + b"\n" + data
    first, _, rest = data.partition(b"\n")
    if name == "text.stl":
        return b"solid " + comment + b"\n" + rest
    if name == "a.vtk":
        return first + b"\n" + comment + rest
    return first + (b"\ncomment " if name.endswith("ply") else b"\n# ") + comment + b"\n" + rest


@pytest.mark.parametrize(
    "name",
    ["text.ply", "big.ply", "text.stl", "binary.stl", "binary.pcd"]
    + [f"a.{suffix}" for suffix in ("obj", "off", "vtk", "wrl", "xyz", "csv")],
)
def test_every_format_with_comments_declares(save, name):
    scan = read(save(name, commented(name, "UNITS=in SPACE=RAS")))
    assert scan.coordinate_system == CoordinateSystem(unit=1, scale=25.4, space="RAS")
    assert_allclose(scan.points.max(axis=0), 25.4 * POINTS.max(axis=0), rtol=1e-6)


@pytest.mark.parametrize(
    ("comment", "unit"),
    [
        ("UNITS=mm", 1),
        ("units: inches", 25.4),
        ("unit m", 1000),
        ("unit in", 25.4),
        ("File units = Centimeters", 10),
        ("Units are in meters.", 1000),
        ("units in mm", 1),
        ("length_unit=0.1 mm", 0.1),
        ('{"units": "µm"}', 0.001),
        ("This file uses centimeters as units for non-parametric coordinates.", None),
        ("unit normals", None),
        ("made by the imaging unit in Leeds", None),
        ("community m", None),
        ("scanned at the Cleft Unit in 2019", None),
        ("Craniofacial Unit M, ward 3", None),
        ("unit 3M", None),
        ("units: unknown", None),
    ],
)
def test_spellings_of_a_unit(save, comment, unit):
    system = read(save("a.obj", commented("a.obj", comment))).coordinate_system
    assert (system.file_unit if system.settled else None) == unit


@pytest.mark.parametrize("header", ["x (cm),y (cm),z [cm]", "Units,cm,\nx,y,z"])
def test_a_tables_unit(save, header):
    assert read(save("a.csv", f"{header}\n{rows(POINTS, between=',')}")).scale == 10


@pytest.mark.parametrize(
    ("comment", "cause"), [("units: cubits", "'cubits'"), ("units=m, units=mm", "mm and m")]
)
def test_a_declaration_that_cant_be_used_is_reported(save, comment, cause):
    with pytest.warns(NasionWarning, match=cause):
        assert read(save("a.obj", commented("a.obj", comment))).coordinate_system.guessed


def test_the_users_scale_outranks_the_files(save):
    assert read(save("a.obj", commented("a.obj", "UNITS=m")), scale=2).scale == 2


@pytest.mark.parametrize(("name", "text"), [("a.ply", False), ("a.ply", True), ("a.obj", False)])
@pytest.mark.parametrize("unit", [1, 1000, 47.25, 2e-5, None])
def test_declarations_are_written(tmp_path, name, text, unit):
    system = CoordinateSystem(unit=unit, space="LPS")
    write(tmp_path / name, Scan(POINTS, coordinate_system=system), text=text)
    found = read(tmp_path / name).coordinate_system
    assert (found.file_unit if found.settled else None, found.space) == (unit, "LPS")


@pytest.fixture
def slicer_model():
    slicer = pytest.importorskip("slicer", exc_type=ImportError)
    scene = slicer.vtkMRMLScene()
    model = scene.AddNewNodeByClass("vtkMRMLModelNode")
    return scene, model, scene.AddNewNodeByClass("vtkMRMLModelStorageNode")


def load_in_slicer(slicer_model, path):
    """The points, in the RAS of Slicer's scene."""
    _, model, storage = slicer_model
    storage.SetFileName(str(path))
    assert storage.ReadData(model)
    mesh = model.GetMesh()
    return np.array([mesh.GetPoint(i) for i in range(mesh.GetNumberOfPoints())])


def in_ras(space):
    return POINTS * ([1, 1, 1] if space == "RAS" else [-1, -1, 1])


@pytest.mark.parametrize(("name", "text"), [("a.ply", False), ("a.ply", True), ("a.obj", False)])
@pytest.mark.parametrize("space", ["RAS", "LPS", None])
def test_slicer_honours_the_written_space(tmp_path, slicer_model, name, text, space):
    system = CoordinateSystem(unit=1, space=space)
    write(tmp_path / name, Scan(POINTS, TRIANGLES, coordinate_system=system), text=text)
    assert_array_equal(load_in_slicer(slicer_model, tmp_path / name), in_ras(space))


@pytest.mark.parametrize("suffix", ["ply", "stl", "obj", "vtk", "vtp"])
@pytest.mark.parametrize("binary", [False, True])
@pytest.mark.parametrize("space", ["RAS", "LPS"])
def test_written_by_slicer(tmp_path, slicer_model, suffix, binary, space):
    write(tmp_path / "source.ply", Scan(POINTS, TRIANGLES))
    load_in_slicer(slicer_model, tmp_path / "source.ply")
    _, model, storage = slicer_model
    storage.SetFileName(str(tmp_path / f"a.{suffix}"))
    storage.SetUseCompression(binary)
    storage.SetCoordinateSystem(getattr(storage, f"CoordinateSystem{space}"))
    assert storage.WriteData(model)
    scan = read(tmp_path / f"a.{suffix}")
    assert scan.coordinate_system.space == space
    expected = in_ras("LPS") if space == "RAS" else POINTS
    assert_array_equal(scan.points[scan.triangles], expected[TRIANGLES])
