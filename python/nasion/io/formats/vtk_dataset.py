"""A VTK dataset, from a legacy or an XML file, as a scan."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nasion._core import io as _native
from nasion.arrays import Bytes, Ints
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.colors import NAMES_A_COLOR, as_rgb, with_face_colors
from nasion.io.formats.declarations import declared
from nasion.scan import Scan

# (rows, components) by name, in lower case. The two below are for arrays that the file marks.
Arrays: TypeAlias = dict[str, NDArray[Any]]
COLORS, UVS = "<colors>", "<uvs>"

# VTK's numbers for the types of cell. Polydata counts its cells in this order of their kinds.
POLYDATA_CELLS = {"vertices": 2, "lines": 4, "polygons": 7, "triangle_strips": 6}
_STRIP, _PIXEL = 6, 8
_POLYGONS = (5, 7, 9)
_CURVED_CORNERS = {22: 3, 23: 4, 28: 4, 34: 3}  # quadratic faces list their corners first
_WITHOUT_AREA = (0, 1, 2, 3, 4, 21)


@dataclass
class Dataset:
    points: NDArray[Any] = field(default_factory=lambda: np.empty((0, 3)))
    cells: dict[str, tuple[Ints, Ints]] = field(default_factory=dict)
    """Each cell's length, and all their corners: by polydata's kinds, or as a grid's `cells`."""
    cell_types: NDArray[Any] = field(default_factory=lambda: np.empty(0))
    point_data: Arrays = field(default_factory=dict)
    cell_data: Arrays = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)

    def scan(self, companions: Companions) -> Scan:
        types, lengths, corners = self._all_cells()
        colors = with_face_colors(
            _find_colors(self.point_data, len(self.points), companions),
            _find_colors(self.cell_data, len(types), companions),
            (lengths, corners),
            len(self.points),
        )
        triangles = _triangles(types, lengths, corners, companions)
        system = declared(self.comments, companions)
        scan = Scan(self.points, triangles, colors, coordinate_system=system)
        uvs = self.point_data.get(UVS, np.empty((0, 0)))
        fit = len(uvs) == len(self.points) and uvs.shape[1] >= 2
        return common.with_image(scan, companions, uvs[:, :2] if fit else None)

    def _all_cells(self) -> tuple[NDArray[Any], Ints, Ints]:
        none = np.empty(0, np.int32)
        if "cells" in self.cells:
            types, (lengths, corners) = self.cell_types, self.cells["cells"]
            if len(types) != len(lengths):
                raise InputError(f"is cut off: {len(lengths):,} cells have {len(types):,} types")
        else:
            runs = [self.cells.get(kind, (none, none)) for kind in POLYDATA_CELLS]
            types = np.repeat(
                np.array([*POLYDATA_CELLS.values()], np.uint8), [len(run[0]) for run in runs]
            )
            filled = [run for run in runs if len(run[0])] or runs
            joined = map(np.concatenate, zip(*filled, strict=True))
            lengths, corners = filled[0] if len(filled) == 1 else joined
        if lengths.min(initial=0) < 0 or lengths.sum() != len(corners):
            raise InputError("its cells' offsets don't fit their corners")
        return types, lengths, corners


def _triangles(types: NDArray[Any], lengths: Ints, corners: Ints, companions: Companions) -> Ints:
    is_polygon = np.logical_or.reduce([types == kind for kind in _POLYGONS])  # `isin` is slower
    if is_polygon.all():
        return common.triangulate(lengths, corners)
    starts = np.cumsum(lengths) - lengths

    def runs(chosen: NDArray[np.bool_]) -> tuple[Ints, Ints]:
        return lengths[chosen], corners[np.repeat(chosen, lengths)]

    triangles: list[Ints] = [_native.triangulate_polygons(*runs(is_polygon))]
    triangles.append(_native.triangulate_strips(*runs(np.isin(types, (_STRIP, _PIXEL)))))
    for kind, count in _CURVED_CORNERS.items():
        firsts = starts[(types == kind) & (lengths >= count), None] + np.arange(count)
        triangles.append(common.triangulate(np.full(len(firsts), count), corners[firsts.ravel()]))
    if not np.isin(types, (*_POLYGONS, _STRIP, _PIXEL, *_CURVED_CORNERS, *_WITHOUT_AREA)).all():
        companions.notice("it has solid or higher-order cells, of which only the points are read")
    return np.concatenate(triangles)


def _find_colors(arrays: Arrays, count: int, companions: Companions) -> Bytes | None:
    """The array that is marked or named as colours, or has their type; or one array a channel."""
    wide = {name: values for name, values in arrays.items() if values.shape[1] in (3, 4)}
    found = [wide[COLORS]] if COLORS in wide else []
    found += [values for name, values in wide.items() if NAMES_A_COLOR.search(name)]
    found += [values for values in wide.values() if values.dtype == np.uint8]
    for names in (("red", "green", "blue"), ("r", "g", "b")):
        channels = [arrays[name] for name in names if name in arrays]
        if [channel.shape for channel in channels] == [(count, 1)] * 3:
            found.append(np.hstack(channels))
    if found and len(found[0]) != count:
        companions.notice("its colours don't fit its points or cells, and are not used")
        return None
    return as_rgb(found[0][:, :3]) if found else None
