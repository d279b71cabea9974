"""The less usual forms of OFF, PLY, VRML and VTK."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nasion.errors import NasionWarning, ReadError
from nasion.io import read
from nasion.io.formats import vtk_xml
from tests.io import samples
from tests.io.samples import COLORS, POINTS, POLYGONS, TEXTURE, TRIANGLES, UVS, rows, vrml1

pytestmark = pytest.mark.filterwarnings("error::nasion.errors.NasionWarning")

NORMALS, ALPHA = np.tile([0, 0.6, 0.8], (5, 1)), np.full((5, 1), 255)


@pytest.mark.parametrize(
    ("keyword", "columns"),
    [
        ("NCOFF", [POINTS, COLORS, ALPHA, NORMALS]),
        ("NCOFF", [POINTS, NORMALS, COLORS, ALPHA]),
        ("CNOFF", [POINTS, NORMALS, COLORS / 255]),
        ("CNOFF", [POINTS, COLORS, -NORMALS]),
        ("CSTOFF", [POINTS, COLORS, ALPHA, 0 * UVS]),
        ("NCSTOFF", [POINTS, COLORS, ALPHA, NORMALS, 0 * UVS]),
        ("STCNOFF", [POINTS, NORMALS, COLORS, 0 * UVS]),
        ("STNOFF", [POINTS, NORMALS, UVS]),
        ("C4OFF", [255 * POINTS, ALPHA, COLORS]),
        ("CnOFF\n3", [POINTS, COLORS]),
        ("cnoff", [POINTS, NORMALS, COLORS]),
    ],
)
def test_off_prefixes(save, keyword, columns):
    save("a.png", samples.image_bytes(TEXTURE))
    faces = rows([len(polygon), *polygon] for polygon in POLYGONS)
    scan = read(save("a.off", f"{keyword}\n5 2 0\n{rows(np.hstack(columns))}{faces}"))
    assert_array_equal(scan.points, POINTS)
    assert_array_equal(scan.colors, COLORS)
    assert_array_equal(scan.triangles, TRIANGLES)


@pytest.mark.parametrize("polygons", [POLYGONS, TRIANGLES.tolist()])
@pytest.mark.parametrize("encoding", ["ascii", "binary_little_endian", "binary_big_endian"])
def test_ply_with_64_bit_integers(save, encoding, polygons):
    header = f"ply\nformat {encoding} 1.0\nelement vertex 5\nproperty uint64 time\n"
    header += "".join(f"property int64 {axis}\n" for axis in "xyz")
    header += f"element face {len(polygons)}\nproperty list uint64 int64 vertex_indices\n"
    points = POINTS.astype(int)
    records = [[2**62, *point] for point in points] + [[len(p), *p] for p in polygons]
    body = np.concatenate(records).astype(">i8" if "big" in encoding else "<i8").tobytes()
    body = rows(records).encode() if encoding == "ascii" else body
    scan = read(save("a.ply", f"{header}end_header\n".encode() + body))
    assert_array_equal(scan.points, points)
    assert_array_equal(scan.triangles, TRIANGLES)


def test_ply_faces_without_corners_are_reported(save):
    with pytest.warns(NasionWarning, match="vertex_indices"):
        assert read(save("a.ply", samples.ply().replace(b"vertex_index", b"v"))).triangles is None


HALVED = "Transform { translation 0 0 0 scaleFactor 0.5 0.5 0.5 }"


def test_gavabdb_is_in_millimetres_whatever_its_scale_factor(save):
    scan = read(save("a.wrl", vrml1(HALVED, banner="# VIVID-S")))
    assert_array_equal(scan.points, POINTS)
    assert scan.coordinate_system.settled
    with pytest.warns(NasionWarning, match="scaleFactor"):
        assert_array_equal(read(save("a.wrl", vrml1(HALVED))).points, POINTS)


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        ("Scale { scaleFactor 2 2 2 }", 2 * POINTS),
        ("Translation { translation 1 1 1 } Scale { scaleFactor .5 1 1 }", POINTS / [2, 1, 1] + 1),
        ("Group { Rotation { rotation 0 0 1 3.14159265359 } }", POINTS * [-1, -1, 1]),
        ("MatrixTransform { matrix 1 0 0 0 0 1 0 0 0 0 1 0 5 5 5 1 }", POINTS + 5),
        ("Separator { DEF t Translation { translation 1 1 1 } } USE t", POINTS + 1),
        (f"TransformSeparator {{ {HALVED} }} Switch {{ {HALVED} }}", POINTS),
    ],
)
def test_vrml1_transforms_move_what_follows(save, nodes, expected):
    assert_allclose(read(save("a.wrl", vrml1(nodes))).points, expected, atol=1e-6)


def test_vrml1_winding_textures_and_point_sets(save):
    clockwise = vrml1().replace(b"COUNTERCLOCKWISE", b"CLOCKWISE")
    assert_array_equal(read(save("a.wrl", clockwise)).triangles, TRIANGLES[:, ::-1])
    save("skin.png", samples.image_bytes(TEXTURE))
    texture = f'Texture2 {{ filename "skin.png" }} TextureCoordinate2 {{ point [ {rows(UVS)} ] }}'
    textured = vrml1(texture).replace(b"PER_VERTEX_INDEXED", b"OVERALL")
    assert_array_equal(read(save("a.wrl", textured)).colors, COLORS)
    cloud = (
        f"#VRML V1.0 ascii\nCoordinate3 {{ point [ {rows(POINTS)} ] }} PointSet {{ startIndex 1 }}"
    )
    assert_array_equal(read(save("a.wrl", cloud)).points, POINTS[1:])


def test_vrml1_with_a_colour_for_each_corner(save):
    colors = rows(COLORS[:4] / 255), rows(COLORS[np.concatenate(POLYGONS)] / 255)
    text = vrml1().decode().replace(*colors).replace("PER_VERTEX_INDEXED", "PER_VERTEX")
    assert_array_equal(read(save("a.wrl", text)).colors, COLORS)


def legacy_vtk(dataset, rest=""):
    header = f"# vtk DataFile Version 3.0\n\nASCII\nDATASET {dataset}\n"
    return f"{header}POINTS 5 float\n{rows(POINTS)}{rest}"


def test_vtk_cells_of_other_types(save):
    cells = "CELLS 3 17\n4 0 1 3 2\n6 2 4 3 0 0 0\n4 0 1 2 4\nCELL_TYPES 3\n8 22 10\n"
    with pytest.warns(NasionWarning, match="solid"):
        scan = read(save("a.vtk", legacy_vtk("UNSTRUCTURED_GRID", cells)))
    assert_array_equal(scan.triangles, [[0, 1, 3], [3, 1, 2], [2, 4, 3]])


def test_vtk_structured_grid_with_an_array_a_channel(save):
    arrays = zip(("red", "green", "blue"), COLORS.T, strict=True)
    fields = "".join(f"{name} 1 5 vtktypeuint8\n{rows([values])}" for name, values in arrays)
    text = legacy_vtk("STRUCTURED_GRID\nDIMENSIONS 5 1 1", f"POINT_DATA 5\nFIELD f 3\n{fields}")
    scan = read(save("a.vtk", text))
    assert_array_equal(scan.points, POINTS)
    assert_array_equal(scan.colors, COLORS)


VTP = f"""<VTKFile type="PolyData"><PolyData><Piece NumberOfPoints="5" NumberOfPolys="2">
<Points><DataArray type="Float64" NumberOfComponents="3" format="ascii">{rows(POINTS)}</DataArray>
</Points><Polys><DataArray type="Int32" Name="connectivity" format="ascii">2 4 3 0 1 2 3</DataArray>
<DataArray type="Int32" Name="offsets" format="ascii">3 7</DataArray></Polys>
</Piece></PolyData></VTKFile>"""


def test_vtp_without_its_extra(save, monkeypatch):
    monkeypatch.setattr(vtk_xml, "find_spec", lambda name: None)
    with pytest.raises(ReadError, match=r"nasion\[vtk\]"):
        read(save("a.vtp", VTP))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('Points="5"', 'Points="2000000000"'),
        ('Points="5"', 'Points="6"'),
        ("2 4 3 0", "2 9 3 0"),
        (">3 7<", ">9 -7<"),
        ('Components="3"', 'Components="0"'),
        ("<Polys>", "<Polys"),
        ("</VTKFile>", ""),
    ],
)
def test_a_damaged_vtp_is_a_read_error(save, capfd, old, new):
    pytest.importorskip("vtkmodules")
    with pytest.raises(ReadError, match=r"a\.vtp: \w") as caught:
        read(save("a.vtp", VTP.replace(old, new)))
    assert "Error:" not in str(caught.value) and not capfd.readouterr().err
