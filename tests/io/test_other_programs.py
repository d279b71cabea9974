"""Files that other programs write, and their reading of ours."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

from nasion import Scan
from nasion.io import read, write
from tests.io.samples import COLORS, POINTS, TEXTURE, TRIANGLES, UVS


def assert_is_the_mesh(scan, colors=True):
    assert_allclose(scan.points[scan.triangles], POINTS[TRIANGLES], atol=1e-5)
    if colors:
        assert_array_equal(scan.colors[scan.triangles], COLORS[TRIANGLES])


@pytest.mark.parametrize("suffix", ["ply", "obj", "glb", "off", "stl"])
def test_written_by_trimesh(tmp_path, suffix):
    trimesh = pytest.importorskip("trimesh")
    path = tmp_path / f"a.{suffix}"
    trimesh.Trimesh(POINTS, TRIANGLES, vertex_colors=COLORS, process=False).export(path)
    assert_is_the_mesh(read(path), colors=suffix not in ("off", "stl"))


@pytest.mark.parametrize("suffix", ["obj", "glb", "gltf"])
def test_textured_by_trimesh(tmp_path, suffix):
    trimesh = pytest.importorskip("trimesh")
    visual = trimesh.visual.TextureVisuals(UVS, image=Image.fromarray(TEXTURE))
    path = tmp_path / f"a.{suffix}"
    trimesh.Trimesh(POINTS, TRIANGLES, visual=visual, process=False).export(path)
    assert_is_the_mesh(read(path))


@pytest.mark.parametrize("suffix", ["ply", "obj"])
def test_read_by_trimesh(tmp_path, suffix):
    trimesh = pytest.importorskip("trimesh")
    write(tmp_path / f"a.{suffix}", Scan(POINTS, TRIANGLES, COLORS))
    mesh = trimesh.load(tmp_path / f"a.{suffix}", process=False)
    assert_is_the_mesh(Scan(mesh.vertices, mesh.faces, mesh.visual.vertex_colors[:, :3]))


def test_written_by_open3d(tmp_path):
    o3d = pytest.importorskip("open3d", exc_type=ImportError)
    vectors = o3d.utility.Vector3dVector
    mesh = o3d.geometry.TriangleMesh(vectors(POINTS), o3d.utility.Vector3iVector(TRIANGLES))
    mesh.vertex_colors = vectors(COLORS / 255)
    mesh.compute_vertex_normals()
    for name in ("a.ply", "text.ply", "a.obj", "a.off", "a.stl", "a.gltf"):
        o3d.io.write_triangle_mesh(str(tmp_path / name), mesh, write_ascii="text" in name)
        assert_is_the_mesh(read(tmp_path / name), colors=name != "a.stl")

    # Repeated, so that the compressed file has repeats to unpack.
    points, colors = np.tile(POINTS, (50, 1)), np.tile(COLORS, (50, 1))
    cloud = o3d.geometry.PointCloud(vectors(points))
    cloud.colors, cloud.normals = vectors(colors / 255), vectors(np.tile([0, 0.6, 0.8], (250, 1)))
    for name in (
        "a.pcd",
        "text.pcd",
        "packed.pcd",
        "b.ply",
        "a.xyz",
        "a.xyzn",
        "a.xyzrgb",
        "a.pts",
    ):
        options = {"write_ascii": "text" in name, "compressed": "packed" in name}
        o3d.io.write_point_cloud(str(tmp_path / name), cloud, **options)
        scan = read(tmp_path / name)
        assert_array_equal(scan.points, points)
        assert_array_equal(scan.colors, None if name in ("a.xyz", "a.xyzn") else colors)


def test_real_files_as_open3d_reads_them(data):
    o3d = pytest.importorskip("open3d", exc_type=ImportError)
    for name in ("faces/room.pcd", "not-faces/milk.pcd", "faces/phone.ply"):
        cloud = o3d.io.read_point_cloud(str(data / name), remove_nan_points=True)
        scan = read(data / name, scale=1)
        assert_allclose(scan.points, cloud.points, atol=1e-6)
        if scan.colors is not None:
            assert_allclose(scan.colors / 255, cloud.colors)


@pytest.fixture
def polydata():
    vtk = pytest.importorskip("vtk", exc_type=ImportError)
    from vtk.util.numpy_support import numpy_to_vtk

    def named(name, values):
        array = numpy_to_vtk(values, deep=True)
        array.SetName(name)
        array.GetRange(-1)  # makes the writer add a METADATA block
        return array

    mesh, points, cells = vtk.vtkPolyData(), vtk.vtkPoints(), vtk.vtkCellArray()
    points.SetData(named("points", POINTS))
    for triangle in TRIANGLES.tolist():
        cells.InsertNextCell(3, triangle)
    mesh.SetPoints(points)
    mesh.SetPolys(cells)
    mesh.GetPointData().SetScalars(named("RGB", COLORS))
    mesh.GetPointData().SetNormals(named("normals", POINTS))
    mesh.GetPointData().AddArray(named("an id", np.arange(5)))
    mesh.GetCellData().SetScalars(named("area", np.ones(3)))
    notes = vtk.vtkStringArray()
    notes.SetName("notes")
    for note in ("two words", "", "long " * 30):
        notes.InsertNextValue(note)
    mesh.GetFieldData().AddArray(notes)
    return vtk, mesh


@pytest.mark.parametrize("encoding", ["ASCII", "Binary"])
@pytest.mark.parametrize("name", ["42.vtk", "51.vtk", "a.ply", "a.stl"])
def test_written_by_vtk(tmp_path, polydata, name, encoding):
    vtk, mesh = polydata
    writers = {"vtk": vtk.vtkPolyDataWriter, "ply": vtk.vtkPLYWriter, "stl": vtk.vtkSTLWriter}
    writer = writers[name[-3:]]()
    if name.endswith("vtk"):
        writer.SetFileVersion(int(name[:2]))
    elif name.endswith("ply"):
        writer.SetArrayName("RGB")
        writer.SetDataByteOrderToBigEndian()
    getattr(writer, f"SetFileTypeTo{encoding}")()
    writer.SetInputData(mesh)
    writer.SetFileName(str(tmp_path / name))
    writer.Write()
    assert_is_the_mesh(read(tmp_path / name), colors=name != "a.stl")


@pytest.mark.parametrize("encoding", ["Ascii", "Binary", "Appended"])
@pytest.mark.parametrize("suffix", ["vtp", "vtu"])
def test_xml_written_by_vtk(tmp_path, polydata, suffix, encoding):
    vtk, mesh = polydata
    writer = vtk.vtkXMLPolyDataWriter() if suffix == "vtp" else vtk.vtkXMLUnstructuredGridWriter()
    writer.SetInputData(mesh if suffix == "vtp" else as_grid(vtk, mesh))
    getattr(writer, f"SetDataModeTo{encoding}")()
    writer.EncodeAppendedDataOff()
    writer.SetFileName(str(tmp_path / f"a.{suffix}"))
    writer.Write()
    assert_is_the_mesh(read(tmp_path / f"a.{suffix}"))


def as_grid(vtk, mesh):
    converter = vtk.vtkAppendFilter()
    converter.AddInputData(mesh)
    converter.Update()
    return converter.GetOutput()


@pytest.mark.parametrize("encoding", ["ASCII", "Binary"])
@pytest.mark.parametrize("version", [42, 51])
def test_grid_written_by_vtk(tmp_path, polydata, version, encoding):
    writer = polydata[0].vtkUnstructuredGridWriter()
    writer.SetInputData(as_grid(*polydata))
    writer.SetFileVersion(version)
    getattr(writer, f"SetFileTypeTo{encoding}")()
    writer.SetFileName(str(tmp_path / "a.vtk"))
    writer.Write()
    assert_is_the_mesh(read(tmp_path / "a.vtk"))


def test_scene_exported_by_vtk(tmp_path, polydata):
    vtk, mesh = polydata
    mapper, actor, renderer = vtk.vtkPolyDataMapper(), vtk.vtkActor(), vtk.vtkRenderer()
    mapper.SetInputData(mesh)
    actor.SetMapper(mapper)
    actor.SetPosition(1, 2, 3)
    actor.RotateWXYZ(40, 1, 2, 3)
    renderer.AddActor(actor)
    window = vtk.vtkGenericOpenGLRenderWindow()  # needs no display, as nothing is drawn
    window.AddRenderer(renderer)
    moved = np.array([actor.GetMatrix().MultiplyPoint([*point, 1])[:3] for point in POINTS])
    for name, exporter in {"a.wrl": vtk.vtkVRMLExporter(), "a.gltf": vtk.vtkGLTFExporter()}.items():
        exporter.SetRenderWindow(window)
        exporter.SetFileName(str(tmp_path / name))
        exporter.Write()
        scan = read(tmp_path / name)
        assert_allclose(scan.points[scan.triangles], moved[TRIANGLES], atol=1e-4)
        assert_array_equal(scan.colors, COLORS)
