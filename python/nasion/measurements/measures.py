"""`measure`: a face's distances, angles and ratios, by a table of definitions."""

import math
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import transformed
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.finder import as_face, find_face, find_landmarks
from nasion.io.files import PathLike
from nasion.landmarks import ESTIMATED, GIVEN
from nasion.measurements.measure_kinds import KINDS, MILLIMETERS, MIN_LENGTH, RATIO, SURFACE
from nasion.measurements.measure_limits import expression_notes, unmet_needs, unusable_landmarks
from nasion.measurements.measure_result import Measurement, Measures
from nasion.measurements.measure_table import Definition, MeasureTable, read_measure_table
from nasion.measurements.norms import Norms, checked_age, read_norms
from nasion.measurements.surface_paths import Leg, surface_lengths
from nasion.scan import Scan


def measure(
    scan: Scan | Face,
    *,
    landmarks: Mapping[str, ArrayLike] | None = None,
    table: MeasureTable | PathLike | None = None,
    norms: Norms | PathLike | None = None,
    age: float | None = None,
    sex: str | None = None,
) -> Measures:
    """Millimetres, degrees and ratios by Farkas's abbreviations, such as "al-al"; NaN where blank.

    landmarks: the user's own, as `find_face` takes them.
    table: a CSV of further measures, or what `read_measure_table` made of one.
    norms: a CSV of means and standard deviations, or what `read_norms` made of one, for z-scores
        at this `age`, in years, and `sex`.
    """
    table = table if isinstance(table, MeasureTable) else read_measure_table(table)
    if norms is None and (age is not None or sex is not None):
        raise InputError("an age and a sex serve only for z-scores; give norms too")
    if not isinstance(norms, Norms | None):
        norms = read_norms(norms, table)
    checked_age(age)
    if landmarks is None:
        face = as_face(scan)
    elif isinstance(scan, Face):
        raise InputError("a Face has its landmarks already; give them to find_face")
    else:
        face = find_face(scan, landmarks)
    measures = _Measurer(face, table).measures()
    return measures if norms is None else norms.applied(measures, age, sex)


class _Measurer:
    def __init__(self, face: Face, table: MeasureTable) -> None:
        self.face, self.table = face, table
        self.marks = marks = find_landmarks(face, names="all")
        self.points = dict(zip(marks, transformed(marks.points, face.face_from_scan), strict=True))
        self.unusable = unusable_landmarks(face, marks, self.points)
        self.unmet = unmet_needs(face)
        along = [d for d in table.definitions if d.kind == SURFACE and not self._obstacle(d)]
        self.lengths = surface_lengths(face, self.points, (leg for d in along for leg in _legs(d)))

    def measures(self) -> Measures:
        details: dict[str, Measurement] = {}
        for definition in self.table.definitions:
            details[definition.name] = self._measurement(definition, details)
        if math.isnan(self.face.unit):  # last, since a ratio of lengths needs no unit
            for name in [name for name, each in details.items() if each.unit == MILLIMETERS]:
                details[name] = _blank(details[name], "the scan's unit is unknown")
        return Measures(details, self.face.verdict, self.marks, expression_notes(self.face))

    def _measurement(
        self, definition: Definition, earlier: Mapping[str, Measurement]
    ) -> Measurement:
        names = definition.terms
        if definition.kind == RATIO:
            above, below = (earlier[name] for name in definition.terms)
            names = (*above.estimated, *above.given, *below.estimated, *below.given)
            reason = self.unmet.get(definition.needs) or above.reason or below.reason
            value = above.value / below.value if abs(below.value) > MIN_LENGTH else math.nan
        elif reason := self._obstacle(definition):
            value = math.nan
        elif of_points := KINDS[definition.kind].of_points:
            value = of_points(np.array([self.points[name] for name in names]))
        else:
            legs = [self.lengths[leg] for leg in _legs(definition)]
            value, reason = sum(leg.value for leg in legs), max(leg.reason for leg in legs)
        estimated, given = (
            tuple(name for name in dict.fromkeys(names) if self.marks.source.get(name) == source)
            for source in (ESTIMATED, GIVEN)
        )
        measurement = Measurement(
            definition.name, definition.description, definition.unit, value, "", estimated, given
        )
        if reason or not math.isfinite(value):
            return _blank(measurement, reason or "its landmarks coincide")
        return measurement

    def _obstacle(self, definition: Definition) -> str:
        """Why a measure between landmarks can't be taken; empty if it can."""
        for name in definition.terms:
            if name not in self.points:
                return f"{name} was not given"
            if name in self.unusable:
                return self.unusable[name]
        return self.unmet.get(definition.needs, "")


def _legs(definition: Definition) -> list[Leg]:
    return [(min(pair), max(pair)) for pair in pairwise(definition.terms)]


def _blank(measurement: Measurement, reason: str) -> Measurement:
    return replace(measurement, value=math.nan, reason=reason)
