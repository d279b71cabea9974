"""Reading and writing a scan, in whichever format its name says."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Bytes, Floats, Ints
from nasion.coordinates import CoordinateSystem, checked_unit
from nasion.errors import InputError, WriteError
from nasion.io.companions import IMAGE_SUFFIXES, Companions
from nasion.io.depth import read_depth_with_notices
from nasion.io.files import PathLike, format_suffix, open_file, read_bytes, reading, write_whole
from nasion.io.limits import MOST_POINTS, check_count
from nasion.io.unread_formats import REMEDIES
from nasion.scan import Scan
from nasion.units import likely_units

# The module in `formats` for each suffix. Each is imported when a file first needs it.
FORMATS = {
    ".ply": "ply",
    ".obj": "obj",
    ".pcd": "pcd",
    ".stl": "stl",
    ".off": "off",
    ".vtk": "vtk",
    **dict.fromkeys((".vtp", ".vtu"), "vtk_xml"),
    ".abs": "notre_dame",
    ".bnt": "bosphorus",
    **dict.fromkeys((".wrl", ".wrz", ".vrml"), "vrml"),
    **dict.fromkeys((".gltf", ".glb"), "gltf"),
    **dict.fromkeys((".xyz", ".xyzn", ".xyzrgb", ".pts", ".asc", ".csv", ".tsv", ".txt"), "xyz"),
}
DEPTH_SUFFIXES = (".png", ".tif", ".tiff", ".npy")


def read(path: PathLike, *, scale: float | None = None) -> Scan:
    """Reads a scan, in millimetres.

    A mesh keeps every vertex, in the file's order; a grid drops its holes. Textures become a colour
    a point.

    scale: the millimetres in one of the file's units. Without it, millimetres, centimetres and
        metres are told apart by the scan's size. `Scan.scale` is the factor that was used.
    """
    scan = read_with_notices(path, scale=scale)
    scan.warn_of_notices()
    return scan


def read_with_notices(path: PathLike, *, scale: float | None = None) -> Scan:
    """As `read`, for callers that report `Scan.notices` themselves."""
    stated = None if scale is None else checked_unit(scale, "scale")
    path = Path(path)
    with reading(path), np.errstate(all="ignore"):
        scan = _parse(path, stated)
        if not check_count(len(scan.points), MOST_POINTS, "points"):
            raise InputError("has no points")
        known = stated or scan.coordinate_system.unit
        scale = known or next(iter(likely_units(scan.points)), 1.0)
        if scale != scan.scale:
            scan.points = scan.points * (scale / scan.scale)
    scan.coordinate_system = replace(
        scan.coordinate_system, unit=1.0, scale=scale, guessed=not known
    )
    scan.path = path
    return scan


def is_scan_or_image_name(path: Path) -> bool:
    """Whether no table would be called so."""
    suffix = format_suffix(path)
    return (
        suffix
        in (*FORMATS, *REMEDIES, *DEPTH_SUFFIXES, *IMAGE_SUFFIXES, ".mtl", ".json", ".yaml", ".yml")
        and FORMATS.get(suffix) != "xyz"
    )


def _parse(path: Path, stated_unit: float | None) -> Scan:
    suffix = format_suffix(path)
    if suffix in DEPTH_SUFFIXES:
        return read_depth_with_notices(path, stated_unit=stated_unit)
    if suffix not in FORMATS:
        open_file(path).close()  # that it is missing, or a folder, says more
        if suffix in REMEDIES:
            raise InputError(f"is in a format that Nasion doesn't read; {REMEDIES[suffix]}")
        known = " ".join([*FORMATS, *DEPTH_SUFFIXES])
        raise InputError(f"is not in a known scan format; those are {known}")
    module, companions = import_module(f"nasion.io.formats.{FORMATS[suffix]}"), Companions(path)
    scan: Scan = module.parse(read_bytes(path), companions)
    scan.notices, scan.companions = companions.notices, companions.images
    return scan


@runtime_checkable
class Writable(Protocol):
    """A scan, or a corresponded mesh."""

    @property
    def points(self) -> Floats: ...
    @property
    def triangles(self) -> Ints | None: ...
    @property
    def colors(self) -> Bytes | None: ...
    @property
    def coordinate_system(self) -> CoordinateSystem: ...
    @property
    def sources(self) -> Sequence[Path]: ...


def write(
    path: PathLike,
    scan: Writable,
    properties: Mapping[str, ArrayLike] | None = None,
    *,
    text: bool = False,
) -> None:
    """Writes a scan or a corresponded mesh as PLY or OBJ, whole or not at all.

    The vertices keep their order, and go back to the units of the file that they came from. The
    file declares that unit, unless it was guessed, and keeps 3D Slicer's `SPACE` tag.

    properties: further values, one a point, by name. Only PLY has room for them.
    text: write PLY as text, which geomorph's `read.ply` needs. OBJ is always text.
    """
    from nasion.io.formats import obj, ply_writer

    if not isinstance(scan, Writable):
        kind = type(scan).__name__
        raise InputError(f"write takes a path and then a Scan or a corresponded mesh, not {kind}")
    suffix = Path(path).suffix.lower()
    if suffix not in (".ply", ".obj"):
        raise WriteError(f"{path}: a scan can be written as .ply or .obj")
    if properties and suffix != ".ply":
        raise WriteError(f"{path}: only .ply has room for {', '.join(properties)}")
    system = scan.coordinate_system
    in_file_units = Scan(
        scan.points / system.scale, scan.triangles, scan.colors, coordinate_system=system.of_file()
    )
    in_file_units.observed = getattr(scan, "observed", None)
    in_file_units.template_id = getattr(scan, "template_id", None)
    in_file_units.fused_frames = getattr(scan, "fused_frames", 0)
    with write_whole(path, scan.sources) as file:
        if suffix == ".ply":
            marks = {} if (hair := getattr(scan, "hair", None)) is None else {"hair": hair}
            ply_writer.write(file, in_file_units, marks | dict(properties or {}), text)
        else:
            obj.write(file, in_file_units)
