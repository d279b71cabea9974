"""Bringing a file's landmarks into the frame and units of their scan."""

from collections.abc import Iterator

import numpy as np

from nasion.arrays import MAX_COORDINATE
from nasion.coordinates import CoordinateSystem
from nasion.geometry import KDTree
from nasion.landmarks import Landmarks
from nasion.scan import Scan

# Landmarks lie on a scan if their usual gap to it is under this share of their own spread.
_MAX_RELATIVE_GAP = 0.2
_MAX_COMPARED_POINTS = 50_000  # enough to tell one unit from another


def onto_scan(landmarks: Landmarks, scan: Scan) -> Landmarks:
    """From a file's numbers. A unit that the file declares settles a scan that has none."""
    system = landmarks.coordinate_system or CoordinateSystem()
    if system.space == "LPS" and scan.coordinate_system.space == "RAS":
        turned = Landmarks({name: point * [-1, -1, 1] for name, point in landmarks.items()})
        landmarks = turned.with_evidence(landmarks.source, landmarks.verdict)
    settled, factor = scan, scan.scale
    if system.unit is not None and system.unit != scan.coordinate_system.file_unit:
        readings = list(_readings(scan, system.unit, system.guessed))
        on_scan = (r for r in readings if _lie_on(r[0], landmarks.scaled(r[1], None)))
        settled, factor = next(on_scan, readings[0])
        scan.settle_as(settled)
    return landmarks.scaled(factor, scan.coordinate_system)


def _readings(scan: Scan, unit: float, nominal: bool) -> Iterator[tuple[Scan, float]]:
    """The scan and the landmarks' factor, for each meaning of their unit, the likeliest first.

    nominal: whether the unit is only a program's default, written whatever the numbers are.
    """
    if nominal:
        yield scan, scan.scale
    elif not scan.coordinate_system.settled:  # they are in the scan's numbers, so it is the scan's
        declared = scan.with_file_unit(unit)
        yield declared, declared.scale
    for likely in scan.in_likely_units():  # they were converted
        yield likely, unit / (likely.coordinate_system.unit or 1)
    yield scan, scan.scale


def _lie_on(scan: Scan, landmarks: Landmarks) -> bool:
    points = scan.points[:: len(scan.points) // _MAX_COMPARED_POINTS + 1]
    marks = landmarks.points
    if not (np.isfinite(points).all(axis=1).any() and np.abs(marks).max() < MAX_COORDINATE):
        return False
    gaps = KDTree(points).nearest(marks)[0]
    return bool(np.median(gaps) < _MAX_RELATIVE_GAP * np.sqrt(marks.var(axis=0).sum()))
