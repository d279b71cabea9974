"""The round trip through 3D Slicer, with its own readers and writers."""

import numpy as np
import pytest

from nasion import KDTree, closest_points, read, write
from nasion.coordinates import CoordinateSystem
from nasion.io import read_landmarks, write_landmarks
from nasion.landmarks import Landmarks
from tests.evidence import FLAGGED, FLAGGED_TEXT, NOT_MEASURED

slicer = pytest.importorskip("slicer", exc_type=ImportError)
numpy_support = pytest.importorskip("vtkmodules.util.numpy_support")
STORAGE = {".json": "vtkMRMLMarkupsJsonStorageNode", ".fcsv": "vtkMRMLMarkupsFiducialStorageNode"}


class Scene:
    def __init__(self):
        self.scene = slicer.vtkMRMLScene()
        for kind in (
            "vtkMRMLMarkupsFiducialNode",
            "vtkMRMLMarkupsFiducialDisplayNode",
            *STORAGE.values(),
        ):
            self.scene.RegisterNodeClass(getattr(slicer, kind)())

    def load(self, path):
        marks = path.suffix in STORAGE
        node = self.scene.AddNewNodeByClass(
            "vtkMRMLMarkupsFiducialNode" if marks else "vtkMRMLModelNode"
        )
        storage = self.scene.AddNewNodeByClass(STORAGE.get(path.suffix, "vtkMRMLModelStorageNode"))
        storage.SetFileName(str(path))
        assert storage.ReadData(node)
        return node, storage

    def points(self, path):
        """Where Slicer shows them."""
        node, _ = self.load(path)
        if path.suffix in STORAGE:
            count = node.GetNumberOfControlPoints()
            return np.array([tuple(node.GetNthControlPointPosition(i)) for i in range(count)])
        return numpy_support.vtk_to_numpy(node.GetMesh().GetPoints().GetData()).copy()


@pytest.mark.parametrize("marks", ["marks.mrk.json", "marks.fcsv"])
@pytest.mark.parametrize("space", ["RAS", "LPS", None])
def test_results_lie_on_the_scan_in_slicer_and_its_corrections_come_back(
    nasion, people, tmp_path, space, marks
):
    scan, scene = read(people / "s001" / "frontal1.ply"), Scene()
    scan.points = scan.points + np.float32([300, 200, 0])
    scan.coordinate_system = CoordinateSystem(space=space)
    write(tmp_path / "a.ply", scan)
    assert nasion("landmarks", "a.ply", "-o", marks).code == 0
    assert nasion("correspond", "a.ply", "-o", "meshes").code == 0
    shown, placed = scene.points(tmp_path / "a.ply"), scene.points(tmp_path / marks)
    assert len(placed) == 13
    assert np.median(closest_points(shown, scan.triangles, placed).distances) < 0.01
    assert np.median(KDTree(shown).nearest(scene.points(tmp_path / "meshes" / "a.ply"))[0]) < 3

    before = read_landmarks(tmp_path / marks, scan)
    node, storage = scene.load(tmp_path / marks)
    node.SetNthControlPointPosition(0, *(placed[0] + [1, 0, 0]))
    assert storage.WriteData(node)
    assert "was changed" in nasion("landmarks", "a.ply", "-o", marks).err
    assert nasion("landmarks", "a.ply", "--landmarks", marks, "-o", "again.csv").code == 0
    moved = read_landmarks(tmp_path / "again.csv").points - before.points
    assert moved[0] == pytest.approx([1 if space == "RAS" else -1, 0, 0], abs=1e-3)
    assert np.abs(moved[1:]).max() < 1e-3

    # A second round, in the same file, in which Slicer adds a point and deletes one.
    assert nasion("landmarks", "a.ply", "--landmarks", marks, "-o", marks).code == 0
    node, storage = scene.load(tmp_path / marks)
    node.RemoveNthControlPoint(1)
    node.AddControlPoint(*(placed[2] + [4, 0, 0]), "mole")
    assert storage.WriteData(node)
    assert nasion("landmarks", "a.ply", "--landmarks", ".", "-o", marks).code == 0
    after = read_landmarks(tmp_path / marks)
    assert after.source == {**before.source, "glabella": "given", "mole": "given"}
    assert scene.points(tmp_path / marks)[-1] == pytest.approx(placed[2] + [4, 0, 0], abs=1e-3)


@pytest.mark.parametrize("name", ["marks.mrk.json", "marks.fcsv"])
def test_slicer_shows_each_source_and_a_flag_and_saves_them_again(tmp_path, name):
    marks = Landmarks(zip(NOT_MEASURED, np.eye(3), strict=True))
    write_landmarks(tmp_path / name, marks.with_evidence(NOT_MEASURED, FLAGGED))
    node, storage = Scene().load(tmp_path / name)
    assert node.GetNthControlPointDescription(1) == f"estimated ({FLAGGED_TEXT})"
    assert storage.WriteData(node)
    saved = read_landmarks(tmp_path / name)
    assert (saved.source, saved.verdict.codes) == (NOT_MEASURED, FLAGGED.codes)
