"""The process that `vtk_xml` starts: an XML file comes in, and its arrays go out as NumPy's `.npz`.

Its argument is the number of bytes that the file may unpack to.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from vtkmodules import vtkCommonCore, vtkIOXML
from vtkmodules.util.numpy_support import vtk_to_numpy

_COPIES = 4  # of the arrays, that are in memory at once on their way out


def main() -> None:
    data = sys.stdin.buffer.read()
    _limit_memory(_COPIES * int(sys.argv[1]))
    log = vtkCommonCore.vtkStringOutputWindow()
    vtkCommonCore.vtkOutputWindow.SetInstance(log)
    vtkCommonCore.vtkLogger.SetStderrVerbosity(vtkCommonCore.vtkLogger.VERBOSITY_OFF)
    is_grid = b"UnstructuredGrid" in data[:4096]
    reader = vtkIOXML.vtkXMLUnstructuredGridReader() if is_grid else vtkIOXML.vtkXMLPolyDataReader()
    reader.ReadFromInputStringOn()
    reader.SetInputString(data)
    reader.Update()
    if error := re.search(r"ERROR: .*\n(?:.*?\): )?(.*)", str(log.GetOutput())):
        sys.exit(error[1])
    packed = BytesIO()
    np.savez(packed, **dict(_arrays(reader.GetOutput(), is_grid)))
    sys.stdout.buffer.write(packed.getbuffer())


def _limit_memory(further_bytes: int) -> None:
    if sys.platform == "linux":
        import resource

        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        limits = {used + further_bytes, *resource.getrlimit(resource.RLIMIT_AS)}
        resource.setrlimit(resource.RLIMIT_AS, (min(limits - {resource.RLIM_INFINITY}),) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold the scan


def _arrays(mesh: Any, is_grid: bool) -> Iterator[tuple[str, Any]]:
    if not mesh.GetNumberOfPoints():
        sys.exit("it has no points")
    yield "points", vtk_to_numpy(mesh.GetPoints().GetData())
    yield "types", [mesh.GetCellType(i) for i in range(mesh.GetNumberOfCells() * is_grid)]
    if is_grid:
        cells = {"cells": mesh.GetCells()}
    else:
        cells = {"vertices": mesh.GetVerts(), "lines": mesh.GetLines()}
        cells |= {"polygons": mesh.GetPolys(), "triangle_strips": mesh.GetStrips()}
    for kind, runs in cells.items():
        if runs and runs.GetNumberOfCells():
            yield f"offsets {kind}", vtk_to_numpy(runs.GetOffsetsArray())
            yield f"corners {kind}", vtk_to_numpy(runs.GetConnectivityArray())

    # The names are those of `vtk_dataset`, which this process doesn't load.
    for owner, data in {"point_data": mesh.GetPointData(), "cell_data": mesh.GetCellData()}.items():
        for array in filter(None, map(data.GetArray, range(data.GetNumberOfArrays()))):
            name = "<uvs>" if array is data.GetTCoords() else str(array.GetName()).lower()
            if array.GetDataType() != vtkCommonCore.VTK_BIT:
                values = vtk_to_numpy(array).reshape(-1, array.GetNumberOfComponents())
                yield f"{owner} {name}", values

    # 3D Slicer keeps its SPACE in an array of one string.
    fields = mesh.GetFieldData()
    arrays = map(fields.GetAbstractArray, range(fields.GetNumberOfArrays()))
    texts = [a for a in arrays if a.IsA("vtkStringArray") and a.GetNumberOfValues()]
    yield "comments", [f"{array.GetName()}={array.GetValue(0)}"[:1024] for array in texts]


if __name__ == "__main__":
    main()
