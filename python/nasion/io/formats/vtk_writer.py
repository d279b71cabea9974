"""Writing a mesh with values at its vertices as legacy VTK, which 3D Slicer shows as scalars."""

from collections.abc import Mapping
from typing import BinaryIO

import numpy as np
from numpy.typing import ArrayLike

from nasion.io.formats.declarations import as_comments
from nasion.scan import Scan


def write(file: BinaryIO, scan: Scan, values: Mapping[str, ArrayLike]) -> None:
    """In binary, since VTK's text has no NaN. The first of the values are the active scalars."""

    def section(heading: str, numbers: ArrayLike, kind: str) -> None:
        file.write(f"{heading}\n".encode() + np.asarray(numbers).astype(kind).tobytes() + b"\n")

    triangles = np.empty((0, 3)) if scan.triangles is None else scan.triangles
    count, title = len(scan.points), " ".join(["Nasion", *as_comments(scan)])
    file.write(f"# vtk DataFile Version 4.2\n{title}\nBINARY\nDATASET POLYDATA\n".encode())
    section(f"POINTS {count} double", scan.points, ">f8")
    section(f"POLYGONS {len(triangles)} {4 * len(triangles)}", np.insert(triangles, 0, 3, 1), ">i4")
    (name, active), *others = values.items()
    section(f"POINT_DATA {count}\nSCALARS {name} float\nLOOKUP_TABLE default", active, ">f4")
    file.write(f"FIELD FieldData {len(others)}\n".encode())
    for name, column in others:
        section(f"{name} 1 {count} float", column, ">f4")
