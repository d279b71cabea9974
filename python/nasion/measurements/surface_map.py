"""What asymmetry and change have in common: signed millimetres at the template's vertices."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from nasion.arrays import Bools, Floats, Ints, transformed
from nasion.coordinates import CoordinateSystem
from nasion.face.face import Face
from nasion.face.finder import find_landmarks
from nasion.landmarks import Landmarks
from nasion.measurements.regions import REGION_NAMES, vertex_regions
from nasion.measurements.scan_surface import ScanSurface
from nasion.measurements.superimposition import Superimposition
from nasion.verdict import Verdict

_MIN_REGION_COVERAGE = 0.5  # of its area; a score of less would not be the region's
_MIN_COVERAGE = 0.3  # of the face; with less to compare, the superimposition is in doubt
_UNMEASURABLE_SEVERITY = 10.0  # it has no measure, and belongs first in a list of flagged scans


@dataclass(frozen=True)
class RegionScore:
    """In millimetres, weighted by area. NaN if less than half of the region was compared."""

    mean: float
    rms: float
    coverage: float
    """The share of the region that was compared."""


@dataclass(frozen=True, eq=False, repr=False)
class SurfaceMap:
    distances: Floats
    """Signed millimetres, for each vertex of the template; NaN where either side is unseen."""
    rms: float
    """Their root mean square, weighted by area."""
    regions: dict[str, RegionScore]
    """For each of `REGION_NAMES`."""
    points: Floats
    """The mesh that the map lies on, in the frame and units of `scan.points`."""
    triangles: Ints
    stable: Bools
    """The vertices by which the two surfaces were superimposed."""
    source: dict[str, str]
    """For each landmark in the result: "measured", "estimated" or "given"."""
    reasons: dict[str, str]
    """Why a region, a landmark or the volume is blank. If all are, the verdict says why."""
    verdict: Verdict
    """Its `coverage` is the share of the face that was compared."""
    face_from_scan: Floats
    """(4, 4), from `points` to the upright face frame, in millimetres."""
    coordinate_system: CoordinateSystem
    sources: tuple[Path, ...]
    """The scans' files, so that what is written stays as private as they are."""


def map_fields(
    surface: ScanSurface,
    size: float,
    distances: Floats | None,
    found: Superimposition | None,
    verdict: Verdict,
    unseen: Iterable[str],
) -> dict[str, Any]:
    """Those of a `SurfaceMap` but for `source`, from a surface and distances at an adult's size.

    unseen: the names of landmarks.
    """
    face = surface.face
    areas, labels = face.model.vertex_areas, vertex_regions(face.model)
    if distances is None or "unknown_unit" in verdict.codes:
        distances = np.full(len(areas), np.nan)
    distances = distances.astype(np.float64) * size
    whole = _score(distances, areas, 0)
    if found is None:
        sentence = "too little of the face can be compared to superimpose it"
        verdict = verdict.judged("not_superimposed", sentence, _UNMEASURABLE_SEVERITY)
    elif whole.coverage:
        sentence = f"only {whole.coverage:.0%} of the face can be compared"
        verdict = verdict.judged("little_overlap", sentence, _MIN_COVERAGE / whole.coverage)
    regions = {
        name: _score(distances[labels == i], areas[labels == i], _MIN_REGION_COVERAGE)
        for i, name in enumerate(REGION_NAMES)
    }
    reasons = {
        name: f"only {score.coverage:.0%} of it can be compared"
        for name, score in regions.items()
        if np.isnan(score.rms) and whole.coverage
    }
    return {
        "distances": distances,
        "rms": whole.rms,
        "regions": regions,
        "reasons": reasons | dict.fromkeys(unseen, "not in the scan"),
        "points": transformed(surface.vertices, face.scan_from_face),
        "triangles": face.model.triangles,
        "stable": np.zeros(len(areas), bool) if found is None else found.stable,
        "verdict": replace(verdict, coverage=whole.coverage),
        "face_from_scan": np.diag([size, size, size, 1]) @ face.face_from_scan,
        "coordinate_system": face.scan.coordinate_system,
        "sources": tuple(face.scan.sources),
    }


def seen_landmarks(face: Face, names: Iterable[str]) -> Landmarks:
    """NaN where the scan has no surface near them."""
    landmarks = find_landmarks(face, names).copy()
    landmarks.update({name: np.full(3, np.nan) for name in landmarks.unseen})
    return landmarks


def _score(distances: Floats, areas: Floats, min_coverage: float) -> RegionScore:
    seen = ~np.isnan(distances)
    coverage = float(areas[seen].sum() / areas.sum())
    if not coverage > min_coverage:
        return RegionScore(np.nan, np.nan, coverage)
    mean, square = (np.average(distances[seen] ** n, weights=areas[seen]) for n in (1, 2))
    return RegionScore(float(mean), float(np.sqrt(square)), coverage)
